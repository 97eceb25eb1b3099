"""Holds the counts of pieces that texts give against the decks."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.look_ups import in_place_of_number
from generator.checks.words.reading.passages import Passage, prose_of
from generator.checks.words.reading.phrases import around, ends, fits, holds, is_all, spaced, starts
from generator.checks.words.reading.sentences import Sentence, number_in, sentences_of
from generator.checks.words.reading.totals import Totals
from generator.diagnostics import Diagnostic
from generator.model.game import Game

_NEAR, _NEAR_SHARE = 3, 0.1


class _Pieces(NamedTuple):
    """Words for some pieces: a name, a kind or both, as in "Event cards"."""

    first: int
    end: int
    key: str
    kind: str


def wrong_counts(game: Game, passages: list[Passage]) -> Iterator[Diagnostic]:
    """A number that is near the game's has gone stale. One that is far from it may count something else."""
    totals = None
    for passage in passages:
        if passage.owner and not any(words in passage.text for words in english.WHOLE_GAME):
            continue
        totals = totals or Totals(game)
        for sentence in sentences_of(passage):
            for index, pieces in _counts(sentence, totals, bool(passage.owner)):
                said, meant = number_in(sentence.words[index]) or 0, totals.of(pieces.key, pieces.kind)
                if not meant or any(each.may_be(said) for each in meant):
                    continue
                total = min(meant, key=lambda each: (abs(each.copies - said), bool(each.parts[0].field)))
                is_different = not english.DIFFERENT.isdisjoint(sentence.words[index : pieces.end])
                typed, held = sentence.typed(index, index + 1), total.in_words(is_different)
                written = "" if is_different else total.look_up(game, passage)
                hint, at = in_place_of_number(written, "change the counts"), sentence.at(index, index + 1)
                message = f"This says {typed}, but the game has {held}."
                number = total.different if is_different else total.copies
                is_near = abs(said - number) <= max(_NEAR, 0 if total.is_guessed else number * _NEAR_SHARE)
                is_near &= not totals.lacks_counts(total)
                code = "text-contradicts-count" if is_near else "distant-count"
                yield prose_of(game).warning(code, passage, at, message, hint)


def _counts(sentence: Sentence, totals: Totals, is_on_card: bool) -> Iterator[tuple[int, _Pieces]]:
    """Find each number that says how many of some pieces the game has."""
    words = sentence.words
    numbers = [index for index, word in enumerate(words) if word[:1].isalnum() and number_in(word)]
    found = {each.first: each for each in _pieces(words, totals)} if numbers else {}
    shape = words.copy()
    for first, end, key, _ in found.values():
        shape[first:end] = ["@" if key else "%"] + [""] * (end - first - 1)
    is_listed = bool(found) and _is_in_contents(sentence)
    for index in (index for index in numbers if found and shape[index] == words[index]):
        if sentence.columns and sentence.is_cell(index, index + 1):
            pieces = _in_row(sentence, index, found, is_listed)
        else:
            pieces = _in_sentence(shape, index, found, is_listed, is_on_card)
            # "1 Item card deck" counts decks.
            if pieces and pieces.key and pieces.first > index and words[pieces.end :][:1] == ["deck"]:
                continue
        if pieces:
            yield index, pieces


def _in_row(sentence: Sentence, index: int, found: dict[int, _Pieces], is_listed: bool) -> _Pieces | None:
    """Give the pieces that start a cell of the row, if the number's column is one of counts."""
    heading, words = sentence.column(index), sentence.words
    if heading in english.COPIES or heading in english.PIECES or (is_listed and not heading):
        for pieces in found.values():
            before = words[pieces.first - 1 - (words[pieces.first - 1] in english.BEFORE_PIECES)]
            if before == "|" and "".join(words[pieces.end : pieces.end + 1]) in "|,:(":
                return pieces
    return None


def _in_sentence(
    shape: list[str], index: int, found: dict[int, _Pieces], is_listed: bool, is_on_card: bool
) -> _Pieces | None:
    """Give the pieces before or after a number, if the words round it say that it counts them all."""
    first = index + 1
    while first < len(shape) and shape[first] in english.BEFORE_PIECES:
        first += 1
    pieces, (before, after) = found.get(first), around(shape, index, index + 1)
    rest = around(shape, index, pieces.end if pieces else first)[1]
    if holds(english.SHARE, before) or ends(english.IN_RANGE, before) or starts(english.AFTER_A_SHARE, rest):
        return None
    if pieces and pieces.key:
        phrases = [*english.COUNT_OF_ALL, *english.COUNT_OF_NAMED * (not is_on_card)]
        phrases += [english.NAMED_IN_CONTENTS] * is_listed
        is_whole_name = pieces.kind or starts(english.AFTER_NAME, rest)
        return pieces if is_whole_name and fits(phrases, before, rest) else None
    if last := next((each for each in reversed(found.values()) if each.end <= index and each.key), None):
        phrases = [*english.NAME_THEN_COUNT]
        phrases += [english.NAME_THEN_COUNT_IN_CONTENTS] * (is_listed and last.first == 0)
        leading, _, between = before.rpartition("@ ")
        is_said = any(is_all(link, between) and starts(end, after) for link, end in phrases)
        return last if is_said and ends(english.BEFORE_NAME, leading) else None
    phrases = [*english.COUNT_OF_ALL, *[english.ALL_IN_CONTENTS] * is_listed]
    return pieces if pieces and fits(phrases, before, rest) else None


def _pieces(words: list[str], totals: Totals) -> Iterator[_Pieces]:
    end = 0
    for first, word in enumerate(words):
        if first >= end and ((name := totals.names.at(words, first)) or word in english.PIECES):
            end = name.end if name else first
            kind = english.PIECES.get(words[end], "") if end < len(words) else ""
            end += bool(kind)
            yield _Pieces(first, end, name.key if name else "", kind)


def _is_in_contents(sentence: Sentence) -> bool:
    """Whether a sentence starts a line of a list of what the game holds."""
    above = [f"{title} " for title in (*sentence.headings, *sentence.columns)]
    if sentence.opens == "paragraph" and ":" in sentence.words[:6]:
        above.append(spaced(sentence.words[: sentence.words.index(":")]))
    is_under = any(holds(english.CONTENTS, title) for title in above)
    return bool(sentence.opens) and is_under and not any(holds(english.SHARE, title) for title in above[-1:])
