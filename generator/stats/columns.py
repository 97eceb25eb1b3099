"""Tells which of a deck's fields hold numbers or kinds, and counts their values."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.arithmetic.numbers import Number, read_number
from generator.model.card import Card, is_control_field
from generator.read.columns.values import is_picture, is_sentence, is_serial, mostly
from generator.templating.deck_query import DeckQuery, key_of

_NO_FIGURES = ("name", "text", "flavor", "art", "icon", "back_art", "back_text")
_SERIAL = re.compile(r"(?:^|_)(?:id|index|serial)$|^(?:card_?)?(?:#|n[or°º]\.?|num|number|nummer)$")
_BETWEEN_TAGS = re.compile(r" ?[,;] ?| [/|] ")
# What is typed for "does not apply".
NOTHING = {"-", "–", "—", "--", "/", "n/a", "na", "none", "null"}
_LONGEST_KIND = 40


class Column(NamedTuple):
    field: str
    label: str
    is_numeric: bool
    # Whether a cell may list several values, as in "Elf, Warrior".
    has_tags: bool = False


class Tally(NamedTuple):
    """How many copies have each value."""

    numbers: Counter[Number]
    words: Counter[str]
    blank: int


def columns_of(query: DeckQuery) -> list[Column]:
    """List the fields that are worth figures. The cost and the type come first, and sparse ones last."""
    deck, first = query.deck, (query.find("cost"), query.find("type"))
    left_out = set(map(query.find, _NO_FIGURES))
    fields = [name for name in deck.labels if not is_control_field(name) and name not in left_out]
    if len(deck.reading.sheets) > 1:
        fields.append("pg_sheet")
    filled = Counter(field for card in deck.cards for field in card.fields)
    fields.sort(key=lambda field: (field not in first, 0 < 4 * filled[field] < len(deck.cards)))
    found = [_column(query, field) for field in fields]
    if deck.settings.kind == "die" and query.find("value") == "name":
        found.insert(0, Column("name", "Face", mostly(_is_number, [card.name for card in deck.cards])))
    return list(filter(None, found))


def _is_number(words: str) -> bool:
    return read_number(words) is not None


def _column(query: DeckQuery, field: str) -> Column | None:
    cards, label = query.deck.cards, query.label(field)
    if any(isinstance(card.fields.get(field), dict) for card in cards):
        return None
    values = [words for card in cards for words in query.words(card, field) if words.lower() not in NOTHING]
    if mostly(_is_number, values):
        # Numbering the rows says nothing of the cards, but a short deck may well score 1, 2, 3.
        is_numbering = _SERIAL.search(field) or (len(set(values)) > 20 and is_serial(values))
        return None if is_numbering and len(set(values)) > len(values) / 2 else Column(field, label, True)
    if not values or mostly(
        lambda it: len(it) > _LONGEST_KIND or is_sentence(it) or is_picture(it), values, 0.3
    ):
        return None
    tags = [tag for words in values for tag in _BETWEEN_TAGS.split(words)]
    has_tags = len(set(tags)) < len(set(values))
    kinds = len(set(map(str.casefold, tags if has_tags else values)))
    is_constant = kinds == 1 and len(values) == len(cards)
    repeats = kinds <= 0.6 * len(values) or (field == query.find("type") and kinds <= 12)
    return Column(field, label, False, has_tags) if repeats and not is_constant else None


def values_on(query: DeckQuery, card: Card, column: Column) -> list[str]:
    values = query.words(card, column.field)
    if column.has_tags:
        return [tag for value in values for tag in _BETWEEN_TAGS.split(value) if tag]
    return values


def tally(query: DeckQuery, cards: Sequence[Card], column: Column) -> Tally:
    numbers: Counter[Number] = Counter()
    words: Counter[str] = Counter()
    spellings: dict[object, str] = {}
    blank = 0
    for card in cards:
        values = values_on(query, card, column)
        blank += 0 if values else card.count
        for key, value in {key_of(value): value for value in values}.items():
            if column.is_numeric and not isinstance(key, str):
                numbers[key] += card.count
            else:
                words[spellings.setdefault(key, value)] += card.count
    return Tally(+numbers, +words, blank)
