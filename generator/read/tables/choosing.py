"""Chooses the sheets of a file, and the tables on them, that hold cards."""

from generator.diagnostics import Diagnostic, Mistake, Report, did_you_mean, listed, warning
from generator.read.columns.column import Column, column_for
from generator.read.columns.fields import DeckHints, assign_fields, is_misspelt_name
from generator.read.columns.headings import field_name
from generator.read.columns.values import is_number, is_sentence, mostly
from generator.read.columns.words import fields_named, says
from generator.read.entries.summary import Summary
from generator.read.tables.grid import Grid
from generator.read.tables.table import Table, tables_in
from generator.read.tables.versions import superseded

_LEGEND = "which looks like a legend or a tally"


def card_tables(grids: list[Grid], hints: DeckHints, summary: Summary, report: Report) -> list[Table]:
    """Choose the tables to print, and assign their columns' fields. The others are named to the designer."""
    # A capital letter or two is more likely a column's letter.
    given = [name for names in hints.chosen.values() for name in names]
    chosen = {field_name(name) for name in given if name[2:] or name.islower()}
    tables = [table for grid in _sheets_to_read(grids, hints, summary) for table in tables_in(grid, chosen)]
    for table in tables:
        assign_fields(table.columns, len(table.rows), hints)
    first_on_sheet = list({table.grid: table for table in reversed(tables)}.values())
    asked_for = first_on_sheet if hints.settings.sheets else []
    reasons = {table: "" if table in asked_for else _why_not_cards(table, tables) for table in tables}
    reasons |= {} if asked_for else superseded([table for table in tables if not reasons[table]])
    likely = [table for table in tables if not reasons[table]] or tables[:1]
    sure = [table for table in likely if table in asked_for or _has_names(table)]
    if likely and not sure:
        sure = [max(likely, key=lambda table: (len(_known_columns(table)), len(table.rows)))]
    printed = [table for table in likely if table in sure or _is_like_cards(table, sure)]
    for table in tables:
        is_sheet = table in first_on_sheet and len(first_on_sheet) > 1
        what = f"the sheet '{table.grid.sheet}'" if is_sheet else f"the table at {_corner(table)}"
        if table in printed:
            if table not in first_on_sheet and table.within.start == 0:
                report.add(_new_headings(table))
        elif not is_sheet and all(one.grid is not table.grid for one in printed):
            continue  # Its whole sheet has been named.
        elif _may_be_cards(table, reasons[table]):
            report.add(_passed_over(table, what, reasons[table], is_sheet))
        else:
            summary.leave_out(f"{what}, {reasons[table] or 'which has no column of names'}")
    sheets = list(dict.fromkeys(table.grid.sheet for table in printed))
    if len(sheets) > 1:
        names = listed((f"'{sheet}'" for sheet in sheets), most=20)
        message = f"The sheets {names} all hold cards, and are read as one deck."
        hint = "--sheet NAME, or the deck's `sheet:`, picks some. To leave one out, start its name with _."
        report.note("several-sheets", printed[-1].grid.row_span(1), message, hint)
    return printed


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


def _why_not_cards(table: Table, tables: list[Table]) -> str:
    """Give a reason to pass over a table, whatever its headings. '' if there is none."""
    columns = table.columns
    if not table.rows:
        return "which has only headings"
    if says(table.grid.sheet or "", "helper") and any(other.grid is not table.grid for other in tables):
        return "going by its name"
    if _has_prose(table):
        return ""
    formulas = table.grid.formulas
    places = {(row, index) for row in table.rows for index in table.column_at} if formulas else set()
    figures = sum(is_number(value) for column in columns for value in column.values)
    is_worked_out = len(places & formulas) > 0.6 * figures > 0
    has_totals = any(says(column.heading, "total") and column.role != "count" for column in columns)
    others = [other for other in tables if other is not table and _has_names(other)]
    is_like_others = column_for("count", columns) or any(_shared_headings(table, one) > 2 for one in others)
    is_card_table = column_for("art", columns) or (_has_names(table) and is_like_others)
    if others and (has_totals or is_worked_out) and not is_card_table:
        return "which looks like a tally"
    return _LEGEND if _is_legend(table, others) else ""


