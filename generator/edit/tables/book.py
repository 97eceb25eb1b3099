"""What XLSX and ODS have in common for editing."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from typing import Protocol

from generator.edit.tables.areas import Area, Areas

# A number that a spreadsheet shows just as it is typed.
PLAIN_NUMBER = re.compile(r"(?!-0$)-?(?:0|[1-9][0-9]{0,9})(?:\.[0-9]{0,3}[1-9])?")
ELSEWHERE = "Do this in your spreadsheet program."
# Why a cell cannot be changed.
FORMULA = "This cell holds a formula"
RICH_TEXT = "This text holds more than formatted words, such as a link, which would be lost"
STRUCK = "This cell also holds struck-out words, which are not shown here"
DATE = "This cell holds a date or time"
PICTURE = "This cell holds a picture"
MERGED = "This cell is merged with others"
PROTECTED = "This sheet is protected"


class RowMoves:
    """Rows that are deleted, and rows after which one is inserted, once for each time that they are named."""

    def __init__(self, deleted: Collection[int], inserted: Iterable[int]) -> None:
        self.deleted, self.inserted = sorted(deleted), sorted(inserted)
        # The highest row that does not stay where it is; 0 if all do.
        self.first = min([*self.deleted, *(row + 1 for row in self.inserted)], default=0)

    def moved(self, row: int) -> int:
        """Give a row's new number. That of a deleted one goes to the next."""
        return row + bisect_left(self.inserted, row) - bisect_left(self.deleted, row)

    def end(self, row: int) -> int:
        """Give the new number of the last row that is this one, or is inserted after it."""
        return self.moved(row + 1) - 1


class Sheet(Protocol):
    """A sheet's XML, which these methods change."""

    def cell(self, row: int, column: int) -> str:
        """Give a cell's XML, or "" if it has none."""
        ...

    def why_locked(self, row: int, column: int) -> str: ...

    def move_rows(self, moves: RowMoves) -> None:
        """Delete rows, and insert empty ones. Raises Refusal."""
        ...

    def put(self, row: int, column: int, text: str, like: str = "", was: str = "") -> None:
        """Set a cell's value. If it has no style, it takes that of the cell whose XML is `like`.

        Given the text that it `was` read as, its words keep their own formatting.
        """
        ...

    def copy(self, row: int, column: int, cell: str) -> None: ...


class Book(Protocol):
    # The cells whose values formulas read.
    @property
    def read_by_formulas(self) -> Areas: ...

    def sheet(self, name: str) -> Sheet: ...

    def tied_areas(self, sheet: str) -> Iterable[Area]:
        """Yield what else would be left in the wrong place if its rows moved."""
        ...

    def changed_members(self) -> dict[str, str]: ...
