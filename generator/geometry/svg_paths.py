"""Reads SVG path data as an outline. fontTools can too, but it loads an XML library to do so."""

import cmath
import math
import re
from collections.abc import Iterator

from generator.diagnostics import BadValue
from generator.geometry.outlines import Outline, Segment

_COMMAND = re.compile(r"([MZLHVCSQTA])([^MZLHVCSQTA]*)", re.I)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
# An arc's two flags need no space after them.
_ARC = re.compile(
    r"[\s,]*".join([f"((?>{_NUMBER.pattern}))"] * 3 + ["([01])"] * 2 + [f"((?>{_NUMBER.pattern}))"] * 2)
)
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
# A quarter turn, and a little more so that rounding does not split one in two.
_LONGEST_ARC = math.pi / 2 + 0.001


def parse_svg_path(data: str) -> Outline:
    try:
        segments = tuple(_segments(data))
    except (ValueError, ArithmeticError):
        segments = ()
    if not segments or not all(abs(number) < 1e6 for segment in segments for number in segment[1:]):
        raise BadValue("This is not an SVG path.", "Write one as in M 0 0 L 100 0 L 50 100 Z.")
    return segments


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    """Yield each command with its numbers, those that are only implied included."""
    for index, (letter, text) in enumerate(_COMMAND.findall(data)):
        count = _ARGUMENTS.get(letter.upper())
        words = [word for arc in _ARC.findall(text) for word in arc] if count == 7 else _NUMBER.findall(text)
        if (index == 0 and letter not in "Mm") or (not words or len(words) % count if count else words):
            raise ValueError(letter)
        if not count:
            yield letter, []
            continue
        for start in range(0, len(words), count):
            yield letter, list(map(float, words[start : start + count]))
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _segment(operator: str, *points: complex) -> Segment:
    return (operator, *[part for point in points for part in (point.real, point.imag)])


def _segments(data: str) -> Iterator[Segment]:
    here = start = control = 0j
    last = "Z"
    for letter, numbers in _commands(data):
        verb = letter.upper()
        origin = 0j if letter == verb else here
        pairs = numbers[5:] if verb == "A" else numbers
        points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=False)]
        if verb == "H":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif verb == "V":
            points = [complex(here.real, origin.imag + numbers[0])]
        elif verb in "ST":
            points.insert(0, 2 * here - control if last in ("CS" if verb == "S" else "QT") else here)
        if last == "Z" and verb not in "MZ":
            yield _segment("m", start)
        if verb == "M":
            start = points[0]
            yield _segment("m", start)
        elif verb in "LHV":
            yield _segment("l", *points)
        elif verb in "CS":
            control = points[1]
            yield _segment("c", *points)
        elif verb in "QT":
            control, end = points
            yield _segment("c", (here + 2 * control) / 3, (end + 2 * control) / 3, end)
        elif verb == "A":
            yield from _arc(here, points[0], *numbers[:5])
        elif last != "Z":
            if not cmath.isclose(here, start, rel_tol=1e-15, abs_tol=1e-15):
                yield _segment("l", start)
            yield ("h",)
        here, last = points[-1] if points else start, verb


def _arc(
    start: complex, end: complex, rx: float, ry: float, degrees: float, is_large: float, is_clockwise: float
) -> Iterator[Segment]:
    """Yield the curves of an arc. It is worked out on a unit circle, and stretched to its ellipse."""
    if start == end:
        return
    if not (rx and ry):
        yield _segment("l", end)
        return
    turn = cmath.rect(1, math.radians(degrees))
    half = (end - start) / 2 / turn
    half = complex(half.real / abs(rx), half.imag / abs(ry))
    # Radii too short to span the gap are lengthened.
    growth = max(abs(half), 1)
    half /= growth
    centre = half * 1j * math.sqrt(max(abs(half) ** -2 - 1, 0)) * (-1 if is_large == is_clockwise else 1)
    first = -half - centre
    sweep = cmath.phase((half - centre) / first) % math.tau - (0 if is_clockwise else math.tau)
    count = math.ceil(abs(sweep) / _LONGEST_ARC)

    def stretched(point: complex) -> complex:
        point = (point + centre) * growth
        return (start + end) / 2 + complex(point.real * abs(rx), point.imag * abs(ry)) * turn

    for index in range(count):
        a, b = (first * cmath.rect(1, sweep * step / count) for step in (index, index + 1))
        handle = 4j / 3 * math.tan(sweep / count / 4)
        yield _segment("c", stretched(a + a * handle), stretched(b - b * handle), stretched(b))
