"""Tells what a heading, a tab's name or a row's label says, or is a slip for, going by the vocabulary."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from typing import NamedTuple

from generator.diagnostics.spelling import is_slip
from generator.read.columns.headings import ALIASES, KNOWN_FIELDS, meaning
from generator.read.columns.values import is_unspaced
from generator.read.columns.vocabulary import LANGUAGES

# Where a heading has words of several, the earlier field is meant: `Flavour text` is flavour.
_FIELDS = ("back_text", "notes", "flavor", "art", "count", "cost", "type", "icon", "name", "text")
# `Back image` and `Flavour text` say no more than `Back` and `Flavour`.
_HARMLESS = {"back_text": ("text", "art"), "flavor": ("text",), "art": ("name",), "icon": ("name",)}
LONGEST_HEADING = 60
# Words that are one letter from a field of ours, and that a game may well mean.
_REAL_WORDS = """
    att act aft ant apt arc ark arm arts cart dart part fame game same tame mount court county coast cast cult
    colt coat host lost most post core scare scope scorn shore spore store snore next test tent hype tape
    iron icons favor favour flavors nodes votes motes noted quality tile tithe titles mage cards ward hard
    yard care cord rule role roles runes ruler mules bond bony bodies desk copier original origins colony
"""
_LIKELY_FIELDS = sorted(name for name in KNOWN_FIELDS | ALIASES.keys() if len(name) > 3 or name == "art")


class Sense(NamedTuple):
    """A field that a heading may mean. The lower sense is the likelier."""

    # Whether the heading has other words too, which may change its meaning: `Gold count`.
    is_partial: bool
    # Its word's place among the field's words in their language.
    rank: int
    field: str


def folded(text: str) -> str:
    """Put text in lower case, without accents."""
    text = text.casefold()
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _words(key: str) -> dict[str, int]:
    """Gather every language's words under a key, each with its rank."""
    ranked = [pair for words in LANGUAGES.values() for pair in enumerate(words.get(key, "").split())]
    words = {folded(word): rank for rank, word in sorted(ranked, reverse=True)}
    return words | _words("card") | _words("cards") if key == "filler" else words


@cache
def _all_words() -> frozenset[str]:
    return frozenset(word for key in (*_FIELDS, "amount", "filler", "other", "total") for word in _words(key))


@lru_cache(maxsize=4096)
def _split_words(text: str) -> tuple[str, ...]:
    """Split text into folded words. `Card Qty`, `cardQty`, `Kartenanzahl` and `カード名` are two each."""
    spaced = folded(re.sub(r"(?<=[a-z])(?=[A-Z])|\(s\)", " ", re.sub(r"(?<=\b\w)\.(?=\w)", "", text)))
    return tuple(part for word in re.findall(r"[^\W\d_]+|\d+|#", spaced) for part in _split_compound(word))


def _split_compound(word: str) -> list[str]:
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
    """List the fields that a heading may mean, the likeliest first. `Nombre` is a name or a count."""
    words = _split_words(heading) if len(heading) <= LONGEST_HEADING else ()
    found = []
    for field in _FIELDS:
        own = _words(field)
        if ranks := [own[word] for word in words if word in own]:
            keys = (field, "filler", *_HARMLESS.get(field, ()))
            is_plain = all(any(word in _words(key) for key in keys) for word in words)
            found.append(Sense(not is_plain, min(ranks), field))
    if len(words) == 1 and words[0] in _words("card"):
        found.append(Sense(False, LONGEST_HEADING, "name"))
    return tuple(found)


def fields_named(cell: str, partly: bool = False) -> set[str]:
    """Give the field, if any, that a cell would name as a heading. `other` is any everyday heading."""
    if not cell or len(cell) > LONGEST_HEADING:
        return set()
    if meaning(cell) in KNOWN_FIELDS:
        return {meaning(cell)}
    named = [sense.field for sense in senses(cell) if partly or not sense.is_partial]
    if named:
        return {"name" if "name" in named[:2] else named[0]}
    return {"other"} if says(cell, "other") or says(cell, "answer") else set()


def says(text: str, key: str) -> bool:
    """Whether `text` has a word under `key`, and beside it nothing but filler and numbers."""
    words = _split_words(text) if len(text) <= LONGEST_HEADING else ()
    others = [word for word in words if word not in _words(key)]
    return len(others) < len(words) and all(word in _words("filler") or word.isdecimal() for word in others)


def has_word(text: str, key: str) -> bool:
    return len(text) <= LONGEST_HEADING and not _words(key).keys().isdisjoint(_split_words(text))


def is_only_in(language: str, heading: str) -> bool:
    """Whether a heading has a word of this language that English lacks."""
    own, english = (set(folded(" ".join(LANGUAGES[one].values())).split()) for one in (language, "English"))
    return not (own - english).isdisjoint(_split_words(heading[:LONGEST_HEADING]))


def slip_of(name: str, common: Collection[str] = ()) -> str:
    """Find the heading, or the one of the deck's `common` fields, that `name` is a slip for. '' if none."""
    if name in ALIASES:
        return name
    if name in _REAL_WORDS.split() or len(name) < 3 or not name[-1].isalpha() or not name.isascii():
        return ""
    # `Texte` and `Titel` are spelt as they should be.
    if fields_named(name, partly=True):
        return ""
    for known in _LIKELY_FIELDS:
        if is_slip(name, known) and name != known.replace("_", ""):
            return known
    # `wood` beside `food` is no slip, so among the deck's own fields a changed letter doesn't count.
    rearranged = [other for other in common if len(other) != len(name) or sorted(other) == sorted(name)]
    return next((other for other in rearranged if len(other) > 3 and is_slip(name, other)), "")
