"""Tells a row of headings from a card."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice, takewhile
from statistics import median

from generator.read.columns import values as kinds
from generator.read.columns.headings import field_name
from generator.read.columns.words import LONGEST_HEADING, fields_named
from generator.read.tables.grid import Grid

_HEADER_WITHIN = 30
_WIDEST = 1024
_ROWS_COMPARED = 20

Cells = dict[int, str]


def filled(grid: Grid, row: int) -> Cells:
    return {column: text for column, cell in enumerate(grid.rows[row][:_WIDEST]) if (text := cell.strip())}


def find_header(grid: Grid, chosen: Collection[str]) -> tuple[int, bool]:
    """Find the row at which the first table starts, and say whether that is its headings or a card.

    `chosen` are the headings that the designer has named, as field names.
    """
    top = {row: cells for row in islice(grid.rows, 2 * _HEADER_WITHIN) if (cells := filled(grid, row))}
    if not top:
        return next(iter(grid.rows)), True
    usual = median(map(len, top.values()))
    first = next(row for row, cells in top.items() if len(cells) >= 0.6 * usual)

    def score(row: int) -> tuple[int, bool, int]:
        texts, is_wide = top[row].values(), len(top[row]) >= 0.6 * usual
        named = _named(texts) & {"name", "text"} if usual == 1 == len(texts) else _named(texts)
        points = 2 * len(named) + 3 * ("name" in named) + 20 * _has_chosen(texts, chosen)
        if len(named) < 2 and not could_be_headings(texts):
            points -= 2
        return (points + (2 if is_wide else -2), is_wide, len(texts)) if points > 0 else (0, False, 0)

    is_headed = score(first)[0] > 0 or _stands_out(grid, first)
    for row in sorted(islice(top, _HEADER_WITHIN), key=score, reverse=True):
        if score(row)[0] <= 0 or row == first:
            break
        # Rows above it that are as full are cards, unless it is plainly headings and they are plainly not.
        full = [other for other in top if other < row and len(top[other]) >= len(top[row])]
        if row > first + 3 and _is_plainly_headings(grid, first, chosen):
            break
        if not full:
            return row, True
        if not _is_plainly_headings(grid, full[0], chosen):
            is_set_apart = (row - 1 not in top and not is_headed) or len(full) == 1
            has_name = "name" in map(str.lower, top[row].values())
            if _is_plainly_headings(grid, row, chosen) or (is_set_apart and has_name):
                return row, True
    return first, is_headed


def _named(texts: Iterable[str], partly: bool = False) -> set[str]:
    return {field for text in texts for field in fields_named(text, partly)}


def _has_chosen(texts: Iterable[str], chosen: Collection[str]) -> bool:
    return bool(chosen) and any(field_name(text) in chosen for text in texts)


def could_be_headings(texts: Iterable[str]) -> bool:
    return not any(
        len(text) > LONGEST_HEADING or kinds.is_number(text) or text.endswith(".") for text in texts if text
    )


def _below(grid: Grid, row: int, column: int) -> list[str]:
    """List a column's values under a row, as far as the next gap."""
    start = next((other for other in range(row + 1, row + 4) if other in grid.rows), row + 1)
    return _values(grid, takewhile(grid.rows.__contains__, range(start, start + _ROWS_COMPARED)), column)


def _values(grid: Grid, rows: Iterable[int], column: int) -> list[str]:
    return [text for row in rows if (text := grid.text(row, column))]


def _is_plainly_headings(grid: Grid, row: int, chosen: Collection[str]) -> bool:
    """Whether nearly all its cells are known headings, or some are and one is over numbers or sentences."""
    cells = filled(grid, row)
    named = _named(cells.values(), partly=len(cells) > 2)
    if _has_chosen(cells.values(), chosen):
        return True
    if not named or not could_be_headings(cells.values()) or len(cells) < 2:
        return False
    if len(named) > 1 and sum(bool(fields_named(text)) for text in cells.values()) >= 0.75 * len(cells):
        return True
    is_over_values = any(_are_no_headings(_below(grid, row, column)) for column in cells)
    return is_over_values and (len(cells) > 2 or named != {"name"})


