"""Splices cells and rows into CSV, TSV or a list of lines."""

import re
from collections.abc import Mapping

from generator.edit.change import Refusal
from generator.edit.tables.encoded_lines import LINE_END, EncodedLines
from generator.edit.tables.sheet_file import GridEdits, NewRow
from generator.edit.tables.typed_cells import needs_quotes, retyped, typed_cells
from generator.read.tables.delimited import WHOLE_LINES
from generator.read.tables.grid import Grid
from generator.read.tables.text_grid import TextGrid

_NEAR = 10


class DelimitedFile:
    def __init__(self, raw: bytes, grid: TextGrid) -> None:
        self._file, self._grid = EncodedLines(raw), grid
        self._delimiter = grid.delimiter
        self.why_locked = ""
        if not self._file.is_exact:
            self.why_locked = "Saving this file in its encoding would change other text. Save it as UTF-8."

    def why_cell_is_locked(self, grid: Grid, row: int, column: int) -> str:
        return ""

    def edited(self, edits: Mapping[Grid, GridEdits]) -> bytes:
        grid, own = self._grid, edits[self._grid]
        by_row: dict[int, dict[int, str]] = {}
        for (row, column), text in own.cells.items():
            by_row.setdefault(row, {})[column] = text
        width = self._new_width(own)
        lines = list(self._file.lines)
        for row in grid.rows if width else by_row:
            end = self._record(row)[1]
            self._replace(lines, row, self._with(row, self._cells(row), by_row.get(row, {}), width) + end)
        for row in own.deleted:
            self._replace(lines, row, "")
        for new in own.new_rows:
            last, end = self._extent(new.after)[-1], self._line_end(new.after)
            lines[last] += end * (lines[last][-1:] not in "\r\n") + self._new_record(new, width) + end
        text = "".join(lines)
        # A file that had no line end after its last row still has none.
        if self._file.lines[-1] and (own.deleted or own.new_rows):
            text = re.sub(rf"(?:{LINE_END.pattern})\Z", "", text)
        return self._file.encoded(text)

    def _new_width(self, edits: GridEdits) -> int:
        """Give the width to which every row is filled out: a file of even rows stays one."""
        widths = {len(cells) for cells in self._grid.rows.values()}
        needed = max((column + 1 for _, column in edits.cells), default=0)
        if needed <= max(widths) or len(widths) > 1:
            return 0
        if self._delimiter == WHOLE_LINES:
            self._delimiter = "\t" if self._grid.file.lower().endswith(".tsv") else ","
        return needed

    def _extent(self, row: int) -> range:
        first = self._grid.first_lines[row] - 1
        return range(first, first + 1 + sum(cell.count("\n") for cell in self._grid.rows[row]))

    def _replace(self, lines: list[str], row: int, text: str) -> None:
        extent = self._extent(row)
        lines[extent.start : extent.stop] = [""] * (len(extent) - 1) + [text]

    def _record(self, row: int) -> tuple[str, str]:
        """Give a row as it was typed, and its line end."""
        text = "".join(self._file.lines[line] for line in self._extent(row))
        record = text.rstrip("\r\n")
        return record, text[len(record) :]

    def _line_end(self, row: int) -> str:
        found = LINE_END.search(self._file.lines[0])
        return self._record(row)[1] or (found[0] if found else "\n")

    def _cells(self, row: int) -> list[str]:
        return typed_cells(self._record(row)[0], self._grid.delimiter, self._grid.rows[row])

    def _new_record(self, new: NewRow, width: int) -> str:
        if self._grid.counted_lines:
            return self._with(
                new.after, self._cells(new.after), ({} if new.copied else {0: ""}) | {**new.cells}, 0
            )
        cells = [
            cell if column in new.copied else '""' if cell.strip() == '""' else ""
            for column, cell in enumerate(self._cells(new.after))
        ]
        return self._with(new.after, cells, new.cells, width)

    def _with(self, row: int, cells: list[str], values: Mapping[int, str], width: int) -> str:
        """Join a row's typed cells, with new values in some."""
        if self._grid.counted_lines:
            values = {0: self._counted_line(row, values)}
        if self._delimiter != self._grid.delimiter and needs_quotes(self._grid.text(row, 0), self._delimiter):
            values = {0: self._grid.text(row, 0), **values}
        width = max([width, *(column + 1 for column, text in values.items() if text)])
        cells += [""] * (width - len(cells))
        for column, text in values.items():
            if column < len(cells):
                # Excel ends rows with CR LF, and the lines within a cell with LF.
                inner = LINE_END.search(cells[column])
                end = inner[0] if inner else self._line_end(row)
                like = "" if cells[column].strip() else self._usual_cell(row, column)
                cells[column] = retyped(cells[column], text, self._delimiter, end, like)
        return self._delimiter.join(cells)

    def _usual_cell(self, row: int, column: int) -> str:
        """Find a cell nearby that shows how the column is typed: one that needs no quotes."""
        grid = self._grid
        near = sorted(range(row - _NEAR, row + _NEAR), key=lambda other: (abs(other - row), -other))
        for index in (column, column - 1):
            for other in near:
                text = grid.text(other, index)
                if text and not needs_quotes(text, grid.delimiter) and "," not in text:
                    return self._cells(other)[0 if grid.counted_lines else index]
        return ""

    def _counted_line(self, row: int, values: Mapping[int, str]) -> str:
        """Write a line such as `2x Wolf` in its own form or, if it had no count, in another line's."""
        grid = self._grid
        if max(values, default=0) > 1:
            raise Refusal("A list of lines has only counts and names.")
        count, rest = (values.get(column, grid.text(row, column)) for column in (0, 1))
        lines = (self._cells(other)[0].strip().strip('"') for other in (row, *grid.rows))
        found = next(filter(None, (re.fullmatch(grid.counted_lines, line) for line in lines)), None)
        if not (count and found):
            return rest
        line = found.string
        for name in sorted(("count", "rest"), key=found.start, reverse=True):
            line = line[: found.start(name)] + (count if name == "count" else rest) + line[found.end(name) :]
        return line
