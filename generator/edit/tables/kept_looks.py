"""Compares edited text with what it was, so that each character keeps or takes the right formatting."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from generator.model.styled_text import MARK, Emphasis, emphasis_of, styled_text, typeset_form

# A word or a sign. From Thai on, many scripts leave no gaps between their words.
_WORD = re.compile(r"[^\W\u0e00-\uffff]+|\S")
# Words that are less alike than this, or longer, were replaced and not corrected.
_ALIKE, _LONGEST_CORRECTION = 0.6, 200


def origins(old: str, new: str) -> list[int]:
    """Give, for each character of `new`, the place in `old` whose look it has. Neither ends in a space."""
    emphases, found = _emphases(old), list[int]()
    for was, now in _stretches(old, new):
        text = new[now.start : now.stop]
        if text == old[was.start : was.stop]:
            found += was
        elif replaced := [at for at in was if not old[at].isspace()]:
            found += [min(replaced, key=emphases.__getitem__)] * len(text)
        else:
            found += _inserted(old, was, text, emphases)
    return found


def styled_like(old: str, new: str) -> str:
    """Give `new` the emphasis that it will be read with, once it is written over `old`."""
    if typeset_form(old) == old:
        return new
    emphases = _emphases(old)
    letters = [(letter, emphases[at]) for letter, at in zip(new, origins(old, new), strict=True)]
    if len({emphasis for letter, emphasis in letters if not letter.isspace()}) < 2:
        return new
    runs = groupby(letters, lambda pair: pair[1])
    return styled_text(("".join(letter for letter, _ in run), emphasis) for emphasis, run in runs)


def _emphases(text: str) -> list[Emphasis]:
    first, *rest = MARK.split(typeset_form(text))
    marked = zip(rest[::2], rest[1::2], strict=True)
    return [Emphasis.NONE] * len(first) + [emphasis_of(mark) for mark, words in marked for _ in words]


def _stretches(old: str, new: str) -> Iterator[tuple[range, range]]:
    """Pair the stretches of two texts, in order: word by word, and then letter by letter in a correction."""
    old_words, new_words = list(_WORD.finditer(old)), list(_WORD.finditer(new))
    kept = _matches([word[0] for word in old_words], [word[0] for word in new_words])
    same = ((range(*old_words[i].span()), range(*new_words[j].span())) for i, j in kept)
    for was, now in _with_gaps(same, range(len(old)), range(len(new))):
        before, after = old[was.start : was.stop], new[now.start : now.stop]
        if before == after:
            yield was, now
            continue
        is_short = len(before) + len(after) <= _LONGEST_CORRECTION
        if is_short and SequenceMatcher(None, before.strip(), after.strip()).ratio() >= _ALIKE:
            letters = _matches(before, after)
        else:
            letters = _same_spaces(before, after)
        yield from _with_gaps(((was[i : i + 1], now[j : j + 1]) for i, j in letters), was, now)


def _with_gaps(pairs: Iterable[tuple[range, range]], old: range, new: range) -> Iterator[tuple[range, range]]:
    """Yield pairs of stretches, and also what lies before, between and after them."""
    i, j = old.start, new.start
    for was, now in pairs:
        yield range(i, was.start), range(j, now.start)
        yield was, now
        i, j = was.stop, now.stop
    yield range(i, old.stop), range(j, new.stop)


def _matches(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """Pair the places of what stays. Both ends go first, or difflib may match a word with its twin."""
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    middle = SequenceMatcher(None, old[start : len(old) - end], new[start : len(new) - end])
    blocks = [(start + i, start + j, size) for i, j, size in middle.get_matching_blocks()]
    blocks = [(0, 0, start), *blocks, (len(old) - end, len(new) - end, end)]
    return [(i + step, j + step) for i, j, size in blocks for step in range(size)]


def _same_spaces(old: str, new: str) -> list[tuple[int, int]]:
    """Pair the places of the spaces that two texts share at their ends."""
    end = _shared(old[len(old.rstrip()) :][::-1], new[::-1])
    start = _shared(old[: min(len(old) - len(old.lstrip()), len(old) - end)], new[: len(new) - end])
    return [(at, at) for at in range(start)] + [(len(old) - at, len(new) - at) for at in range(end, 0, -1)]


def _shared(old: Sequence[str], new: Sequence[str]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(old), len(new)))


def _inserted(old: str, gap: range, text: str, emphases: Sequence[Emphasis]) -> list[int]:
    """What touches a word takes its look. Words of their own take that of the plainer neighbour."""
    before, after = len(old[: gap.start].rstrip()) - 1, len(old) - len(old[gap.stop :].lstrip())
    sides = [at for at in (before, after) if 0 <= at < len(old)]
    found = [min(sides, key=emphases.__getitem__)] * len(text)
    touching = {
        before: range(len(re.split(r"\s", text)[0]) * (before == gap.start - 1)),
        after: range(len(text) - len(re.split(r"\s", text)[-1]) * (after == gap.stop), len(text)),
    }
    # Of two that it touches, a letter counts for more than a sign, and then the one before.
    for side in sorted(sides, key=lambda at: (old[at].isalnum(), -at)):
        for index in touching[side]:
            found[index] = side
    return found
