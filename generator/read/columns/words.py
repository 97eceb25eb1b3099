"""What a heading, a tab's name or a row's label says, going by the vocabulary."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from generator.read.columns.headings import KNOWN_FIELDS, meaning
from generator.read.columns.values import is_unspaced
from generator.read.columns.vocabulary import LANGUAGES

# Where a heading has words of several, the earlier field is meant: `Flavour text` is flavour.
_FIELDS = ("back_text", "notes", "flavor", "art", "count", "cost", "type", "name", "text")
LONGEST_HEADING = 60


class Sense(NamedTuple):
    """A field that a heading may mean. The lower sense is the likelier."""

    # Whether the heading has other words too, which may change its meaning: `Gold count`.
    is_partial: bool
    # Its word's place among the field's words in their language.
    rank: int
    field: str


def _folded(text: str) -> str:
    text = text.casefold()
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _words(key: str) -> dict[str, int]:
    """Every language's words under a key, each with its rank."""
    ranked = [
        (rank, word) for words in LANGUAGES.values() for rank, word in enumerate(words.get(key, "").split())
    ]
    words = {_folded(word): rank for rank, word in sorted(ranked, reverse=True)}
    return words | _words("card") if key == "filler" else words


@cache
def _all_words() -> frozenset[str]:
    return frozenset(word for key in (*_FIELDS, "amount", "filler", "other", "total") for word in _words(key))


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """`Card Qty`, `cardQty` and `Kartenanzahl` are two words each. So is `カード名`."""
    spaced = _folded(re.sub(r"(?<=[a-z])(?=[A-Z])|\(s\)", " ", re.sub(r"(?<=\b\w)\.(?=\w)", "", text)))
    return tuple(part for word in re.findall(r"[^\W\d_]+|\d+|#", spaced) for part in _parts(word))


def _parts(word: str) -> list[str]:
    known = _all_words()
    if word in known:
        return [word]
    if any(map(is_unspaced, word)):
        longest_first = sorted((one for one in known if one in word), key=lambda one: (-len(one), one))
        return [part for part in re.split(f"({'|'.join([*longest_first, '$'])})", word) if part]
    for start in range(4, len(word) - 2):
        if word[:start] in _words("filler") and word[start:] in known:
            return [word[:start], word[start:]]
    return [word]


@lru_cache(maxsize=4096)
def senses(heading: str) -> tuple[Sense, ...]:
    """The fields that a heading may mean, the likeliest first. `Nombre` is a name or a count."""
    words = words_of(heading) if len(heading) <= LONGEST_HEADING else ()
    found = []
    for field in _FIELDS:
        own = _words(field)
        if ranks := [own[word] for word in words if word in own]:
            # `Back image` and `Flavour text` say no more than `Back` and `Flavour`.
            beside = {"back_text": ("text", "art"), "flavor": ("text",), "art": ("name",)}.get(field, ())
            is_plain = all(any(word in _words(key) for key in (field, "filler", *beside)) for word in words)
            found.append(Sense(not is_plain, min(ranks), field))
    if len(words) == 1 and words[0] in _words("card"):
        found.append(Sense(False, LONGEST_HEADING, "name"))
    return tuple(found)


def fields_named(cell: str, partly: bool = False) -> set[str]:
    """The field, if any, that a cell would name as a heading. `other` stands for any everyday heading."""
    if not cell or len(cell) > LONGEST_HEADING:
        return set()
    if meaning(cell) in KNOWN_FIELDS:
        return {meaning(cell)}
    named = [sense.field for sense in senses(cell) if partly or not sense.is_partial]
    return (
        {"name" if "name" in named[:2] else named[0]}
        if named
        else ({"other"} if says(cell, "other") or says(cell, "answer") else set())
    )


def says(text: str, key: str) -> bool:
    """Whether `text` has a word under `key`, and beside it nothing but filler and numbers."""
    words = words_of(text) if len(text) <= LONGEST_HEADING else ()
    others = [word for word in words if word not in _words(key)]
    return len(others) < len(words) and all(word in _words("filler") or word.isdecimal() for word in others)


def has_word(text: str, key: str) -> bool:
    return len(text) <= LONGEST_HEADING and not _words(key).keys().isdisjoint(words_of(text))


def is_only_in(language: str, heading: str) -> bool:
    """Whether a heading has a word of this language that English lacks."""
    own, english = (set(_folded(" ".join(LANGUAGES[one].values())).split()) for one in (language, "English"))
    return not (own - english).isdisjoint(words_of(heading[:LONGEST_HEADING]))
