"""Breaks a paragraph's words into lines, and readies each line to be drawn. Widths are in ems."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from generator.text import breaks
from generator.text.words import Word

_LONG_WORD, _PIECE = 20, 100
# The width of a line, and its words as they are read.
Row = tuple[float, list[Word]]


class Division(NamedTuple):
    """Divides a word at its soft hyphens, by the rules of `language` or, if it is long, anywhere."""

    language: str | None
    breaks_words: bool

    def __call__(self, word: Word, room: float, measure: float) -> tuple[Word, Word] | None:
        """The word in two, with as much as fits `room` in the first. `measure` is a whole line."""
        if word.maker is None or word.fault:
            return None
        for place, hyphen in self._places(word, room, measure):
            head = word.part(word.typed[:place] + hyphen, True)
            if head.width <= room:
                return head, word.part(word.typed[place:], word.may_end_line)
        return None

    def _places(self, word: Word, room: float, measure: float) -> Iterator[tuple[int, str]]:
        typed = word.typed.rstrip(" ")
        # Trying every start of a very long word would be slow, and those past this cannot fit.
        most = len(typed) * room / (word.width or 1) * 2 + 8
        yield from (
            (place, "-") for place in reversed(breaks.hyphen_places(typed, self.language)) if place <= most
        )
        if self.breaks_words and len(typed) >= _LONG_WORD and word.width > measure:
            ends = list(accumulate(map(len, breaks.graphemes(typed[: int(most) + 8]))))
            yield from ((place, "") for place in reversed(ends[1:-2]))


def in_pieces(word: Word) -> list[Word]:
    """A very long word as several. Dividing it line by line would shape its remainder again and again."""
    if len(word.typed) < 2 * _PIECE or word.fault:
        return [word]
    characters = breaks.graphemes(word.typed.rstrip(" "))
    *pieces, _ = ("".join(characters[start : start + _PIECE]) for start in range(0, len(characters), _PIECE))
    rest = word.typed[sum(map(len, pieces)) :]
    return [*(word.part(piece, True) for piece in pieces), word.part(rest, word.may_end_line)]


def starts_of(words: list[Word]) -> list[float]:
    """Where each word starts; and last, where the final one ends."""
    return [0.0, *accumulate([word.advance for word in words])]


def break_lines(words: list[Word], starts: list[float], measure: float, divide: Division | None) -> list[Row]:
    """Fill each line in turn. A line is too long only if it cannot be broken."""
    if starts[-1] <= measure:
        return [(starts[-2] + words[-1].width, words)] if words else []
    rows, first, count = [], 0, len(words)
    while first < count:
        limit = starts[first] + measure
        end = bisect_right(starts, limit, first + 1, count)
        if starts[end - 1] + words[end - 1].width > limit:
            end -= 1
        if end < count:
            if divide and (parts := divide(words[end], limit - starts[end], measure)):
                rows.append((starts[end] - starts[first] + parts[0].width, [*words[first:end], parts[0]]))
                words, first = [parts[1], *words[end + 1 :]], 0
                starts, count = starts_of(words), len(words)
                continue
            if end == first or not words[end - 1].may_end_line:
                unbroken = _last_break(words, first, end)
                # A word that changes its style part way is several here, and may be broken between them.
                end = end if divide and divide.breaks_words and first < end < unbroken else unbroken
        rows.append((starts[end - 1] - starts[first] + words[end - 1].width, words[first:end]))
        first = end
    return rows


def _last_break(words: list[Word], first: int, end: int) -> int:
    """One past the last word of a line that starts at `first`, and has room for the words before `end`."""
    while end > first and not words[end - 1].may_end_line:
        end -= 1
    if end == first:  # Not even one word fits.
        end += 1
        while end < len(words) and not words[end - 1].may_end_line:
            end += 1
    return end


def even_lines(words: list[Word], starts: list[float], measure: float, divide: Division | None) -> list[Row]:
    """Break into as many lines, but of like length, so that centred text ends in no lone word."""
    rows = break_lines(words, starts, measure, divide)
    is_divided = sum(len(row) for _, row in rows) > len(words)
    too_short = measure / 2
    for _ in range(5 if len(rows) > 1 and not is_divided else 0):
        tried = (too_short + measure) / 2
        if len(shorter := break_lines(words, starts, tried, None)) == len(rows):
            rows, measure = shorter, tried
        else:
            too_short = tried
    return rows


def in_visual_order(words: list[Word]) -> list[Word]:
    """The words of a line that runs partly right to left, from the left and without its last space."""
    from generator.text.direction import visual_order

    shown = words[:-1] if words[-1].text == " " and not words[-1].width else words
    return visual_order(shown, [word.level for word in shown])


def justified(words: list[Word], width: float, measure: float) -> Row:
    """Widen a line's spaces until it fills `measure`. In a script without any, the words move apart."""
    inner = words[:-1]
    gaps = [word.text.endswith(" ") and word.may_end_line for word in inner]
    gaps = gaps if any(gaps) else [word.may_end_line for word in inner]
    if not any(gaps):
        return width, words
    extra = (measure - width) / sum(gaps)
    pairs = zip(inner, gaps, strict=True)
    return measure, [
        *(replace(word, advance=word.advance + extra) if gap else word for word, gap in pairs),
        words[-1],
    ]


def scaled(words: list[Word], scale: float) -> list[Word]:
    return [
        replace(word, width=word.width * scale, advance=word.advance * scale, scale=scale) for word in words
    ]
