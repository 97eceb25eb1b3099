"""Cards as the gapless grids that Tabletop Simulator cuts up."""

import math
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from generator.assets.raster.png import png_file
from generator.cache import cached
from generator.export.renderer import Renderer
from generator.faces.face import Face
from generator.geometry import INCH, Size
from generator.paint.pixels import pixel_size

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


def sheet_of(faces: Sequence[Face], grid: SheetShape, renderer: Renderer) -> bytes:
    """The PNG of a sheet with these faces."""

    def pasted() -> bytes:
        width, height = pixel_size(faces[0], grid.dpi, 0)
        sheet = Image.new("RGB", (width * grid.columns, height * grid.rows))
        for slot, picture in enumerate(renderer.pngs([(face, None) for face in faces], grid.dpi)):
            place = slot % grid.columns * width, slot // grid.columns * height
            sheet.paste(Image.open(BytesIO(picture.data)), place)
        return png_file(sheet, grid.dpi)

    return cached(("sheet", *grid, *map(renderer.fingerprint, faces)), pasted)
