"""Tells a row of headings from a card."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from generator.load.columns import values as kinds
from generator.load.columns.headings import field_name
from generator.load.columns.words import LONGEST_HEADING, fields_named
from generator.load.tables.grid import Grid

_HEADER_WITHIN = 30
_WIDEST = 1024


def filled(grid: Grid, row: int) -> dict[int, str]:
    return {column: text for column, cell in enumerate(grid.rows[row][:_WIDEST]) if (text := cell.strip())}


def find_header(grid: Grid, chosen: Sequence[str] = ()) -> tuple[int, bool]:
    """The row at which the table starts, and whether that is its headings or already a card.

    `chosen` are headings that the designer has named.
    """
    top = {row: cells for row in list(grid.rows)[: 2 * _HEADER_WITHIN] if (cells := filled(grid, row))}
    if not top:
        return next(iter(grid.rows)), True
    usual = median(map(len, top.values()))
    wanted = {field_name(name) for name in chosen if not (name.isupper() and len(name) < 3)}
    repeats = Counter(cell for cells in top.values() for cell in cells.items())
    first_wide = next(row for row, cells in top.items() if len(cells) >= 0.6 * usual)

    known_at_first = len(_named(list(top[first_wide].values())) - {"other"})

    def merit(row: int) -> tuple[int, bool, int]:
        cells = top[row]
        named = {field for text in cells.values() for field in fields_named(text)}
        if wanted and not wanted.isdisjoint(map(field_name, cells.values())):
            return 100 + len(named), True, 0
        # Under a full row, a lone `Effect` or `Text` is more likely a card's type than a heading.
        is_repeated = any(repeats[cell] > 1 and fields_named(cell[1]) for cell in cells.items())
        is_sure = (
            "name" in named
            and not is_repeated
            and (known_at_first < 2 or "name" in map(str.lower, cells.values()))
        )
        if row > first_wide and len(named) < 2 and not is_sure:
            return 0, False, 0
        has_figures = any(kinds.is_number(text) or kinds.is_sentence(text) for text in cells.values())
        points = 2 * len(named) + 3 * ("name" in named) - 2 * has_figures * (len(named) < 2)
        is_wide = len(cells) >= 0.6 * usual
        return points + (2 if is_wide else -2) * (points > 0), is_wide, len(cells) * (points > 0)

    best = max(list(top)[:_HEADER_WITHIN], key=merit)
    below = [cells for row, cells in top.items() if row > first_wide]
    # The best headings may be those of a second table, under a first that is as full.
    between = [row for row in top if first_wide <= row < best and len(top[row]) >= max(len(top[best]), 3)]
    if merit(best)[0] > 0 and (len(between) < 3 or between[0] != first_wide):
        return best, True
    texts = list(top[first_wide].values())
    has_names = could_be_headings(texts) and len(texts) > 1 and "name" in _named(texts, partly=True)
    return first_wide, has_names or merit(first_wide)[0] > 0 or _stands_out(top[first_wide], below)


def _stands_out(cells: dict[int, str], below: list[dict[int, str]]) -> bool:
    """Whether a row with no heading that we know is unlike the rows below it."""
    if len(cells) == 1 and len(str(*cells.values()).split()) > 1:
        return False
    unlike = alike = 0
    for column, text in cells.items():
        values = [row[column] for row in below if column in row]
        if kinds.is_sentence(text) or kinds.is_picture(text) or len(text) > LONGEST_HEADING:
            return False
        if kinds.is_number(text) or text in values:
            alike += 1
        elif _is_unlike(text, values) or (len(cells) > 1 and fields_named(text, partly=True)):
            unlike += 1
    return unlike > 0 and (unlike >= alike or kinds.is_serial(list(cells.values())))


def _is_unlike(text: str, values: list[str]) -> bool:
    tests = (kinds.is_number, kinds.is_picture, kinds.is_sentence)
    is_other_case = text.islower() and kinds.mostly(lambda value: value[0].isupper(), values, 0.9)
    is_other_case |= text.isupper() and kinds.mostly(lambda value: value != value.upper(), values, 0.9)
    return is_other_case or any(kinds.mostly(test, values, 0.9) for test in tests)


def could_be_headings(cells: Sequence[str]) -> bool:
    return not any(
        len(text) > LONGEST_HEADING or kinds.is_number(text) or text.endswith(".") for text in cells if text
    )


def starts_a_table(grid: Grid, row: int, header: dict[int, str], above: Sequence[int]) -> bool:
    """Whether a row among the cards is the headings of another table. `above` are the cards so far."""
    is_between_cards = above and row != next(reversed(grid.rows))
    if not (is_between_cards and could_be_headings(grid.rows[row])) or len(cells := filled(grid, row)) < 2:
        return False
    same = {column for column, text in cells.items() if text.casefold() == header.get(column, "").casefold()}
    others = [text for column, text in cells.items() if column not in same]
    if len(same) > max(1, len(others)) or (same and "name" in _named(others, partly=True)):
        return True
    named = _named(list(cells.values()))
    if len(named) > 2 or ("name" in named and len(named) > 1):
        return True
    if row - 1 in grid.rows and len(filled(grid, above[-1])) > 1:
        return False
    # After a gap or a title, words over a column of numbers are enough.
    turned = sum(
        kinds.is_words(text) and kinds.mostly(kinds.is_number, _values(grid, above[-20:], column), 1)
        for column, text in cells.items()
    )
    return turned + ("name" in named or bool(turned and named)) + bool(same) > 1


def _named(cells: Sequence[str], partly: bool = False) -> set[str]:
    return {field for text in cells for field in fields_named(text, partly)}


def _values(grid: Grid, rows: Sequence[int], column: int) -> list[str]:
    return [text for row in rows if (text := grid.text(row, column))]
