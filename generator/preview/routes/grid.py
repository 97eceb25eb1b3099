"""What the grid asks, besides a deck's rows."""

from aiohttp import web

from generator.edit.change import Refusal
from generator.model.card import is_translation_field
from generator.preview.asking import GAME, workshop_of
from generator.preview.routes.cards import deck_in
from generator.read.columns.headings import field_name

ROUTES = web.RouteTableDef()


@ROUTES.get(f"{GAME}/column")
async def column(request: web.Request) -> web.Response:
    """Give the field that a new column of `deck` would hold under `heading`."""
    deck_id, heading = request.query.get("deck", ""), request.query.get("heading", "")
    deck = await workshop_of(request).read(lambda game: deck_in(game, deck_id))
    field = field_name(heading)
    if not field or len(field) > 100 or field == "pg_each" or is_translation_field(field):
        raise Refusal(f"'{heading[:60]}' cannot be the heading of a column here.")
    return web.json_response({"field": deck.aliases.get(field, field)})
