"""Blocks of a workbook's cells that something refers to."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from generator.read.workbooks.xlsx import place_of

LAST_ROW, LAST_COLUMN = 1_048_576, 16_383
_CORNER = re.compile(r"\$?([A-Z]{0,3})\$?([0-9]{0,7})")
_COLUMN, _ROW = r"\$?[A-Z]{1,3}", r"\$?[0-9]{1,7}"
# A1, A1:B2, A:B, 1:2, or Google's A2:B.
ADDRESS = f"{_COLUMN}{_ROW}(?::{_COLUMN}(?:{_ROW})?)?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW}"


class Area(NamedTuple):
    # What refers to it, as a message says that: `the formula in Totals!B2`.
    owner: str
    # In lower case. None is every sheet.
    sheet: str | None
    top: int = 1
    left: int = 0
    bottom: int = LAST_ROW
    right: int = LAST_COLUMN


def area_at(owner: str, sheet: str | None, address: str) -> Area:
    corners = [found.groups() for part in address.split(":") if (found := _CORNER.fullmatch(part))]
    rows = (
        [int(row) if row else LAST_ROW for _, row in corners] if corners and corners[0][1] else [1, LAST_ROW]
    )
    columns = [place_of(f"{letters}1")[1] for letters, _ in corners if letters] or [0, LAST_COLUMN]
    return Area(owner, sheet and sheet.casefold(), min(rows), min(columns), max(rows), max(columns))


def _lower(one: Area, other: Area) -> Area:
    return other if other.bottom > one.bottom else one


class Areas:
    """Finds an area that holds a cell, quickly even among thousands."""

    def __init__(self, areas: Iterable[Area]) -> None:
        self.all = sorted(areas, key=lambda area: area.top)
        self._by_column: dict[tuple[str, int], tuple[list[int], list[Area]]] = {}

    def on(self, sheet: str) -> list[Area]:
        return [area for area in self.all if area.sheet in (None, sheet.casefold())]

    def holding(self, sheet: str, row: int, column: int) -> Area | None:
        if (sheet, column) not in self._by_column:
            areas = [area for area in self.on(sheet) if area.left <= column <= area.right]
            lowest = accumulate(areas, _lower)
            self._by_column[sheet, column] = [area.top for area in areas], list(lowest)
        tops, lowest_so_far = self._by_column[sheet, column]
        above = bisect_right(tops, row)
        return lowest_so_far[above - 1] if above and lowest_so_far[above - 1].bottom >= row else None
