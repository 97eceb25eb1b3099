"""Turns a game into plain values, with no paths or lines, so that equal content gives equal output."""

from typing import Any

from generator.model import bundled_systems
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.model.record import Record
from generator.model.settings import FORMAT


def as_plain(game: Game) -> dict[str, Any]:
    added = (system.shown(content) for system, content in game.systems.items())
    return {
        "format": FORMAT,
        "title": game.title,
        "settings": _non_defaults(game.settings, "format", "title", "decks", "tables"),
        "decks": [_deck(deck) for deck in game.decks],
        **({"tables": [_table(table) for table in game.tables]} if game.tables else {}),
        **{name: [] for name in bundled_systems.SHOWN_LISTS},
        **{name: value for shown in added for name, value in shown.items()},
    }


def _non_defaults(record: Record, *without: str) -> dict[str, Any]:
    """Dump the fields that differ from their defaults."""
    return record.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=set(without))


def _deck(deck: Deck) -> dict[str, Any]:
    settings = _non_defaults(deck.settings, "source_file", "link", "sheet", "columns", "markup")
    return {"id": deck.id, "settings": settings, "cards": [_card(card) for card in deck.cards]}


def _table(table: Deck) -> dict[str, Any]:
    return {
        "id": table.id,
        "rows": [{"id": row.id, **dict(sorted(row.printed_fields.items()))} for row in table.cards],
    }


def _card(card: Card) -> dict[str, Any]:
    fields = dict(sorted(card.printed_fields.items()))
    return {"id": card.id, "name": fields.get("name", ""), "count": card.count, **fields}
