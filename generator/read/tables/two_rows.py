"""Reads headings in two rows, as with `Gives` over `Wood` and `Ore`."""

from generator.read.columns import values as kinds
from generator.read.columns.words import fields_named
from generator.read.tables.grid import Grid
from generator.read.tables.header import could_be_headings, filled

_LONGEST_GROUP = 30


def heading_rows(grid: Grid, header: int) -> tuple[int, ...]:
    """Give the row of headings, with the one above or below it if that is part of them."""
    cells = filled(grid, header)
    if header + 1 in grid.rows and _is_lower_row(grid, header + 1, cells):
        return header, header + 1
    if header - 1 in grid.rows and _is_upper_row(grid, header - 1, cells):
        return header - 1, header
    return (header,)


def _is_lower_row(grid: Grid, row: int, upper: dict[int, str]) -> bool:
    """Whether a row has nothing new under the names, and fills the upper row's gaps over columns in use."""
    cells = filled(grid, row)
    gaps = [column for column in cells if column not in upper and column - 1 in cells]
    if not gaps or not could_be_headings(cells.values()):
        return False
    names = [column for column, text in upper.items() if "name" in fields_named(text)] or [min(upper)]
    is_nameless = cells.get(names[0], upper[names[0]]) == upper[names[0]]
    return is_nameless and any(grid.text(row + step, column) for step in range(1, 20) for column in gaps)


def _is_upper_row(grid: Grid, row: int, lower: dict[int, str]) -> bool:
    """Whether a row is short words over runs of columns. A title stands over the names, or alone."""
    cells = filled(grid, row)
    groups = {column: text for column, text in cells.items() if lower.get(column) != text}
    if not groups or any(len(text) > _LONGEST_GROUP or kinds.is_number(text) for text in groups.values()):
        return False
    if len(set(lower.values())) < len(lower):
        return len(groups) > 1 or min(groups) > min(lower)
    is_merged = any(grid.widths.get((row, column), 1) > 1 for column in groups)
    return min(groups) > min(lower) and (len(groups) > 1 or is_merged)


def headings_in(grid: Grid, rows: tuple[int, ...]) -> dict[int, tuple[str, str]]:
    """Give, for each column that has a heading, the group that it is in and its own heading."""
    lower = {column: " ".join(text.split()) for column, text in filled(grid, rows[-1]).items()}
    if len(rows) == 1:
        return {column: ("", text) for column, text in lower.items()}
    upper = {column: " ".join(text.split()) for column, text in filled(grid, rows[0]).items()}
    texts = list(lower.values())
    headings, group, end = {}, "", 0
    for column in range(max([*lower, *upper]) + 1):
        own = lower.get(column, "")
        if column in upper:
            width = grid.widths.get((rows[0], column), 0)
            group, end = upper[column], column + width if width else 10**6
        if column >= end or not own or own == group:
            group = ""
        if own or column in upper:
            stands_alone = bool(fields_named(own) - {"other"}) and texts.count(own) == 1
            headings[column] = ("" if stands_alone else group, own or upper[column])
    return headings
