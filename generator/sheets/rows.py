"""Packs tokens of any size in spaced rows, to be cut into strips that a craft punch can reach across."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from generator.geometry import BLEED, Box, Size
from generator.sheets.pattern import Pattern, SheetSide, Slot, block_origin, fits

_GAP = 2 * BLEED
# Kept free at head and foot for the sheet's label, unless a piece needs it.
_LABEL_ROOM = 2 * BLEED


def lying_size(size: Size, side: SheetSide) -> Size | None:
    """`size` as it will lie on the paper, or None if it fits neither way."""
    return next((way for way in (size, size.turned()) if fits(way, side.area)), None)


def pack_rows(side: SheetSide, sizes: Iterable[Size]) -> Iterator[Pattern]:
    """Yield patterns whose slots, in order, have `sizes`. Give the tallest first to waste the least."""
    waiting = deque(sizes)
    while waiting:
        room = Box(0, 0, side.area.width, max(side.area.height - 2 * _LABEL_ROOM, waiting[0].height))
        yield _pattern(side, list(_fill(room, waiting)), room)


def _fill(room: Box, waiting: deque[Size]) -> Iterator[Box]:
    """Place waiting pieces while they fit. Each leaves a space to its right, filled first, and one below."""
    spaces = [room]
    while waiting and spaces:
        space = spaces.pop()
        if fits(waiting[0], space):
            piece = Box(space.x, space.y, *waiting.popleft())
            right, below = piece.right + _GAP, piece.bottom + _GAP
            spaces.append(Box(space.x, below, space.width, space.bottom - below))
            spaces.append(Box(right, space.y, space.right - right, piece.height))
            yield piece


def _pattern(side: SheetSide, placed: Sequence[Box], room: Box) -> Pattern:
    # A short block starts at the top, which leaves the rest of the sheet in one piece.
    left, top = block_origin(side, Size(max(box.right for box in placed), room.height))
    trims = (box._replace(x=box.x + left, y=box.y + top) for box in placed)
    return Pattern(side, tuple(Slot(trim, trim.inset(-BLEED)) for trim in trims), has_crop_marks=False)
