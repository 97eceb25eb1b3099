"""Reads SVG's lengths and transforms."""

import math
import re

from generator.geometry import Box, Matrix, Size

_QUANTITY = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)([a-z]*|%)(?![a-z%])")
_UNITS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "rem": 16, "ex": 8}
_UNITS |= {"rad": 180 / math.pi, "turn": 360, "grad": 0.9}
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def numbers(text: str, wholes: tuple[float, float] = (1, 1)) -> list[float]:
    """Read lengths as pixels and angles as degrees. Percentages are of `wholes`, turn about."""
    return [
        float(number) * (wholes[index % 2] / 100 if unit == "%" else _UNITS.get(unit, 1))
        for index, (number, unit) in enumerate(_QUANTITY.findall(text))
    ]


def length(text: str, whole: float) -> float:
    return next(iter(numbers(text, (whole, whole))), 0)


def scale_of(matrix: Matrix) -> float:
    """How much a transform enlarges, in the direction where that is most."""
    return max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)) or 1


def is_flat(matrix: Matrix) -> bool:
    """Whether a transform leaves nothing to see, and so has no inverse."""
    return abs(matrix.a * matrix.d - matrix.b * matrix.c) < 1e-30


def written(matrix: Matrix) -> str:
    return f"matrix({' '.join(f'{part:.9g}' for part in matrix)})"


def transform(text: str, whole: Size) -> Matrix:
    """Read a transform as SVG or CSS writes it."""
    matrix = Matrix()
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", text):
        wholes = (1, 1) if "scale" in name else (whole.height, 0) if name.endswith("Y") else whole
        matrix = _step(name.removesuffix("3d"), numbers(arguments, wholes)).then(matrix)
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate" | "translateX", [x, *rest]:
            return Matrix(e=x, f=rest[0] if rest else 0)
        case "translateY", [y]:
            return Matrix(f=y)
        case "scale", [x, *rest]:
            return Matrix(a=x, d=rest[0] if rest else x)
        case "scaleX" | "scaleY", [factor]:
            return Matrix(a=factor) if name == "scaleX" else Matrix(d=factor)
        case "rotate" | "rotateZ", [degrees] | [degrees, _, _]:
            return Matrix.turning(degrees, *(values[1:] or (0, 0)))
        case "skew" | "skewX" | "skewY", [_] | [_, _]:
            first, second, *_ = (math.tan(math.radians(degrees)) for degrees in (*values, 0))
            return Matrix(b=first) if name == "skewY" else Matrix(b=second, c=first)
    return Matrix()


def about(matrix: Matrix, origin: str, box: Box) -> Matrix:
    """A transform as it is about its `transform-origin`, which is measured in `box`."""
    words = [*(origin.split() or ["0", "0"]), "center"][:2]
    if words[0] in ("top", "bottom") or words[1] in ("left", "right"):
        words.reverse()
    x = box.x + length(_SIDES.get(words[0], words[0]), box.width)
    y = box.y + length(_SIDES.get(words[1], words[1]), box.height)
    return Matrix(e=-x, f=-y).then(matrix).then(Matrix(e=x, f=y))


def view_transform(view: Box, size: Size, aspect: str) -> Matrix:
    """The transform that fits a viewBox to a size, by its `preserveAspectRatio`."""
    across, down = size.width / view.width, size.height / view.height
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    x, y = (0 if f"{axis}Min" in aspect else 1 if f"{axis}Max" in aspect else 0.5 for axis in "xY")
    left, top = x * (size.width - view.width * across), y * (size.height - view.height * down)
    return Matrix(across, 0, 0, down, left - view.x * across, top - view.y * down)
