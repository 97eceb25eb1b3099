"""Works out from painted plates where a sign's ink can be told from what is beside it."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from PIL import Image, ImageChops, ImageMath, ImageStat
from PIL.Image import Image as Pixels

from generator.assets.colors import Color, luminance
from generator.checks.printing.visibility.signs import LEAST_DIFFERENCE, LEAST_RATIO, Sign, color_pairs
from generator.faces.face import Picture, Text

# What each level of red, of green and of blue adds to a colour's luminance.
_LUMINANCES = [
    [luminance(Color(*(level / 255 * (each == channel) for each in range(3)))) for level in range(256)]
    for channel in range(3)
]
# A contrast ratio is kept in a pixel as so many times itself.
RATIO_STEPS = 80
# Of 255. Where less of the light gets through what lies on top, nothing shows.
_LEAST_THROUGH = 50
# Of 255. Colours this far apart make a drawing.
_DETAIL = 80
# A coat of ink, as it looks on black and on white. None is a coat of nothing.
Coat = Sequence[Pixels] | None


def at_least(pixels: Pixels, level: float) -> Pixels:
    return pixels.point([0] * round(level) + [255] * (256 - round(level)))


def through(coat: Sequence[Pixels]) -> Pixels:
    """Find how much of what is under a coat shows through it."""
    return ImageChops.subtract(coat[1], coat[0])


def _coated(pixels: Pixels, coat: Coat) -> Pixels:
    return ImageChops.add(coat[0], ImageChops.multiply(through(coat), pixels)) if coat else pixels


def _tinted(ground: Pixels, color: Color) -> Pixels:
    red, green, blue = (round(255 * part) for part in color[:3])
    return Image.blend(ground, Image.new("RGB", ground.size, (red, green, blue)), color.alpha)


def _luminance(pixels: Pixels) -> Any:
    red, green, blue = (
        band.point(table, "F") for band, table in zip(pixels.split(), _LUMINANCES, strict=True)
    )
    return ImageMath.lambda_eval(lambda _: _["r"] + _["g"] + _["b"] + 0.05, r=red, g=green, b=blue)


def _ratios(one: Pixels, other: Pixels) -> Pixels:
    def ratio(names: dict[str, Any]) -> Any:
        return names["max"](names["a"], names["b"]) / names["min"](names["a"], names["b"]) * RATIO_STEPS

    ratios: Pixels = ImageMath.lambda_eval(ratio, a=_luminance(one), b=_luminance(other))
    return ratios.convert("L")


def _differences(one: Pixels, other: Pixels) -> Pixels:
    return reduce(ImageChops.lighter, ImageChops.difference(one, other).split())


def strength(sign: Sign, ink: Sequence[Pixels], ground: Pixels, covers: Coat = None) -> Pixels:
    """Measure, at each pixel, how far ink there would stand out: by contrast ratio if it is text."""
    if isinstance(sign, Picture):
        pairs = [(_coated(ground, ink), ground)]
    else:
        pairs = [(_tinted(ground, one), _tinted(ground, other)) for one, other in color_pairs(sign)]
    measure = _ratios if type(sign) is Text else _differences
    return reduce(ImageChops.lighter, (measure(_coated(a, covers), _coated(b, covers)) for a, b in pairs))


def showing(sign: Sign, strengths: Pixels) -> Pixels:
    """Make a mask that is white where the sign is strong enough."""
    return at_least(strengths, LEAST_RATIO * RATIO_STEPS if type(sign) is Text else LEAST_DIFFERENCE * 255)


def uncovered(covers: Sequence[Pixels]) -> Pixels:
    return at_least(through(covers).convert("L"), _LEAST_THROUGH)


def has_detail(ink: Sequence[Pixels]) -> bool:
    """Whether a picture has colours that stand out from each other, whatever it lies on."""
    solid = ImageChops.invert(at_least(through(ink).convert("L"), _LEAST_THROUGH))
    return any(most - least > _DETAIL for least, most in ImageStat.Stat(ink[1], solid).extrema)
