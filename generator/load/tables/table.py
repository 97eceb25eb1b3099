"""A grid to cards: finds the header, and tells cards from what else a sheet holds."""

import re
from itertools import islice

from generator import limits
from generator.diagnostics import Diagnostic, Source, error, listed, note, warning
from generator.load.columns.headings import KNOWN_FIELDS, meaning
from generator.load.entries import Entries, Entry, name_fields, repeated_heading, too_many_fields
from generator.load.spelling import is_slip
from generator.load.tables.grid import Grid, column_letters
from generator.model.card import Typed, is_control_field

_HEADER_WITHIN = 30
_TOTAL = re.compile(r"((grand|sub) ?)?(totals?|sum)( cards)?:?", re.IGNORECASE)
_CELL_ERROR = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!|SPILL!|ERROR!|#{3,})|Err:\d{3}")


class RowSource(Source):
    """Finds a cell's span on demand, since a deck may have many thousands."""

    __slots__ = ("_columns", "_grid", "_header", "_row")

    def __init__(self, grid: Grid, header: int, columns: dict[str, int], row: int) -> None:
        super().__init__(grid.row_span(row))
        self._grid, self._header, self._columns, self._row = grid, header, columns, row

    def child(self, step: str | int) -> Source | None:
        column = self._columns.get(str(step))
        if column is None:
            return None
        return Source(self._grid.span(self._row, column), key=self._grid.span(self._header, column))


def find_header(grid: Grid) -> int | None:
    """The row near the top that has `name` and the most other headings that we know."""
    best, best_merit = None, (False, 0)
    for row, cells in islice(grid.rows.items(), _HEADER_WITHIN):
        meanings = {meaning(cell) for cell in cells[:1024] if 0 < len(cell) < 40}
        known = len(meanings & KNOWN_FIELDS)
        merit = ("name" in meanings, known + (len(meanings) > 1 and known > 0))
        if merit > best_merit:
            best, best_merit = row, merit
    return best


def add_table(grid: Grid, entries: Entries, problems: list[Diagnostic]) -> None:
    if not grid.rows:
        return
    header = find_header(grid) or next(iter(grid.rows))
    if sum(map(bool, grid.rows[header])) > limits.FIELDS_IN_A_DECK:
        raise too_many_fields(grid.row_span(header))
    headings = [" ".join(cell.split()) for cell in grid.rows[header]]
    columns = _columns(grid, header, headings, problems)
    if not any(is_slip(name, "name") for name in columns):
        problems.append(_no_names(grid, header, headings))
        entries.whole = False
        return
    for name, column in columns.items():
        entries.add_field(name, headings[column], grid.span(header, column))
    rows = _rows(grid, header, columns, problems)
    _drop_totals(rows, problems)
    _warn_of_remarks(rows, problems)
    for name in ("score", "cost"):
        _drop_point_zero(rows, name)
    entries.rows += rows.values()
    printed = {column for name, column in columns.items() if name == "count" or not is_control_field(name)}
    problems += [doubt for (row, column), doubt in grid.doubts.items() if row in rows and column in printed]


def _no_names(grid: Grid, header: int, headings: list[str]) -> Diagnostic:
    seen = listed((f"'{heading[:30]}'" for heading in headings if heading), most=8)
    message = f"No column is headed 'name'; this row has {seen}."
    hint = "Head the column of the cards' names `name`. If this row is a card, put headings above it."
    return error("missing-key", grid.row_span(header), message, hint)


