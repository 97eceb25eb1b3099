"""Rows of cells, and where each cell is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Diagnostic, Span, error
from generator.read.entries.entry import too_many_cards

# A row, counted from 1, and a column, counted from 0.
Cell = tuple[int, int]


class PastedPicture(NamedTuple):
    """A picture in a workbook, and the cell that it lies on."""

    row: int
    column: int
    # Its name inside the workbook.
    part: str
    content: bytes


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass(eq=False)
class Grid:
    file: str
    sheet: str | None = None
    hidden: bool = False
    # The rows that hold anything, by their number in the sheet.
    rows: dict[int, list[str]] = field(default_factory=dict)
    # What is wrong with single cells. It matters only if a card uses the cell.
    doubts: dict[Cell, Diagnostic] = field(default_factory=dict)
    # The stored value of each whole number that its format shows otherwise, or hides.
    stored: dict[Cell, str] = field(default_factory=dict)
    formulas: set[Cell] = field(default_factory=set)
    # How many columns each merged cell spans.
    widths: dict[Cell, int] = field(default_factory=dict)
    # Cells that are the lower part of one that is merged down.
    continued: set[Cell] = field(default_factory=set)
    # Cells that have lost struck-out words, with those words; or that are struck out whole, with none.
    struck: dict[Cell, str] = field(default_factory=dict)
    pictures: list[PastedPicture] = field(default_factory=list)

    def add_row(self, row: int, cells: list[str]) -> None:
        # Twice the limit leaves room for titles and notes; the cards themselves are counted later.
        if len(self.rows) > 2 * limits.CARDS_IN_A_GAME:
            raise too_many_cards(self.row_span(next(islice(self.rows, limits.CARDS_IN_A_GAME + 1, None))))
        self.rows[row] = cells

    def fit_rows(self, rows: Sequence[int], width: int) -> None:
        """Mend rows that have more cells than their table has headings, where the format allows it."""

    def mark_error(self, row: int, column: int, text: str) -> None:
        message = f"This cell holds the spreadsheet error {text}."
        self.doubts[row, column] = error("bad-cell", self.span(row, column), message, "Mend its formula.")

    def text(self, row: int, column: int) -> str:
        cells = self.rows.get(row, ())
        return cells[column].strip() if 0 <= column < len(cells) else ""

    def row_span(self, row: int) -> Span:
        return Span(self.file, row, 1, 0, self.sheet)

    def span(self, row: int, column: int) -> Span:
        return Span(self.file, row, column + 1, 0, self.sheet, f"{column_letters(column)}{row}")
