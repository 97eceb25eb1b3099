"""The faces of a game's decks."""

from typing import TYPE_CHECKING, NamedTuple

from generator.faces.component import Component, Subject
from generator.faces.face import Face
from generator.model.card import CONTROL_FIELDS, STANDARD_FIELDS, Card, Deck, is_control_field
from generator.model.options import Kind
from generator.theme.layout import Layout
from generator.theme.views import CardView

if TYPE_CHECKING:
    from generator.faces.composer import Composer

_ALWAYS_THERE = STANDARD_FIELDS | CONTROL_FIELDS | {"rules"}
_SHORT_STAT = 16


class Stat(NamedTuple):
    """A field for which the default layout has no place of its own."""

    name: str
    label: str
    value: object
    short: bool


def is_game_rule(field: str, has_days: bool) -> bool:
    """Whether a Days game plays from this field, and so prints it as `card.rules`."""
    return has_days and (field in ("play", "day") or field.startswith(("play_", "play.")))


class CardFaces:
    def __init__(self, composer: "Composer") -> None:
        self._composer = composer
        self._has_days = composer.game.settings.days is not None
        self._stat_labels: dict[str, dict[str, str]] = {}
        self._unread: dict[tuple[str, Layout, Layout], tuple[str, ...]] = {}
        self._layouts: dict[tuple[str, bool, str, str], Layout | None] = {}

    def component(self, deck: Deck, card: Card, count: int) -> Component:
        shape, reported = deck.settings.shape, len(self._composer.problems)
        front, back = self.face(deck, card), self.face(deck, card, back=True)
        kind: Kind = "tokens" if shape else "cards"
        item, unread = deck.item(card), self._unread_fields(deck, card)
        if not front.marks and len(self._composer.problems) == reported and self._is_sound(deck, card):
            unread += ("name",)
        return Component(item, card.name, kind, count, front, back, card.source, shape, deck, card, unread)

    def _is_sound(self, deck: Deck, card: Card) -> bool:
        layout = self.layout(deck, card)
        return bool(layout and layout.sound and deck.whole)

    def _unread_fields(self, deck: Deck, card: Card) -> tuple[str, ...]:
        front, back = self.layout(deck, card), self.layout(deck, card, back=True)
        if not (front and back and front.sound and back.sound):
            return ()
        if (deck.id, front, back) not in self._unread:
            needs = {*front.root.needs, *back.root.needs}
            # A name may be only for messages and look-ups.
            read = {"name", *(self.stat_labels(deck) if ("stats",) in needs else ())}
            self._unread[deck.id, front, back] = tuple(
                name
                for name in deck.labels
                if not (name in read or needs & {("card",), ("card", name)})
                and not (is_control_field(name) or is_game_rule(name, self._has_days))
            )
        return self._unread[deck.id, front, back]

    def view(self, deck: Deck, card: Card) -> CardView:
        view = self._composer.view.card(deck, card)
        if self._has_days and "rules" not in view:
            from generator.faces.days import card_extras

            self._composer.view.extend(deck, card, "rules", card_extras(self._composer.game, deck, card))
        return view

    def face(self, deck: Deck, card: Card, back: bool = False) -> Face:
        composer, view = self._composer, self.view(deck, card)
        stats = self._stats(deck, card, view)
        has_text = "text" in card.fields or self._has_days or not all(stat.short for stat in stats)
        names = {"card": view, "shape": deck.settings.shape or "", "stats": stats, "has_text": has_text}
        subject = Subject(card.name, deck.item(card), card.source)
        composer.view.optional_fields = _ALWAYS_THERE
        try:
            return composer.compose(self.layout(deck, card, back), deck.settings.trim, names, subject)
        finally:
            composer.view.optional_fields = frozenset()

    def stat_labels(self, deck: Deck) -> dict[str, str]:
        if deck.id not in self._stat_labels:
            self._stat_labels[deck.id] = {
                name: label[:1].upper() + label[1:].replace("_", " ")
                for name, label in deck.labels.items()
                if not (
                    name in STANDARD_FIELDS or is_control_field(name) or is_game_rule(name, self._has_days)
                )
            }
        return self._stat_labels[deck.id]

    def _stats(self, deck: Deck, card: Card, view: CardView) -> list[Stat]:
        return [
            Stat(name, label, view[name], max(len(str(view[name])), len(label)) <= _SHORT_STAT)
            for name, label in self.stat_labels(deck).items()
            if name in card.fields
        ]

    def layout(self, deck: Deck, card: Card, back: bool = False) -> Layout | None:
        """The card's own, else its deck's, else the theme's. None if that is faulty."""
        key = (deck.id, back, str(card.fields.get("layout", "")), str(card.fields.get("back_layout", "")))
        if key not in self._layouts:
            field = "back_layout" if back else "layout"
            named_at = card.at(field) if field in card.fields else deck.settings.at(field)
            name = self._back_name(deck, key[3]) if back else self._front_name(deck, key[2])
            self._layouts[key] = self._composer.layout(name, named_at, deck.item(card))
        return self._layouts[key]

    def _front_name(self, deck: Deck, own: str) -> str:
        if own or deck.settings.layout or deck.settings.shape:
            return own or deck.settings.layout or "token"
        theme = self._composer.game.settings.theme
        return theme if self._composer.theme.has_elements(theme) else "default"

    def _back_name(self, deck: Deck, own: str) -> str:
        if chosen := own or deck.settings.back_layout:
            return chosen
        # Not the card's own front layout: a back that followed it would give the card away.
        fronts = (
            deck.settings.layout,
            "token" if deck.settings.shape else self._composer.game.settings.theme,
        )
        backs = (f"{front}-back" for front in fronts if front)
        return next((name for name in backs if name in self._composer.theme.files), "default-back")
