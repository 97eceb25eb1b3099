"""One sheet of a workbook, as its reader fills it."""

import unicodedata
from dataclasses import dataclass

from generator.diagnostics import error, warning
from generator.load.tables.grid import Grid
from generator.load.workbooks.archive import Archive


@dataclass
class SheetBuilder:
    archive: Archive
    grid: Grid

    def put(self, row: int, column: int, text: str) -> None:
        if not text:
            return
        self.archive.spend_bytes(len(text))
        if row not in self.grid.rows:
            self.grid.add_row(row, [])
        cells = self.grid.rows[row]
        if column >= len(cells):
            self.archive.spend_cells(column + 1 - len(cells))
            cells += [""] * (column + 1 - len(cells))
        cells[column] = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        """A cell merged over several cards belongs to each."""
        text = "".join(self.grid.rows.get(row, [])[column : column + 1])
        below = range(row + 1, min(last_row, next(reversed(self.grid.rows), 0)) + 1) if text else range(0)
        self.archive.spend_cells(len(below))
        for other in below:
            if other in self.grid.rows:
                self.put(other, column, text)

    def doubt_date(self, row: int, column: int, text: str) -> None:
        message = f"The spreadsheet holds a date or time here, which prints as {text}."
        hint = "If you typed something like 1-2 or 3/4, format the column as text and type it again."
        self.grid.doubts[row, column] = warning("bad-cell", self.grid.span(row, column), message, hint)

    def put_unworked_formula(self, row: int, column: int) -> None:
        self.put(row, column, "=")
        message = "This cell has a formula but no stored value."
        hint = "Open the workbook in a spreadsheet program and save it."
        self.grid.doubts[row, column] = error("bad-cell", self.grid.span(row, column), message, hint)
