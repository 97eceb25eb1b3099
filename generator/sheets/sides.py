"""How the paper is turned or folded to bring a back behind its front."""

from generator.geometry import BLEED, UNPRINTABLE, Box, Matrix, Size
from generator.model.printing import Backs
from generator.sheets.pattern import CutLine, SheetSide

# From the fold to the nearest trim: the bleed, and as much again for the crease.
GUTTER = 1.5 * BLEED


def printable_area(paper: Size) -> Box:
    return Box(0, 0, *paper).inset(UNPRINTABLE)


def sides_of(paper: Size, backs: Backs) -> list[SheetSide]:
    """The ways in which this paper can be used, the usual one first."""
    area = printable_area(paper)
    left_to_right, top_to_bottom = Matrix(a=-1, e=paper.width), Matrix(d=-1, f=paper.height)
    if backs == "fold":
        x, y = area.centre
        left, top = (
            area._replace(width=area.width / 2 - GUTTER),
            area._replace(height=area.height / 2 - GUTTER),
        )
        return [
            SheetSide(left, left_to_right, CutLine(x, area.y, x, area.bottom)),
            SheetSide(top, top_to_bottom, CutLine(area.x, y, area.right, y)),
        ]
    portrait = paper.height >= paper.width
    return [SheetSide(area, left_to_right if portrait == (backs == "long-edge") else top_to_bottom)]


def block_origin(side: SheetSide, block: Size) -> tuple[float, float]:
    """A block of pieces is centred, or lies against the fold, where folding is most exact."""
    area, fold = side.area, side.fold
    spare_x, spare_y = area.width - block.width, area.height - block.height
    return (
        area.x + (spare_x if fold and fold.x1 == fold.x2 else spare_x / 2),
        area.y + (spare_y if fold and fold.y1 == fold.y2 else spare_y / 2),
    )
