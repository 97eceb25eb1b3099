"""Turns the grids of a file into the entries of one deck."""

import re
from collections.abc import Iterable

from generator.diagnostics import Diagnostic, Report, note, warning
from generator.diagnostics.advice import advice, read_as
from generator.model.card import is_control_field
from generator.read.columns.column import column_for
from generator.read.columns.fields import DeckHints
from generator.read.columns.headings import field_name
from generator.read.columns.positions import position_fields
from generator.read.columns.values import is_picture, mostly
from generator.read.columns.words import says
from generator.read.entries.doubts import doubtful_counts, repeated_headings, unknown_choices
from generator.read.entries.entry import Entries, Entry, Rows
from generator.read.entries.summary import Summary, rows_named
from generator.read.tables.cells import TablesSource, cell_doubts, read_rows
from generator.read.tables.choosing import card_tables
from generator.read.tables.grid import Grid
from generator.read.tables.header import could_be_headings, filled
from generator.read.tables.likeness import known_columns
from generator.read.tables.pasted import report_unused_pictures, use_pictures
from generator.read.tables.stray_rows import NamelessRows, keep_cards
from generator.read.tables.table import Table


def add_tables(grids: list[Grid], hints: DeckHints, entries: Entries, report: Report) -> None:
    """Add the cards of every table that holds any to `entries`."""
    summary = entries.summary
    tables = card_tables(grids, hints, summary, report)
    entries.source = TablesSource(entries.source.span, tables)
    report.extend(unknown_choices([column for table in tables for column in table.columns], hints))
    _print_ids_that_are_data(tables, summary)
    nameless = NamelessRows()
    for table in tables:
        why = "above the headings" if table.header else "as a title"
        summary.leave_out_rows(table.grid.sheet, table.titles, why)
        summary.leave_out_rows(table.grid.sheet, table.repeats, "as repeated headings")
        rows = read_rows(table, report)
        if not (known_columns(table) or hints.has_own_layout or hints.chosen):
            from generator.read.tables.separate_lists import add_separate_lists

            if add_separate_lists(table, rows, entries, report):
                report.extend([*cell_doubts(table, rows), *_no_headings(table)])
                continue
        entries.add_columns(table.columns)
        use_pictures(table, rows, entries)
        on_a_board = {row: rows.pop(row) for row in _rows_on_a_board(table, hints)}
        keep_cards(table, rows, nameless, summary, report, hints.settings.kind in ("die", "pad"))
        rows = dict(sorted((rows | on_a_board).items())) if on_a_board else rows
        _name_uncounted(table, rows, summary)
        if not hints.has_own_layout:
            _name_spare_pictures(table, summary)
        for name in ("score", "cost"):
            _drop_point_zero(rows.values(), name)
        entries.rows += rows.values()
        report.extend([*repeated_headings(table.columns), *cell_doubts(table, rows), *_no_headings(table)])
        # A die's `number` is what a face shows, and its count of faces is checked.
        if hints.settings.kind != "die":
            report.extend(doubtful_counts(table.columns, list(rows.values()), hints))
    report.extend(nameless.warnings())
    for grid in dict.fromkeys(table.grid for table in tables):
        report_unused_pictures(grid, report)
    entries.sheets = tuple(dict.fromkeys(table.grid.sheet for table in tables if table.grid.sheet))
    if len(entries.sheets) > 1:
        entries.named_sheets = frozenset(name for name in entries.sheets if not says(name, "tab"))


def _rows_on_a_board(table: Table, hints: DeckHints) -> list[int]:
    """Pick the rows of one of the game's `tables` that say where they go. None of them is a stray."""
    places = {field_name(column.heading): index for index, column in table.column_at.items()}
    indexes = [places[field] for field in position_fields(places) if hints.is_table]
    return [row for row in table.rows if indexes and all(table.grid.text(row, index) for index in indexes)]


def _print_ids_that_are_data(tables: list[Table], summary: Summary) -> None:
    """Print ids that repeat, or are all that tells nameless cards apart. Others are only for look-ups."""
    ids = [one for table in tables if (one := column_for("id", table.columns)) and one.basis == "heading"]
    values = [value for column in ids for value in column.values]
    repeats = len(set(values)) < len(values)
    if repeats or not any(one.role in ("name", "text", "art") for table in tables for one in table.columns):
        for column in ids:
            column.field, column.role, column.basis = "printed_id", "", ""
            summary.guess("a figure to print", column.title + (", which has repeats" if repeats else ""))


def _name_uncounted(table: Table, rows: Rows, summary: Summary) -> None:
    """Name the rows that a guessed count leaves blank, since other tools print none of those."""
    count = column_for("count", table.columns)
    blank = (
        [row for row in rows if "count" not in rows[row].fields] if count and count.basis == "guess" else []
    )
    if blank:
        summary.guess("one copy", f"the blank count of {rows_named(blank, table.grid.sheet)}")


def _name_spare_pictures(table: Table, summary: Summary) -> None:
    """Name the columns of pictures for which the default layout has no place."""
    for column in table.columns:
        is_stat = column.field and not column.role and not is_control_field(column.field)
        if is_stat and mostly(is_picture, column.values):
            summary.guess("file names to print as words", column.title)


def _no_headings(table: Table) -> list[Diagnostic]:
    if table.header or not table.columns:
        return []
    message = f"No row looks like headings, so row {table.rows[0]} is printed as a card."
    first = table.columns[0].values[0]
    hint = f'If it is the headings, name one of them, as in --column "name={first[:30]}".'
    may_be_headings = could_be_headings(filled(table.grid, table.rows[0]).values())
    choices = [read_as(f"Read row {table.rows[0]} as the headings", "name", first)] * may_be_headings
    if len(table.columns) == 1:
        return [note("read-as", table.span, message, advice(hint, "", *choices))]
    on_page = "If the file has no headings, add some, to label the figures."
    hint = advice(f"{hint} If not, add some, to label the figures.", on_page, *choices)
    return [warning("stray-row", table.span, message, hint)]


def _drop_point_zero(rows: Iterable[Entry], name: str) -> None:
    """Drop `.0` from a field that has it throughout, since data tools write whole numbers as 2.0, 3.0."""
    holders = [entry.fields for entry in rows if name in entry.fields]
    if all(re.fullmatch(r"-?\d+\.0", str(fields[name])) for fields in holders):
        for fields in holders:
            fields[name] = str(fields[name]).removesuffix(".0")
