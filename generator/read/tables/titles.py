"""Finds the rows of a table that are titles of sections, or remarks."""

from collections.abc import Collection

from generator.diagnostics import Report
from generator.read.columns.column import column_for
from generator.read.columns.values import mostly
from generator.read.entries.entry import Rows
from generator.read.entries.summary import rows_named
from generator.read.tables.table import Table

_SIGNS = ("# ", "//", "--", "==")


def drop_titles(table: Table, rows: Rows, has_names: bool, report: Report) -> None:
    """Drop lone cells among full rows, where cards have counts, or the cells are written or set as titles."""
    lone = {row: str(*entry.fields.values()) for row, entry in rows.items() if len(entry.fields) == 1}
    full = {row for row, entry in rows.items() if len(entry.fields) > 2} if lone else set()
    if not lone or len(full) < len(lone):
        return
    count, names = column_for("count", table.columns), column_for("name", table.columns)
    counted = sum("count" in rows[row].fields for row in full)
    # Under Pressgang's own headings, a blank count has always meant one card.
    if count and count.basis == "guess" and counted >= 0.9 * len(full):
        titles = set(lone)
    else:
        has_capitals = has_names and names and mostly(str.isupper, names.values, 0.5)
        titles = {row for row, text in lone.items() if _is_marked(text, has_names, bool(has_capitals))}
        titles |= {row for row, text in lone.items() if _names_the_next(text, rows, row)}
        apart = _set_apart(lone, rows, full)
        # And a lone name has always been a card, so one gap is too little to go by.
        titles |= apart if len(apart) > 1 or not (names and names.basis == "heading") else set()
    if titles:
        message = f"Left out as titles or unfinished, with only one cell: {rows_named(sorted(titles))}."
        hint = "To print such a row, give it a count or fill in another cell."
        report.warning("stray-row", rows[min(titles)].source.span, message, hint)
    for row in titles:
        del rows[row]


def drop_comments(table: Table, rows: Rows, report: Report) -> None:
    """Drop the rows that start with #, where several of them are plainly comments."""
    first = table.within.start
    marked = [
        row for row in rows if (text := table.grid.text(row, first))[:1] == "#" and not text[1:2].isdigit()
    ]
    plain = [row for row in marked if len(rows[row].fields) == 1 and " " in table.grid.text(row, first)]
    if len(plain) > 1 and 2 * len(marked) <= len(rows) and len(table.headings) > 2:
        message = f"Left out as comments, since they start with #: {rows_named(marked)}."
        report.warning("stray-row", rows[marked[0]].source.span, message, "To print a row, take its # away.")
        for row in marked:
            del rows[row]


def _is_marked(text: str, has_names: bool, has_capitals: bool) -> bool:
    if not has_names:
        return text.startswith(("#", *_SIGNS))
    is_shouted = text.isupper() and sum(map(str.isalpha, text)) > 4 and not has_capitals
    return is_shouted or text.startswith(_SIGNS) or text.endswith(":")


def _names_the_next(text: str, rows: Rows, row: int) -> bool:
    """Whether it says what kind the next two cards are, as `Spells` does over two of the type `Spell`."""
    below = [rows[one].fields for one in (row + 1, row + 2) if one in rows]
    shared = [value for name, value in below[0].items() if below[1].get(name) == value] if below[1:] else []
    return any(len(kind) > 2 and text.casefold().startswith(str(kind).casefold()) for kind in shared)


def _set_apart(lone: Collection[int], rows: Rows, full: set[int]) -> set[int]:
    """Pick those that have no row just above them, and either a full row just below or none at all."""
    if sum(row - 1 in rows for row in rows) < len(rows) / 2:
        return set()
    last = max(full)
    return {row for row in lone if row - 1 not in rows and (row + 1 in full or row > last)}


def warn_of_remarks(rows: Rows, usual: float, report: Report) -> None:
    """Warn of rows that look like a comment, a section's title, or figures below a gap at the end."""
    lone = [row for row, entry in rows.items() if len(entry.fields) == 1 and "name" in entry.fields]
    if len(lone) == len(rows):
        return
    remarks = {row for row in lone if usual >= 3 or str(rows[row].fields["name"]).startswith(_SIGNS)}
    tail = []
    for row, entry in reversed(rows.items()):
        if len(entry.fields) > max(1, usual / 2):
            break
        tail.append(row)
        if row - 1 not in rows and len(tail) < len(rows):
            remarks.update(tail)
    if remarks:
        message = f"Printed as cards, though they look like titles or remarks: {rows_named(sorted(remarks))}."
        hint = "Delete such a row, give it a count of 0, or put its words in a column headed `notes`."
        report.warning("stray-row", rows[min(remarks)].source.span, message, hint)
