"""The game as templates and look-ups see it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from generator import limits
from generator.diagnostics import Mistake, Report, Span, did_you_mean
from generator.geometry import MM
from generator.model import bundled_systems
from generator.model.card import Card, Deck, Typed
from generator.model.game import Game
from generator.model.styled_text import typeset_form
from generator.read.columns.headings import field_called
from generator.templating.values import BLANK, Blank, Items, Pairs, View, as_number, as_words

LOOK_UP = re.compile(r"\{\{([^{}]*)\}\}")
_PATH = re.compile(r"[^\W_][\w -]*(?:\.[^\W_][\w -]*)*")
_LONGEST_NUMBER = 32


class CardView(View):
    """A card's fields, with their look-ups filled in."""

    __slots__ = ("_card", "_deck", "_game", "_open", "_values")

    def __init__(self, game: "GameView", deck: Deck, card: Card) -> None:
        self._game, self._deck, self._card = game, deck, card
        self._values: dict[str, Any] = {"id": card.id, "count": card.count}
        if "id" in deck.aliases:
            del self._values["id"]
        if deck.reading.sheets:
            self._values["pg_sheet"] = card.source.span.sheet
        self._open: tuple[str, ...] = ()

    def __getitem__(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        typed = self._card.fields.get(name)
        if typed is None:
            if name in self._card.stand_ins:
                return self[self._card.stand_ins[name]]
            is_optional = name in self._game.optional_fields and name not in self._deck.aliases
            if is_optional or name in self._deck.labels:
                return BLANK
            if isinstance(name, str) and (called := field_called(name, self._deck)):
                return self[called]
            raise KeyError(name)
        if name in self._open:
            hint = "Write the value itself in one of these fields."
            raise Mistake("lookup-cycle", f"The {name} of {self} leads back to itself.", hint)
        self._open += (name,)
        try:
            self._values[name] = self._seen(typed, name)
        finally:
            self._open = self._open[:-1]
        return self._values[name]

    def _seen(self, typed: Typed, *path: str | int) -> Any:
        if isinstance(typed, list):
            return Items(self._seen(item, *path, index) for index, item in enumerate(typed))
        if isinstance(typed, dict):
            return Pairs({key: self._seen(item, *path, key) for key, item in typed.items()})
        typed = typeset_form(typed)
        if "{{" in typed:
            typed = self._game.resolve(typed, self._card.at(*path), self, self._deck.item(self._card))
        return as_number(typed) if len(typed) < _LONGEST_NUMBER else typed

    def __contains__(self, name: object) -> bool:
        return self._card.stand_ins.get(str(name), name) in self._card.fields or name in self._values

    def __str__(self) -> str:
        return self._card.name

    def _names(self) -> list[str]:
        return list(dict.fromkeys([*self._deck.labels, *self._card.fields, *self._values]))

    def _lacks(self, name: str) -> str:
        return f"No card in '{self._deck.id}' has a field '{name}'."


class DeckView(View):
    """A deck's cards, by id or in order. `total` counts every copy."""

    __slots__ = ("_by_id", "_deck", "_game")
    _code = "unknown-card"

    def __init__(self, game: "GameView", deck: Deck) -> None:
        self._game, self._deck = game, deck
        self._by_id = {card.id: card for card in deck.cards}

    def __getitem__(self, name: str | int) -> Any:
        if name == "total" and name not in self._by_id:
            return self._deck.total
        card = self._deck.cards[name] if isinstance(name, int) else self._by_id[name]
        return self._game.card(self._deck, card)

    def __iter__(self) -> Iterator[CardView]:
        return (self._game.card(self._deck, card) for card in self._deck.cards)

    def __len__(self) -> int:
        return len(self._deck.cards)

    def __contains__(self, name: object) -> bool:
        return name in self._by_id

    def __str__(self) -> str:
        return self._deck.id

    def _names(self) -> list[str]:
        return list(self._by_id)

    def _lacks(self, name: str) -> str:
        return f"There is no card '{name}' in '{self._deck.id}'."


class GameView:
    """Gives templates their names, and fills in look-ups. A faulty one is reported where it was written."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.report = game, report
        # Fields that read as empty even where no card has them. Set while a layout is drawn.
        self.optional_fields: frozenset[str] = frozenset()
        self._cards: dict[int, CardView] = {}
        self._depth = 0

    @cached_property
    def names(self) -> dict[str, Any]:
        game, settings = self.game, self.game.settings
        decks = {deck.id: DeckView(self, deck) for deck in game.decks}
        about = {
            "id": game.id,
            "title": game.title,
            "subtitle": settings.subtitle,
            "icon": settings.icon,
            "credits": list(settings.credits),
            "players": dict(settings.players) if settings.players else BLANK,
            **{name: getattr(settings, name, None) or BLANK for name in bundled_systems.TEMPLATE_SECTIONS},
            "measures": {name: f"{round(length / MM, 2):g} mm" for name, length in settings.measures.items()},
        }
        added: dict[str, object] = {name: {} for name in bundled_systems.TEMPLATE_TABLES}
        for system, content in game.systems.items():
            added |= system.names(content)
        return {**added, **decks, "decks": decks, "game": about}

    def card(self, deck: Deck, card: Card) -> CardView:
        if id(card) not in self._cards:
            self._cards[id(card)] = CardView(self, deck, card)
        return self._cards[id(card)]

    def extend(self, deck: Deck, card: Card, values: Mapping[str, object]) -> CardView:
        """A card's view, with values that are worked out from its fields added or put in their place."""
        view = self.card(deck, card)
        view._values.update(values)
        return view

    def resolve(self, text: str, span: Span, own: Any = None, item: str = "") -> str:
        """`text` with each `{{ look-up }}` filled in, from `own` first. A faulty one is left out."""
        length = len(text)

        def fill(match: re.Match[str]) -> str:
            nonlocal length
            try:
                value = self._look_up(match[1].strip(), own)
                length += len(value)
                if length > limits.TEXT_CHARACTERS * 2:
                    message = f"Look-ups add more than {limits.TEXT_CHARACTERS:,} characters to this text."
                    raise Mistake("limit-exceeded", message)
                return value
            except Mistake as problem:
                self.report.add(problem.at(span, item))
                return ""

        self._depth += 1
        try:
            return LOOK_UP.sub(fill, text)
        finally:
            self._depth -= 1

    def _look_up(self, path: str, own: Any) -> str:
        if not _PATH.fullmatch(path):
            hint = "Write a name, as in {{ score }} or {{ cards.sea_chest.score }}. Sums belong in a layout."
            raise _bad_look_up(f"'{{{{ {path[:60]} }}}}' is not a look-up.", hint, path[:60])
        if self._depth > limits.NESTING:
            raise Mistake("limit-exceeded", f"Look-ups lead through more than {limits.NESTING} others.")
        steps = path.split(".")
        if own is not None and steps[0] == "card" and steps[1:] and "card" not in _names(own):
            del steps[0]
        first, is_whole = steps[0], len(steps) == 1
        is_own = own is not None and (first not in self.names or (is_whole and first in _names(own)))
        value = own if is_own else self.names
        for step in steps:
            value = self._step(value, step)
        if isinstance(value, Blank):
            hint = "Fill in that field, or take the look-up out."
            raise _bad_look_up(f"'{path}' is empty, which would leave a gap here.", hint, path)
        if isinstance(value, Mapping) or hasattr(value, "model_fields_set"):
            hint = f"Add one of its fields, as in {{{{ {path}.{next(iter(_names(value)), 'name')} }}}}."
            raise _bad_look_up(f"'{path}' is not one value.", hint, path)
        return as_words(value)

    def _step(self, owner: Any, typed: str) -> Any:
        if isinstance(owner, CardView):
            name = typed if typed in owner else field_called(typed, owner._deck) or typed
            if name not in owner and name not in owner._deck.labels:
                raise owner._unknown(typed)
            return owner[name]
        names = _names(owner)
        for name in (typed, re.sub("[ -]+", "_", typed.lower())):
            if name in names or (name == "total" and isinstance(owner, DeckView)):
                return BLANK if names[name] is None else names[name]
        if isinstance(owner, View):
            raise owner._unknown(typed)
        raise _bad_look_up(f"There is no '{typed}' to look up here.", did_you_mean(typed, names), typed)


def _bad_look_up(message: str, hint: str, typed: str) -> Mistake:
    return Mistake("unknown-lookup", message, hint, subject=typed)


def _names(owner: Any) -> Any:
    if isinstance(owner, View):
        return owner
    if isinstance(owner, list | tuple):
        return {str(index): item for index, item in enumerate(owner)}
    if isinstance(owner, Mapping) or hasattr(owner, "model_fields_set"):
        return {str(key): item for key, item in dict(owner).items()}
    return {}
