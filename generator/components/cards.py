"""The faces of a game's decks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from generator.components.begun_card import BegunCard
from generator.components.card_layouts import NO_BACK, OF_A_BACK, CardLayouts
from generator.components.catalogue import Catalogue
from generator.components.deck_design.decks import DeckDesigns
from generator.components.deck_design.design import tab_of
from generator.components.deck_design.layout_needs import DESIGN_NAMES
from generator.components.stats import DeckStats
from generator.diagnostics import Diagnostic
from generator.faces.component import Component, Subject
from generator.faces.face import Face
from generator.geometry import Size
from generator.layout.composer import Names
from generator.layout.context import BuildContext
from generator.layout.elements import Layout
from generator.layout.framing import card_framing
from generator.model.card import CONTROL_FIELDS, NUMBER_FIELDS, STANDARD_FIELDS, Card, Deck, is_control_field
from generator.progress import Advance
from generator.read.columns.headings import field_called
from generator.templating.views import CardView

Result = TypeVar("Result")
_ALWAYS_THERE = STANDARD_FIELDS | CONTROL_FIELDS | {"rules"}


class CardFaces:
    """Lays out cards, and keeps what the cards of a deck have in common."""

    def __init__(self, context: BuildContext) -> None:
        self._context, self._game = context, context.game
        self._layouts = CardLayouts(context)
        self.layout = self._layouts.of
        self._stats: dict[str, DeckStats] = {}
        self._trims: dict[str, Size] = {}
        self._views: dict[int, CardView] = {}
        self._with_rules: set[int] = set()
        self._unread: dict[tuple[str, Layout, Layout], tuple[str, ...]] = {}
        self._common_backs: dict[tuple[str, Layout | None], Face] = {}
        self._pads: dict[str, Component] = {}
        self._begun: dict[int, tuple[BegunCard, list[Diagnostic]]] = {}
        self._designs = DeckDesigns(context, self.stats, self.view, self._has_rules, self._names)
        self.catalogue = Catalogue(context, self.side)
        context.composer.place_components_from(self.catalogue.source)

    def component(self, deck: Deck, card: Card, count: int) -> Component:
        return self.components(deck, card, count)[0]

    def draw_like(self, card: Card, like: Card) -> None:
        """Let a card that is in no deck, such as one being edited, be drawn in the design of one that is."""
        self._designs.likes[id(card)] = (card, like)

    def prepare(self, deck: Deck, cards: Sequence[Card], advance: Advance) -> int:
        """Begin the cards that `components` is asked for next, which then reports what was found.

        Each step is taken for all of them in turn. Its code and data then stay in the processor's caches.
        `advance` is called for each card whose front is begun, since reading art is slow. Return how often.
        """
        if deck.settings.kind == "pad" or deck.settings.overflow:
            return 0
        hold, leniently, fronts = self._context.report.hold, self._leniently, []
        for card in cards:
            found: list[Diagnostic] = []
            begun = hold(found, self._begin, deck, card)
            self._begun[id(card)] = begun, found
            if (layout := begun.layouts[0]) and layout.sound:
                begun.designed = hold(found, leniently, self._designs.names, deck, card, layout, begun.names)
                fronts.append((begun, layout, begun.designed[0]))
        resolve, trim = partial(leniently, self._context.composer.resolve), self._trim(deck)
        for begun, layout, names in fronts:
            begun.resolved = hold(begun.faults, resolve, layout, trim, names, begun.subject, begun.texts)
            if begun.resolved is None:
                break  # A layout that runs away is slow, and is given up after one card.
            advance(1)
        for begun, _, _ in fronts:
            hold(begun.faults, begun.measure)
        return sum(begun.resolved is not None for begun, _, _ in fronts)

    def components(self, deck: Deck, card: Card, count: int) -> list[Component]:
        """Lay out a card, and after it any further cards on which its text continues."""
        if deck.settings.kind == "pad":
            return [replace(self._pad(deck), count=count)]
        shape, item = deck.shape, deck.item(card)
        with self._context.report.watch() as faults:
            begun, found = (
                self._begun.pop(id(card)) if id(card) in self._begun else (self._begin(deck, card), [])
            )
            self._context.report.extend(found)
            (front, *further), back = self._finish(deck, card, begun)
        subject, layouts, kind = begun.subject, begun.layouts, deck.settings.output
        unread = self._unread_fields(deck, *layouts)
        if not (front.marks or faults) and layouts[0] and layouts[0].sound and deck.whole:
            unread += ("name",)
        first = Component(
            item, subject.name, kind, count, front, back, card.source, shape, deck, card, unread
        )
        made = [first]
        for number, face in enumerate(further, 2):
            made.append(replace(first, item=f"{item}/{number}", name=f"{first.name} ({number})", front=face))
        if self._game.settings.keywords:
            from generator.components.reminders import reminders_that_crowd, unprinted_reminders

            view, report = self.view(deck, card), self._context.report
            report.extend(reminders_that_crowd(deck, card, view, faults))
            report.extend(() if faults else unprinted_reminders(deck, card, view, made))
        return made

    def _begin(self, deck: Deck, card: Card) -> BegunCard:
        subject, names = Subject(card.printed_name, deck.item(card), card.source), self._names(deck, card)
        if deck.reading.more_text:
            subject = subject._replace(
                paragraphs={one: str(card.fields[one]) for one in deck.paragraphs(card)}
            )
        layouts = self.layout(deck, card), self.layout(deck, card, back=True)
        return BegunCard(subject, names, layouts, self._back(deck, card, layouts[1], names, subject))

    def _finish(self, deck: Deck, card: Card, begun: BegunCard) -> tuple[list[Face], Face | None]:
        layout, subject = begun.layouts[0], begun.subject
        if not (begun.designed and layout and layout.sound):
            return self._fronts(deck, card, begun.names, subject, begun.back)
        self._context.report.extend(begun.faults)
        (names, fallbacks), compose = begun.designed, self._context.composer.compose
        trim = self._trim(deck)
        front = self._leniently(compose, layout, trim, names, subject, fallbacks, False, begun.resolved)
        return [front], begun.back

    def _pad(self, deck: Deck) -> Component:
        from generator.components.score_pad import pad_component

        if deck.id not in self._pads:
            front, back = (self.layout(deck, deck.cards[0], side) for side in (False, True))
            behind, view = None if back is NO_BACK else back, partial(self.view, deck)
            self._pads[deck.id] = pad_component(self._context, deck, front, behind, view)
        return self._pads[deck.id]

    def _fronts(
        self, deck: Deck, card: Card, names: dict[str, object], subject: Subject, back: Face | None
    ) -> tuple[list[Face], Face | None]:
        """Draw the front, and any more that its text needs. The text may also take the back's place."""
        draw = partial(self._face, deck, card, self.layout(deck, card), subject=subject)
        if not deck.settings.overflow:
            return [draw(names)], back
        from generator.components.continuation import continued

        return continued(self._context, deck, card, names, draw, back)

    def _back(
        self, deck: Deck, card: Card, layout: Layout | None, names: Names, subject: Subject
    ) -> Face | None:
        """Draw the back. One that reads only fields which the deck lacks is drawn once for all its cards."""
        if layout is NO_BACK or (deck.id, layout) in self._common_backs:
            return self._common_backs.get((deck.id, layout))
        with self._context.report.watch() as faults:
            back = self._back_face(deck, card, layout, names, subject)
        if layout and not faults and _is_common(deck, layout, names):
            self._common_backs[deck.id, layout] = back
        return back

    def _back_face(
        self, deck: Deck, card: Card, layout: Layout | None, names: Names, subject: Subject
    ) -> Face:
        if deck.settings.kind != "standee":
            return self._face(deck, card, layout, names, subject)
        from generator.components.folded.standee import seen_from_behind

        return seen_from_behind(self._face(deck, card, layout, {**names, "is_back": True}, subject))

    def side(self, deck: Deck, card: Card, back: bool) -> Face:
        """Draw one side alone, for another face to show."""
        if deck.settings.kind == "pad":
            return self._pad(deck).faces[-1 if back else 0]
        names, subject = self._names(deck, card), Subject(card.name, deck.item(card), card.source)
        if back:
            return self._back_face(deck, card, self.layout(deck, card, back), names, subject)
        return self._fronts(deck, card, names, subject, None)[0][0]

    def _unread_fields(self, deck: Deck, front: Layout | None, back: Layout | None) -> tuple[str, ...]:
        if not (front and back and front.sound and back.sound):
            return ()
        if (deck.id, front, back) not in self._unread:
            needs = {*front.root.needs, *back.root.needs}
            # A name may be only for messages and look-ups.
            read = {"name", *(self.stats(deck).labels if front.prints_stats or back.prints_stats else ())}
            fields = [need[1] for need in needs if need[0] == "card" and need[1:]]
            if ("die", "number") in needs:
                fields += NUMBER_FIELDS
            read.update(field_called(name, deck) or name for name in fields)
            read.update(deck.reading.more_text if "text" in read else ())
            self._unread[deck.id, front, back] = tuple(
                name
                for name in deck.labels
                if not (name in read or ("card",) in needs)
                and not (is_control_field(name) or self._game.is_rule_field(name))
            )
        return self._unread[deck.id, front, back]

    def view(self, deck: Deck, card: Card) -> CardView:
        """The card as its layouts see it."""
        if id(card) not in self._views:
            seen = self._layouts.unusable_in(deck).replacements(card)
            for system, content in self._game.systems.items():
                if (rules := system.card_rules(content, deck, card)) is not None:
                    self._with_rules.add(id(card))
                    if "rules" not in card.fields:
                        seen["rules"] = rules
            view = self._context.view.extend(deck, card, seen)
            if self._game.settings.keywords:
                from generator.components.reminders import with_reminders

                view = with_reminders(self._context, deck, card, view)
            self._views[id(card)] = view
        return self._views[id(card)]

    def _names(self, deck: Deck, card: Card) -> dict[str, object]:
        """What a card's layouts see, beside what every layout does."""
        stats = self.stats(deck).of(card)
        has_text = "text" in self.view(deck, card) or not all(stat.short for stat in stats)
        return {
            "card": self.view(deck, card),
            "shape": "path" if isinstance(shape := deck.shape, tuple) else shape or "",
            **(self._names_of_kind(deck, card) if deck.settings.kind else {}),
            "stats": stats,
            "has_name": "name" in card.fields,
            "has_text": has_text or id(card) in self._with_rules,
            "has_rules": id(card) in self._with_rules and "rules" not in card.fields,
            "tab": tab_of(deck, card),
            "pg_framing": card_framing(card, deck.item(card), self._context.report),
        }

    def _names_of_kind(self, deck: Deck, card: Card) -> Names:
        if die := deck.die:
            from generator.components.folded.die_faces import die_names

            return die_names(self._context.view, deck, die, self.view(deck, card))
        if deck.settings.kind == "standee":
            return {"is_back": False}
        return {"outline": deck.settings.outline or ""} if deck.settings.kind == "tile" else {}

    def _has_rules(self, card: Card) -> bool:
        return id(card) in self._with_rules

    def _face(
        self,
        deck: Deck,
        card: Card,
        layout: Layout | None,
        names: Names,
        subject: Subject,
        is_trial: bool = False,
    ) -> Face:
        names, fallbacks = self._leniently(self._designs.names, deck, card, layout, names)
        compose = self._context.composer.compose
        return self._leniently(compose, layout, self._trim(deck), names, subject, fallbacks, is_trial)

    def _trim(self, deck: Deck) -> Size:
        return self._trims.get(deck.id) or self._trims.setdefault(deck.id, deck.trim)

    def _leniently(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Do `work` for a card's layout, which may read any standard field that the deck lacks."""
        self._context.view.optional_fields = _ALWAYS_THERE
        try:
            return work(*arguments)
        finally:
            self._context.view.optional_fields = frozenset()

    def stats(self, deck: Deck) -> DeckStats:
        if deck.id not in self._stats:
            view = partial(self.view, deck)
            placed = partial(self._layouts.placed_fields, deck) if self._context.theme.files.own else None
            self._stats[deck.id] = DeckStats(deck, self._game, self._layouts.unusable_in(deck), view, placed)
        return self._stats[deck.id]


def _is_common(deck: Deck, back: Layout, names: Names) -> bool:
    """Whether a back reads nothing in which the deck's cards could differ."""
    lacking = OF_A_BACK.difference(deck.labels, deck.aliases, deck.reading.guesses)
    own = {*names, *DESIGN_NAMES}
    return all(need[0] not in own or (need[0] == "card" and need[-1] in lacking) for need in back.root.needs)
