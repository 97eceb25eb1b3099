"""Cards as the gapless grids that Tabletop Simulator cuts up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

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
    across, down = _LONGEST_SIDE // columns / size.width, _LONGEST_SIDE // rows / size.height
    return min(dpi, across * INCH, down * INCH)


def grid_for(cards: int, size: Size, dpi: float) -> SheetShape:
    """Choose the sharpest grid for that many cards; of equals, the one with the fewest empty slots."""
    grids = []
    for columns in range(_FEWEST, _MOST_COLUMNS + 1):
        rows = max(math.ceil(cards / columns), _FEWEST)
        if rows <= _MOST_ROWS:
            grids.append(SheetShape(columns, rows, sharpest(size, columns, rows, dpi)))
    return max(grids, key=lambda grid: (grid.dpi, -grid.columns * grid.rows))


def sheet_of(faces: Sequence[Face], grid: SheetShape) -> Image.Image:
    distinct = list(dict.fromkeys(faces))
    pictures = dict(zip(distinct, pictures_of(distinct, grid.dpi), strict=True))
    width, height = pictures[faces[0]].size
    sheet = Image.new("RGB", (width * grid.columns, height * grid.rows))
    for slot, face in enumerate(faces):
        sheet.paste(pictures[face], (slot % grid.columns * width, slot // grid.columns * height))
    return sheet
