"""Packs tokens of mixed sizes on to as few sheets as it can, each with its own bleed.

They lie in rows and columns that straight cuts can part, with smaller ones in the room that larger ones
leave. Only where that saves a sheet do small ones also go in the corners between round ones.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from generator.geometry import BLEED, Box, Size
from generator.sheets.marks import LABEL_ROOM
from generator.sheets.pattern import SLACK, Pattern, SheetSide, Slot, block_origin, fits

_GAP = 2 * BLEED


class Footprint(NamedTuple):
    """The room that a piece takes."""

    size: Size
    # Whether it keeps within the circle that touches its sides.
    is_round: bool


class _Placed(NamedTuple):
    footprint: Footprint
    box: Box


class _Method(NamedTuple):
    fills_corners: bool
    # Whether pieces lie on their sides where they can.
    turns: bool
    in_columns: bool


# The plainest first.
_METHODS = [_Method(*choices) for choices in product((False, True), repeat=3)]


def lying_size(size: Size, room: Box, turns: bool = False) -> Size | None:
    """`size` as it will lie in the room, or None if it fits neither way."""
    ways = (size.turned(), size) if turns else (size, size.turned())
    return next((way for way in ways if fits(way, room)), None)


def pack(
    side: SheetSide, counts: Mapping[Footprint, int], offset: tuple[float, float]
) -> Iterator[tuple[Pattern, list[Footprint]]]:
    """Yield each sheet's pattern, and what lies in its slots. Every footprint must fit `side`."""
    area = side.area
    # Room is left for the label, and for the backs to move into, unless a piece needs it.
    usual = Size(area.width - 2 * abs(offset[0]), area.height - 2 * max(LABEL_ROOM, abs(offset[1])))
    can_turn = any(width != height for (width, height), _ in counts)
    methods = [each for each in _METHODS if can_turn or not each.turns]
    methods = methods if can_turn or len(counts) > 1 else methods[:1]
    best = min((list(_sheets(area, usual, counts, method)) for method in methods), key=len)
    for room, placed in best:
        placed.sort(key=lambda piece: (round(piece.box.y, 2), piece.box.x))
        # A short block starts at the top, which leaves the rest of the sheet in one piece.
        left, top = block_origin(side, Size(max(box.right for _, box in placed), room.height))
        trims = (box._replace(x=box.x + left, y=box.y + top) for _, box in placed)
        slots = tuple(Slot(trim, trim.inset(-BLEED)) for trim in trims)
        yield Pattern(side, slots, has_crop_marks=False), [footprint for footprint, _ in placed]


def _sheets(
    area: Box, usual: Size, counts: Mapping[Footprint, int], method: _Method
) -> Iterator[tuple[Box, list[_Placed]]]:
    lying = {each: lying_size(each.size, area, method.turns) or each.size for each in counts}
    waiting = Counter({each: counts[each] for each in sorted(counts, key=lambda each: -lying[each].height)})
    while waiting:
        first = lying[next(iter(waiting))]
        room = Box(0, 0, max(usual.width, first.width), max(usual.height, first.height))
        placed = list(_fill(room, waiting, method))
        if method.fills_corners:
            _fill_corners(room, waiting, placed)
        yield room, placed


def _take(waiting: Counter[Footprint], footprint: Footprint, box: Box) -> _Placed:
    waiting[footprint] -= 1
    if not waiting[footprint]:
        del waiting[footprint]
    return _Placed(footprint, box)


def _fill(room: Box, waiting: Counter[Footprint], method: _Method) -> Iterator[_Placed]:
    """Put the tallest piece that fits in each space. It leaves two: the rest of its line, and all beyond."""
    spaces, in_columns = [room], method.in_columns
    while waiting and spaces:
        space = spaces.pop()
        fitting = ((each, size) for each in waiting if (size := lying_size(each.size, space, method.turns)))
        if min(space.width, space.height) > 0 and (found := next(fitting, None)):
            piece = Box(space.x, space.y, *found[1])
            x, y = piece.right + _GAP, piece.bottom + _GAP
            beside = Box(x, space.y, space.right - x, space.height if in_columns else piece.height)
            below = Box(space.x, y, piece.width if in_columns else space.width, space.bottom - y)
            spaces += [beside, below] if in_columns else [below, beside]
            yield _take(waiting, found[0], piece)


def _fill_corners(room: Box, waiting: Counter[Footprint], placed: list[_Placed]) -> None:
    """Add a piece off the lower right of each round one, wherever one of half its size or less fits."""
    for large in [piece.box for piece in placed if piece.footprint.is_round]:
        x, y = large.right + _GAP / 2, large.bottom + _GAP / 2
        for footprint in (each for each in waiting if max(each.size) <= large.width / 2):
            width, height = footprint.size
            small = _Placed(footprint, Box(x - width / 2, y - height / 2, width, height))
            if room.contains(small.box) and _is_clear(small, placed):
                placed.append(_take(waiting, *small))
                break


def _is_clear(piece: _Placed, others: Sequence[_Placed]) -> bool:
    return all(_distance(piece, other) >= _GAP - SLACK for other in others)


def _distance(one: _Placed, other: _Placed) -> float:
    """Measure from edge to edge. A round piece is a point with a radius, and any other a box with none."""
    radii = [box.width / 2 if footprint.is_round else 0 for footprint, box in (one, other)]
    a, b = one.box.inset(radii[0]), other.box.inset(radii[1])
    across, down = max(a.x - b.right, b.x - a.right, 0), max(a.y - b.bottom, b.y - a.bottom, 0)
    # Square bleeds meet at their corners sooner than their distance says.
    return (math.hypot(across, down) if any(radii) else max(across, down)) - sum(radii)