def _are_no_headings(values: Sequence[str]) -> bool:
    """Whether the values are of a kind that no heading is."""
    tests = (kinds.is_number, kinds.is_picture, kinds.is_sentence)
    return any(kinds.mostly(test, values, 0.8) for test in tests)


def _stands_out(grid: Grid, row: int) -> bool:
    """Whether a row with no heading that we know is unlike the rows below it."""
    cells = filled(grid, row)
    if len(cells) == 1 and len(str(*cells.values()).split()) > 1:
        return False
    if len(cells) > 1 and could_be_headings(cells.values()) and "name" in _named(cells.values(), partly=True):
        return True
    if _are_numbered(grid, row, cells):
        return True
    unlike = alike = 0
    for column, text in cells.items():
        values = _below(grid, row, column)
        if kinds.is_sentence(text) or kinds.is_picture(text) or len(text) > LONGEST_HEADING:
            return False
        is_known = len(cells) > 1 and fields_named(text, partly=True)
        is_shorter = (
            len(cells) > 1 and text.isalpha() and len(values) > 9 and all(" " in one for one in values)
        )
        if kinds.is_number(text) or text in values:
            alike += 1
        elif is_known or is_shorter or _are_no_headings(values) or _is_in_other_case(text, values):
            unlike += 1
    return unlike > 0 and (unlike >= alike or kinds.is_serial(list(cells.values())))


def _are_numbered(grid: Grid, row: int, cells: Cells) -> bool:
    """Whether it has cells such as `Clue 1` and `Clue 2` side by side, over values that are not so."""
    for column, text in cells.items():
        stem = text.removesuffix("1")
        if stem != text and len(stem) > 2 and kinds.is_words(stem) and cells.get(column + 1) == f"{stem}2":
            return not any(value.startswith(stem) for value in _below(grid, row, column))
    return False


def _is_in_other_case(text: str, values: Sequence[str]) -> bool:
    if text.isupper():
        return kinds.mostly(lambda value: value != value.upper(), values, 0.9)
    is_lower = text.islower() and kinds.mostly(lambda value: value[0].isupper(), values, 0.9)
    return is_lower or (text[0].isupper() and len(values) > 2 and kinds.mostly(str.islower, values, 1))


def starts_a_table(
    grid: Grid, row: int, header: Cells, above: Sequence[int], chosen: Collection[str]
) -> bool:
    """Whether a row among the cards is the headings of another table. `above` are the cards so far."""
    is_between_cards = above and row != next(reversed(grid.rows))
    if not (is_between_cards and could_be_headings(grid.rows[row])) or len(cells := filled(grid, row)) < 2:
        return False
    same = {column for column, text in cells.items() if text.casefold() == header.get(column, "").casefold()}
    others = [text for column, text in cells.items() if column not in same]
    if len(same) > max(1, len(others)) or (same and "name" in _named(others, partly=True)):
        return True
    named = _named(cells.values())
    # Where the cards above have numbers, it has words.
    worded = [column for column, text in cells.items() if kinds.is_words(text)]
    recent = above[-_ROWS_COMPARED:]
    changed = sum(kinds.mostly(kinds.is_number, _values(grid, recent, column), 1) for column in worded)
    if row - 1 in grid.rows and len(filled(grid, above[-1])) > 1:
        # With no gap or title before it, it must be headings through and through.
        return len(named) > 1 and (changed > 0 or len(named) == len(cells) > 2)
    is_unknown = "name" not in _named(header.values())
    signs = changed + min(len(named), 2) + bool(same) + ("name" in named) + (changed > 0 and is_unknown)
    return signs > 1 or _has_chosen(cells.values(), chosen)
