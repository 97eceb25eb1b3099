"""Finds the tables of a sheet: one under another, or side by side."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from generator import limits
from generator.diagnostics import Span
from generator.read.columns.column import Column
from generator.read.columns.values import is_words, mostly
from generator.read.columns.words import has_word
from generator.read.entries.entry import too_many_fields
from generator.read.tables.grid import Grid, column_letters
from generator.read.tables.header import could_be_headings, filled, find_header, starts_a_table
from generator.read.tables.two_rows import heading_rows, headings_in

_ALL = range(10**6)
# So many columns off, a block is out of sight of the cards.
_FAR = 12


@dataclass(eq=False)
class Table:
    grid: Grid
    # The rows of its headings: one, two or none.
    header: tuple[int, ...]
    # By column: the group and the heading.
    headings: dict[int, tuple[str, str]]
    rows: list[int] = field(default_factory=list)
    # Rows that belong to it and are no cards: titles above it, and its headings over again.
    titles: list[int] = field(default_factory=list)
    repeats: list[int] = field(default_factory=list)
    within: range = _ALL
    # The rows that were found to add up others.
    totals: list[int] = field(default_factory=list)

    @property
    def span(self) -> Span:
        row = self.header[-1] if self.header else self.rows[0]
        return self.grid.span(row, self.within.start) if self.within.start else self.grid.row_span(row)

    def forget_columns(self) -> None:
        """Undo what was decided about the columns."""
        del self.columns, self.column_at

    @cached_property
    def columns(self) -> list[Column]:
        return list(self.column_at.values())

    @cached_property
    def column_at(self) -> dict[int, Column]:
        """The columns that have a heading or hold anything, by their place."""
        grid, values = self.grid, {index: list[str]() for index in self.headings}
        for row in self.rows:
            for index, cell in enumerate(grid.rows[row]):
                if cell and (text := cell.strip()) and index in self.within:
                    values.setdefault(index, []).append(text)
        if len(self.headings or values) > limits.FIELDS_IN_A_DECK:
            raise too_many_fields(self.span)
        top = self.header[-1] if self.header else self.rows[0]
        columns = {}
        for index in sorted(values)[: 2 * limits.FIELDS_IN_A_DECK]:
            group, heading = self.headings.get(index, ("", ""))
            span = grid.span(top, index)
            columns[index] = Column(heading, values[index], span, column_letters(index), group)
        return columns


def tables_in(grid: Grid, chosen: Collection[str], is_looked_up: bool = False) -> list[Table]:
    """Find a grid's tables. `chosen` are the headings that the designer has named, as field names."""
    start, has_header = find_header(grid, chosen)
    # Rows that are looked up by their headings must have some, however little they look like a card's.
    has_header |= is_looked_up and could_be_headings(grid.rows[start])
    top = heading_rows(grid, start) if has_header else ()
    first = top[0] if top else start
    titles = [row for row in grid.rows if row < first]
    table = Table(grid, top, headings_in(grid, top) if top else {}, titles=titles)
    tables, header = [table], filled(grid, start) if has_header else {}
    for row, cells in grid.rows.items():
        if row < first or row in table.header:
            continue
        if any(cells == grid.rows[one] for one in table.header):
            table.titles += _take_title(table, row)
            table.repeats.append(row)
        elif len(tables) < limits.FIELDS_IN_A_DECK and starts_a_table(grid, row, header, table.rows, chosen):
            titles = _take_title(table, row)
            table, header = Table(grid, (row,), headings_in(grid, (row,)), titles=titles), filled(grid, row)
            tables.append(table)
        else:
            table.rows.append(row)
    for table in tables:
        if table.header:
            grid.fit_rows(table.rows, len(grid.rows[table.header[-1]]))
    return [part for one in tables if one.rows or one.header for part in _side_by_side(one)]


def _take_title(table: Table, header: int) -> list[int]:
    """Take away a lone cell that stands after a gap, or after fuller rows, and before a row of headings."""
    grid, rows = table.grid, table.rows
    if len(table.headings) < 2 or not rows or len(filled(grid, rows[-1])) > 1 or rows[-1] < header - 2:
        return []
    return [rows.pop()] if rows[-1] - 1 not in grid.rows or len(table.headings) > 2 else []


def _side_by_side(table: Table) -> Iterator[Table]:
    """Split at each gap where the headings after it start afresh, are far off or are of a tally."""
    blocks: list[list[int]] = []
    for index in table.headings:
        if not blocks or index - 1 not in table.headings:
            blocks.append([])
        blocks[-1].append(index)
    starts, seen = [0], set[tuple[str, str]]()
    for block in blocks:
        own = [table.headings[index] for index in block]
        repeats_names = any(has_word(text, "name") for _, text in seen & {*own})
        is_repeat = len(own) > 1 and (own[0] in seen or repeats_names)
        is_far = bool(seen) and not any(block[0] - step in table.column_at for step in range(1, _FAR))
        if seen and (is_repeat or is_far or _is_tally(table, block)):
            starts.append(block[0])
        seen.update(own)
    if len(starts) == 1:
        yield table
        return
    for within in map(range, starts, [*starts[1:], _ALL.stop]):
        headings = {index: names for index, names in table.headings.items() if index in within}
        rows = [row for row in table.rows if any(table.grid.rows[row][within.start : within.stop])]
        others = ([], []) if within.start else (table.titles, table.repeats)
        yield Table(table.grid, table.header, headings, rows, *others, within)


def _is_tally(table: Table, block: list[int]) -> bool:
    """Whether a block is a short list of words beside their totals."""
    labels = table.column_at[block[0]].values
    headings = [table.headings[index][1] for index in block[1:]]
    has_totals = any(has_word(heading, key) for heading in headings for key in ("total", "count"))
    return has_totals and len(labels) < len(table.rows) and mostly(is_words, labels)
