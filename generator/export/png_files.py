"""Turns painted pages into PNG files. It imports little, since other processes start up to run it."""

from typing import NamedTuple

from PIL import ImageChops, ImageStat
from PIL.Image import Image

from generator.assets.raster.png import png_file
from generator.paint.rendering import Pages

_WHITE, _INKED = 254, 235


class FacePng(NamedTuple):
    data: bytes
    lacks_bleed: bool


class PngOrder(NamedTuple):
    pages: Pages
    # For each file, whether its page is followed by one that is black where the picture is to be kept.
    has_stencil: list[bool]
    dpi: float
    bleed_pixels: int


def png_files(order: PngOrder) -> list[FacePng]:
    made, images = [], order.pages.images()
    for picture, has_stencil in zip(images, order.has_stencil, strict=True):
        if has_stencil:
            picture.putalpha(ImageChops.invert(next(images).convert("L")))
        lacks_bleed = bool(order.bleed_pixels) and _lacks_bleed(picture, order.bleed_pixels)
        made.append(FacePng(png_file(picture, order.dpi), lacks_bleed))
    return made


def _lacks_bleed(picture: Image, bleed: int) -> bool:
    """Whether, along some edge, there is ink just inside the cut and none outside it."""

    def lightness(depth: int) -> list[float]:
        right, bottom = picture.width - depth, picture.height - depth
        edges = [(depth, depth, right, depth + 1), (depth, bottom - 1, right, bottom)]
        edges += [(depth, depth, depth + 1, bottom), (right - 1, depth, right, bottom)]
        return [min(ImageStat.Stat(picture.crop(edge)).mean) for edge in edges]

    if min(picture.size) <= 2 * (bleed + 4):
        return False
    pairs = zip(lightness(bleed // 2), lightness(bleed + 4), strict=True)
    return any(outside > _WHITE and inside < _INKED for outside, inside in pairs)
