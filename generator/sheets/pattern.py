"""Where the pieces of one sheet lie, whatever is drawn on them."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.geometry import Box, Matrix, Size

# Lengths that differ by less are equal: nine poker cards fill Letter's height exactly.
SLACK = 1e-3


class CutLine(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Slot(NamedTuple):
    """One piece's place on the front of the paper."""

    trim: Box
    # The trim, and as much bleed as does not lie on a neighbour.
    shown: Box


class SheetSide(NamedTuple):
    """The room for fronts, and the reflection that takes a front's place to its back's."""

    area: Box
    mirror: Matrix
    fold: CutLine | None = None


@dataclass(frozen=True, eq=False)
class Pattern:
    """Sheets that share a pattern share their marks, so it is compared by identity."""

    side: SheetSide
    slots: tuple[Slot, ...]
    # Whether straight cuts across the sheet free the pieces.
    has_crop_marks: bool


def front_matrix(trim: Box, size: Size) -> Matrix:
    """From a face of `size` to its place: upright, or else with its top to the left."""
    if abs(trim.width - size.width) < SLACK:
        return Matrix(e=trim.x, f=trim.y)
    return Matrix(0, -1, 1, 0, trim.x, trim.bottom)


def back_matrix(front: Matrix, size: Size, mirror: Matrix) -> Matrix:
    """A card is turned over from left to right, and the paper by `mirror`. The two reflections cancel."""
    return Matrix(a=-1, e=size.width).then(front).then(mirror)


def fits(size: Size, area: Box) -> bool:
    return size.width <= area.width + SLACK and size.height <= area.height + SLACK
