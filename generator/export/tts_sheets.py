"""Cards as the gapless grids that Tabletop Simulator cuts up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image as Pillow
from PIL.Image import Image

from generator.export.pictures import pictures_of
from generator.faces.face import Face
from generator.geometry import INCH, Size

_MOST_COLUMNS, _MOST_ROWS, _FEWEST = 10, 7, 2
_LONGEST_SIDE = 4096
SLOTS = _MOST_COLUMNS * _MOST_ROWS


class SheetShape(NamedTuple):
    columns: int
    rows: int
    dpi: float


def sharpest(size: Size, columns: int, rows: int, dpi: float) -> float:
    """The resolution at which that many cards come to no more than the longest side, in whole pixels."""
    return min(
        dpi,
        *(_LONGEST_SIDE // count / side * INCH for count, side in zip((columns, rows), size, strict=True)),
    )


def grid_for(cards: int, size: Size, dpi: float) -> SheetShape:
    """The sharpest; and of those, the one with the fewest empty slots."""
    shapes = (
        (columns, max(math.ceil(cards / columns), _FEWEST)) for columns in range(_FEWEST, _MOST_COLUMNS + 1)
    )
    grids = [
        SheetShape(columns, rows, sharpest(size, columns, rows, dpi))
        for columns, rows in shapes
        if rows <= _MOST_ROWS
    ]
    return max(grids, key=lambda grid: (grid.dpi, -grid.columns * grid.rows))


def sheet_of(faces: Sequence[Face], grid: SheetShape) -> Image:
    distinct = list(dict.fromkeys(faces))
    pictures = dict(zip(distinct, pictures_of(distinct, grid.dpi), strict=True))
    width, height = pictures[faces[0]].size
    sheet = Pillow.new("RGB", (width * grid.columns, height * grid.rows))
    for slot, face in enumerate(faces):
        sheet.paste(pictures[face], (slot % grid.columns * width, slot // grid.columns * height))
    return sheet
