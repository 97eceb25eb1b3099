"""What a spreadsheet can be asked, whatever its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from generator.read.tables.grid import Cell, Grid


class NewRow(NamedTuple):
    # The row that it follows, and whose look it takes.
    after: int
    cells: Mapping[int, str]
    # The columns in which it has what that row has, unless `cells` says otherwise.
    copied: range = range(0)


@dataclass
class GridEdits:
    """The edits to one sheet. Rows have the numbers that they were read with."""

    cells: dict[Cell, str] = field(default_factory=dict)
    new_rows: list[NewRow] = field(default_factory=list)
    # Those of `cells` that head a new column.
    headings: set[Cell] = field(default_factory=set)
    deleted: set[int] = field(default_factory=set)


class SheetFile(Protocol):
    why_locked: str

    def why_cell_is_locked(self, grid: Grid, row: int, column: int) -> str: ...

    def edited(self, edits: Mapping[Grid, GridEdits]) -> bytes: ...
