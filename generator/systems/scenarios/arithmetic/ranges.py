"""Stretches of whole numbers, as written for dice results and player counts."""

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


class Stretch(NamedTuple):
    low: int
    high: int
    parity: int | None = None

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high and self.parity in (None, number % 2)

    @property
    def written_ends(self) -> list[int]:
        return [end for end in (self.low, self.high) if abs(end) != _FAR]


def parse_stretches(text: str) -> list[Stretch] | None:
    """`3`, `2-4`, `6+`, `2 or less`, `odd`, or several with commas or `or`. None if it is none of these."""
    plain = " ".join(re.sub("[–—−]", "-", text).lower().split())
    stretches = [_stretch(part.strip()) for part in re.split(r",(?: or )?| or (?=[-+0-9])", plain)]
    return None if None in stretches else [stretch for stretch in stretches if stretch]


def _stretch(text: str) -> Stretch | None:
    if text in ("even", "odd"):
        return Stretch(-_FAR, _FAR, int(text == "odd"))
    if match := _UPWARD.fullmatch(text):
        return Stretch(int(match[1]), _FAR)
    if match := _DOWNWARD.fullmatch(text):
        return Stretch(-_FAR, int(match[1]))
    if match := _BETWEEN.fullmatch(text):
        low, high = int(match[1]), int(match[2] or match[1])
        return Stretch(low, high) if low <= high else None
    return None


def runs(numbers: Iterable[int]) -> list[str]:
    """1, 2, 3, 5 as "1–3" and "5"."""
    ordered = enumerate(sorted(set(numbers)))
    grouped = ([number for _, number in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0]))
    return [
        str(run[0]) if len(run) == 1 else f"{run[0]}{' to ' if run[0] < 0 else '–'}{run[-1]}"
        for run in grouped
    ]


def players_phrase(counts: Iterable[int]) -> str:
    words = listed(runs(counts))
    return f"{words} player" if words == "1" else f"{words} players"
