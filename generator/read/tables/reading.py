"""The grids of a file to the entries of one deck."""

import re
from collections.abc import Iterable

from generator.diagnostics import Diagnostic, Report, note, warning
from generator.read.columns.column import Column, column_for
from generator.read.columns.fields import DeckHints
from generator.read.columns.words import says
from generator.read.entries.doubts import doubtful_counts, repeated_headings, unknown_choices
from generator.read.entries.entry import Entries, Entry
from generator.read.entries.summary import Summary
from generator.read.tables.cells import cell_doubts, read_rows
from generator.read.tables.choosing import card_tables
from generator.read.tables.grid import Grid
from generator.read.tables.pasted import unused_pictures, use_pictures
from generator.read.tables.stray_rows import NamelessRows, keep_cards
from generator.read.tables.table import Table


def add_tables(
    grids: list[Grid], context: DeckHints, entries: Entries, summary: Summary, report: Report
) -> None:
    tables = card_tables(grids, context, summary, report)
    report.extend(unknown_choices([list(table.columns.values()) for table in tables], context))
    _print_ids_that_are_data(tables, summary)
    nameless = NamelessRows()
    for table in tables:
        columns = list(table.columns.values())
        entries.add_columns(columns)
        summary.add_columns(columns)
        summary.leave_out_rows(
            table.grid.sheet, table.titles, "above the headings" if table.header else "as a title"
        )
        summary.leave_out_rows(table.grid.sheet, table.repeats, "as repeated headings")
        rows = read_rows(table, report)
        use_pictures(table, rows, entries, summary)
        keep_cards(table, rows, nameless, summary, report)
        for name in ("score", "cost"):
            _drop_point_zero(rows.values(), name)
        entries.rows += rows.values()
        report.extend([*repeated_headings(columns), *cell_doubts(table, rows), *_no_headings(table)])
        report.extend(doubtful_counts(columns, list(rows.values()), context))
    report.extend(nameless.warnings())
    for table in {table.grid: table for table in tables}.values():
        report.extend(unused_pictures(table))
    entries.sheets = tuple(dict.fromkeys(table.grid.sheet for table in tables if table.grid.sheet))
    if len(entries.sheets) > 1:
        entries.named_sheets = frozenset(name for name in entries.sheets if not says(name, "tab"))


def _print_ids_that_are_data(tables: list[Table], summary: Summary) -> None:
    """An id is for look-ups. One that repeats, or is all that tells nameless cards apart, is for players."""
    every = [list(table.columns.values()) for table in tables]
    ids = [one for columns in every if (one := column_for("id", columns)) and one.basis == "heading"]
    values = [value for column in ids for value in column.values]
    repeats = len(set(values)) < len(values)
    if repeats or not any(column_for(role, columns) for columns in every for role in ("name", "text", "art")):
        for column in ids:
            column.field, column.role, column.basis = "printed_id", "", ""
            summary.guess("a figure to print", column.title + (", which has repeats" if repeats else ""))


def _no_headings(table: Table) -> list[Diagnostic]:
    first: Column | None = next(iter(table.columns.values()), None)
    if table.header or first is None:
        return []
    message = f"No row looks like headings, so row {table.rows[0]} is printed as a card."
    hint = f'If it is the headings, name one of them, as in --column "name={first.values[0][:30]}".'
    if len(table.columns) == 1:
        return [note("read-as", table.span, message, hint)]
    return [warning("stray-row", table.span, message, f"{hint} If not, add some, to label the figures.")]


def _drop_point_zero(rows: Iterable[Entry], name: str) -> None:
    """Data tools write a whole column of whole numbers as 2.0, 3.0."""
    holders = [entry.fields for entry in rows if name in entry.fields]
    if all(re.fullmatch(r"-?\d+\.0", str(fields[name])) for fields in holders):
        for fields in holders:
            fields[name] = str(fields[name]).removesuffix(".0")
