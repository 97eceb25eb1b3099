"""Finds the tabs of a workbook that only draft, repeat, extend or explain the cards of another."""

import re
from itertools import permutations

from generator.read.columns.column import column_for
from generator.read.columns.values import is_number, mostly
from generator.read.columns.words import has_word
from generator.read.tables.likeness import is_card_tab, shared_headings
from generator.read.tables.table import Table

_VERSION = r"(?i)(?<![a-z])v(?:er(?:s\w+)?)?\.? ?(\d{1,4}(?:\.\d{1,4})*)|\b(\d{1,4}(?:\.\d{1,4})+)"
_MOST_TABLES = 50


def derived_tabs(tables: list[Table]) -> dict[Table, str]:
    """Give each such table the reason to pass over it."""
    tables = tables[:_MOST_TABLES]
    versions = {table: version for table in tables if (version := _version(_tab(table)))}
    reasons = {table: "going by its name" for table in tables if has_word(_tab(table), "draft")}
    reasons = {} if len(reasons) == len(tables) else reasons
    for table, other in permutations(tables, 2):
        if table.grid is other.grid or table in reasons or other in reasons:
            continue
        repeats = _repeats(table, other, "name")
        if repeats and table in versions and other in versions and versions[table] != versions[other]:
            # An early version may have no card left in common with the latest.
            latest = max(versions, key=versions.__getitem__)
            earlier = [one for one in versions if versions[one] < versions[latest]]
            reasons |= dict.fromkeys(earlier, f"which looks like a version before '{_tab(latest)}'")
        elif repeats and _is_copy(_tab(table)) and not _is_copy(_tab(other)):
            reasons[table] = f"which looks like a copy of '{_tab(other)}'"
        elif 2 * shared_headings(table, other) > len(other.headings) or column_for("art", table.columns):
            continue
        elif is_card_tab(other) and not is_card_tab(table) and (repeats or _extends(table, other)):
            reasons[table] = f"which refers to the cards of '{_tab(other)}'"
        elif _explains(table, other):
            reasons[table] = f"which explains terms that the cards of '{_tab(other)}' use"
    return reasons


def _tab(table: Table) -> str:
    return table.grid.sheet or ""


def _version(tab: str) -> tuple[int, ...]:
    found = re.search(_VERSION, tab)
    return tuple(map(int, (found[1] or found[2]).split("."))) if found else ()


def _is_copy(tab: str) -> bool:
    return has_word(tab, "copy") or bool(re.search(r" \(\d\)$", tab))


def _repeats(table: Table, other: Table, role: str) -> bool:
    own, theirs = column_for(role, table.columns), column_for(role, other.columns)
    return bool(own and theirs and mostly({*theirs.values}.__contains__, own.values))


def _extends(table: Table, other: Table) -> bool:
    """Whether it has the other's ids, and no heading for names of its own. Any tab may count from 1."""
    names = column_for("name", table.columns)
    return not (names and has_word(names.heading, "name")) and _repeats(table, other, "id")


def _explains(table: Table, other: Table) -> bool:
    """Whether it lists the signs in the other's cells, or what a column of a long `Cards` tab holds."""
    # Heroes that the cards belong to have figures, and are cards themselves.
    if any(mostly(is_number, column.values) for column in table.columns if column.role != "id"):
        return False
    signs = table.columns[0].values
    if len({*signs}) == len(signs) > 2 and mostly(lambda sign: not any(map(str.isalnum, sign)), signs, 0.9):
        used = "".join(value for column in other.columns for value in column.values if len(value) > 4)
        return mostly(used.__contains__, signs, 0.5)
    names = column_for("name", table.columns)
    if not (names and is_card_tab(other)) or is_card_tab(table) or len(other.rows) < 3 * len(table.rows):
        return False
    kinds = ({*column.values} for column in other.columns if column.role != "name")
    return any(mostly(values.__contains__, names.values, 0.5) for values in kinds)
