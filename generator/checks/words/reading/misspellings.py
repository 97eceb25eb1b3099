"""Finds the places where prose is one slip from a name."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.names import Mention, Names
from generator.checks.words.reading.passages import WORD, Passage, Prose
from generator.checks.words.reading.sentences import Sentence, sentences_of
from generator.checks.words.reading.slips import is_changed_letter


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
                    if name and _is_slip(prose, sentence, index, meant, name):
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


def _is_slip(prose: Prose, sentence: Sentence, index: int, meant: str, name: Mention) -> bool:
    """Whether a word is more likely a slip than a word of its own."""
    token, word, is_english = sentence.tokens[index], sentence.words[index], prose.is_english
    short, long = sorted((word, meant), key=len)
    ending = long[-1] if long[:-1] == short and long[-1] != long[-2] else ""
    rest = sentence.words[name.first : index] + sentence.words[index + 1 : name.end]
    if not all(other in english.COMMONEST or (len(other) < 4 and prose.words[other] > 2) for other in rest):
        # The rest of the name is good evidence, unless it is only "the" or the like. Grammar excuses it.
        is_inflected = not is_english and word[-1] != meant[-1]
        is_name = sentence.tokens[name.first][0][0].isupper() or token[0][0].isupper()
        return is_name and len(meant) > 2 and ending != "s" and not is_inflected
    is_other_form = ending and (
        not is_english or (ending in english.ENDINGS and (long == word or len(meant) < 6))
    )
    if is_other_form or token[0].lower() in prose.words or prose.words[token[0]] > 2:
        return False
    # After a hyphen, it is half of another word.
    if token.string.endswith("-", 0, token.start()):
        return False
    before = sentence.tokens[index - 1][0] if index else ""
    after = "".join(each[0] for each in sentence.tokens[index + 1 : index + 2])
    # Beside another rare word with a capital, it is part of some other name, such as a playtester's.
    beside = (before * (index > 1), after * (after.lower() not in english.PIECES))
    if any(other.istitle() and prose.words[other] == 1 and other.lower() not in rest for other in beside):
        return False
    # A capital shows a name only within a sentence, and only in a language that keeps them for names.
    is_set_off = token.string.endswith(("*", "["), 0, token.start()) or len(sentence.words) == 1
    is_named = is_set_off or (is_english and before.isalnum())
    if is_changed_letter(word, meant):
        is_same_ending = word[-1] == meant[-1] or (is_english and word[-1] not in english.ENDINGS)
        return is_same_ending and (is_english or is_set_off) and len(meant) >= (6 if is_named else 7)
    is_doubled = len(word) > len(meant) and any(
        word == meant[: at + 1] + meant[at:] for at in range(len(meant))
    )
    return is_doubled or len(meant) >= (4 if is_named else 6)
