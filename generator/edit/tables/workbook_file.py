"""Opens a workbook for editing."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.edit.change import Refusal
from generator.edit.tables.sheet_file import GridEdits, SheetFile
from generator.read.tables.grid import Grid


class _ReadOnly:
    why_locked = "Workbooks are read-only here. Edit it in your spreadsheet program."

    def why_cell_is_locked(self, grid: Grid, row: int, column: int) -> str:
        return ""

    def edited(self, edits: Mapping[Grid, GridEdits]) -> bytes:
        raise Refusal(self.why_locked)


def open_workbook(raw: bytes, path: Path, grids: Sequence[Grid]) -> SheetFile:
    return _ReadOnly()
