"""Rows of cells, and where each cell is."""

from dataclasses import dataclass, field
from itertools import islice

from generator import limits
from generator.diagnostics import Diagnostic, Span
from generator.load.entries import too_many_cards


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass(eq=False)
class Grid:
    file: str
    sheet: str | None = None
    hidden: bool = False
    # The rows that hold anything, by their number in the sheet.
    rows: dict[int, list[str]] = field(default_factory=dict)
    # What is wrong with single cells, by row and column. It matters only if a card uses the cell.
    doubts: dict[tuple[int, int], Diagnostic] = field(default_factory=dict)

    def add_row(self, row: int, cells: list[str]) -> None:
        # Twice the limit leaves room for titles and notes; the cards themselves are counted later.
        if len(self.rows) > 2 * limits.CARDS_IN_A_GAME:
            raise too_many_cards(self.row_span(next(islice(self.rows, limits.CARDS_IN_A_GAME + 1, None))))
        self.rows[row] = cells

    def row_span(self, row: int) -> Span:
        return Span(self.file, row, 1, 0, self.sheet)

    def span(self, row: int, column: int) -> Span:
        return Span(self.file, row, column + 1, 0, self.sheet, f"{column_letters(column)}{row}")
