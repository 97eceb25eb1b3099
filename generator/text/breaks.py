"""Finds where text may be divided: between lines, by Unicode's rules (UAX 14), and inside a word."""

import re
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from generator.diagnostics import Mistake

SOFT_HYPHEN = "\u00ad"
# Unicode allows a break after these, but +1/+1, 2–4 and x-ray are each read as one. A soft hyphen is
# left to `hyphen_places`, so that a word which needs no break is shaped whole.
_KEPT_WHOLE = re.compile(
    r"[-/–](?<=[!-~].)(?=[!-~])(?:(?<![^\W\d]{2}.)|(?![^\W\d]{2}))|[\u00ad\ud800-\udfff]"
)
# Any character but a letter, digit or space, unless it ends a word, joins two, or is the plus of a number.
_NOT_PLAIN = re.compile(
    r"[^A-Za-z0-9 ·](?<![^ ][.,:;!?](?= |$))(?<![A-Za-z]{2}-(?=[A-Za-z]{2}))(?<![A-Za-z]['.](?=[a-z]))"
    r"(?<!(?<![^ ])\+(?=[0-9]))"
)
_LEAST_BEFORE, _LEAST_AFTER, _SHORTEST, _LONGEST = 2, 3, 6, 100


def is_plain(text: str) -> bool:
    """Whether a paragraph may break after each space and hyphen, and nowhere else. Most are so."""
    return "  " not in text and not _NOT_PLAIN.search(text)


def plain_parts(text: str) -> list[str]:
    """Split part of a plain paragraph wherever it may break."""
    return text.replace(" ", " \0").replace("-", "-\0").removesuffix("\0").split("\0") if text else []


@cache
def _breakers(language: str) -> tuple[Any, Any, Any]:
    from icu4py.breakers import CharacterBreaker, LineBreaker
    from icu4py.locale import Locale

    # Strict rules keep small kana and the like from the start of a line.
    return LineBreaker, CharacterBreaker, Locale(language.partition("-")[0], "", None, {"lb": "strict"})


def line_breaks(text: str, language: str) -> list[int]:
    """The places in a paragraph after which a line may end. Thai and its like are split by dictionary."""
    breaker, _, rules = _breakers(language)
    return list(accumulate(map(len, breaker(_KEPT_WHOLE.sub("a", text), rules))))


def graphemes(text: str) -> list[str]:
    """Split text into what a reader takes for single characters: a letter with its accents, or a flag."""
    _, breaker, rules = _breakers("en")
    ends = accumulate(map(len, breaker(_KEPT_WHOLE.sub("a", text), rules)), initial=0)
    return [text[start:end] for start, end in pairwise(ends)]


@cache
def dictionary(language: str) -> Any:
    """The hyphenation patterns of a language."""
    import pyphen

    name = pyphen.language_fallback({"en": "en_US"}.get(language, language))
    if not name:
        hint = "Take out `hyphenate`, and type a soft hyphen (U+00AD) where a long word may break."
        raise Mistake("bad-value", f"Words in the language '{language}' cannot be hyphenated.", hint)
    return pyphen.Pyphen(lang=name, left=_LEAST_BEFORE, right=_LEAST_AFTER)


def hyphen_places(word: str, language: str | None) -> list[int]:
    """Where a hyphen may divide a word: at its soft hyphens or, without any, by the rules of `language`."""
    if SOFT_HYPHEN in word or not language:
        return [found.end() for found in re.finditer(rf"(?<=\S){SOFT_HYPHEN}(?=\S)", word)]
    return [
        letters.start() + place
        for letters in re.finditer(rf"[^\W\d_]{{{_SHORTEST},}}", word)
        if len(letters[0]) <= _LONGEST
        for place in dictionary(language).positions(letters[0])
        # A few patterns change the spelling at the break.
        if not place.data
    ]
