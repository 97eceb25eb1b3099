"""Finds the places where prose is one slip from a name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.dictionary import is_word
from generator.checks.words.reading.names import Mention, Names
from generator.checks.words.reading.passages import WORD, Passage, Prose, has_inner_capital
from generator.checks.words.reading.sentences import Sentence, sentences_of
from generator.checks.words.reading.slips import is_changed_letter

# Before and after a word, these make it part of a file's name, an id or some code.
_JOINED_BEFORE, _JOINED_AFTER = re.compile(r"(?<=[^\W_][_.\\])"), re.compile(r"_[^\W_]|\(|\.[a-z]")
# Words of this length are seldom a slip apart by chance.
_LONG = 8


class Misspelling(NamedTuple):
    passage: Passage
    at: tuple[int, int]
    typed: str
    meant: str


def misspellings(prose: Prose, suspects: dict[str, list[str]], names: Names[str]) -> Iterator[Misspelling]:
    """Find where a suspect, put right as one of its words, makes a name."""
    for passage in prose.passages:
        for sentence in (
            () if suspects.keys().isdisjoint(WORD.findall(passage.text)) else sentences_of(passage)
        ):
            for index, token in enumerate(sentence.tokens):
                for meant in suspects.get(token[0], ()):
                    name = _name_made(sentence.words, index, meant, names)
                    if name and _is_slip(prose, sentence, index, meant, name, names.meanings[name.key][0]):
                        at, typed = sentence.at(name.first, name.end), sentence.typed(name.first, name.end)
                        yield Misspelling(passage, at, typed, names.meanings[name.key][0])
                        break


def _name_made(words: list[str], index: int, meant: str, names: Names[str]) -> Mention | None:
    """Give the name that a word would be part of once mended, if it is part of none as it stands."""
    now, mended = (
        next((name for name in names.within(each) if name.first <= index < name.end), None)
        for each in (words, [*words[:index], meant, *words[index + 1 :]])
    )
    return None if now else mended


def _is_slip(prose: Prose, sentence: Sentence, index: int, meant: str, name: Mention, written: str) -> bool:
    """Whether a word is more likely a slip than a word of its own."""
    token, word, is_english = sentence.tokens[index], sentence.words[index], prose.is_english
    if _JOINED_BEFORE.match(token.string, token.start()) or _JOINED_AFTER.match(token.string, token.end()):
        return False
    short, long = sorted((word, meant), key=len)
    ending = long[-1] if long[:-1] == short and long[-1] != long[-2] else ""
    rest = sentence.words[name.first : index] + sentence.words[index + 1 : name.end]
    if not all(other in english.COMMONEST for other in rest):
        # The rest of the name is good evidence, unless it is only "the" or the like. Grammar excuses it.
        is_inflected = ending == "s" or (not is_english and word[-1] != meant[-1])
        is_name = sentence.tokens[name.first][0][0].isupper() or token[0][0].isupper()
        if is_inflected or not is_name or len(meant) < 3:
            return False
        # "Attack roll" is no "Attack Role", and "Fire Mace" may be a thing beside the "Fire Mage".
        is_sure = token[0].istitle() and len(meant) > 3 and not is_changed_letter(word, meant)
        return is_sure or len(word) >= _LONG or not is_word(word)
    is_other_form = ending and (
        not is_english or (ending in english.ENDINGS and (long == word or len(meant) < 6))
    )
    if is_other_form or token[0].lower() in prose.words or prose.words[token[0]] > 2:
        return False
    # Capitals that the name lacks, or has alone, show another sort of word, such as an acronym.
    if has_inner_capital(token[0]) != any(map(has_inner_capital, WORD.findall(written))):
        return False
    if not _is_likely(sentence, index, meant, is_english) or _is_in_other_name(prose, sentence, index, rest):
        return False
    # A real word is meant, unless it is a long heading, or the name lacks or adds a double letter.
    is_heading = len(word) >= _LONG and len(sentence.words) == 1
    is_in_name = len(short) > 5 and _is_doubled(long, short) and not is_word(meant)
    return is_heading or is_in_name or not is_word(word)


def _is_in_other_name(prose: Prose, sentence: Sentence, index: int, rest: list[str]) -> bool:
    """Whether a word follows a hyphen, or is beside another rare word with a capital, as in a credit."""
    token, before = sentence.tokens[index], sentence.tokens[index - 1][0] * (index > 1)
    after = "".join(each[0] for each in sentence.tokens[index + 1 : index + 2])
    return token.string.endswith("-", 0, token.start()) or any(
        other.istitle() and prose.words[other] == 1 and other.lower() not in rest
        for other in (before, after * (after.lower() not in english.PIECES))
    )


def _is_likely(sentence: Sentence, index: int, meant: str, is_english: bool) -> bool:
    """Whether a name is long enough for this sort of slip, where it stands."""
    token, word = sentence.tokens[index], sentence.words[index]
    # A capital shows a name only within a sentence, and only in a language that keeps them for names.
    is_set_off = token.string.endswith(("*", "["), 0, token.start()) or len(sentence.words) == 1
    is_named = is_set_off or (is_english and index > 0 and sentence.tokens[index - 1][0].isalnum())
    if is_changed_letter(word, meant):
        is_same_ending = word[-1] == meant[-1] or (is_english and word[-1] not in english.ENDINGS)
        return is_same_ending and (is_english or is_set_off) and len(meant) >= (6 if is_named else 7)
    return _is_doubled(word, meant) or len(meant) >= (4 if is_named else 6)


def _is_doubled(word: str, other: str) -> bool:
    return any(word == other[: at + 1] + other[at:] for at in range(len(other)))
