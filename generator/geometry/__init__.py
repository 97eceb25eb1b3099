"""Lengths, boxes and transforms. The unit is the point; y runs down from the top left."""

import math
import re
from typing import NamedTuple

from generator.diagnostics import BadValue

INCH = 72.0
MM = INCH / 25.4
_UNITS = {"": MM, "mm": MM, "cm": 10 * MM, "m": 1000 * MM, "in": INCH, '"': INCH, "ft": 12 * INCH, "pt": 1.0}
_LENGTH = re.compile(r'([-+]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))\s*(mm|cm|m|in|"|ft|pt|)')


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def fits_in(self, room: "Size") -> bool:
        """Whether it fits one way round or the other."""
        return all(side <= most + 0.01 for side, most in zip(sorted(self), sorted(room), strict=True))

    def in_mm(self) -> str:
        return f"{round(self.width / MM, 1):g} x {round(self.height / MM, 1):g} mm"


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "square": Size(3.5 * INCH, 3.5 * INCH),
    "jumbo": Size(3.5 * INCH, 5.5 * INCH),
}
PAPERS = {
    "a4": Size(210 * MM, 297 * MM),
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
}
BLEED = INCH / 8
UNPRINTABLE = INCH / 4


def safe_margin(size: Size) -> float:
    """Give the distance inside the cut at which text should stay."""
    return min(BLEED, 0.05 * min(size))


def parse_length(text: str, bare_unit: str = "mm") -> float:
    """Read text such as `3mm` or `0.5 in` as points."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match:
        raise BadValue(f"'{text}' is not a length.", "Write a number and a unit, as in 3mm, 0.5in or 9pt.")
    return float(match[1]) * _UNITS[match[2] or bare_unit]


def parse_size(text: str, named: dict[str, Size]) -> Size:
    """Read a size: one of `named`, or `63 x 88 mm`, or one length for a square."""
    words = text.strip().lower()
    if words in named:
        return named[words]
    sides = [_LENGTH.fullmatch(side.strip()) for side in re.split("[x×]", words)]
    first, last = sides[0], sides[-1]
    if len(sides) > 2 or not first or not last:
        hint = f"Write one of {', '.join(named)}, or sides as in 63 x 88 mm."
        raise BadValue(f"'{text}' is not a size.", hint)
    size = Size(parse_length(first[0], last[2] or "mm"), parse_length(last[0]))
    if not all(5 * MM <= side <= 2000 * MM for side in size):
        raise BadValue(f"'{text}' is {size.in_mm()}. Give sides of 5 to 2000 mm, with their unit.")
    return size


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def contains(self, other: "Box") -> bool:
        (left, top, across, down), (x, y, width, height) = self, other
        return left <= x and top <= y and x + width <= left + across and y + height <= top + down

    def within(self, other: "Box") -> "Box":
        """Give the part of this box that lies in the other. It has no width or height if there is none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )

    def corners(self) -> list[tuple[float, float]]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def mirrored_in(self, outer: "Box") -> "Box":
        """As far from the right of `outer` as it was from the left."""
        return self._replace(x=outer.x + outer.right - self.right)

    def fitted(self, size: Size, cover: bool = False) -> "Box":
        """Scale `size` to lie just within this box, or just over it, and centre it."""
        scale = (max if cover else min)(self.width / size.width, self.height / size.height)
        width, height = size.width * scale, size.height * scale
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)


class Matrix(NamedTuple):
    """An affine transform, in PDF's order."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def turning(cls, degrees: float, x: float, y: float) -> "Matrix":
        """Make the transform that turns clockwise about (x, y)."""
        cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    def then(self, outer: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.apply(e, f),
        )

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return x * self.a + y * self.c + self.e, x * self.b + y * self.d + self.f

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    def bounds(self, box: Box) -> Box:
        (a, b, c, d, e, f), (left, top, width, height) = self, box
        right, bottom = left + width, top + height
        xs = (left * a + top * c, right * a + top * c, right * a + bottom * c, left * a + bottom * c)
        ys = (left * b + top * d, right * b + top * d, right * b + bottom * d, left * b + bottom * d)
        x, y = min(xs) + e, min(ys) + f
        return Box(x, y, max(xs) + e - x, max(ys) + f - y)
