"""The fields for which the default layout has no place of its own, and how each is set."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from generator.components.unusable_values import UnusableValues
from generator.geometry import CARD_SIZES, MM
from generator.model.card import STANDARD_FIELDS, Card, Deck, is_control_field
from generator.model.game import Game
from generator.model.nouns import name_from
from generator.model.translated import Translated, on_both, original
from generator.templating.views import CardView

_SHORT = 16
_NAMES_A_FILE = ("art", "back_art", "icon", "layout", "back_layout")
_FIGURE, _LABEL_OF_A_FIGURE = re.compile(r"[-+−–]?(?:[0-9]{1,3}|[Xx*?])?[+*%]?"), 8
_ADDRESS = re.compile(r"https?://\S+|[^\n]{1,200}\.(?:png|jpe?g|svg|gif|webp|psd|pdf)", re.IGNORECASE)
_SERIAL = re.compile(
    r"\b(?:card)?(?:id|index|[ií]ndice|serial)\b|^(?:card ?)?(?:#|n[or°º]\.?|nummer)$", re.IGNORECASE
)
# Headings of what the designer keeps for making the cards.
_WORKING = re.compile(
    r"\b(?:url|filename|(?:file|image|img|icon) ?(?:name|path)|(?:image|img|art) ?(?:description|prompt))\b",
    re.IGNORECASE,
)
# A word that is the same on this many cards, and on all, tells a player nothing about one of them.
_ENOUGH_TO_BE_CONSTANT = 12
_MOST_ACROSS, _LABEL_ON_A_LINE = 4, 14
# Rough widths at sizes that are still easy to read: a letter of a label and of a value, and a stat's frame.
_LABEL_LETTER, _VALUE_LETTER, _FRAME = 1 * MM, 1.5 * MM, 2.2 * MM
_SHARE_OF_THE_CARD = 0.82


class Stat(NamedTuple):
    name: str
    label: str
    value: object
    # Whether the field is short on every card of the deck, so that it has one place on all of them.
    short: bool


class DeckStats:
    def __init__(
        self,
        deck: Deck,
        game: Game,
        unusable: UnusableValues,
        view: Callable[[Card], CardView],
        placed: Callable[[Card], Collection[str]] | None = None,
    ) -> None:
        """`placed` gives the fields that a card's layout prints in places of their own."""
        self._placed = placed
        self._unusable, self._view, self._headings = unusable, view, deck.labels
        self._phrases = game.phrases
        scale = min(deck.trim) / CARD_SIZES["poker"].width
        # Type is smaller on a small card, but not in proportion.
        self._room = deck.trim.width * _SHARE_OF_THE_CARD / min(max(scale, 0.85), 1)
        with_places = STANDARD_FIELDS.union(deck.reading.more_text)
        self.labels = {
            name: on_both(_label, heading)
            for name, heading in deck.labels.items()
            if name in unusable.fields
            or not (name in with_places or is_control_field(name) or game.is_rule_field(name))
        }
        # Whether its cards name colours of their own.
        self.has_colors = "color" in deck.labels and "color" not in self.labels
        values: dict[str, set[str]] = {name: set() for name in self.labels}
        filled = dict.fromkeys(self.labels, 0)
        for card in deck.cards if self.labels else ():
            for name, value in self._values(card).items():
                values[name].add(value if isinstance(value, Translated) else str(value))
                filled[name] += 1
        longest = {name: max(map(len, [label, *values[name]])) for name, label in self.labels.items()}
        long = {_stem(name) for name, length in longest.items() if length > _SHORT}
        # The room that each short field needs for its label and its longest word.
        self._widths = {
            name: _FRAME + max(_label_width(label), _longest_word(values[name]) * _VALUE_LETTER)
            for name, label in self.labels.items()
            if _stem(name) not in long
        }
        # What is no part of play is set small: serial numbers, addresses, and names of missing pictures.
        self.minor = {
            name
            for name, label in self.labels.items()
            if _is_minor(original(label), original(values[name]), len(deck.cards))
            or (
                filled[name] == len(deck.cards) >= _ENOUGH_TO_BE_CONSTANT
                and _is_one_word(original(values[name]))
            )
            or (name in unusable.fields and name in _NAMES_A_FILE and all(map(str.isascii, values[name])))
        }
        # The characters in each short field's longest value.
        self.lengths = {name: max(map(len, values[name]), default=1) for name in self._widths}
        # The fields that are small numbers under a short label, and so fit a badge.
        letters = _LABEL_OF_A_FIGURE * min(scale + 0.02, 1)
        self.figures = {
            name
            for name in self._widths
            if len(self.labels[name]) <= letters and all(map(_FIGURE.fullmatch, values[name]))
        }

    def label_of(self, field: str) -> str:
        label: str = on_both(_label, self._headings.get(field, field))
        return label if isinstance(label, Translated) else name_from(self._phrases, label, label)

    def _values(self, card: Card) -> dict[str, object]:
        placed, as_words = card.stand_ins.values(), self._unusable.as_words(card)
        return {
            name: as_words.get(name) or self._view(card)[name]
            for name in self.labels
            if name in as_words
            or (name in card.fields and name not in placed and name not in self._unusable.fields)
        }

    def of(self, card: Card) -> list[Stat]:
        values = self._values(card) if self.labels else {}
        for name in self._placed(card) if self._placed and values else ():
            values.pop(name, None)
        return [Stat(name, self.labels[name], value, name in self._widths) for name, value in values.items()]

    def columns(self, stats: Sequence[Stat]) -> int:
        """How many of a card's short stats stand side by side, in as few and as even rows as will do."""
        widths = [self._widths[stat.name] for stat in stats if stat.short]
        if not widths:
            return 1
        fitting = max(1, min(int(self._room / max(widths)), _MOST_ACROSS))
        return math.ceil(len(widths) / math.ceil(len(widths) / fitting))

    def rows(self, stats: Sequence[Stat]) -> int:
        return math.ceil(len(stats) / self.columns(stats))


def _is_minor(label: str, values: set[str], cards: int) -> bool:
    is_serial = len(values) > max(0.5 * cards, 3) and _SERIAL.search(label) is not None
    # A few cells may say "to do" in a column of addresses.
    are_addresses = len([value for value in values if _ADDRESS.fullmatch(value)]) >= 0.75 * len(values)
    return are_addresses or bool(_WORKING.search(label)) or (is_serial and max(map(len, values)) <= _SHORT)


def _is_one_word(values: set[str]) -> bool:
    return len(values) == 1 and all(value.isalpha() and 1 < len(value) <= _SHORT for value in values)


def _label_width(label: str) -> float:
    return _LABEL_LETTER * (len(label) if len(label) <= _LABEL_ON_A_LINE else _longest_word({label}))


def _stem(field: str) -> str:
    """A field's name without its number, by which `clue_1` and `clue_2` stay together."""
    return field.rstrip("0123456789") or field


def _label(heading: str) -> str:
    words = heading.lstrip(":").replace("_", " ")
    return words[:1].upper() + words[1:]


def _longest_word(texts: set[str]) -> int:
    return max((len(word) for text in texts for word in text.split()), default=0)
