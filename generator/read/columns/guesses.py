"""Guesses which columns are the standard fields: first by their headings, then by their values."""

from collections.abc import Callable, Collection, Sequence

from generator.read.columns import values as kinds
from generator.read.columns.column import Column, column_for
from generator.read.columns.values import distinct_share, mostly
from generator.read.columns.words import fields_named, has_word, says, senses

_MOST_LIKELY_COPIES = 99


def _are_counts(values: Sequence[str], share: float = 0.6) -> bool:
    return mostly(lambda value: kinds.copies_in(value) is not None, values, share)


def _are_signed(values: Sequence[str]) -> bool:
    return sum(value[0] in "-−" and kinds.is_number(value) for value in values) > 1


def _are_words(values: Sequence[str], longest: int = 10**6) -> bool:
    return mostly(kinds.is_words, values) and mostly(lambda value: len(value) <= longest, values, 0.9)


def _are_pictures(values: Sequence[str]) -> bool:
    return mostly(kinds.is_picture, values)


def _are_sentences(values: Sequence[str]) -> bool:
    return mostly(kinds.is_words, values) and mostly(kinds.is_sentence, values, 0.5)


# What a column must hold for its heading to be believed.
_HOLDS: dict[str, Callable[[Sequence[str]], bool]] = {
    # A cell that is then no count is an error, which is better than one copy of each.
    "count": lambda values: _are_counts(values, 0.3) and not _are_signed(values),
    "name": lambda values: not _are_counts(values) and not _are_pictures(values) and bool(values),
    "art": _are_pictures,
    "back_art": _are_pictures,
    "icon": lambda values: mostly(lambda value: kinds.is_words(value) and " " not in value, values),
    "back_text": _are_words,
    "flavor": _are_words,
    "text": _are_words,
    "type": lambda values: _are_words(values, longest=40),
    "cost": lambda values: bool(values) and max(map(len, values)) <= 8,
    "notes": bool,
}
# The same, where the field's word is only a part of the heading. A field not listed needs the whole.
_HOLDS_IF_PARTIAL = {field: _HOLDS[field] for field in ("art", "back_art", "flavor", "type", "cost", "notes")}
_HOLDS_IF_PARTIAL |= {
    "name": lambda values: _are_words(values, longest=80) and distinct_share(values) > 0.5,
    "text": _are_sentences,
}
FIELDS = frozenset(_HOLDS)


def guess_roles(columns: list[Column], rows: int, wanted: Collection[str]) -> None:
    """Give each `wanted` field that has no column yet its likeliest one, if any is likely."""
    for guess, fields in ((_by_heading, _HOLDS), (_by_values, ("art", "count", "text", "name"))):
        for field in fields:
            if field in wanted and not column_for(field, columns):
                free = [column for column in columns if not column.basis and column.values]
                if column := guess(field, free, rows):
                    column.role, column.basis = field, "guess"


def _by_heading(field: str, columns: list[Column], rows: int) -> Column | None:
    whole, partial = [], []
    for column in columns:
        found = senses(column.heading)
        # A back may be words or a picture.
        own = next((sense for sense in found if sense.field == field.replace("back_art", "back_text")), None)
        if own and not own.is_partial and not column.group and _HOLDS[field](column.values):
            whole.append((own.rank, column))
        elif own and field in _HOLDS_IF_PARTIAL and own in found[: 1 + (found[0].field == "count")]:
            partial.append(column)
    if whole:
        return min(whole, key=lambda ranked: ranked[0])[1]
    likely = [column for column in partial if _HOLDS_IF_PARTIAL[field](column.values)]
    # `Wood cost` beside `Ore cost` needs its label.
    return likely[0] if likely and (len(partial) == 1 or field in ("name", "art")) else None


def _by_values(field: str, columns: list[Column], rows: int) -> Column | None:
    if field == "art":
        return _likeliest_art(columns)
    if field == "count":
        return _unheaded_count(columns)
    # `Art direction` is neither a name nor rules, however it reads; nor is an answer.
    keys = ("art", "icon", "notes", "answer")
    columns = [one for one in columns if not any(has_word(one.heading, key) for key in keys)]
    return _longest_text(columns) if field == "text" else _likeliest_name(columns, rows)


