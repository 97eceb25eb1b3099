"""Tokens of any size in spaced rows, to be cut into strips that a craft punch can reach across."""

from collections.abc import Iterable, Iterator, Sequence

from generator.geometry import BLEED, Box, Size
from generator.sheets.pattern import SLACK, Pattern, Side, Slot, fits
from generator.sheets.sides import block_origin

GAP = 2 * BLEED
# Kept free at head and foot for the sheet's label, unless one piece alone needs it.
_LABEL_ROOM = 3 * BLEED


def lying_size(size: Size, side: Side) -> Size | None:
    """`size` as it will lie on the paper, or None if it fits neither way."""
    return next((way for way in (size, size.turned()) if fits(way, side.area)), None)


def shelve(side: Side, sizes: Iterable[Size]) -> Iterator[Pattern]:
    """Patterns whose slots, one after another, have `sizes`. Give the tallest first to waste the least."""
    room = Size(side.area.width, side.area.height - 2 * _LABEL_ROOM)
    placed: list[Box] = []
    x = y = shelf = 0.0
    for size in sizes:
        if x + size.width > room.width + SLACK:
            x, y, shelf = 0.0, y + shelf + GAP, 0.0
        if placed and y + size.height > room.height + SLACK:
            yield _pattern(side, placed, room)
            placed, x, y, shelf = [], 0.0, 0.0, 0.0
        placed.append(Box(x, y, *size))
        x, shelf = x + size.width + GAP, max(shelf, size.height)
    if placed:
        yield _pattern(side, placed, room)


def _pattern(side: Side, placed: Sequence[Box], room: Size) -> Pattern:
    # A short block starts at the top, which leaves the rest of the sheet in one piece.
    block = Size(max(box.right for box in placed), max(room.height, *(box.bottom for box in placed)))
    left, top = block_origin(side, block)
    trims = (box._replace(x=box.x + left, y=box.y + top) for box in placed)
    return Pattern(side, tuple(Slot(trim, trim.inset(-BLEED)) for trim in trims), has_crop_marks=False)
