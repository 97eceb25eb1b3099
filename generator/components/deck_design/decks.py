"""Works out the design of each deck of a game, if one of its layouts asks for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from generator.components.deck_design.arrangement import CROWDINGS
from generator.components.deck_design.design import DeckDesign, Group
from generator.components.deck_design.kinds import CardKind, Kinds
from generator.components.deck_design.layout_needs import LayoutNeeds, Parts, needs_of
from generator.components.deck_design.sorting import TAB, Sorting, likeliest_sorting, sorting_by
from generator.components.stats import DeckStats, Stat
from generator.diagnostics import did_you_mean
from generator.faces.component import Subject
from generator.faces.face import Mark
from generator.layout.composer import Fallbacks, Names
from generator.layout.context import BuildContext
from generator.layout.elements import SIZES, Layout
from generator.layout.same_sizes import SameSizes, same_sizes
from generator.model.card import Card, Deck
from generator.read.columns.headings import field_called
from generator.templating.views import CardView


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
        self._designs: dict[tuple[str, Parts], DeckDesign] = {}
        self._asked: dict[Layout, LayoutNeeds] = {}
        self._sizes: dict[tuple[Group, Layout], SameSizes] = {}
        # Cards that are in no deck, by identity, each with the card whose design it takes.
        self.likes: dict[int, tuple[Card, Card]] = {}

    def names(self, deck: Deck, card: Card, layout: Layout | None, names: Names) -> tuple[Names, Fallbacks]:
        """Add the deck's design to `names`, if the layout asks. Also give those to try on an overflow."""
        asked = layout and (self._asked.get(layout) or self._asked.setdefault(layout, needs_of(layout)))
        if not (layout and asked and asked.design):
            return names, tuple
        design = self._designs.get((deck.id, asked.parts)) or self._new_design(deck, asked.parts)
        if id(card) in self.likes:
            design.add(*self.likes[id(card)])
        group, stats = design.group(card), names["stats"]
        if (group, layout) not in self._sizes:
            trials = design.typical_cards(group) if asked.sizes else []
            # A shared size that followed one enlarged box would move the others.
            root = layout.root.without("enlarge", "pin")
            tried = layout if root is layout.root else replace(layout, root=root)
            marks = (mark for one in trials for mark in self._trial(design, deck, one, tried))
            self._sizes[group, layout] = same_sizes(marks)
        names = {**names, **design.names(card, stats, 0), SIZES[0]: self._sizes[group, layout]}
        return names, partial(_crowded, design, card, stats) if asked.crowding else tuple

    def _trial(self, design: DeckDesign, deck: Deck, card: Card, layout: Layout) -> Sequence[Mark]:
        """Draw a card with its texts as large as they will go."""
        names, subject = self._plain_names(deck, card), Subject(card.name)
        names = {**names, **design.names(card, names["stats"], 0)}
        return self._context.composer.compose(layout, deck.trim, names, subject, is_trial=True).marks

    def _new_design(self, deck: Deck, parts: Parts) -> DeckDesign:
        stats, view = self._stats(deck), partial(self._view, deck)
        design = DeckDesign(deck, stats, view, self._has_rules, *self._kinds[deck.id], parts)
        return self._designs.setdefault((deck.id, parts), design)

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
            return guessed_sorting(deck, stats)
        if field := field_called(chosen, deck) or (chosen in (TAB, "type") and chosen):
            is_type = any(card.stand_ins.get("type") == field for card in deck.cards)
            return sorting_by("type" if is_type else field, stats.label_of(field))
        if chosen.lower() not in ("", "none"):
            message = f"No card in '{deck.id}' has a field '{chosen}'."
            hint = did_you_mean(chosen, [*deck.labels, "none"])
            self._context.report.error("unknown-key", deck.settings.at("color_by"), message, hint)
        return Sorting()


def guessed_sorting(deck: Deck, stats: DeckStats) -> Sorting:
    """Give what colours a deck that has no `color_by`."""
    colored = [card for card in deck.cards if "color" in card.fields] if stats.has_colors else []
    return likeliest_sorting(deck, stats.labels, colored)


def _crowded(design: DeckDesign, card: Card, stats: Sequence[Stat]) -> Iterator[Names]:
    return (design.names(card, stats, step) for step in CROWDINGS)
