"""Rows of cells, and where each cell is."""

from dataclasses import dataclass, field

from generator.diagnostics import Diagnostic, Span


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

    def row_span(self, row: int) -> Span:
        return Span(self.file, row, 1, 0, self.sheet)

    def span(self, row: int, column: int) -> Span:
        return Span(self.file, row, column + 1, 0, self.sheet, f"{column_letters(column)}{row}")
