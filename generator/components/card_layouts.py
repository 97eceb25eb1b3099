"""Chooses the layouts of a card's front and back."""

from contextlib import suppress

from generator.components.unusable_values import UnusableValues
from generator.diagnostics import NOWHERE, Mistake
from generator.layout.context import BuildContext
from generator.layout.elements import Element, Layout
from generator.model.card import Card, Deck
from generator.read.columns.headings import field_called

OF_A_BACK = frozenset({"back_text", "back_art"})
NO_BACK = Layout({}, {}, Element("group", NOWHERE, {}, {}))


class CardLayouts:
    def __init__(self, context: BuildContext) -> None:
        self._context, self._game = context, context.game
        self._unusable: dict[str, UnusableValues] = {}
        self._placed: dict[tuple[str, str], set[str]] = {}
        self._layouts: dict[tuple[str, bool, str], Layout | None] = {}

    def placed_fields(self, deck: Deck, card: Card) -> set[str]:
        own = str(card.fields.get("layout", ""))
        if (deck.id, own) not in self._placed:
            theme, names = self._context.theme, set[str]()
            # A faulty layout is reported when a card is drawn with it.
            with suppress(Mistake):
                is_a_word = self.unusable_in(deck).names_nothing(card, "layout")
                names = theme.layout(self._front_name(deck, "" if is_a_word else own)).root.placed_fields()
            self._placed[deck.id, own] = {field_called(name, deck) or name for name in names}
        return self._placed[deck.id, own]

    def unusable_in(self, deck: Deck) -> UnusableValues:
        if deck.id not in self._unusable:
            context, layout = self._context, None
            # A faulty layout is reported when a card is drawn with it.
            with suppress(Mistake):
                layout = context.theme.layout(self._front_name(deck, "")) if deck.reading.is_foreign else None
            self._unusable[deck.id] = UnusableValues(deck, layout, context.theme, context.view)
            context.report.extend(self._unusable[deck.id].warnings)
        return self._unusable[deck.id]

    def of(self, deck: Deck, card: Card, back: bool = False) -> Layout | None:
        """The layout of one side: the card's own, else its deck's, else the theme's. None if it is faulty."""
        field = "back_layout" if back else "layout"
        own = str(card.fields.get(field, ""))
        if own and self.unusable_in(deck).names_nothing(card, field):
            own = ""
        if back and deck.settings.kind == "standee" and not self._back_name(deck, own):
            return NO_BACK if deck.settings.backs == "none" else self.of(deck, card)
        key = (deck.id, back, own)
        if key not in self._layouts:
            named_at = card.at(field) if own else deck.settings.at(field)
            name = self._back_name(deck, own) if back else self._front_name(deck, own)
            is_none = back and name.lower() == "none" and name not in self._context.theme.files
            is_none |= back and (not name or deck.settings.backs == "none")
            composer = self._context.composer
            self._layouts[key] = NO_BACK if is_none else composer.layout(name, named_at, deck.item(card))
        return self._layouts[key]

    def _front_name(self, deck: Deck, own: str) -> str:
        if own or deck.settings.layout or not deck.is_cards:
            return own or deck.settings.layout or deck.settings.kind_name
        theme = self._game.settings.theme
        return theme if self._context.theme.has_elements(theme) else "default"

    def _back_name(self, deck: Deck, own: str) -> str:
        if deck.settings.kind == "die":
            return ""
        if chosen := own or deck.settings.back_layout:
            return chosen
        files, kind = self._context.theme.files, deck.settings.kind_name
        # Not the card's own front layout: a back that followed it would give the card away.
        fronts = (deck.settings.layout, self._game.settings.theme if deck.is_cards else kind)
        usual = next(filter(None, map(files.back_of, filter(None, fronts))), "")
        if kind in ("card", "token"):
            return usual or "default-back"
        if kind == "standee":
            # With none, its front's layout draws it.
            return usual
        # Other kinds are one-sided, unless something asks for a back.
        is_asked = deck.settings.backs not in (None, "none") or not OF_A_BACK.isdisjoint(deck.labels)
        return usual or ("token-back" if deck.shape else "default-back") * is_asked
