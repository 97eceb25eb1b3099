"""A game as plain values, with no paths or lines: equal content gives equal output."""

from typing import Any

from generator.model.card import Deck
from generator.model.game import Game
from generator.model.record import Record
from generator.model.settings import FORMAT


def as_plain(game: Game) -> dict[str, Any]:
    plain = {
        "format": FORMAT,
        "title": game.title,
        "settings": _chosen(game.settings, "format", "title", "decks"),
        "decks": [_deck(deck) for deck in game.decks],
        "coin_sets": [coins.model_dump(mode="json", by_alias=True) for coins in game.coin_sets],
        "scenarios": [scenario.model_dump(mode="json", by_alias=True) for scenario in game.scenarios],
    }
    if game.days:
        from generator.systems.days.read.game import plain_days

        plain["solo"] = plain_days(game.days)
    return plain


def _chosen(record: Record, *without: str) -> dict[str, Any]:
    """Only what differs from the defaults."""
    return record.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=set(without))


def _deck(deck: Deck) -> dict[str, Any]:
    cards = [
        {
            "id": card.id,
            "name": card.fields.get("name", ""),
            "count": card.count,
            **dict(sorted(card.fields.items())),
        }
        for card in deck.cards
    ]
    return {
        "id": deck.id,
        "settings": _chosen(deck.settings, "source_file", "sheet", "columns", "markup"),
        "cards": cards,
    }