def _likeliest_art(columns: list[Column]) -> Column | None:
    """Pick the fullest and most varied column of pictures. A `Cost icon` marks a figure, and is no art."""
    pictures = [one for one in columns if _are_pictures(one.values) and not _is_icon_of_a_field(one.heading)]
    return max(pictures, key=lambda one: len(one.values) * len(set(one.values)), default=None)


def _is_icon_of_a_field(heading: str) -> bool:
    return any(sense.field == "icon" and sense.is_partial for sense in senses(heading))


def _unheaded_count(columns: list[Column]) -> Column | None:
    """Pick the copies as deck lists give them, with no heading: first, as `2x`, or alone beside the names."""
    if len(columns) < 2 or any(one.heading for one in columns):
        return None
    likely = [one for one in columns if one.letter == "A" or len(columns) == 2 or _are_times(one.values)]
    plausible = (one for one in likely if distinct_share(one.values) < 1 or len(one.values) < 10)
    return next(filter(may_be_copies, plausible), None)


def _are_times(values: Sequence[str]) -> bool:
    return mostly(lambda value: value[-1] in "xX×" or value[0] in "xX×", values, 0.75)


def _longest_text(columns: list[Column]) -> Column | None:
    """Pick the column of sentences, unless a second is nearly as long: then each needs its label."""
    prose = [(sum(map(len, one.values)), one) for one in columns if _are_sentences(one.values)]
    prose.sort(key=lambda pair: -pair[0])
    return prose[0][1] if prose and (len(prose) == 1 or prose[1][0] < prose[0][0] / 2) else None


def _likeliest_name(columns: list[Column], rows: int) -> Column | None:
    """Pick the first column of short words that nearly every card has, and few share."""
    short = [
        column
        for column in columns
        if len(column.values) >= 0.7 * rows
        and _are_words(column.values, longest=60)
        and not mostly(kinds.is_sentence, column.values)
    ]
    best = max((distinct_share(column.values) for column in short), default=0)
    likely = [column for column in short if distinct_share(column.values) > max(0.5, 0.8 * best)]
    # One of `Word 1` to `Word 6` is no more the name than the others.
    stems = [column.heading.rstrip("0123456789") for column in likely]
    return likely[0] if likely and not (stems[0] and stems.count(stems[0]) > 1) else None


def may_be_copies(column: Column) -> bool:
    """Whether a column holds small whole numbers, under a heading that may or may not mean copies."""
    heading = column.heading
    # `Number` and `No.` may number the rows, and `In deck` or `Cards` count them.
    is_filler = says(heading, "filler")
    may_count = says(heading, "amount") or has_word(heading, "count") or (is_filler and heading.endswith("s"))
    # Some keep the sum of the copies in place of their heading.
    may_count |= heading.isdecimal() and int(heading[:9]) > max(len(column.values), 9)
    # CardMaker and its like take the first column for the copies, whatever its heading.
    is_first = column.letter == "A" and not _are_sorted(column.values) and "0" not in column.values
    may_count |= (column.is_summed or is_first) and not fields_named(heading, partly=True)
    if heading and not (may_count or (is_filler and " " in heading) or _are_times(column.values)):
        return False
    are_small = mostly(_is_small_count, column.values, 0.3 if says(heading, "count") else 0.75)
    # Ids may have been sorted out of their order.
    are_ids = len(column.values) >= 20 and distinct_share(column.values) == 1
    return are_small and not (are_ids or ((is_filler or not heading) and kinds.is_serial(column.values)))


def _are_sorted(values: Sequence[str]) -> bool:
    numbers = [kinds.copies_in(value) or 0 for value in values]
    return sorted(numbers) in (numbers, numbers[::-1])


def _is_small_count(value: str) -> bool:
    copies = kinds.copies_in(value)
    return copies is not None and copies <= _MOST_LIKELY_COPIES and value[0] != "+"
