"""A grid read from text, which knows where each cell was typed and mends unquoted commas."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from generator.diagnostics import Span, warning
from generator.read.tables.grid import Grid, column_letters

QUOTED = r' *"(?:[^"]++|"")*+"'
_ROWS_COMPARED = 200


@dataclass(eq=False)
class TextGrid(Grid):
    """A grid read from text. Its spans are lines and columns, worked out only when asked for."""

    delimiter: str = ","
    lines: list[str] = field(default_factory=list)
    first_lines: dict[int, int] = field(default_factory=dict)
    # In a list such as `2x Wolf`, the pattern that parts a line into its `count` and the `rest`.
    counted_lines: str = ""

    def fit_rows(self, rows: Sequence[int], width: int) -> None:
        """Join run-on cells again: where spaces show them, or else where the row then fits the others."""
        long = [row for row in rows if any(self.rows[row][width:])]
        if not long or self.delimiter != ",":
            return
        from generator.read.tables.run_ons import ColumnShapes

        whole = [self.rows[row] for row in rows if len(self.rows[row]) == width]
        # If most rows are too long, a heading is missing.
        shapes = ColumnShapes(whole[:_ROWS_COMPARED] if len(whole) >= len(long) else [])
        for row in long:
            cells = self.rows[row]
            spaced = self._spaced_cells(row)
            choices = ([one for one in spaced if cells[one][0].islower()], spaced)
            sure = next((one for one in choices if len(cells) - len(one) == width), None)
            if cells[-1] and (run_ons := sure or shapes.run_ons(cells)):
                self._join(row, run_ons)

    def _join(self, row: int, run_ons: list[int]) -> None:
        cells, start = self.rows[row], run_ons[0] - 1
        where = self.span(row, start)
        for column in reversed(run_ons):
            cells[column - 1 : column + 1] = [f"{cells[column - 1]}, {cells[column]}"]
        for column in range(len(cells) + len(run_ons)):
            self.doubts.pop((row, column), None)
        message = f"Unquoted commas made more cells than headings. Read as one: '{cells[start][:80]}'."
        self.doubts[row, start] = warning("stray-cell", where, message, "Put the text in double quotes.")

    def _spaced_cells(self, row: int) -> list[int]:
        """List the cells that follow a comma and a space, in a row whose other commas have none."""
        cells = [found[1] for found in self._typed_cells(row)][: len(self.rows[row])]
        spaced = [column for column, cell in enumerate(cells) if column and re.match(r' [^\s"]', cell)]
        return spaced if any(cell[:1].strip() for cell in cells[1:]) else []

    def doubt_split_text(self, row: int) -> None:
        """Note a comma that seems to split a sentence: it has a space and a word after it."""
        cells = self.rows[row]
        column = next((one for one in self._spaced_cells(row) if cells[one][:1].islower()), 0)
        if column and cells[column - 1][-1:].isalpha():
            message = "A comma in unquoted text seems to have pushed the rest of it into the next column."
            hint = "Put the text in double quotes or, if the comma ends the cell, remove the space after it."
            self.doubts[row, column] = warning("stray-cell", self.span(row, column), message, hint)

    def _typed_cells(self, row: int) -> Iterator[re.Match[str]]:
        line, breaks = self.first_lines[row], sum(cell.count("\n") for cell in self.rows[row])
        text = "".join(self.lines[line - 1 : line + breaks]).rstrip("\n")
        return cell_pattern(self.delimiter).finditer(text)

    def row_span(self, row: int) -> Span:
        line = self.first_lines[row]
        return Span(self.file, line, 1, len(self.lines[line - 1]) - 1)

    def span(self, row: int, column: int) -> Span:
        *_, cell = islice(self._typed_cells(row), column + 1)
        text, (start, end) = cell.string, cell.span(1)
        length = len(text[start:end].partition("\n")[0])
        line = self.first_lines[row] + text.count("\n", 0, start)
        cell_name, more = f"{column_letters(column)}{row}", text.count("\n", start, end)
        return Span(self.file, line, start - text.rfind("\n", 0, start), length, None, cell_name, more)


def cell_pattern(delimiter: str) -> re.Pattern[str]:
    sign = re.escape(delimiter)
    return re.compile(f"((?:{QUOTED})?[^{sign}]*)(?:{sign}|$)")