def _columns(grid: Grid, header: int, headings: list[str], problems: list[Diagnostic]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, name in enumerate(name_fields(headings)):
        if name in columns:
            first = headings[columns[name]]
            problems.append(repeated_heading(headings[column], first, grid.span(header, column)))
        elif name:
            columns[name] = column
    return columns


def _rows(grid: Grid, header: int, columns: dict[str, int], problems: list[Diagnostic]) -> dict[int, Entry]:
    headings = grid.rows[header]
    names = {column: name for name, column in columns.items()}
    unheaded: set[int] = set()
    rows = {}
    for row, cells in grid.rows.items():
        # Tables pasted one under another repeat their header.
        if row <= header or cells == headings:
            continue
        fields: dict[str, Typed] = {}
        for column, cell in enumerate(cells):
            if not cell or not (text := cell.strip()):
                continue
            if column in names:
                fields[names[column]] = text
                if text[0] in "#E" and _CELL_ERROR.fullmatch(text):
                    message = f"This cell holds the spreadsheet error {text}."
                    grid.doubts[row, column] = error(
                        "bad-cell", grid.span(row, column), message, "Mend its formula."
                    )
            elif column >= len(headings) and grid.sheet is None:
                problems.append(_spilt(grid, row, column))
                for shifted in range(column):
                    grid.doubts.pop((row, shifted), None)
                fields = {name: value for name, value in fields.items() if name == "name"}
                break
            elif column not in unheaded and not "".join(headings[column : column + 1]).strip():
                unheaded.add(column)
                message = f"Column {column_letters(column)} has no heading, so '{text[:40]}' is not printed."
                hint = "Give the column a heading. One that starts with _ is never printed."
                problems.append(warning("stray-cell", grid.span(row, column), message, hint))
        if "name" in fields or not _is_spare(fields):
            rows[row] = Entry(fields, RowSource(grid, header, columns, row))
    return rows


def _is_spare(fields: dict[str, Typed]) -> bool:
    """Rows below the cards often have an id, a tick box or a formula filled in ahead."""
    return all(
        value in ("0", "FALSE") or (is_control_field(name) and name not in ("count", "pg_each"))
        for name, value in fields.items()
    )


def _spilt(grid: Grid, row: int, column: int) -> Diagnostic:
    message = "This row has more cells than there are headings."
    hint = "Put text that holds the separator in double quotes, or add a heading."
    return error("stray-cell", grid.span(row, column), message, hint)


def _drop_totals(rows: dict[int, Entry], problems: list[Diagnostic]) -> None:
    """A last row called Total, or with no name, whose count is the sum of those above."""
    if len(rows) < 2:
        return
    last = next(reversed(rows))
    fields, source = rows[last]
    labelled = any(_TOTAL.fullmatch(str(value)) for value in fields.values())
    if not labelled and "name" in fields:
        return
    counts = [str(entry.fields.get("count", "0")).removesuffix(".0") for entry in rows.values()]
    numbers = [int(count) if count.isdecimal() and len(count) < 10 else 0 for count in counts]
    blanks = sum("count" not in entry.fields for entry in rows.values())
    if numbers[-1] and numbers[-1] - sum(numbers[:-1]) in (0, blanks):
        del rows[last]
        problems.append(
            note(
                "stray-row",
                source.span,
                "This row sums the counts, so it is not a card.",
                "Delete it, or ignore this.",
            )
        )
    elif labelled and "name" in fields:
        message = "This row looks like a total, but is printed as a card."
        problems.append(warning("stray-row", source.span, message, "Delete it, or give it a count of 0."))


def _warn_of_remarks(rows: dict[int, Entry], problems: list[Diagnostic]) -> None:
    """Lone cells that look like a comment or stand below a gap at the end, where other rows have several."""
    lone = [row for row, entry in rows.items() if len(entry.fields) == 1 and "name" in entry.fields]
    if len(lone) == len(rows):
        return
    remarks = [row for row in lone if str(rows[row].fields["name"]).startswith(("# ", "//", "--", "=="))]
    plain = sorted(set(lone) - set(remarks))
    if plain and plain == list(rows)[-len(plain) :] and plain[0] - 1 not in rows:
        remarks.append(plain[0])
    for row in remarks:
        message = "This row looks like a remark, but is printed as a card."
        hint = "Delete it, move it above the headings, or put it in a column headed `notes`."
        problems.append(warning("stray-row", rows[row].source.span, message, hint))


def _drop_point_zero(rows: dict[int, Entry], name: str) -> None:
    """Data tools write a whole column of whole numbers as 2.0, 3.0."""
    holders = [entry.fields for entry in rows.values() if name in entry.fields]
    if all(re.fullmatch(r"-?\d+\.0", str(fields[name])) for fields in holders):
        for fields in holders:
            fields[name] = str(fields[name]).removesuffix(".0")
