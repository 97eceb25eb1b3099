"""Ranges of whole numbers, as written for dice results and player counts."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from generator.diagnostics import listed

_FAR = 10**9
_NUMBER = r"([-+]?[0-9]{1,6})"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:-|to|\.\.) ?{_NUMBER})?")
_UPWARD = re.compile(rf"{_NUMBER} ?(?:\+|or more|or higher|or above)")
_DOWNWARD = re.compile(rf"{_NUMBER} or (?:less|fewer|lower|below)")


class NumberRange(NamedTuple):
    low: int
    high: int
    parity: int | None = None

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high and self.parity in (None, number % 2)

    @property
    def written_ends(self) -> list[int]:
        return [end for end in (self.low, self.high) if abs(end) != _FAR]


def parse_ranges(text: str) -> list[NumberRange] | None:
    """Parse `3`, `2-4`, `6+`, `2 or less`, `odd`, or several with commas or `or`. None for other text."""
    plain = " ".join(re.sub("[–—−]", "-", text).lower().split())
    ranges = [_parse_range(part.strip()) for part in re.split(r",(?: or )?| or (?=[-+0-9])", plain)]
    return None if None in ranges else [numbers for numbers in ranges if numbers]


def _parse_range(text: str) -> NumberRange | None:
    if text in ("even", "odd"):
        return NumberRange(-_FAR, _FAR, int(text == "odd"))
    if match := _UPWARD.fullmatch(text):
        return NumberRange(int(match[1]), _FAR)
    if match := _DOWNWARD.fullmatch(text):
        return NumberRange(-_FAR, int(match[1]))
    if match := _BETWEEN.fullmatch(text):
        low, high = int(match[1]), int(match[2] or match[1])
        return NumberRange(low, high) if low <= high else None
    return None


def runs(numbers: Iterable[int]) -> list[str]:
    """Write numbers as consecutive runs: 1, 2, 3, 5 becomes "1–3" and "5"."""
    ordered = enumerate(sorted(set(numbers)))
    groups = ([number for _, number in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}{' to ' if run[0] < 0 else '–'}{run[-1]}" if run[1:] else str(run[0]) for run in groups]


def players_phrase(counts: Iterable[int]) -> str:
    words = listed(runs(counts))
    return f"{words} player" if words == "1" else f"{words} players"
