"""Patches the cells of a workbook, where that leaves everything else in it true."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from generator.diagnostics import Mistake
from generator.edit.change import Refusal
from generator.edit.tables.areas import LAST_ROW
from generator.edit.tables.book import DATE, ELSEWHERE, RICH_TEXT, STRUCK, Book, RowMoves, Sheet
from generator.edit.tables.lock_files import why_open_elsewhere
from generator.edit.tables.ods_book import OdsBook
from generator.edit.tables.sheet_file import GridEdits, NewRow
from generator.edit.tables.xlsx_book import XlsxBook
from generator.edit.tables.zip_members import with_members
from generator.model.styled_text import StyledText
from generator.read.tables.grid import Grid, column_letters
from generator.read.workbooks.archive import Archive

# A cell that is locked for one of these reasons can still be copied or emptied whole.
_ONLY_IN_PART = (RICH_TEXT, STRUCK, DATE)


class WorkbookFile:
    def __init__(self, raw: bytes, path: Path) -> None:
        self._raw, self._path = raw, path
        self._book = self._opened()
        self.why_locked = why_open_elsewhere(path)

    def _opened(self) -> Book:
        archive = Archive(self._raw, str(self._path))
        if archive.has("_xmlsignatures/origin.sigs") or archive.has("META-INF/documentsignatures.xml"):
            raise Refusal(f"{self._path.name} is signed, and an edit would break its signature.")
        try:
            return OdsBook(archive) if archive.has("content.xml") else XlsxBook(archive)
        except (Mistake, ValueError, LookupError) as failure:
            message = f"{self._path.name} is written in a way that cannot be patched."
            raise Refusal(f"{message} Open it in your spreadsheet program, and save it again.") from failure

    def why_cell_is_locked(self, grid: Grid, row: int, column: int) -> str:
        why = self._why_locked(grid, row, column) or self._stale(grid, row, column)
        return why and f"{why}. Edit it in your spreadsheet program."

    def _why_locked(self, grid: Grid, row: int, column: int) -> str:
        why = self._book.sheet(str(grid.sheet)).why_locked(row, column)
        return why or (STRUCK if grid.struck.get((row, column)) else "")

    def _stale(self, grid: Grid, row: int, column: int) -> str:
        area = self._book.read_by_formulas.holding(str(grid.sheet), row, column)
        return f"This cell is read by {area.owner}, whose result would be out of date" if area else ""

    def edited(self, edits: Mapping[Grid, GridEdits]) -> bytes:
        book = self._opened()
        for grid, own in edits.items():
            self._patch(book, grid, own)
        return with_members(self._raw, book.changed_members())

    def _patch(self, book: Book, grid: Grid, edits: GridEdits) -> None:
        sheet, before = book.sheet(str(grid.sheet)), self._book.sheet(str(grid.sheet))
        moves = _moves(grid, edits)
        self._refuse_moves(grid, moves)
        emptied = edits.deleted.difference(moves.deleted)
        cells = {cell: text for cell, text in edits.cells.items() if cell[0] not in edits.deleted}
        cells |= {(row, at): "" for row in emptied for at, text in enumerate(grid.rows[row]) if text}
        if moves.first:
            sheet.move_rows(moves)
        for (row, column), text in cells.items():
            self._refuse_cell(grid, row, column, is_kept=row not in emptied)
            like = before.cell(row, column - 1) if (row, column) in edits.headings else ""
            sheet.put(moves.moved(row), column, text, like, grid.text(row, column))
        placed = Counter[int]()
        for new in edits.new_rows:
            placed[new.after] += 1
            row = moves.moved(new.after) + placed[new.after] - (new.after in moves.deleted)
            # Where no row is inserted, an empty one is filled.
            filled = None if new.after in moves.inserted else new.after + placed[new.after]
            self._add_row(sheet, grid, new, row, filled)

    def _add_row(self, sheet: Sheet, grid: Grid, new: NewRow, row: int, filled: int | None) -> None:
        if row > LAST_ROW:
            raise Refusal("The sheet has no more rows.")
        before = self._book.sheet(str(grid.sheet))
        for column, is_copied in self._columns_of(grid, new).items():
            text, like = new.cells.get(column, ""), before.cell(new.after, column)
            if filled and (text or is_copied):
                self._refuse_cell(grid, filled, column)
            if is_copied:
                sheet.copy(row, column, like)
            elif column in new.copied and self._has_words_to_keep(grid, new.after, column):
                sheet.copy(row, column, like)
                sheet.put(row, column, text, was=grid.text(new.after, column))
            elif text or not sheet.cell(row, column):
                sheet.put(row, column, text, like)

    def _has_words_to_keep(self, grid: Grid, row: int, column: int) -> bool:
        return isinstance(grid.text(row, column), StyledText) and not self._why_locked(grid, row, column)

    def _columns_of(self, grid: Grid, new: NewRow) -> dict[int, bool]:
        """List the columns of a new row, and say of each whether its cell is copied."""
        model = range(len(grid.rows[new.after]))
        columns = {at: at in new.copied and bool(grid.text(new.after, at)) for at in model}
        columns |= dict.fromkeys(new.cells, False)
        for column in filter(columns.get, columns):
            why = self._book.sheet(str(grid.sheet)).why_locked(new.after, column)
            if why and why not in _ONLY_IN_PART:
                raise Refusal(f"{column_letters(column)}{new.after} cannot be copied. {why}. {ELSEWHERE}")
        return columns

    def _refuse_cell(self, grid: Grid, row: int, column: int, is_kept: bool = True) -> None:
        why = self._why_locked(grid, row, column)
        if why := (why if is_kept or why not in _ONLY_IN_PART else "") or self._stale(grid, row, column):
            raise Refusal(f"{column_letters(column)}{row} cannot be changed. {why}. {ELSEWHERE}")

    def _refuse_moves(self, grid: Grid, moves: RowMoves) -> None:
        name = str(grid.sheet)
        areas = [*self._book.read_by_formulas.on(name), *self._book.tied_areas(name)] if moves.first else []
        if area := next((area for area in areas if area.bottom >= moves.first), None):
            instead = " A card can be added at the end." * bool(moves.inserted)
            raise Refusal(
                f"The rows below would move, and {area.owner} depends on them. {ELSEWHERE}{instead}"
            )


def _moves(grid: Grid, edits: GridEdits) -> RowMoves:
    """Say which rows must move. Before a gap, a row is emptied in its place, or an empty one is filled."""
    added = Counter(new.after for new in edits.new_rows)
    emptied = set[int]()
    for row in sorted(edits.deleted, reverse=True):
        if (row + 1 not in grid.rows or row + 1 in emptied) and row not in added:
            emptied.add(row)
    crowded = (
        row for row in added.elements() if any(row + 1 + at in grid.rows for at in range(added[row] + 1))
    )
    return RowMoves(edits.deleted - emptied, crowded)
