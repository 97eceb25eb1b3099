"""A deck in a spreadsheet: turns edits to cards into edits to cells and rows."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from generator.edit.change import Refusal
from generator.edit.deck_file import AddCard, CardEdit, CopyCard, DeleteCard, SetField, Written
from generator.edit.tables.delimited_file import DelimitedFile
from generator.edit.tables.other_rows import OtherRows
from generator.edit.tables.sheet_file import GridEdits, NewRow, SheetFile
from generator.model.card import Card, Deck
from generator.read.columns.headings import field_name, meaning
from generator.read.decks.combinations import CombinedSource
from generator.read.tables.cells import RowSource, TablesSource
from generator.read.tables.grid import Grid
from generator.read.tables.separate_lists import CellSource
from generator.read.tables.table import Table
from generator.read.tables.text_grid import TextGrid

_COMBINED = "This row stands for a card of each combination in its pg_each"
_SEPARATE = "Each column here is a list of its own, with one cell to a card"


class TableDeck:
    def __init__(self, raw: bytes, path: Path, deck: Deck, headings: Sequence[str] = ()) -> None:
        self._raw, self._deck = raw, deck
        self._headings = {name: one for one in headings for name in (meaning(one), field_name(one))}
        tables = deck.source.tables if isinstance(deck.source, TablesSource) else []
        if not tables:
            raise Refusal(f"{path.name} is empty. Give it a row of headings, such as name and text.")
        self._places = {table: _places(table) for table in tables}
        self._file = _open(raw, path, tables[0].grid)
        self.why_locked = self._file.why_locked
        self._edits: dict[Grid, GridEdits] = {}
        self._new_columns: dict[Table, dict[str, int]] = {}
        # The last numbered row that has been filled below each card's row.
        self._filled: dict[tuple[Table, int], int] = {}

    def written(self, card: Card, field: str) -> Written:
        source = _row_of(card)
        grid, row, column = source.table.grid, source.row, self._places_of(source).get(field)
        if source is not card.source and field in card.source.children:
            value = {**card.fields, "id": card.id, "count": card.count}.get(field, "")
            return Written(str(value), f"{_COMBINED}, which gives this value. Change it there.", True)
        if isinstance(source, CellSource) and field != "text":
            return Written(str(card.fields.get(field, "")), f"{_SEPARATE}.", True)
        if field == "art" and self._has_pasted_art(card):
            return Written("", "The picture is pasted into the workbook. Change it there.", True)
        if column is None:
            return Written()
        text = str((field == "count" and grid.stored.get((row, column))) or grid.text(row, column))
        if why := self._file.why_cell_is_locked(grid, row, column):
            return Written(text, why, True)
        return Written(text, "" if source is card.source else f"{_COMBINED}. They all share this.")

    @property
    def totals(self) -> list[tuple[Table, int]]:
        return [(table, row) for table in self._places for row in table.totals]

    @cached_property
    def other_rows(self) -> OtherRows:
        cards = {(source.table, source.row) for source in map(_row_of, self._deck.cards)}
        return OtherRows({table: places.get("id") for table, places in self._places.items()}, cards)

    def ids_ahead(self, card: Card) -> Iterable[str]:
        """Give the ids of the empty rows that are numbered ahead, after a card."""
        return self.other_rows.ahead(_row_of(card).table, _row_of(card).row)

    def edited(self, edits: Sequence[CardEdit], drops_totals: bool = False) -> bytes:
        self._edits, self._new_columns, self._filled = defaultdict(GridEdits), defaultdict(dict), {}
        for table, row in self.totals if drops_totals else ():
            self._delete_row(table, row)
        for edit in edits:
            match edit:
                case SetField(card, field, value):
                    self._refuse_id_ahead({field: value})
                    source = _row_of(card)
                    for column, text in self._cells(
                        source.table, self._places_of(source), {field: value}
                    ).items():
                        self._edits[source.table.grid].cells[source.row, column] = text
                case AddCard(after, fields):
                    self._add(after or next(reversed(self._deck.cards), None), fields)
                case CopyCard(card, fields):
                    self._add(self._whole_row(card), fields, is_copy=True)
                case DeleteCard(card):
                    self._delete(_row_of(self._whole_row(card)))
        return self._file.edited(self._edits) if self._edits else self._raw

    def with_heading(self, field: str, heading: str) -> bytes:
        edits = defaultdict[Grid, GridEdits](GridEdits)
        for table in self._places:
            for index in (index for index, column in table.column_at.items() if column.field == field):
                grid, column = table.grid, table.column_at[index]
                if not table.header:
                    raise Refusal("The file has no headings. Add a row of them first.")
                if column.group:
                    raise Refusal(
                        f"The heading {column.title} is written in two rows. Change it in the file."
                    )
                for row in (*table.header, *table.repeats):
                    if " ".join(grid.text(row, index).split()) == " ".join(column.heading.split()):
                        edits[grid].cells[row, index] = heading
        return self._file.edited(edits) if edits else self._raw

    def _whole_row(self, card: Card) -> Card:
        """Refuse a card that is more or less than a row of cells."""
        if isinstance(card.source, CombinedSource):
            raise Refusal(f"{_COMBINED}. Change that in the file, to have more or fewer.")
        if self._has_pasted_art(card):
            raise Refusal(
                "A picture is pasted on this row, so copy or delete it in your spreadsheet program."
            )
        return card

    def _has_pasted_art(self, card: Card) -> bool:
        return str(card.fields.get("art")) in self._deck.reading.pictures

    def _places_of(self, source: RowSource) -> Mapping[str, int]:
        return source.places if isinstance(source, CellSource) else self._places[source.table]

    def _add(self, after: Card | None, fields: Mapping[str, str], is_copy: bool = False) -> None:
        if after is None:
            table = next(reversed(self._places))
            row = table.header[-1] if table.header else table.rows[-1]
        elif isinstance(source := _row_of(after), CellSource):
            raise Refusal(f"{_SEPARATE}. Add the card in your spreadsheet program.")
        else:
            table, row = source.table, source.row
        cells = self._cells(table, self._places[table], fields)
        edits, last = self._edits[table.grid], self._filled.get((table, row), row)
        ahead = self.other_rows.ahead(table, row).get(fields.get("id", ""), 0) if after and not is_copy else 0
        if ahead > last:
            self._filled[table, row] = ahead
            texts = (dict.fromkeys(table.column_at, "") | cells).items()
            edits.cells |= {(ahead, at): text for at, text in texts if text != table.grid.text(ahead, at)}
        else:
            self._refuse_id_ahead(fields)
            edits.new_rows.append(NewRow(row, cells, table.within) if is_copy else NewRow(last, cells))

    def _refuse_id_ahead(self, fields: Mapping[str, str]) -> None:
        if fields.get("id"):
            self.other_rows.refuse_if_numbered(fields["id"])

    def _delete(self, source: RowSource) -> None:
        if isinstance(source, CellSource):
            raise Refusal(f"{_SEPARATE}. Delete the card in your spreadsheet program.")
        self._delete_row(source.table, source.row)

    def _delete_row(self, table: Table, row: int) -> None:
        """Delete a row or, where another table stands beside it, empty its cells."""
        grid, own = table.grid, table.within
        filled = [column for column, text in enumerate(grid.rows[row]) if text.strip()]
        if all(column in own for column in filled):
            self._edits[grid].deleted.add(row)
        else:
            self._edits[grid].cells.update(((row, column), "") for column in filled if column in own)

    def _cells(self, table: Table, places: Mapping[str, int], fields: Mapping[str, str]) -> dict[int, str]:
        return {
            places[field] if field in places else self._new_column(table, field): value
            for field, value in fields.items()
            if value or field in places
        }

    def _new_column(self, table: Table, field: str) -> int:
        added, rows = self._new_columns[table], table.grid.rows
        if field not in added:
            if not table.header:
                raise Refusal(
                    f"The file has no headings, so '{field}' cannot have a column. Add a row of them."
                )
            added[field] = max([*table.column_at, *added.values()]) + 1
            if added[field] + 1 not in table.within:
                raise Refusal(f"Another table leaves no room for a column '{field}'. Insert one yourself.")
            # Another sheet's heading for it keeps the deck's sheets alike.
            heading = self._deck.reading.columns.get(field) or self._headings.get(field, field)
            last = table.header[-1]
            for row in (last, *(row for row in table.repeats if rows[row] == rows[last])):
                self._edits[table.grid].cells[row, added[field]] = heading
                self._edits[table.grid].headings.add((row, added[field]))
        return added[field]


def _open(raw: bytes, path: Path, grid: Grid) -> SheetFile:
    if isinstance(grid, TextGrid):
        return DelimitedFile(raw, grid)
    from generator.edit.tables.workbook_file import WorkbookFile

    return WorkbookFile(raw, path)


def _places(table: Table) -> dict[str, int]:
    columns = table.column_at.items()
    return {name: index for index, column in columns for name in (column.role, column.field) if name}


def _row_of(card: Card) -> RowSource:
    source = card.source.entry if isinstance(card.source, CombinedSource) else card.source
    assert isinstance(source, RowSource)
    return source
