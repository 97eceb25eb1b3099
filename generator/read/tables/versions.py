"""Finds the tabs of a workbook that are earlier versions, or copies, of another."""

import re
from itertools import permutations

from generator.read.columns.column import column_for
from generator.read.columns.words import has_word
from generator.read.tables.table import Table

_VERSION = r"(?i)(?<![a-z])v(?:er(?:s\w+)?)?\.? ?(\d{1,4}(?:\.\d{1,4})*)|\b(\d{1,4}(?:\.\d{1,4})+)"
_MOST_TABS = 50


def superseded(tables: list[Table]) -> dict[Table, str]:
    """Give each such table its reason. Its tab's name must say so, and its cards be mostly another's."""
    names = {
        table: {*one.values} for table in tables[:_MOST_TABS] if (one := column_for("name", table.columns))
    }
    tabs = {table: table.grid.sheet or "" for table in names}
    versions = {table: version for table, tab in tabs.items() if (version := _version(tab))}
    reasons: dict[Table, str] = {}
    for table, other in permutations(names, 2):
        if table.grid is other.grid or 2 * len(names[table] & names[other]) <= len(names[table]):
            continue
        if table in versions and other in versions and versions[table] != versions[other]:
            # An early version may have no card left in common with the latest.
            latest = max(versions, key=versions.__getitem__)
            earlier = [one for one in versions if versions[one] < versions[latest]]
            reasons |= dict.fromkeys(earlier, f"which looks like a version before '{tabs[latest]}'")
        elif _is_copy(tabs[table]) and not _is_copy(tabs[other]):
            reasons[table] = f"which looks like a copy of '{tabs[other]}'"
    return reasons


def _version(tab: str) -> tuple[int, ...]:
    found = re.search(_VERSION, tab)
    return tuple(map(int, (found[1] or found[2]).split("."))) if found else ()


def _is_copy(tab: str) -> bool:
    return has_word(tab, "copy") or bool(re.search(r" \(\d\)$", tab))
