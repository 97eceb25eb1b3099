"""Chooses an icon for a card. Only the card's own words count, so no other card can change the choice."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from generator.assets.icon_matching.vocabulary import Icons, vocabulary
from generator.assets.icon_matching.words import language_of, meanings, singulars, telling_words, words_in

_MOST_LETTERS = 300
_TAG = re.compile(r"<[^<>]*>|\{\{[^{}]*\}\}")
_PLAYING_CARD = re.compile(r"(\w+)-(?:of-)?(club|diamond|heart|spade)s?")


class Choice(NamedTuple):
    icon: str
    # False if nothing suited, and the icon is a plain ornament.
    is_match: bool


def choose_icon(name: str, kind: str = "", text: str = "", language: str = "", headings: str = "") -> Choice:
    """Choose by name, then type, then text. With no `language`, they and the deck's headings tell it."""
    parts = [words_in(_TAG.sub(" ", part[:_MOST_LETTERS])) for part in (name, kind, text)]
    language = language or language_of([*parts[0], *parts[1], *parts[2]], headings)
    icons = next(filter(None, _candidates(parts[0], parts[1], parts[2], language)), ())
    # Equally good icons are shared out by the name, so that a deck of swords has several.
    pool, seed = icons or vocabulary().neutral, " ".join(parts[0] or parts[2])
    is_plain = bool(icons) and len(parts[0]) == 1 and any(one in icons[0] for one in singulars(seed))
    return Choice(pool[0 if is_plain else crc32(seed.encode(errors="replace")) % len(pool)], bool(icons))


def _candidates(name: list[str], kind: list[str], text: list[str], language: str) -> Iterator[Icons]:
    """Yield sets of icons from the surest to the vaguest. Many are empty."""
    known = vocabulary()
    # A name may be in another language than its text.
    named = telling_words(name, language) or telling_words([word for word in name if len(word) > 6], "")
    yield from name_candidates(name, named)
    yield from (known.hints.get(word, ()) for word in named)
    kinds = telling_words(kind, language)
    yield from (known.things.get(word, ()) for word in kinds)
    if name:
        said = [part for word in text for part in meanings(word, language)[0]]
        # Rules mention all sorts of things that the card is not, so only what it does is taken from them.
        forms = (form for word in (*text, *said) for form in singulars(word))
        yield from (known.effects[form] for form in forms if form in known.effects)
    else:
        said = telling_words(text, language)
        yield from (known.things.get(word, ()) for word in said)
    yield from (known.hints.get(word, ()) for word in (kinds if name else (*kinds, *said)))


def name_candidates(words: list[str], telling: list[str]) -> Iterator[Icons]:
    """Yield the icons for a name as a whole, and then those for each thing that it names."""
    known, whole = vocabulary(), "-".join(words)
    if card := _PLAYING_CARD.fullmatch(whole):
        yield known.things.get(f"card-{card[1]}-{card[2]}s", ())
    if len(words) > 2:
        yield known.things.get(whole, ())
    present = {known.alike.get(word, word) for word in (*words, *telling)}
    for word in telling:
        noun = known.alike.get(word, word)
        others = present - {noun}
        yield tuple(icon for icon, before in known.qualified.get(noun, ()) if before <= others)
        yield known.things.get(word, ())
