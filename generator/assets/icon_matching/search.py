"""Searches the bundled icons by word."""

from collections import Counter
from collections.abc import Sequence

from generator.assets.icon_matching.choice import name_candidates
from generator.assets.icon_matching.vocabulary import vocabulary
from generator.assets.icon_matching.words import language_of, singulars, telling_words, words_in
from generator.assets.icons import icon_names


def search_icons(typed: Sequence[str]) -> list[str]:
    """List the icons that suit the words: first those that a card of that name might get."""
    known, words = vocabulary(), words_in(" ".join(typed))
    telling = telling_words(words, language_of(words))
    best = next(filter(None, name_candidates(words, telling)), ())
    scores: Counter[str] = Counter()
    for word in dict.fromkeys([*telling, *filter(str.isalnum, words)]):
        scores.update(_scores(word, known.things.get(word) or known.hints.get(word, ())))
    return list(dict.fromkeys([*best, *sorted(scores, key=lambda name: (-scores[name], len(name), name))]))


def _scores(word: str, meant: Sequence[str]) -> dict[str, int]:
    """Score the icons for one word: most if it means them or is their noun, least if it is within a word."""
    forms, scores = set(singulars(word)), {}
    for name in icon_names():
        if not any(form in name for form in forms):
            continue
        parts = [not forms.isdisjoint(singulars(part)) for part in name.split("-")]
        if any(parts):
            scores[name] = 5 if parts[-1] else 4
        elif len(word) > 3 and word in name:
            scores[name] = 1
    return scores | dict.fromkeys(meant, 6)
