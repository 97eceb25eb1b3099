"""Bounds the colours in part of a picture. Each picture is painted small, once, and only when asked about."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops
from PIL.Image import Image as Pixels

from generator.assets.colors import BLACK, WHITE, Color
from generator.assets.images import Image
from generator.checks.printing.visibility.signs import LEAST_DIFFERENCE
from generator.faces.face import Face, PaintFaces, Picture, Shape
from generator.geometry import INCH, Box, Size
from generator.geometry.outlines import rectangle

# Pixels along each side: of a painting, and of the coarser one in which an icon must still show.
_SIDE, _ICON_SIDE = 160, 12
# Of 255. Less ink than this is none.
_TRACE = 6
_KEPT = 64


class _Painting(NamedTuple):
    # Its colours, with white and with black where it has no ink.
    for_darkest: Pixels
    for_lightest: Pixels
    alpha: Pixels
    # The darkest that it makes white, and the lightest that it makes black.
    darkens_to: Color
    lightens_to: Color


def _extreme(pixels: Pixels, end: int) -> Color:
    return Color(*(band[end] / 255 for band in pixels.getextrema()))  # type: ignore[index]


class PictureColors:
    def __init__(self, paint: PaintFaces) -> None:
        self._paint = paint
        self._painting = lru_cache(_KEPT)(self._painted)

    def colors_in(self, picture: Picture, box: Box) -> list[Color]:
        """List colours between which all of the picture's within `box` lie, whatever its `opacity`."""
        painting, whole = self._painting(picture.image), picture.box
        across, down = _SIDE / whole.width, _SIDE / whole.height
        left, top = math.floor((box.x - whole.x) * across), math.floor((box.y - whole.y) * down)
        right, bottom = math.ceil((box.right - whole.x) * across), math.ceil((box.bottom - whole.y) * down)
        part = (max(left, 0), max(top, 0), min(right, _SIDE), min(bottom, _SIDE))
        alphas: tuple[int, int] = painting.alpha.crop(part).getextrema()  # type: ignore[assignment]
        if not alphas or alphas[1] < _TRACE:
            return []
        colors = _extreme(painting.for_darkest.crop(part), 0), _extreme(painting.for_lightest.crop(part), 1)
        return [color.faded(alpha / 255) for color in colors for alpha in set(alphas)]

    def shows(self, icon: Picture, darkest: Color, lightest: Color) -> bool:
        """Whether an icon that is a picture is sure to show on every ground between these."""
        painting = self._painting(icon.image)
        darker = (darkest[channel] - painting.darkens_to[channel] for channel in range(3))
        lighter = (painting.lightens_to[channel] - lightest[channel] for channel in range(3))
        return max(*darker, *lighter) * icon.opacity >= LEAST_DIFFERENCE

    def _painted(self, image: Image) -> _Painting:
        size, box = Size(_SIDE, _SIDE), Box(0, 0, _SIDE, _SIDE)
        faces = [Face(size, (Shape(rectangle(box), under), Picture(image, box))) for under in (BLACK, WHITE)]
        on_black, on_white = self._paint(faces, INCH)
        alpha = ImageChops.invert(ImageChops.subtract(on_white, on_black).convert("L"))
        colors = Pillow.merge("RGBa", [*on_black.split(), alpha]).convert("RGBA").convert("RGB")
        inked = alpha.point([0] * _TRACE + [255] * (256 - _TRACE))
        small = (_ICON_SIDE, _ICON_SIDE)
        return _Painting(
            Pillow.composite(colors, on_white, inked),
            Pillow.composite(colors, on_black, inked),
            alpha,
            _extreme(on_white.resize(small, Pillow.Resampling.BOX), 0),
            _extreme(on_black.resize(small, Pillow.Resampling.BOX), 1),
        )
