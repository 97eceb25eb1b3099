"""Finds where a row of CSV has too many cells because the commas in its text were not quoted."""

import math
from collections.abc import Sequence
from statistics import fmean

from generator.read.columns.values import is_number, is_picture

_FEWEST_ROWS = 3
_MOST_COMMAS = 8


def _kind(cell: str) -> str:
    return "number" if is_number(cell) else "file" if is_picture(cell) or "://" in cell else "words"


class ColumnShapes:
    """What the columns hold in the rows that have the right number of cells."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        enough = rows if len(rows) >= _FEWEST_ROWS else ()
        self._values = [{cell.strip() for cell in column} for column in zip(*enough, strict=True)]
        self._kinds = [{_kind(cell) for cell in values if cell} for values in self._values]
        self._lengths = [fmean(math.log1p(len(cell)) for cell in values) for values in self._values]

    def run_ons(self, row: Sequence[str]) -> list[int]:
        """List the cells to join to the one before, so that the row best fits the columns. Empty if none."""
        cells, extra = [cell.strip() for cell in row], len(row) - len(self._values)
        misfits = {}
        for start in range(len(self._values) if extra <= _MOST_COMMAS else 0):
            parts = cells[start : start + extra + 1]
            is_unbroken = not any(part.endswith((".", "!", "?")) for part in parts[:-1])
            if is_unbroken and all(part and _kind(part) == "words" for part in parts):
                joined = [*cells[:start], ", ".join(parts), *cells[start + extra + 1 :]]
                misfits[start] = sum(map(self._misfit, range(len(joined)), joined))
                # What goes on after a comma starts with a small letter.
                misfits[start] -= 2 * sum(part[0].islower() for part in parts[1:])
        start = min(misfits, key=misfits.__getitem__, default=0)
        return list(range(start + 1, start + extra + 1)) if misfits.get(start, math.inf) < math.inf else []

    def _misfit(self, column: int, cell: str) -> float:
        if cell in self._values[column]:
            return -1
        if cell and self._kinds[column] and _kind(cell) not in self._kinds[column]:
            return math.inf
        return (math.log1p(len(cell)) - self._lengths[column]) ** 2
