"""Shows a deck as a table of what its file says, and makes the page's edits to it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.diagnostics import listed
from generator.edit.card_requests import CardRequests, as_heading, tidy
from generator.edit.change import Change, Refusal, TypedTotal
from generator.edit.deck_file import DeckFile, SetField, Written
from generator.edit.open_deck import all_fields, bytes_to_edit, deck_in, open_deck, path_of
from generator.edit.reading_back import ids_after
from generator.edit.table_deck import TableDeck
from generator.model.card import Card, Deck
from generator.model.game import Game


class Edited(NamedTuple):
    changes: list[Change]
    # The id that each edit's card has afterwards, or "" if it is deleted.
    cards: list[str]


def deck_table(game: Game, deck: Deck, only: str | None = None) -> dict[str, Any]:
    """Give a deck's columns and rows as plain JSON; with `only`, just that card's row."""
    deck = game.original.deck(deck.id) or deck
    file: DeckFile | None = None
    try:
        file = open_deck(deck)
        why_locked = file.why_locked
    except Refusal as refusal:
        why_locked = str(refusal)
    columns = dict(deck.reading.columns or {"name": "name"})
    columns.setdefault("count", "count")
    path = path_of(deck)
    roles = {own: role for card in deck.cards for role, own in card.stand_ins.items()}
    roles |= dict.fromkeys(deck.reading.more_text, "text")
    return {
        "id": deck.id,
        "file": path.relative_to(game.root).as_posix() if path.is_relative_to(game.root) else path.name,
        "locked": why_locked,
        "columns": [{"field": field, "label": label or field} for field, label in columns.items()],
        # How many of those the file has.
        "inFile": len(deck.reading.columns),
        # The standard field that a column of another name stands in for.
        "roles": roles,
        "rows": [_row(deck, card, file, columns) for card in deck.cards if only in (None, card.id)],
    }


def _row(deck: Deck, card: Card, file: DeckFile | None, columns: dict[str, str]) -> dict[str, Any]:
    if file:
        written = {field: file.written(card, field) for field in columns}
    else:
        read = {**all_fields(card), "id": card.id, "count": card.count}
        written = {field: Written(str(read.get(field, ""))) for field in columns}
    return {
        "card": card.id,
        "item": deck.item(card),
        "values": {field: one.text for field, one in written.items()},
        "notes": {field: one.note for field, one in written.items() if one.note},
        "locked": [field for field, one in written.items() if one.is_locked],
    } | ({"tab": card.source.span.sheet} if deck.reading.sheets[1:] else {})


def edit_cards(
    game: Game,
    deck_id: str,
    edits: list[dict[str, Any]],
    drops_totals: bool = False,
    headings: Sequence[object] = (),
) -> Edited:
    """Work out what these edits do to the deck's file, all or none. Nothing is written. Raises Refusal.

    `drops_totals` lets them delete a row of typed totals that would no longer add up.
    `headings` are for any columns that they add to a spreadsheet.
    """
    if not (isinstance(deck_id, str) and isinstance(edits, list)):
        raise Refusal("Edits to cards must be a list, with the id of their deck.")
    deck = deck_in(game, deck_id)
    file, path = open_deck(deck, [*map(as_heading, headings)]), path_of(deck)
    before = bytes_to_edit(deck, file)
    requests = CardRequests(deck, file)
    asked = [requests.read(edit) for edit in edits]
    last = {(edit.card.id, edit.field): edit for edit in asked if isinstance(edit, SetField)}
    needed = [
        edit
        for edit in asked
        if not isinstance(edit, SetField)
        or (last[edit.card.id, edit.field] is edit and tidy(file.written(*edit[:2]).text) != edit.value)
    ]
    after = file.edited(needed) if needed else before
    try:
        cards = ids_after(game, deck, file, asked, after)
    except Refusal as refusal:
        if not (isinstance(file, TableDeck) and file.totals):
            raise
        try:
            cards = ids_after(game, deck, file, asked, after := file.edited(needed, drops_totals=True))
        except Refusal:
            raise refusal from None
        if not drops_totals:
            rows = listed([f"row {row}" for _, row in file.totals])
            message = (
                f"The typed total in {rows} of {path.name} would no longer add up, and would print as a card."
            )
            raise TypedTotal(message) from refusal
    return Edited([Change(path, before, after)] if after != before else [], cards)
