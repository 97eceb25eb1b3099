"""One sheet of a workbook, as its reader fills it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import error, warning
from generator.model.styled_text import Emphasis, styled_text
from generator.read.tables.grid import Grid, PastedPicture
from generator.read.workbooks.archive import Archive


class CellFont(NamedTuple):
    emphasis: Emphasis = Emphasis.NONE
    is_struck: bool = False


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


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
        cells[column] = _tidy(text) if type(text) is str else text

    def put_runs(self, row: int, column: int, runs: Sequence[tuple[str, CellFont]]) -> None:
        """Put text in one or more fonts. A font that the whole cell has styles the sheet, not the card."""
        fonts = {font for text, font in runs if text.strip()}
        if fonts and all(font.is_struck for font in fonts):
            self.grid.struck[row, column] = ""
        elif struck := [text for text, font in runs if font.is_struck and text.strip()]:
            self.grid.struck[row, column] = " ".join(struck)
            runs = _without_struck(runs)
        if len({font.emphasis for text, font in runs if text.strip()}) < 2:
            self.put(row, column, "".join(text for text, _ in runs))
        else:
            self.put(row, column, styled_text((_tidy(text), font.emphasis) for text, font in runs))

    def merge(self, row: int, column: int, last_row: int, last_column: int) -> None:
        """Note a merged cell. One that is merged over several cards belongs to each."""
        self.grid.widths[row, column] = last_column - column + 1
        text = self.grid.text(row, column)
        below = range(row + 1, min(last_row, next(reversed(self.grid.rows), 0)) + 1) if text else range(0)
        self.archive.spend_cells(len(below))
        for other in below:
            if other in self.grid.rows:
                self.put(other, column, text)
                self.grid.continued.add((other, column))

    def paste(self, row: int, column: int, part: str) -> None:
        """Note a picture. One that is only linked to has no content."""
        self.archive.spend_cells(1)
        self.grid.pictures.append(PastedPicture(row, column, part, self.archive.picture(part)))

    def doubt_date(self, row: int, column: int, text: str) -> None:
        message = f"The spreadsheet holds a date or time here, which prints as {text}."
        hint = "If you typed something like 1-2 or 3/4, format the column as text and type it again."
        self.grid.doubts[row, column] = warning("bad-cell", self.grid.span(row, column), message, hint)

    def put_error(self, row: int, column: int, text: str) -> None:
        self.put(row, column, text)
        self.grid.mark_error(row, column, text)

    def put_formula_without_value(self, row: int, column: int) -> None:
        self.put(row, column, "=")
        message = "This cell has a formula but no stored value."
        hint = "Open the workbook in a spreadsheet program and save it."
        self.grid.doubts[row, column] = error("bad-cell", self.grid.span(row, column), message, hint)


def _without_struck(runs: Sequence[tuple[str, CellFont]]) -> list[tuple[str, CellFont]]:
    """Remove struck-out words. One space is left where they had any around them, and otherwise none."""
    kept: list[tuple[str, CellFont]] = []
    before, gap = "", None
    for text, font in runs:
        if font.is_struck:
            gap = (gap or "") + text[:1] + text[-1:]
            continue
        if gap is not None and before[-1:].isspace():
            text = text.lstrip(" ")
        elif gap and re.search(r"\s", gap) and text[:1].isalnum():
            kept.append(("\n" if "\n" in gap else " ", CellFont()))
        kept.append((text, font))
        before, gap = text or before, None
    return kept
