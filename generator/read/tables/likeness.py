"""Tells a table of cards from a legend, a tally or a page of notes."""

from generator.read.columns.column import Column, column_for
from generator.read.columns.fields import is_misspelt_name
from generator.read.columns.values import is_number, is_sentence, mostly
from generator.read.columns.words import fields_named, has_word, says
from generator.read.tables.table import Table

_LEGEND = "which looks like a legend or a tally"
_UNCOUNTED = "which has no counts and no text, unlike the others"


def why_not_cards(table: Table, tables: list[Table]) -> str:
    """Give a reason to pass over a table, whatever its headings. '' if there is none."""
    columns = table.columns
    if not table.rows:
        return "which has only headings"
    if says(table.grid.sheet or "", "helper") and any(other.grid is not table.grid for other in tables):
        return "going by its name"
    is_main = says(table.grid.sheet or "", "cards") and table is next(
        one for one in tables if one.grid is table.grid
    )
    if _has_prose(table) or (is_main and has_names(table)):
        return ""
    others = [other for other in tables if other is not table and has_names(other)]
    if _is_thin(table, others):
        return _UNCOUNTED
    formulas = table.grid.formulas
    places = {(row, index) for row in table.rows for index in table.column_at} if formulas else set()
    figures = sum(is_number(value) for column in columns for value in column.values)
    is_worked_out = len(places & formulas) > 0.6 * figures > 0
    has_totals = any(says(column.heading, "total") and column.role != "count" for column in columns)
    is_like_others = column_for("count", columns) or any(shared_headings(table, one) > 2 for one in others)
    is_card_table = column_for("art", columns) or (has_names(table) and is_like_others)
    is_footer = any(one.grid is table.grid and len(one.rows) > 3 * len(table.rows) for one in tables)
    if (others or is_footer) and (has_totals or is_worked_out) and not is_card_table:
        return "which looks like a tally"
    return _LEGEND if _is_legend(table, others) else ""


def is_card_tab(table: Table) -> bool:
    return has_word(table.grid.sheet or "", "cards")


def _is_thin(table: Table, others: list[Table]) -> bool:
    """Whether all that speaks for a tab is a heading such as `Player name`, while the others give counts."""
    names = column_for("name", table.columns)
    is_partial = names and names.basis == "guess" and "name" not in fields_named(names.heading)
    are_counted = all(one.grid is not table.grid and column_for("count", one.columns) for one in others)
    return bool(is_partial and others and are_counted) and known_columns(table) == [names]


def _is_legend(table: Table, others: list[Table]) -> bool:
    """Whether it lists the words that larger tables use in their headings and cells."""
    has_figures = column_for("count", table.columns) or column_for("cost", table.columns)
    if has_names(table) and (len(table.rows) < 4 or has_figures):
        return False
    larger = [one for other in others if len(other.rows) >= len(table.rows) for one in other.columns]
    used = {word.casefold() for one in larger if one.role != "name" for word in (one.heading, *one.values)}
    listed_words = (column_for("name", table.columns) or table.columns[0]).values
    return mostly(lambda word: word.casefold() in used and not is_number(word), listed_words, 0.5)


def may_be_cards(table: Table, reason: str) -> bool:
    """Whether passing it over calls for a warning."""
    has_content = _has_prose(table) or column_for("count", table.columns) is not None
    if reason:
        return has_names(table) and len(table.rows) > 1 and (has_content or reason in (_LEGEND, _UNCOUNTED))
    return has_content


def has_names(table: Table) -> bool:
    """Whether a heading says which column is the names. `Title | My game` on a page of notes does not."""
    names = column_for("name", table.columns)
    if not names:
        return any(map(is_misspelt_name, table.columns))
    if names.basis == "chosen" or names.heading.lower() == "name":
        return True
    is_names_heading = "name" in fields_named(names.heading, partly=True)
    return is_names_heading and (len(known_columns(table)) > 1 or len(table.headings) != 2)


def _has_prose(table: Table) -> bool:
    filled = [column for column in table.columns if column.values]
    return any(column.role == "text" or mostly(is_sentence, column.values, 0.5) for column in filled)


def known_columns(table: Table) -> list[Column]:
    return [column for column in table.columns if column.role and fields_named(column.heading, True)]


def shared_headings(table: Table, other: Table) -> int:
    own, theirs = ({heading.casefold() for _, heading in one.headings.values()} for one in (table, other))
    return len(own & theirs)


def is_like_cards(table: Table, sure: list[Table]) -> bool:
    """Whether a table is cards, like the `sure` ones. A term beside its meaning or number may be a legend."""
    shared = max(shared_headings(table, other) for other in sure)
    is_alike = shared >= max(len(table.headings) / 2, min(2, len(table.headings)), 1)
    none_is_headed = not table.header and not any(other.header for other in sure)
    is_same_width = any(len(other.columns) == len(table.columns) for other in sure)
    is_full = len(known_columns(table)) > 1 or column_for("count", known_columns(table))
    # Where no table has a heading for its names, the lack of one says nothing.
    is_named = not any(map(has_names, sure)) and column_for("name", table.columns)
    is_wide = len(table.columns) > 2
    return is_alike or (is_wide and bool(is_full or is_named)) or (none_is_headed and is_same_width)
