"""A deck as its file has it, and edits to its cards."""

from typing import Any

from aiohttp import web

from generator.diagnostics import plural
from generator.edit.cards import deck_table, edit_cards
from generator.edit.open_deck import deck_in
from generator.model.card import Deck
from generator.model.game import Game
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.workshop import Edit

ROUTES = web.RouteTableDef()
_VERBS = {"add": "adding", "copy": "copying", "delete": "deleting"}


@ROUTES.get(f"{GAME}/cards")
async def table(request: web.Request) -> web.Response:
    """Give the rows of `deck`, or just that of `card`."""
    deck_id, card = request.query.get("deck", ""), request.query.get("card")
    rows = await workshop_of(request).read(lambda game: deck_table(game, deck_in(game, deck_id), card))
    return web.json_response(rows)


@ROUTES.post(f"{GAME}/cards")
async def edit(request: web.Request) -> web.Response:
    """Make `edits` to `deck`, as one step of the history, and give the id that each one's card then has."""
    asked = await asked_in(request)
    deck_id, edits, run = asked.get("deck", str), asked.get("edits", list), asked.get("run", str, "")

    def plan(game: Game) -> Edit:
        drops_totals, headings = asked.get("dropsTotals", bool, False), asked.get("headings", list, [])
        edited = edit_cards(game, deck_id, edits, drops_totals, headings)
        return Edit(_label(deck_in(game, deck_id), edits), edited.changes, {"cards": edited.cards}, run)

    return web.json_response(await workshop_of(request).edit(plan))


def _label(deck: Deck, edits: list[dict[str, Any]]) -> str:
    kinds = {edit["do"] for edit in edits}
    if len(kinds) != 1 or (edits[1:] and kinds == {"set"}):
        return plural(len(edits), "change")
    first = edits[0]
    names = (card.name[:40] for card in deck.cards if card.id == first.get("card"))
    name = plural(len(edits), "card") if edits[1:] else next(names, "a card")
    if kinds == {"set"}:
        return f"the change to the {deck.labels.get(first['field'], first['field'])} of {name}"
    return f"{_VERBS[first['do']]} {name}"
