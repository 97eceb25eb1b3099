"""Turns a name or a sentence into English words that the vocabulary knows, the most telling first."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from generator.assets.icon_matching.vocabulary import ENGLISH, folded, vocabulary

_WORD_OR_BREAK = re.compile(r"[^\W\d_]+(?:'s\b)?|\d+|[,:;(/.!?–—]| - ")
_JOINED = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
# Each ending, and what may have stood in its place.
_PLURALS = (("'s", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_AFTER_E = ("ing", "ed", "er", "or", "ion", "y", "ous", "ation")
_ADDED = ("ly", "ness", "ful", "ment", "en", "ish", "ic", "ist", "ess", "ling", "ry", "sman", "man")
_DERIVED = (*((end, "e") for end in _AFTER_E), *((end, "") for end in _AFTER_E + _ADDED), ("ied", "y"))
_SHORTEST_STEM, _LONGEST_WORD = 4, 40


def words_in(text: str) -> list[str]:
    """Split text into folded words, numbers, and the marks that end a phrase."""
    return _WORD_OR_BREAK.findall(folded(_JOINED.sub(" ", text)))


@lru_cache(maxsize=50_000)
def _votes(word: str) -> tuple[str, ...]:
    """List the languages that have a word. One that has it as a small word is listed twice."""
    known = vocabulary()
    votes = [language for language, signs in known.signs.items() if word in signs] * 2
    if len(word) > 2:
        votes += [ENGLISH] * bool(_as_english(word))
        votes += [language for language, words in known.translations.items() if word in words]
    return tuple(votes)


@lru_cache(maxsize=64)
def _votes_of_headings(headings: str) -> list[str]:
    """A deck in any language may have English headings, so only the others count."""
    return [one for word in words_in(headings) if ENGLISH not in _votes(word) for one in _votes(word)]


def language_of(words: list[str], headings: str = "") -> str:
    """Tell a card's language by its words. Empty if none is known."""
    votes = Counter(chain(*map(_votes, words), _votes_of_headings(headings)))
    return max(votes, key=lambda language: (votes[language], language == ENGLISH), default="")


def singulars(word: str) -> list[str]:
    if not word.endswith(("s", "men")):
        return [word]
    return [word, *(word[: -len(end)] + stem for end, stem in _PLURALS if word[2:].endswith(end))]


def _stems(word: str) -> Iterator[str]:
    for form in singulars(word):
        for ending, restored in _DERIVED:
            if form.endswith(ending) and len(stem := form[: -len(ending)] + restored) >= _SHORTEST_STEM:
                yield stem
                if stem[-1] == stem[-2] and ending in ("ing", "ed", "er"):
                    yield stem[:-1]


def _as_english(word: str) -> str | None:
    return next(filter(vocabulary().words.__contains__, singulars(word)), None)


def _derived(word: str) -> tuple[str, ...]:
    """Read `healer` as `heal`, or `frostwolf` as `frost` and `wolf`."""
    if stem := next(filter(vocabulary().words.__contains__, _stems(word)), None):
        return (stem,)
    for cut in range(3, len(word) - 2):
        first = _as_english(word[:cut])
        last = first and _as_english(word[cut:])
        # Two short words meet by chance, as in `car` and `pet`.
        if first and last and (len(first) > 3 or (len(last) > 3 and last in vocabulary().things)):
            return first, last
    ends = (_as_english(word[cut:]) for cut in range(4, len(word) - 4) if "tion" not in word[cut:])
    starts = (word[:cut] for cut in range(len(word) - 3, 4, -1))
    return next(((part,) for part in (*ends, *starts) if part in vocabulary().things and part), ())


def _respelt(word: str, language: str, row: str) -> Iterator[str]:
    """Yield the word, and what each of a row's changes of ending makes of it."""
    yield word
    for ending, _, restored in (each.partition(">") for each in vocabulary().grammar[row][language]):
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + restored) > 2:
            yield stem


def _translated(word: str, language: str) -> str | None:
    known = vocabulary().translations[language]
    return next((known[form] for form in _respelt(word, language, "endings") if form in known), None)


def _cognate(word: str, language: str) -> str | None:
    """Read `crypte` as `crypt`. A short word is more likely to look English by chance than by kinship."""
    forms = (form for one in singulars(word) for form in _respelt(one, language, "cognates"))
    return next((form for form in forms if len(form) > 4 and form in vocabulary().words), None)


def _translated_compound(word: str, language: str) -> tuple[str, ...]:
    if "compounds" not in vocabulary().grammar["order"][language]:
        return ()
    starts = (_translated(word[:cut], language) for cut in range(len(word) - 3, 2, -1))
    tails = (word[cut:] for cut in range(3, len(word) - 3))
    ends = (_translated(tail, language) or _cognate(tail, language) for tail in tails)
    return tuple(filter(None, [next(filter(None, starts), None), next(filter(None, ends), None)]))


@lru_cache(maxsize=50_000)
def meanings(word: str, language: str) -> tuple[tuple[str, ...], str]:
    """Find the known English words that a word is made of, and the language that it proved to be in."""
    translations = vocabulary().translations
    if len(word) > _LONGEST_WORD:
        return (), language
    if language in translations:
        found = _translated(word, language) or _cognate(word, language)
        return (found,) if found else _translated_compound(word, language), language
    if found := _as_english(word):
        return (found,), language
    others = () if language or len(word) < 4 else translations
    for other in others:
        if word in translations[other]:
            return (translations[other][word],), other
    if parts := _derived(word):
        return parts, language
    for other in others if len(word) > 5 else ():
        parts = (found,) if (found := _translated(word, other)) else _translated_compound(word, other)
        if found or len(parts) > 1:
            return parts, other
    return (), language


def telling_words(words: list[str], language: str) -> list[str]:
    """List the known words, phrase by phrase, with each phrase's noun before what describes it."""
    grammar = vocabulary().grammar
    breaks = vocabulary().breaks.get(language, vocabulary().breaks[ENGLISH])
    phrases: list[list[str]] = [[]]
    spoken, rest = language, list(words)
    while rest:
        word = rest.pop(0)
        if word in breaks or not word[0].isalnum():
            phrases.append([])
        elif rest and (pair := _as_english(f"{word}-{rest[0]}")):
            phrases[-1].append(pair)
            del rest[0]
        else:
            parts, found_in = meanings(word, language)
            phrases[-1] += parts
            spoken = spoken or found_in
    step = 1 if "noun-first" in grammar["order"].get(spoken, ()) else -1
    return [word for phrase in phrases for word in phrase[::step]]
