"""Chooses the sheets of a file, and the tables on them, that hold cards."""

from generator.diagnostics import Diagnostic, Mistake, Report, did_you_mean, listed, warning
from generator.diagnostics.advice import Choice, advice
from generator.read.columns.fields import DeckHints, assign_fields
from generator.read.columns.headings import field_name
from generator.read.columns.positions import position_fields
from generator.read.columns.words import has_word
from generator.read.entries.summary import Summary
from generator.read.tables.grid import Grid
from generator.read.tables.likeness import (
    has_names,
    is_like_cards,
    known_columns,
    may_be_cards,
    why_not_cards,
)
from generator.read.tables.table import Table, tables_in


def card_tables(grids: list[Grid], hints: DeckHints, summary: Summary, report: Report) -> list[Table]:
    """Choose the tables to print, and assign their columns' fields. The others are named to the designer."""
    # A capital letter or two is more likely a column's letter.
    given = [name for names in hints.chosen.values() for name in names]
    chosen = {field_name(name) for name in given if name[2:] or name.islower()}
    grids = _sheets_to_read(grids, hints, summary)
    for grid in grids if hints.is_table else ():
        # `From` and `To` over names would not look like headings.
        chosen.update(position_fields([*map(field_name, next(iter(grid.rows.values())))])[:1])
    tables = [table for grid in grids for table in tables_in(grid, chosen, hints.is_table)]
    for table in tables:
        assign_fields(table.columns, len(table.rows), hints)
        if _has_words_for_copies(table):
            table.forget_columns()
            assign_fields(table.columns, len(table.rows), hints._replace(not_guessed=frozenset({"count"})))
    first_on_sheet = list({table.grid: table for table in reversed(tables)}.values())
    asked_for = first_on_sheet if hints.settings.sheets else []
    reasons = {table: "" if table in asked_for else why_not_cards(table, tables) for table in tables}
    # In a game, every tab with names has always been printed.
    if hints.is_lone and len(first_on_sheet) > 1 and not asked_for:
        from generator.read.tables.derived_tabs import derived_tabs

        reasons |= derived_tabs([table for table in tables if not reasons[table]])
    likely = [table for table in tables if not reasons[table]] or tables[:1]
    sure = [table for table in likely if table in asked_for or has_names(table)]
    if likely and not sure:
        sure = [max(likely, key=lambda table: (len(known_columns(table)), len(table.rows)))]
    printed = [table for table in likely if table in sure or is_like_cards(table, sure)]
    sheets = list(dict.fromkeys(table.grid.sheet for table in printed))
    for table in tables:
        is_sheet = table in first_on_sheet and len(first_on_sheet) > 1
        what = f"the sheet '{table.grid.sheet}'" if is_sheet else f"the table at {_corner(table)}"
        if table in printed:
            if table not in first_on_sheet and table.within.start == 0:
                report.add(_new_headings(table))
            elif table not in first_on_sheet:
                summary.guess("more cards", what)
        elif not is_sheet and all(one.grid is not table.grid for one in printed):
            continue  # Its whole sheet has been named.
        elif may_be_cards(table, reasons[table]):
            report.add(_passed_over(table, what, reasons[table], is_sheet, sheets))
        else:
            summary.leave_out(f"{what}, {reasons[table] or 'which has no column of names'}")
    if len(sheets) > 1:
        names = listed((f"'{sheet}'" for sheet in sheets), most=20)
        message = f"The sheets {names} all hold cards, and are read as one deck."
        hint = "--sheet NAME, or the deck's `sheet:`, picks some. To leave one out, start its name with _."
        choices = Choice("Make each tab a deck", "split"), Choice("Open Design")
        hint = advice(hint, "To leave some out, choose the deck's tabs on Design.", *choices)
        report.note("several-sheets", printed[-1].grid.row_span(1), message, hint)
    return printed


def _has_words_for_copies(table: Table) -> bool:
    """Whether the column that is guessed to be the count gives a card a word, as only a figure can."""
    places = {column.role: index for index, column in table.column_at.items()}
    if not {"name", "count"} <= places.keys() or table.column_at[places["count"]].basis != "guess":
        return False
    named = (row for row in table.rows if table.grid.text(row, places["name"]))
    cells = {table.grid.text(row, places["count"]) for row in named}
    # `n/a` and `TBD` stand for copies that are still to be given, which is an error.
    words = (cell for cell in cells if sum(map(str.isalpha, cell)) > 3 and not any(map(str.isdigit, cell)))
    return any(not has_word(word, "total") and not has_word(word, "count") for word in words)


def _sheets_to_read(grids: list[Grid], hints: DeckHints, summary: Summary) -> list[Grid]:
    """Choose the sheets that the deck names or, with none named, those neither hidden nor set aside."""
    settings = hints.settings
    if settings.sheets and grids[0].sheet is not None:
        by_name = {str(grid.sheet).strip().casefold(): grid for grid in grids}
        for name in settings.sheets:
            if name.strip().casefold() not in by_name:
                hint = did_you_mean(name, (str(grid.sheet) for grid in grids))
                raise Mistake("missing-file", f"There is no sheet '{name}'.", hint, settings.at("sheet"))
        named = dict.fromkeys(by_name[name.strip().casefold()] for name in settings.sheets)
        return [grid for grid in named if grid.rows]
    grids = [grid for grid in grids if grid.rows]
    shown = [grid for grid in grids if not grid.hidden and not str(grid.sheet).startswith("_")] or grids
    for grid in grids:
        if grid not in shown:
            summary.leave_out(f"the {'hidden ' * grid.hidden}sheet '{grid.sheet}'")
    return shown


def _corner(table: Table) -> str:
    row = table.header[0] if table.header else table.rows[0]
    sheet = f" of '{table.grid.sheet}'" if table.grid.sheet else ""
    return f"{table.grid.span(row, min(table.column_at, default=0)).cell}{sheet}"


def _new_headings(table: Table) -> Diagnostic:
    message = f"Row {table.header[0]} looks like new headings, so the cards below it are read under them."
    hint = "To settle it, give each table a sheet or a file of its own."
    return warning("stray-row", table.span, message, hint)


def _passed_over(
    table: Table, what: str, reason: str, is_sheet: bool, sheets: list[str | None]
) -> Diagnostic:
    why = reason or "which has no column headed 'name' and may be a legend"
    heading = table.columns[0].heading or table.columns[0].letter
    hint = f'To print it, give --column "name={heading}".'
    if reason:
        hint = "To print it, name it and the other sheets of cards with --sheet, or the deck's `sheet:`."
    hint += " If it holds no cards, start its name with _." * is_sheet
    if is_sheet:
        tabs = tuple(map(str, sheets))
        both = Choice("Print it too", "sheet", tabs=(*tabs, str(table.grid.sheet)))
        hint = advice(hint, "", both, Choice("It holds no cards", "sheet", tabs=tabs))
    else:
        hint = advice(hint, "To print it, give it a tab or a file of its own.")
    return warning("several-sheets", table.span, f"Passed over: {what}, {why}.", hint)
