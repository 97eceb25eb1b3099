"""The game as templates and look-ups see it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from generator import limits
from generator.diagnostics import Mistake, Report, Span
from generator.geometry import MM
from generator.model import bundled_systems
from generator.model.card import Card, Deck, Typed
from generator.model.game import Game
from generator.model.styled_text import typeset_form
from generator.model.translated import Translated, original, paired
from generator.model.wording import Keyword
from generator.read.columns.headings import field_called
from generator.read.columns.paragraphs import paragraphs_in
from generator.templating.look_ups import look_up
from generator.templating.values import BLANK, Items, Pairs, View, as_number, as_words

LOOK_UP = re.compile(r"\{\{([^{}]*)\}\}")
_LONGEST_NUMBER = 32
# A card's place among the different cards of its deck, and how many those are.
NUMBERING = ("pg_number", "pg_total")
# What every card has, until its keywords are found or its text is continued.
_WORKED_OUT = {"pg_keywords": Items(), "pg_part": 1, "pg_parts": 1}


class CardView(View):
    """A card's fields, with their look-ups filled in."""

    __slots__ = ("_card", "_deck", "_game", "_open", "_values")

    def __init__(self, game: "GameView", deck: Deck, card: Card) -> None:
        self._game, self._deck, self._card = game, deck, card
        self._values: dict[str, Any] = {"id": card.id, "count": card.count}
        if "id" in deck.aliases:
            del self._values["id"]
        if deck.reading.sheets:
            self._values["pg_sheet"] = deck.tabs.get(card.source.span.sheet or "", card.source.span.sheet)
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
            return (
                self._game.numbering(self._deck, self._card)[name] if name in NUMBERING else _WORKED_OUT[name]
            )
        if type(typed) is str and "{{" not in typed and not self._game.original:
            # Nearly every field is plain text, which looks nothing up.
            value = self._values[name] = as_number(typed) if len(typed) < _LONGEST_NUMBER else typed
            return value
        if name in self._open:
            hint = "Write the value itself in one of these fields."
            raise Mistake("lookup-cycle", f"The {name} of {self} leads back to itself.", hint)
        self._open += (name,)
        try:
            if self._game.original:
                self._values[name] = self._in_edition(self._game.original, name)
            else:
                self._values[name] = self._seen(typed, name)
        finally:
            self._open = self._open[:-1]
        return self._values[name]

    def _in_edition(self, as_written: "GameView", name: str) -> Any:
        """A field's translation, which remembers the original. A number is shared, and art replaced."""
        printed, typed = self._card.printed.get(name), self._card.fields[name]
        if printed is None and "{{" not in str(typed):
            return self._seen(typed, name)
        seen = self._seen(printed or typed, name)
        is_art = self._card.stand_ins.get("art", "art") == name or name == "back_art"
        if is_art and printed:
            return seen
        written = type(self)(as_written, self._deck, self._card)[name]
        if is_art or isinstance(written, int | float):
            return written
        return paired(str(seen) if isinstance(seen, int | float) else seen, written)

    def _with(self, values: Mapping[str, object]) -> "CardView":
        """Make another view of the card, in which these values take the place of its own."""
        view = CardView(self._game, self._deck, self._card)
        stand_ins = self._card.stand_ins
        view._values = self._values | {stand_ins.get(name, name): value for name, value in values.items()}
        view._values |= values
        for name, own in self._values.items() if self._game.original else ():
            if isinstance(own, Translated):
                view._values[name] = paired(view._values[name], own.original)
        return view

    def _looked_up(self, typed: str) -> Any:
        name = typed if typed in self else field_called(typed, self._deck) or typed
        if name not in self and name not in self._deck.labels and name not in NUMBERING:
            raise self._unknown(typed)
        return self[name]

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
        return self._card.printed_name

    def _names(self) -> list[str]:
        return list(dict.fromkeys([*self._deck.labels, *self._card.fields, *self._values]))

    def _lacks(self, name: str) -> str:
        return f"No card in '{self._deck.id}' has a field '{name}'."

    def _unknown(self, name: str) -> Mistake:
        problem = super()._unknown(name)
        if name in ("number", "total"):
            problem.hint = "A card's number is pg_number, and its deck's size is pg_total."
        return problem


class ParagraphsView(CardView):
    """A card whose `text` is spread over several columns. Each of the others can still be read by itself."""

    __slots__ = ()

    def __getitem__(self, name: str) -> Any:
        own = super().__getitem__
        if name != "text" or not (fields := self._deck.paragraphs(self._card)):
            return own(name)
        parts = list(paragraphs_in(list(map(own, fields))))
        return paired(*("\n\n".join(filter(None, map(as_words, each))) for each in (parts, original(parts))))

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or (name == "text" and bool(self._deck.paragraphs(self._card)))

    def _with(self, values: Mapping[str, object]) -> CardView:
        return super()._with({"text": self["text"], **values} if "text" in self else values)


