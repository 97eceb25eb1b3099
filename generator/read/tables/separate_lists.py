"""Reads columns that are each a list of cards, as `Truth` beside `Dare`."""

from generator.diagnostics import Report, listed
from generator.diagnostics.advice import advice, read_as
from generator.model.card import Typed
from generator.read.columns.column import Column
from generator.read.columns.values import distinct_share, is_words, mostly
from generator.read.columns.words import has_word
from generator.read.entries.entry import Entries, Entry, Rows
from generator.read.tables.cells import RowSource
from generator.read.tables.table import Table

_SHORTEST_LIST = 5


class CellSource(RowSource):
    """The source of a card that is one cell."""

    __slots__ = ()


def add_separate_lists(table: Table, rows: Rows, entries: Entries, report: Report) -> bool:
    """Add a card for each cell if the columns are separate lists, and say so. Warn wherever they may be."""
    lists = {index: column for index, column in table.column_at.items() if column.values}
    if not _may_be_separate(table, lists):
        return False
    lengths = [len(column.values) for column in lists.values()]
    # Columns that end close together are more likely rows that are not all finished.
    is_split = min(lengths) < 0.8 * max(lengths) and all(one.field for one in lists.values())
    is_split &= not any(has_word(one.heading, "answer") for one in lists.values())
    names = listed(column.title if column.heading else column.letter for column in lists.values())
    message = (
        f"The columns {names} {'are read as' if is_split else 'may be'} separate lists. "
        f"A card for each cell makes {sum(lengths):,} cards; one for each row makes {max(lengths):,}."
    )
    first = next(iter(lists.values()))
    heading = first.heading or first.letter
    other = (
        "" if is_split else "For one for each cell, put the lists one under another, with a `type` column."
    )
    hint = f'For a card for each row, give --column "text={heading}". {other}'.strip()
    hint = advice(hint, other, read_as("Print a card for each row", "text", heading))
    report.warning("doubtful-count", table.span, message, hint)
    for index, column in lists.items() if is_split else ():
        kind: dict[str, Typed] = {"type": column.heading} if column.heading else {}
        for name in ("text", *kind):
            entries.add_field(name, name, column.span)
        for row, entry in rows.items():
            if text := entry.fields.get(column.field):
                source = CellSource(table, {"text": index, "type": index}, row)
                entries.rows.append(Entry({"text": text, **kind}, source))
    return is_split


def _may_be_separate(table: Table, lists: dict[int, Column]) -> bool:
    """Whether they are different words, each column from the top to a length of its own."""
    lengths = {len(column.values) for column in lists.values()}
    if len(lengths) < 2 or min(lengths) < _SHORTEST_LIST:
        return False
    return all(
        mostly(is_words, column.values)
        and distinct_share(column.values) > 0.8
        and all(table.grid.text(row, index) for row in table.rows[: len(column.values)])
        for index, column in lists.items()
    )
