"""Works out the design of each deck of a game, if one of its layouts asks for it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from generator.components.deck_design.design import CROWDINGS, DeckDesign
from generator.components.deck_design.kinds import CardKind, Kinds
from generator.components.deck_design.sorting import TAB, Sorting, likeliest_sorting, sorting_by
from generator.components.stats import DeckStats
from generator.diagnostics import did_you_mean
from generator.layout.context import BuildContext
from generator.layout.elements import ANYTHING, SIZES, Layout
from generator.layout.same_sizes import SameSizes, same_sizes
from generator.model.card import Card, Deck
from generator.read.columns.headings import field_called
from generator.templating.views import CardView

Names = Mapping[str, Any]
_OF_THE_DESIGN = {"card_kind", "card_plan", "crowding", SIZES[0], ANYTHING[0]}


class DeckDesigns:
    def __init__(
        self,
        context: BuildContext,
        stats: Callable[[Deck], DeckStats],
        view: Callable[[Deck, Card], CardView],
        has_rules: Callable[[Card], bool],
        names: Callable[[Deck, Card], Names],
    ) -> None:
        self._context, self._stats, self._view = context, stats, view
        self._has_rules, self._plain_names = has_rules, names
        self._designs: dict[str, DeckDesign] = {}
        self._asked: dict[Layout | None, set[str]] = {None: set()}
        self._sizes: dict[tuple[str, Layout, object], SameSizes] = {}

    def names(
        self, deck: Deck, card: Card, layout: Layout | None, names: Names
    ) -> tuple[Names, Sequence[Callable[[], Names]]]:
        """Add the deck's design to `names`, if the layout asks. Also give those to try on an overflow."""
        if layout and layout not in self._asked:
            self._asked[layout] = _OF_THE_DESIGN.intersection(need[0] for need in layout.root.needs)
        if not (layout and (asked := self._asked[layout])):
            return names, ()
        design = self._designs.get(deck.id) or self._new_design(deck)
        key = (deck.id, layout, design.group(card))
        if key not in self._sizes:
            trials = design.typical_cards(card) if SIZES[0] in asked else []
            each = ({**self._plain_names(deck, one), **_names(design, one)} for one in trials)
            composer, trim = self._context.composer, deck.settings.trim
            self._sizes[key] = same_sizes(mark for one in each for mark in composer.trial(layout, trim, one))
        names = {**names, **_names(design, card), SIZES[0]: self._sizes[key]}
        return names, [partial(design.crowded, card, step) for step in CROWDINGS if "crowding" in asked]

    def _new_design(self, deck: Deck) -> DeckDesign:
        self._designs[deck.id] = DeckDesign(
            deck,
            self._stats(deck),
            lambda card: self._view(deck, card),
            self._has_rules,
            *self._kinds[deck.id],
        )
        return self._designs[deck.id]

    @cached_property
    def _kinds(self) -> dict[str, tuple[Sorting, dict[str, CardKind]]]:
        """Every deck's kinds, so that a kind's colour does not depend on which decks are being printed."""
        game = self._context.game
        kinds, sortings = Kinds(game.settings.palette), [(deck, self._sorting(deck)) for deck in game.decks]
        return {
            deck.id: (by, kinds.of_deck(dict.fromkeys(map(by.kind_of, deck.cards)) if by.field else ()))
            for deck, by in sortings
        }

    def _sorting(self, deck: Deck) -> Sorting:
        stats, chosen = self._stats(deck), deck.settings.color_by
        if chosen is None:
            has_colors = "color" in deck.labels and "color" not in stats.labels
            colored = [card for card in deck.cards if "color" in card.fields] if has_colors else []
            return likeliest_sorting(deck, stats.labels, colored)
        if field := field_called(chosen, deck) or (chosen in (TAB, "type") and chosen):
            is_type = any(card.stand_ins.get("type") == field for card in deck.cards)
            return sorting_by("type" if is_type else field, stats.label_of(field))
        if chosen.lower() not in ("", "none"):
            message = f"No card in '{deck.id}' has a field '{chosen}'."
            hint = did_you_mean(chosen, [*deck.labels, "none"])
            self._context.report.error("unknown-key", deck.settings.at("color_by"), message, hint)
        return Sorting()


def _names(design: DeckDesign, card: Card) -> Names:
    return {"card_kind": design.kind(card), "card_plan": design.plan(card)}
