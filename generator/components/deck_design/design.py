"""The design of one deck: which cards share a composition, and what its layouts are told of each card."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from generator.components.deck_design.arrangement import arrangement, like_length
from generator.components.deck_design.contents import LONGEST_IN_A_BADGE, Content, content_of, with_room_for
from generator.components.deck_design.kinds import CardKind
from generator.components.deck_design.layout_needs import Parts
from generator.components.deck_design.plans import Plan, is_much_shorter, plan_for, typical
from generator.components.deck_design.sorting import Sorting
from generator.components.stats import DeckStats, Stat
from generator.layout.inputs import Settled
from generator.model.card import Card, Deck
from generator.model.translated import original, paired
from generator.templating.views import CardView
from generator.text.markup import escape

# A share of the deck.
_MANY = 0.15


@dataclass(frozen=True, eq=False)
class Group:
    """Cards that share a composition, and their sizes of type."""

    cards: list[Card]
    plan: Plan


class DeckDesign:
    def __init__(
        self,
        deck: Deck,
        stats: DeckStats,
        view: Callable[[Card], CardView],
        has_rules: Callable[[Card], bool],
        sorting: Sorting,
        kinds: Mapping[str, CardKind],
        parts: Parts,
    ) -> None:
        """A stat that gives the cards' kinds moves to their type line, if the layout has kept that part."""
        self._deck, self._stats, self._view, self._sorting = deck, stats, view, sorting
        self._moved = sorting.field if parts.names_kind and sorting.field in stats.labels else ""
        self._refilled, self._has_rules = parts.refilled, has_rules
        shared = {"are_colored": stats.has_colors}
        called = _printed_kinds(deck, sorting)
        self._kinds = {
            name: Settled(kind._asdict() | shared | {"name": paired(called.get(name, name), name)})
            for name, kind in {"": CardKind(), **kinds}.items()
        }
        # The plans of cards with no stats, which many have in common.
        self._shared: dict[object, Settled] = {}
        self._contents = {id(card): self._content(card) for card in deck.cards}
        self._groups = {id(card): group for group in self._agreed([*self._grouped()]) for card in group.cards}

    def _content(self, card: Card) -> Content:
        seen, (before, others) = self._view(card), self._type_line(card, self._stats.of(card))
        content = content_of(seen, others, self._stats, self._has_rules(card), bool(before))
        return with_room_for(self._refilled, content) if self._refilled else content

    def add(self, card: Card, like: Card) -> None:
        """Give a further card the composition of one that is in the deck, unless only one has a picture."""
        content = self._contents[id(card)] = self._content(card)
        is_alike = content.has_picture == self._contents[id(like)].has_picture
        own = self.group(like) if is_alike else Group([card], plan_for([content], self._deck.trim))
        self._groups[id(card)] = own

    def _grouped(self) -> Iterator[Group]:
        """Cards are alike if they share a tab, all or none have a picture, and none is far the shorter."""
        alike = defaultdict(list)
        for card in self._deck.cards:
            content = self._contents[id(card)]
            alike[original(tab_of(self._deck, card)), content.has_picture].append((card, content))
        for pairs in alike.values():
            usual = typical([content for _, content in pairs], attrgetter("length"))
            for is_short in (False, True):
                if own := [pair for pair in pairs if is_much_shorter(pair[1], usual) is is_short]:
                    plan = plan_for([content for _, content in own], self._deck.trim)
                    yield Group([card for card, _ in own], plan)

    def _agreed(self, groups: list[Group]) -> Iterator[Group]:
        """Keep a number in one place: among the tiles, if many cards have no room for it at the edge."""
        counts = Counter(name for one in groups if not one.plan.has_figures for name in self._figures_on(one))
        as_tiles = {name for name, count in counts.items() if count > max(_MANY * len(self._deck.cards), 1)}
        for group in groups:
            if as_tiles and group.plan.has_figures and not as_tiles.isdisjoint(self._figures_on(group)):
                contents = [self._contents[id(card)] for card in group.cards]
                yield Group(group.cards, plan_for(contents, self._deck.trim, allows_figures=False))
            else:
                yield group

    def _figures_on(self, group: Group) -> list[str]:
        return [name for name in self._stats.figures for card in group.cards if name in card.fields]

    def group(self, card: Card) -> Group:
        return self._groups[id(card)]

    def typical_cards(self, group: Group) -> list[Card]:
        """The cards whose words, whose name and whose name's longest word are as long as nine in ten are."""
        measures: list[Callable[[Card], float]] = [
            lambda one: self._contents[id(one)].length,
            lambda one: len(one.printed_name),
            lambda one: max(map(len, one.printed_name.split() or [""])),
        ]
        return [typical(group.cards, measure) for measure in measures]

    def names(self, card: Card, stats: Sequence[Stat], crowding: int) -> dict[str, Any]:
        content, group = self._contents[id(card)], self._groups[id(card)]
        plan = group.plan
        before, stats = self._type_line(card, stats)
        if (
            stats
            or crowding
            or content.has_house_marks
            or max(content.cost, content.score) > LONGEST_IN_A_BADGE
        ):
            placed = self._plan(plan, content, before, stats, self._numbers(card), crowding)
        else:
            key = (group, content.cost, content.score, like_length(content.length), before)
            if key not in self._shared:
                self._shared[key] = self._plan(plan, content, before, (), (), 0)
            placed = self._shared[key]
        kind = self._kinds.get(self._sorting.kind_of(card) if self._sorting.field else "", self._kinds[""])
        return {"card_kind": kind, "card_plan": placed, "crowding": crowding}

    def _plan(
        self,
        plan: Plan,
        content: Content,
        before_type: str,
        stats: Sequence[Stat],
        numbers: Sequence[Stat],
        crowding: int,
    ) -> Settled:
        return Settled(
            arrangement(plan, content, stats, numbers, self._stats, crowding) | {"before_type": before_type}
        )

    def _numbers(self, card: Card) -> list[Stat]:
        content, view = self._contents[id(card)], self._view(card)
        roles = (
            role
            for role, length in (("cost", content.cost), ("score", content.score))
            if length and role not in self._refilled
        )
        return [
            Stat(one, self._stats.label_of(card.stand_ins.get(one, one)), view[one], False) for one in roles
        ]

    def _type_line(self, card: Card, stats: Sequence[Stat]) -> tuple[str, Sequence[Stat]]:
        """Give the tab and kind, which stand before the card's type, and the stats that remain."""
        if not (self._moved or self._deck.reading.named_sheets):
            return "", stats
        kind, label = (
            next((stat.value for stat in stats if stat.name == self._moved), ""),
            self._sorting.label,
        )
        if label and kind != "":
            kind = f"{escape(label)}{':' if isinstance(kind, str) else ''} {kind}"
        own = _type_of(card)
        parts = [
            escape(tab_of(self._deck, card)),
            "" if str(original(kind)).casefold() == own.casefold() else str(kind),
        ]
        before = " · ".join(filter(None, parts))
        return before + " · " * bool(before and own), [stat for stat in stats if stat.name != self._moved]


def _printed_kinds(deck: Deck, sorting: Sorting) -> Mapping[str, str]:
    """What an edition calls each kind."""
    cards = (card for card in deck.cards if card.printed)
    return {
        sorting.kind_of(it): sorting.kind_of(replace(it, fields=it.printed_fields)) for it in cards
    } | dict(deck.tabs)


def tab_of(deck: Deck, card: Card) -> str:
    """The name of the card's sheet, if that tells it from others and its type does not say the same."""
    sheet = card.source.span.sheet
    if not sheet or sheet not in deck.reading.named_sheets:
        return ""
    kind = _type_of(card).casefold()
    return (
        ""
        if kind and sheet.casefold().startswith(kind) and len(sheet) - len(kind) < 3
        else deck.tabs.get(sheet, sheet)
    )


def _type_of(card: Card) -> str:
    return str(card.fields.get(card.stand_ins.get("type", "type"), ""))
