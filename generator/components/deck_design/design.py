"""Tells a deck's layouts what kind each card is, and where each of its parts goes."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from generator.components.deck_design.kinds import CardKind
from generator.components.deck_design.plans import Content, Plan, is_much_shorter, plan_for, typical
from generator.components.deck_design.sorting import Sorting
from generator.components.stats import DeckStats, Stat
from generator.diagnostics import Mistake
from generator.model.card import Card, Deck
from generator.templating.values import as_words
from generator.templating.views import CardView
from generator.text import house
from generator.text.markup import escape

_LONGEST_IN_A_BADGE = 6
_ICON = re.compile(r"\s*:[\w-]+:\s*")
# In mm: the width of a badge for up to three characters, and for more; and the room beside it.
_NARROW, _WIDE, _BESIDE = 10, 14, 1.2
_LARGEST_MARK = 36
# In characters: what a game's system has to say about a card, and the room lost at the end of a paragraph.
_WORDING, _LINE_END = 70, 20
# Each step of `crowding`: the picture gives way; the stats run on as text; cost and score join them.
CROWDINGS = _, _RUN_ON, _TIGHT = 1, 2, 3
# Explains the house mark, on a card that shows it.
_HOUSE_KEY = Stat("pg_house", "", house.marked("house rule"), short=True)


class _Facts(NamedTuple):
    has_picture: bool
    content: Content
    # All but the one that gives its kind.
    stats: list[Stat]
    # The number of characters in each.
    cost: int
    score: int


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
    ) -> None:
        self._deck, self._stats, self._view, self._has_rules = deck, stats, view, has_rules
        self._sorting = sorting
        self._kinds = {name: kind._asdict() for name, kind in {"": CardKind(), **kinds}.items()}
        self._arranged: dict[object, dict[str, Any]] = {}
        self._facts = {id(card): self._facts_of(card) for card in deck.cards}
        self._groups = {id(card): group for group in self._grouped() for card in group.cards}

    def _facts_of(self, card: Card) -> _Facts:
        view, stats, field = self._view(card), self._stats.of(card), self._sorting.field
        cost, score = _badge_length(view, "cost"), _badge_length(view, "score")
        texts = [_typed(card, "text"), _typed(card, "flavor")]
        if house.END in texts[0]:
            stats = [*stats, _HOUSE_KEY]
        figures = tiles = 0
        long: list[Stat] = []
        if stats := [stat for stat in stats if stat.name != field]:
            short, long, _ = self._sorted(stats)
            texts += [f"{stat.label} {stat.value}" for stat in long]
            figures = sum(stat.name in self._stats.figures for stat in short)
            tiles = len(short) - figures
        length = sum(len(text) + _LINE_END * (text.count("\n") + 1) for text in texts if text)
        length += _WORDING * self._has_rules(card)
        length += sum(one + _LINE_END for one in (cost, score) if one > _LONGEST_IN_A_BADGE)
        has_type = "type" in view or bool(self._before_type(card))
        badges = (0 < cost <= _LONGEST_IN_A_BADGE) + (0 < score <= _LONGEST_IN_A_BADGE)
        content = Content("name" in card.fields, has_type, length, bool(long), badges, figures, tiles)
        has_picture = bool(_value(view, "art") or _value(view, "icon"))
        return _Facts(has_picture, content, stats, cost, score)

    def _sorted(self, stats: Sequence[Stat]) -> tuple[list[Stat], list[Stat], list[Stat]]:
        """Part stats into the short, the long and the minor."""
        minor = [stat for stat in stats if stat.name in self._stats.minor or stat is _HOUSE_KEY]
        rest = [stat for stat in stats if stat not in minor]
        return [stat for stat in rest if stat.short], [stat for stat in rest if not stat.short], minor

    def _grouped(self) -> Iterator[Group]:
        """Cards are alike if they share a tab, all or none have a picture, and none is far the shorter."""
        alike = defaultdict(list)
        for card in self._deck.cards:
            alike[tab_of(self._deck, card), self._facts[id(card)].has_picture].append(card)
        for (_, has_picture), cards in alike.items():
            usual = typical([self._content(card) for card in cards], attrgetter("length"))
            for is_short in (False, True):
                if own := [card for card in cards if is_much_shorter(self._content(card), usual) is is_short]:
                    plan = plan_for(list(map(self._content, own)), has_picture, self._deck.settings.trim)
                    yield Group(own, plan)

    def _content(self, card: Card) -> Content:
        return self._facts[id(card)].content

    def group(self, card: Card) -> Group:
        return self._groups[id(card)]

    def typical_cards(self, card: Card) -> list[Card]:
        """Of the cards like this one, those whose words and name are as long as nine in ten are."""
        measures: list[Callable[[Card], float]] = [
            lambda one: self._content(one).length,
            lambda one: len(_typed(one, "name")),
            lambda one: max(map(len, _typed(one, "name").split()), default=0),
        ]
        return [typical(self.group(card).cards, measure) for measure in measures]

    def kind(self, card: Card) -> Mapping[str, str]:
        return self._kinds.get(self._sorting.kind_of(card) if self._sorting.field else "") or self._kinds[""]

    def _before_type(self, card: Card) -> str:
        """What the type line says before the type: the card's tab, and its kind if that is neither."""
        tab, (field, label) = escape(tab_of(self._deck, card)), self._sorting
        stats = self._stats.of(card) if field in self._stats.labels else ()
        value = next((stat.value for stat in stats if stat.name == field), "")
        if label and value != "":
            value = f"{escape(label)}{':' if isinstance(value, str) else ''} {value}"
        is_repeated = str(value).casefold() == _typed(card, "type").casefold()
        return " · ".join(filter(None, [tab, "" if is_repeated else str(value)]))

    def plan(self, card: Card, crowding: int = 0) -> dict[str, Any]:
        _, content, stats, cost, score = self._facts[id(card)]
        before = self._before_type(card) if content.has_type else ""
        before += " · " if before and "type" in self._view(card) else ""
        if stats or crowding or max(cost, score) > _LONGEST_IN_A_BADGE:
            return self._arrange(card, before, crowding)
        key = (self.group(card), bool(content.length), cost, score, before)
        return self._arranged.get(key) or self._arranged.setdefault(key, self._arrange(card, before, 0))

    def crowded(self, card: Card, crowding: int) -> dict[str, Any]:
        """The names with which to draw a card again, if its text overflows."""
        return {"crowding": crowding, "card_plan": self.plan(card, crowding)}

    def _arrange(self, card: Card, before_type: str, crowding: int) -> dict[str, Any]:
        _, content, stats, cost, score = self._facts[id(card)]
        plan, view = self.group(card).plan, self._view(card)
        short, lines, minor = self._sorted(stats)
        badges: dict[str, int] = {}
        for role, length in (("score", score), ("cost", cost)):
            if 0 < length <= _LONGEST_IN_A_BADGE and crowding < _TIGHT:
                badges[role] = length
            elif length:
                label = self._stats.label_of(card.stand_ins.get(role, role))
                (short if crowding == _TIGHT else lines).insert(0, Stat(role, label, view[role], False))
        down_the_edge = plan.has_figures and crowding < _RUN_ON
        figures = [stat for stat in short if down_the_edge and stat.name in self._stats.figures]
        others = [stat for stat in short if stat not in figures]
        tiles: Sequence[Stat] = others if crowding < _RUN_ON else []
        tile_columns = self._stats.columns(tiles)
        if plan.form == "stats":
            tile_columns = min(1 + len(tiles) // 4, tile_columns)
        is_across = plan.form in ("text", "prompt") or crowding >= _RUN_ON
        corner_columns = max(len(badges), 1) if is_across else 1
        badge_width = _WIDE if max(badges.values(), default=0) > 3 else _NARROW
        corner_width = (badge_width + 0.6) * corner_columns - 0.6 if badges or figures else 0
        rail = corner_width + _BESIDE if corner_width and plan.has_rail and not is_across else 0
        return {
            "form": plan.form,
            "top": plan.top,
            "mark_size": min(0.75 * (plan.top or _LARGEST_MARK), _LARGEST_MARK),
            "has_cost": "cost" in badges,
            "has_score": "score" in badges,
            "figures": figures,
            "corner_columns": corner_columns,
            "corner_width": corner_width,
            "rail": rail,
            "name_inset": corner_width + _BESIDE
            if corner_width and not rail and plan.form != "prompt"
            else 0,
            "text_size": plan.text_size,
            "is_brief": plan.is_brief,
            "has_type": plan.has_type,
            "before_type": before_type,
            "tiles": tiles,
            "tile_columns": tile_columns,
            "tile_rows": math.ceil(len(tiles) / tile_columns),
            "run_on": [] if tiles else others,
            "lines": lines,
            "footnotes": minor,
            "has_words": bool(content.length),
        }


def tab_of(deck: Deck, card: Card) -> str:
    """The name of the card's sheet, if that tells it from others and its type does not say the same."""
    sheet = card.source.span.sheet
    if not sheet or sheet not in deck.reading.named_sheets:
        return ""
    kind = _typed(card, "type").casefold()
    return "" if kind and sheet.casefold().startswith(kind) and len(sheet) - len(kind) < 3 else sheet


def _typed(card: Card, role: str) -> str:
    return str(card.fields.get(card.stand_ins.get(role, role), ""))


def _value(view: CardView, role: str) -> str:
    # A faulty look-up is reported where the field is drawn.
    if role in view:
        with suppress(Mistake):
            return as_words(view[role])
    return ""


def _badge_length(view: CardView, role: str) -> int:
    """The number of characters in a cost or score. An icon counts as two."""
    text = _value(view, role)
    return (
        len(_ICON.sub("  ", text).replace("*", "") or text) if len(text) > _LONGEST_IN_A_BADGE else len(text)
    )
