"""Settles one size for the texts of a deck that share a `same_size`."""

import math
from collections.abc import Iterable

from generator.faces.face import Mark, Text

# In points. They are coarse, so that an edit to one card seldom changes the size on all the others.
_STEPS = (8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 28, 32, 40, 48)


class SameSizes(frozenset[tuple[str, float]]):
    """The largest size for each name. It is part of every card's keys, and a frozenset keeps its hash."""

    def of(self, name: str) -> float:
        return dict(self).get(name, math.inf)


def same_sizes(marks: Iterable[Mark]) -> SameSizes:
    """Take for each name the step below its smallest text. Texts under the first step shrink one by one."""
    least: dict[str, float] = {}
    for mark in marks:
        if type(mark) is Text and (name := mark.origin.same_size):
            least[name] = min(mark.block.size, least.get(name, math.inf))
    return SameSizes((name, _step_below(size)) for name, size in least.items())


def _step_below(size: float) -> float:
    return size if size > _STEPS[-1] else max((step for step in _STEPS if step <= size), default=_STEPS[0])
