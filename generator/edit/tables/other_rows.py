"""The rows of a deck's tables that have an id but are no cards."""

from bisect import bisect_right
from collections.abc import Collection, Mapping
from itertools import takewhile

from generator.edit.change import Refusal
from generator.read.entries.summary import rows_named
from generator.read.tables.table import Table


class OtherRows:
    def __init__(self, id_columns: Mapping[Table, int | None], cards: Collection[tuple[Table, int]]) -> None:
        # The ids of rows that were numbered ahead: all else in them is empty, zero or an unticked box.
        self.numbered: dict[tuple[Table, int], str] = {}
        # Where each id of the rest is, such as that of an unfinished card.
        self.places: dict[str, str] = {}
        for table, column in id_columns.items():
            grid = table.grid
            for row in table.rows:
                if column is None or (table, row) in cards or not (card_id := grid.text(row, column)):
                    continue
                if all(grid.text(row, at) in ("", "0", "FALSE") for at in table.column_at if at != column):
                    self.numbered[table, row] = card_id
                else:
                    self.places[card_id] = rows_named([row], grid.sheet)

    def refuse_if_numbered(self, card_id: str) -> None:
        for (table, row), number in self.numbered.items():
            if number == card_id:
                raise Refusal(
                    f"An empty row, {rows_named([row], table.grid.sheet)}, has the id '{card_id[:60]}'. "
                    "Choose another, or add the card just above the empty rows, so that it fills that one."
                )

    def ahead(self, table: Table, row: int) -> dict[str, int]:
        """Give the numbered rows that come next after a row, by their ids."""
        later = table.rows[bisect_right(table.rows, row) :]
        below = takewhile(lambda other: (table, other) in self.numbered, later)
        return {self.numbered[table, other]: other for other in below}
