"""The fields for which the default layout has no place of its own, and how each is set."""

from collections.abc import Callable
from typing import NamedTuple

from generator.components.unusable_values import UnusableValues
from generator.geometry import MM
from generator.model.card import STANDARD_FIELDS, Card, Deck, is_control_field
from generator.model.game import Game
from generator.templating.views import CardView

_SHORT = 16
_CONTENT = ("text", "art", "icon")
# How many stats stand side by side, by their number; four from there on.
_ACROSS = (1, 1, 2, 3, 4, 3, 3)
# Rough widths at sizes that are still easy to read: a letter of a label and of a value, and a stat's frame.
_LABEL_LETTER, _VALUE_LETTER, _FRAME = 1 * MM, 1.35 * MM, 1.6 * MM
_SHARE_OF_THE_CARD = 0.87


class Stat(NamedTuple):
    name: str
    label: str
    value: object
    # Whether the field is short on every card of the deck, so that it has one place on all of them.
    short: bool


class DeckStats:
    def __init__(
        self, deck: Deck, game: Game, unusable: UnusableValues, view: Callable[[Card], CardView]
    ) -> None:
        self._unusable, self._view = unusable, view
        self._room = deck.settings.trim.width * _SHARE_OF_THE_CARD
        self.labels = {
            name: _label(heading)
            for name, heading in deck.labels.items()
            if name in unusable.fields
            or not (name in STANDARD_FIELDS or is_control_field(name) or game.is_rule_field(name))
        }
        values: dict[str, set[str]] = {name: set() for name in self.labels}
        for card in deck.cards if self.labels else ():
            for name, value in self._values(card).items():
                values[name].add(str(value))
        longest = {name: max(map(len, [label, *values[name]])) for name, label in self.labels.items()}
        long = {_stem(name) for name, length in longest.items() if length > _SHORT}
        # The room that each short field needs for its longest word.
        self._widths = {
            name: _FRAME
            + max(_longest_word({label}) * _LABEL_LETTER, _longest_word(values[name]) * _VALUE_LETTER)
            for name, label in self.labels.items()
            if _stem(name) not in long
        }
        # Whether no card has text, a long stat or a picture.
        has_long_stats = any(values[name] for name in self.labels.keys() - self._widths)
        self.all_bare = not has_long_stats and not any(
            card.stand_ins.get(role, role) in card.fields for card in deck.cards for role in _CONTENT
        )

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
        return [Stat(name, self.labels[name], value, name in self._widths) for name, value in values.items()]

    def columns(self, stats: list[Stat]) -> int:
        """How many of a card's short stats fit side by side."""
        widths = [self._widths[stat.name] for stat in stats if stat.short]
        if not widths:
            return 1
        fitting = int(self._room / max(widths))
        return max(1, min(_ACROSS[len(widths)] if len(widths) < len(_ACROSS) else 4, fitting))


def _stem(field: str) -> str:
    """A field's name without its number, by which `clue_1` and `clue_2` stay together."""
    return field.rstrip("0123456789") or field


def _label(heading: str) -> str:
    words = heading.lstrip(":").replace("_", " ")
    return words[:1].upper() + words[1:]


def _longest_word(texts: set[str]) -> int:
    return max((len(word) for text in texts for word in text.split()), default=0)
