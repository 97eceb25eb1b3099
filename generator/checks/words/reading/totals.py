"""Counts a game's pieces by everything that a text may call them: name, category, deck and kind."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.checks.words.reading import english
from generator.checks.words.reading.columns import categories
from generator.checks.words.reading.look_ups import look_up, steps_to
from generator.checks.words.reading.names import Names
from generator.checks.words.reading.passages import Passage
from generator.checks.words.reading.sentences import key_of
from generator.diagnostics import plural
from generator.model.card import Card, Deck
from generator.model.deck_settings import parse_copies
from generator.model.game import Game


class Part(NamedTuple):
    """Some cards of one deck: all of them, one, or those with this value in a field."""

    deck: Deck
    cards: list[Card]
    field: str = ""
    value: str = ""

    @property
    def kind(self) -> str:
        is_token = self.deck.settings.shape or self.deck.id == "tokens"
        return self.deck.settings.kind or ("token" if is_token else "card")

    @property
    def counts(self) -> list[int]:
        """How many there are of each piece, before the deck's `copies`."""
        return [1] if _is_one_piece(self.deck) else [card.count for card in self.cards if card.count]


class Total(NamedTuple):
    kind: str
    parts: list[Part]
    # In the box; in one set, before the deck's `copies`; and with no piece counted twice.
    copies: int
    in_set: int
    different: int

    @property
    def is_guessed(self) -> bool:
        """Whether it adds up tabs that the deck's `sheet` did not choose. One of them may hold no cards."""
        return any(
            deck.reading.sheets[1:] and not deck.settings.sheet and not field
            for deck, _, field, _ in self.parts
        )

    def may_be(self, said: float) -> bool:
        return said == self.copies or (said > 1 and said in (self.in_set, self.different))

    def in_words(self, without_copies: bool) -> str:
        deck, _, field, value = self.parts[0]
        number = self.different if without_copies else self.copies
        held = plural(number, self.kind, "dice" if self.kind == "die" else "")
        if field in ("name", "pg_sheet"):
            return f"{held} called {value}"
        if field:
            return f"{held} whose {deck.labels[field]} is {value}"
        return held if self.parts[1:] else f"{held} in the deck '{deck.id}'"

    def look_up(self, game: Game, passage: Passage) -> str:
        """Write what gives this total. Only rules.md can add up or select."""
        terms = []
        for deck, cards, field, value in self.parts[:9]:
            is_one = field == "name" and len(cards) == 1
            whole = "in_box" if deck.settings.copies or _is_one_piece(deck) else "total"
            if field and deck.settings.copies:
                return ""
            steps = (cards[0].id, "count") if is_one else () if field else (whole,)
            term = look_up(passage, *steps_to(game, deck), *steps)[3:-3]
            if not steps:
                term = f"({term} | selectattr({field!r}, 'eq', {value!r}) | sum(attribute='count'))"
            terms.append(term)
        is_simple = len(terms) == 1 and "|" not in terms[0]
        can_write = len(terms) == len(self.parts) and all(terms) and (is_simple or passage.is_rulebook)
        written = " + ".join(terms) if terms[1:] or is_simple else terms[0][1:-1]
        return f"{{{{ {written} }}}}" if can_write else ""


class Totals:
    def __init__(self, game: Game) -> None:
        # A pad's copies are its leaves. Dice may be ordinary ones, unless the game says how many it prints.
        has_dice = any(deck.settings.kind == "die" and deck.settings.copies for deck in game.decks)
        uncounted = ("pad",) if has_dice else ("pad", "die")
        self._game = game
        self._decks = [
            Part(deck, list(deck.cards)) for deck in game.decks if deck.settings.kind not in uncounted
        ]
        self.names = Names(named for whole in self._decks for named in _parts(whole))
        self._uncounted = {deck.id for deck in game.decks if all(card.count == 1 for card in deck.cards)}
        self._totals: dict[tuple[str, str], list[Total]] = {}

    def of(self, key: str, kind: str) -> list[Total]:
        """Each total that a name may mean, the widest first. With no name, those of all pieces of a kind."""
        if (key, kind) not in self._totals:
            forms = dict.fromkeys(english.forms_of(key))
            named = [part for form in forms for part in self.names.meanings.get(form, ())]
            parts = [part for part in (named if key else self._decks) if kind in ("", part.kind)]
            alike: dict[tuple[str, str], list[Part]] = {}
            for part in parts:
                alike.setdefault((part.kind, part.field), []).append(part)
            # With no `players`, nobody knows how many one for each player makes.
            is_known = self._game.settings.players or all(
                parse_copies(part.deck.settings.copies or "1") is not None for part in parts
            )
            groups = (*alike.values(), *([part] for part in parts)) if is_known else ()
            self._totals[key, kind] = list(map(self._total, groups))
        return self._totals[key, kind]

    def lacks_counts(self, total: Total) -> bool:
        """Whether a total is one row of a list that gives no counts, and so may only name the cards."""
        deck, _, field, _ = total.parts[0]
        return total.copies == 1 and field == "name" and deck.id in self._uncounted

    def _total(self, parts: list[Part]) -> Total:
        counts = [count for part in parts for count in part.counts]
        in_box = sum(self._game.copies_of(part.deck) * sum(part.counts) for part in parts)
        return Total(parts[0].kind, parts, in_box, sum(counts), len(counts))


def _is_one_piece(deck: Deck) -> bool:
    """The rows of a die are its faces, and a sheet in Markdown has none."""
    return bool(deck.markdown) or deck.settings.kind == "die"


def _parts(whole: Part) -> Iterator[tuple[str, Part]]:
    deck = whole.deck
    yield _without_kind(deck.id), whole
    groups: dict[tuple[str, str], list[Card]] = {}
    fields = ("name", *categories(deck))
    for card in () if _is_one_piece(deck) else deck.cards:
        sheet = card.source.span.sheet if deck.reading.sheets else None
        for field, value in (("pg_sheet", sheet), *((field, card.fields.get(field)) for field in fields)):
            if isinstance(value, str):
                groups.setdefault((field, value), []).append(card)
    for (field, value), cards in groups.items():
        yield _without_kind(value), Part(deck, cards, field, value)


def _without_kind(name: str) -> str:
    key = key_of(name)
    rest, _, last = key.rpartition(" ")
    return rest if last in english.PIECES else key
