"""The game's tables, as templates and look-ups see them."""

from collections.abc import Iterator
from typing import Any

from generator.diagnostics import Mistake, Span
from generator.model.card import Card, Deck
from generator.model.styled_text import MARK
from generator.read.data_tables import row_key
from generator.templating.values import BLANK, View


class TableView(View):
    """A table's rows: in order, or by id or name. `rows` has the view of each."""

    __slots__ = ("_by_key", "_rows", "_table")

    def __init__(self, table: Deck, rows: list[View]) -> None:
        self._table, self._rows = table, rows
        pairs = list(zip(table.cards, rows, strict=True))[::-1]
        names = [(_name_of(row), view) for row, view in pairs]
        self._by_key = {row_key(name): view for name, view in names}
        self._by_key |= dict(names) | {row.id: view for row, view in pairs}

    def _find(self, key: object) -> View | None:
        typed = MARK.sub("", str(key)).strip()
        return self._by_key.get(typed if typed in self._by_key else row_key(typed))

    def __getitem__(self, key: Any) -> Any:
        # A card that names no row has none of a row's fields.
        if isinstance(key, str) and not key:
            return BLANK
        if (found := self._find(key)) is None:
            raise KeyError(key)
        return found

    def __contains__(self, key: object) -> bool:
        return self._find(key) is not None

    def __iter__(self) -> Iterator[View]:
        return iter(self._rows)

    def __reversed__(self) -> Iterator[View]:
        return reversed(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __str__(self) -> str:
        return self._table.id

    def _names(self) -> list[str]:
        return list(map(_name_of, self._table.cards))

    def _lacks(self, name: str) -> str:
        return f"There is no row '{name}' in the table '{self._table.id}'."

    def _unknown(self, name: str) -> Mistake:
        problem = super()._unknown(name)
        cells = (cell for row in self._table.cards for cell in row.fields.items())
        if field := next((field for field, typed in cells if typed == name), None):
            heading = self._table.labels[field]
            problem.hint = (
                f"That is in its column '{heading}'. To find rows by that column, "
                f"give the table `columns: {{name: {heading}}}`."
            )
        return problem

    def _place_of(self, value: str) -> Span | None:
        """Find the first cell that holds this value, other than as the name of its row."""
        cells = ((row, field, typed) for row in self._table.cards for field, typed in row.fields.items())
        return next((row.at(field) for row, field, typed in cells if typed == value != _name_of(row)), None)


def _name_of(row: Card) -> str:
    return str(row.fields.get("name", row.id))