def _is_legend(table: Table, others: list[Table]) -> bool:
    """Whether it lists the words that larger tables use in their headings and cells."""
    has_figures = column_for("count", table.columns) or column_for("cost", table.columns)
    if _has_names(table) and (len(table.rows) < 4 or has_figures):
        return False
    larger = [one for other in others if len(other.rows) >= len(table.rows) for one in other.columns]
    used = {word.casefold() for one in larger if one.role != "name" for word in (one.heading, *one.values)}
    listed_words = (column_for("name", table.columns) or table.columns[0]).values
    return mostly(lambda word: word.casefold() in used and not is_number(word), listed_words, 0.5)


def _may_be_cards(table: Table, reason: str) -> bool:
    """Whether passing it over calls for a warning."""
    has_content = _has_prose(table) or column_for("count", table.columns) is not None
    if reason:
        return _has_names(table) and len(table.rows) > 1 and (has_content or reason == _LEGEND)
    return has_content


def _has_names(table: Table) -> bool:
    """Whether a heading says which column is the names. `Title | My game` on a page of notes does not."""
    names = column_for("name", table.columns)
    if not names:
        return any(map(is_misspelt_name, table.columns))
    if names.basis == "chosen" or names.heading.lower() == "name":
        return True
    is_names_heading = "name" in fields_named(names.heading, partly=True)
    return is_names_heading and (len(_known_columns(table)) > 1 or len(table.headings) != 2)


def _has_prose(table: Table) -> bool:
    filled = [column for column in table.columns if column.values]
    return any(column.role == "text" or mostly(is_sentence, column.values, 0.5) for column in filled)


def _known_columns(table: Table) -> list[Column]:
    return [column for column in table.columns if column.role and fields_named(column.heading, True)]


def _shared_headings(table: Table, other: Table) -> int:
    own, theirs = ({heading.casefold() for _, heading in one.headings.values()} for one in (table, other))
    return len(own & theirs)


def _is_like_cards(table: Table, sure: list[Table]) -> bool:
    """Whether a table is cards, like the `sure` ones. A term beside its meaning or number may be a legend."""
    shared = max(_shared_headings(table, other) for other in sure)
    is_alike = shared >= max(len(table.headings) / 2, min(2, len(table.headings)), 1)
    none_is_headed = not table.header and not any(other.header for other in sure)
    is_same_width = any(len(other.columns) == len(table.columns) for other in sure)
    is_full = len(_known_columns(table)) > 1 or column_for("count", _known_columns(table))
    # Where no table has a heading for its names, the lack of one says nothing.
    is_named = not any(map(_has_names, sure)) and column_for("name", table.columns)
    is_wide = len(table.columns) > 2
    return is_alike or (is_wide and bool(is_full or is_named)) or (none_is_headed and is_same_width)


def _corner(table: Table) -> str:
    row = table.header[0] if table.header else table.rows[0]
    sheet = f" of '{table.grid.sheet}'" if table.grid.sheet else ""
    return f"{table.grid.span(row, min(table.column_at, default=0)).cell}{sheet}"


def _new_headings(table: Table) -> Diagnostic:
    message = f"Row {table.header[0]} looks like new headings, so the cards below it are read under them."
    hint = "To settle it, give each table a sheet or a file of its own."
    return warning("stray-row", table.span, message, hint)


def _passed_over(table: Table, what: str, reason: str, is_sheet: bool) -> Diagnostic:
    why = reason or "which has no column headed 'name' and may be a legend"
    first = table.columns[0]
    hint = f'To print it, give --column "name={first.heading or first.letter}".'
    if reason:
        hint = "To print it, name it and the other sheets of cards with --sheet, or the deck's `sheet:`."
    hint += " If it holds no cards, start its name with _." * is_sheet
    return warning("several-sheets", table.span, f"Passed over: {what}, {why}.", hint)
