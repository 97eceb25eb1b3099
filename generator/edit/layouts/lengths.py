"""Writes lengths short, and in the unit that the file already has."""

import re

from generator.geometry import MM, parse_length

_PLAIN = re.compile(r'\s*[-+]?[0-9.]+(\s*(?:mm|cm|m|in|"|ft|pt|%))?\s*', re.IGNORECASE)
_UNIT = re.compile(r"[0-9.](mm|cm|in|pt)\b")
# In points. A difference that is less is only the page's rounding.
SAME = 0.02
# How far rounding may move what is printed: too little for the page's figures to show.
_TOLERANCE = 0.004 * MM


def is_plain(typed: object) -> bool:
    """Whether a value is one length, and no formula."""
    return isinstance(typed, str) and bool(_PLAIN.fullmatch(typed))


def _shortest(points: float, unit: float) -> str:
    """`unit` is the printed length of 1."""
    rounded = (round(points / unit, places) for places in range(6))
    number = next((one for one in rounded if abs(one * unit - points) <= _TOLERANCE), points / unit)
    return f"{number + 0:f}".rstrip("0").rstrip(".").replace("-0", "0", number == 0)


def length_like(typed: str, points: float, room: float, scale: float) -> str:
    """Write a printed length as `typed` is written. A percentage is of `room`."""
    match = _PLAIN.fullmatch(typed)
    unit = (match and match[1]) or ""
    one = room / 100 if unit.strip() == "%" else parse_length(f"1{unit}") * scale
    return _shortest(points, one or 1) + unit


def unit_of(typed: object) -> str:
    """The first unit in a value, such as `mm`, if it has any."""
    return found[1] if isinstance(typed, str) and (found := _UNIT.search(typed)) else ""
