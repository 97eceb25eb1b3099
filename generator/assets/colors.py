"""Colours: reading them, mixing them, and telling whether one shows on another."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.diagnostics import BadValue, did_you_mean

_HEX = re.compile("#?([0-9a-f]{6})")
_USUAL_NAMES = {"black": "000000", "white": "ffffff"}
_WITH_OPACITY = re.compile(r"(.*\S) +([0-9]{1,3})%")


class NotAColor(BadValue):
    pass


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def __str__(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in (self if self.alpha < 1 else self[:3]))

    def mixed(self, other: "Color", share: float) -> "Color":
        share = min(max(share, 0), 1)
        return Color(*[own + (theirs - own) * share for own, theirs in zip(self, other, strict=True)])

    def faded(self, opacity: float) -> "Color":
        return self if opacity == 1 else self._replace(alpha=self.alpha * opacity)

    def over(self, ground: "Color") -> "Color":
        return self if self.alpha == 1 else ground.mixed(self._replace(alpha=1.0), self.alpha)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
CLEAR = Color(1, 1, 1, 0)


@lru_cache(maxsize=1024)
def luminance(color: Color) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """The WCAG ratio: 1 for equal lightness, 21 for black on white."""
    low, high = sorted((luminance(one), luminance(other)))
    return (high + 0.05) / (low + 0.05)


def parse_color(text: str, palette: Mapping[str, Color]) -> Color:
    """A palette name, a CSS colour or `none`; `gold 40%` is that colour at 40% opacity."""
    name = text.strip().lower()[:80]
    if name in palette:
        return palette[name]
    if name == "none":
        return CLEAR
    if name.replace(" ", "").startswith("cmyk("):
        hint = "Give it a name under `palette`, and write that name here."
        raise NotAColor(f"'{text[:80]}' is an exact ink, which only a palette can hold.", hint)
    if faded := _WITH_OPACITY.fullmatch(name):
        return parse_color(faded[1], palette).faded(min(int(faded[2]), 100) / 100)
    try:
        return _css_color(name)
    except ValueError:
        raise NotAColor(f"'{text}' is not a colour.", _hint(name, tuple(palette))) from None


@lru_cache(maxsize=64)
def _hint(name: str, palette: tuple[str, ...]) -> str:
    """Suggest a colour. Every layout tries the names of a palette before all of them are known."""
    from PIL import ImageColor

    otherwise = 'Write a name such as navy, or a code such as "#1d6670".'
    return did_you_mean(name, [*palette, *ImageColor.colormap], otherwise)


@lru_cache(maxsize=1024)
def _css_color(name: str) -> Color:
    # Most colours are written so, and a deck without pictures then never loads Pillow.
    if code := _HEX.fullmatch(_USUAL_NAMES.get(name, name)):
        return Color(*(part / 255 for part in bytes.fromhex(code[1])))
    from PIL import ImageColor

    parts = ImageColor.getrgb(name.replace(" ", ""))
    return Color(*(min(part, 255) / 255 for part in parts))
