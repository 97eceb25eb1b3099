"""Finds the cards and reads the lengths that a book's author names."""

from collections.abc import Iterator

from generator.components.catalogue import card_called
from generator.diagnostics import Mistake, did_you_mean
from generator.geometry import MM, parse_length
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.templating.views import DeckView

_SMALLEST, _LARGEST = 3 * MM, 1000 * MM


def find_card(game: Game, wanted: object) -> tuple[Deck, Card]:
    found, typed = card_called(game, wanted), str(wanted)
    if found is None:
        hint = did_you_mean(typed.rpartition(".")[2], [card.id for deck in game.decks for card in deck.cards])
        raise Mistake("unknown-card", f"There is no card '{typed[:80]}'.", hint, subject=typed)
    return found


def find_cards(game: Game, wanted: object) -> Iterator[tuple[Deck, Card]]:
    """Find one card, a list of them, or all of a deck's."""
    return (find_card(game, each) for each in each_named(wanted))


def each_named(wanted: object) -> Iterator[object]:
    """Yield the one thing, each of a list, or each of a deck's cards."""
    for each in wanted if isinstance(wanted, list | tuple) else [wanted]:
        yield from each if isinstance(each, DeckView) else [each]


def find_deck(game: Game, wanted: str) -> Deck:
    if deck := game.deck(wanted):
        return deck
    hint = did_you_mean(wanted, [deck.id for deck in game.decks])
    raise Mistake("unknown-deck", f"There is no deck '{wanted[:80]}'.", hint)


def length(typed: object, whole: float) -> float:
    """Read a length, or a percentage of `whole`, as points."""
    text = str(typed).strip()
    try:
        points = float(text[:-1]) * whole / 100 if text.endswith("%") else parse_length(text)
    except ValueError as failure:
        hint = 'Write it as in "30mm" or "50%".'
        raise Mistake("bad-value", f"'{text[:40]}' is not a length.", hint) from failure
    if not _SMALLEST <= points <= _LARGEST:
        raise Mistake("bad-value", f"A picture cannot measure {text[:40]}.", "Give 3 to 1000 mm.")
    return points
