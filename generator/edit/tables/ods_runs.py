"""The rows of an ODS sheet, or the cells of a row. One element may stand for a run of equal ones."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from generator.edit.tables.tags import attributes, with_attributes


class Runs:
    """The elements in `xml` that fit `pattern`, numbered from `first`. The attribute `times` repeats one."""

    def __init__(self, xml: str, pattern: re.Pattern[str], times: str, empty: str, first: int = 0) -> None:
        self._times, self._empty, self._first = times, empty, first
        # Each element, and what stands before it.
        self._elements: list[str] = []
        self._gaps: list[str] = []
        end = 0
        for found in pattern.finditer(xml):
            self._gaps.append(xml[end : found.start()])
            self._elements.append(found[0])
            end = found.end()
        self._tail = xml[end:]
        self._lengths = [self._length(element) for element in self._elements]
        self._starts = list(accumulate(self._lengths, initial=first))

    def _length(self, element: str) -> int:
        return max(1, int(attributes(element).get(self._times, "1")[:9])) if self._times in element else 1

    def xml(self) -> str:
        return "".join([*map(str.__add__, self._gaps, self._elements), self._tail])

    @property
    def last(self) -> int:
        return self._starts[-1] - 1

    def firsts(self) -> Iterator[tuple[int, str]]:
        return zip(self._starts, self._elements, strict=False)

    def get(self, number: int) -> str:
        """Give one element by itself, or "" if there are fewer."""
        index = bisect_right(self._starts, number) - 1
        if not 0 <= index < len(self._elements):
            return ""
        return (
            self._repeated(self._elements[index], 1)[0] if self._lengths[index] > 1 else self._elements[index]
        )

    def replace(self, number: int, elements: Sequence[str]) -> None:
        """Put elements in the place of one, parting its run."""
        index = bisect_right(self._starts, number) - 1
        is_new = index == len(self._elements)
        old, before = self._empty if is_new else self._elements[index], number - self._starts[index]
        after = 0 if is_new else self._lengths[index] - before - 1
        new = [*self._repeated(old, before), *elements, *self._repeated(old, after)] or [""]
        self._elements[index : index + 1] = new
        self._gaps[index : index + 1] = ["" if is_new else self._gaps[index], *[""] * (len(new) - 1)]
        self._lengths[index : index + 1] = [self._length(one) if one else 0 for one in new]
        self._starts = list(accumulate(self._lengths, initial=self._first))

    def _repeated(self, element: str, times: int) -> list[str]:
        return [with_attributes(element, {self._times: str(times) if times > 1 else None})] * (times > 0)