class RowView(CardView):
    """A row of a table. It has the fields of its table's headings, and none that only cards have."""

    __slots__ = ()
    _unknown = View._unknown

    def __init__(self, game: "GameView", table: Deck, row: Card) -> None:
        super().__init__(game, table, row)
        self._values = {"id": as_number(row.id)}

    def __getitem__(self, name: str) -> Any:
        if name != "id" and not field_called(str(name), self._deck):
            raise KeyError(name)
        return super().__getitem__(name)

    def _looked_up(self, typed: str) -> Any:
        if typed != "id" and not field_called(typed, self._deck):
            raise self._unknown(typed)
        return self[typed]

    def _lacks(self, name: str) -> str:
        return f"The table '{self._deck.id}' has no column '{name}'."


class DeckView(View):
    """A deck's cards, by id or in order. `total` counts every copy, and `in_box` what is printed."""

    __slots__ = ("_answers", "_by_id", "_deck", "_game")
    _code = "unknown-card"

    def __init__(self, game: "GameView", deck: Deck) -> None:
        self._game, self._deck = game, deck
        self._by_id = {card.id: card for card in deck.cards}
        # What the functions about a deck have already worked out.
        self._answers: dict[str, Any] = {}

    def __getitem__(self, name: str | int) -> Any:
        if name == "total" and name not in self._by_id:
            return self._deck.total
        if name == "in_box" and name not in self._by_id:
            deck = self._deck
            is_one = deck.markdown or deck.settings.kind in ("die", "pad")
            return self._game.game.copies_of(deck) * (1 if is_one else deck.total)
        card = self._deck.cards[name] if isinstance(name, int) else self._by_id[name]
        return self._game.card(self._deck, card)

    def _looked_up(self, typed: str) -> Any:
        is_count = typed.lower() in ("total", "in_box") and typed not in self
        return self[typed.lower()] if is_count else super()._looked_up(typed)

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
        # The conditions and sums that have been worked out, by deck id and by what a blank counts as.
        self.expressions: dict[tuple[str, int | None], Any] = {}
        # Each chance that a template has asked for, by its deck and its description.
        self.odds_asked: dict[str, dict[str, Any]] = {}
        self._cards: dict[int, CardView] = {}
        self._numbers: dict[str, dict[str, int]] = {}
        self._depth = 0
        # For an edition: the game as it was written. Its faults are this one's too, or do not matter.
        self.original: GameView | None = GameView(game.original, Report()) if game.edition else None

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
            "measures": {name: self._measure(length) for name, length in settings.measures.items()},
        }
        added: dict[str, object] = {name: {} for name in bundled_systems.TEMPLATE_TABLES}
        for system, content in game.systems.items():
            added |= system.names(content)
        if settings.keywords:
            from generator.templating.keywords import KeywordsView

            added["keywords"] = KeywordsView(settings.keywords, self.keyword_text)
        for table in game.tables:
            from generator.templating.tables import TableView

            added[table.id] = TableView(table, [RowView(self, table, row) for row in table.cards])
        return {**added, **decks, "decks": decks, "game": about}

    def _measure(self, length: float) -> Any:
        figures, phrases = f"{round(length / MM, 2):g}", self.game.phrases
        written = f"{figures} mm"
        said = phrases.say("{length} mm", length=phrases.number(figures)) if self.game.edition else written
        return paired(said, written)

    def card(self, deck: Deck, card: Card) -> CardView:
        if id(card) not in self._cards:
            self._cards[id(card)] = (ParagraphsView if deck.reading.more_text else CardView)(self, deck, card)
        return self._cards[id(card)]

    def numbering(self, deck: Deck, card: Card) -> dict[str, int]:
        """Number the cards that a deck prints, as they are listed. Copies share a number."""
        if deck.id not in self._numbers:
            printed = (each for each in (self.game.deck(deck.id) or deck).cards if each.count)
            self._numbers[deck.id] = {each.id: number for number, each in enumerate(printed, 1)}
        return {"pg_number": self._numbers[deck.id].get(card.id, 0), "pg_total": len(self._numbers[deck.id])}

    def keyword_text(self, keyword: Keyword, key: str, number: str = "") -> str:
        """A keyword's `reminder` or `meaning` on one line, with its look-ups filled in."""
        return " ".join(self.resolve(getattr(keyword, key), keyword.at(key), {"n": number or "X"}).split())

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
                if self._depth > limits.NESTING:
                    raise Mistake(
                        "limit-exceeded", f"Look-ups lead through more than {limits.NESTING} others."
                    )
                value = look_up(match[1].strip(), own, self.names)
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
