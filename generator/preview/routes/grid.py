"""Adding and renaming a deck's columns."""

from aiohttp import web

from generator.edit.card_requests import as_heading
from generator.edit.change import Refusal
from generator.edit.open_deck import deck_in
from generator.edit.renaming import rename_column
from generator.edit.settings import set_deck_keys
from generator.model.card import is_translation_field
from generator.model.game import Game
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.workshop import Edit
from generator.read.columns.headings import field_called, field_name, meaning

ROUTES = web.RouteTableDef()


@ROUTES.get(f"{GAME}/column")
async def column(request: web.Request) -> web.Response:
    """Give the field that a new column of `deck` would hold under `heading`."""
    deck_id, heading = request.query.get("deck", ""), as_heading(request.query.get("heading", ""))
    deck = await workshop_of(request).read(lambda game: deck_in(game, deck_id))
    field, role = field_name(heading), meaning(heading)
    if is_translation_field(field):
        raise Refusal(f"'{heading[:60]}' cannot be the heading of a column here.")
    # `Colour` is the field `color`, unless the deck has that already.
    new = field if role in deck.reading.columns else role
    return web.json_response(
        {"field": field_called(field, deck) or deck.aliases.get(field, new), "label": heading}
    )


@ROUTES.post(f"{GAME}/column")
async def rename(request: web.Request) -> web.Response:
    """Give the column of `deck` at `index`, which `was` headed so, another `heading`."""
    workshop, asked = workshop_of(request), await asked_in(request)
    deck_id, was = asked.get("deck", str), asked.get("was", str)
    index, heading = asked.get("index", int), asked.get("heading", str)

    def plan(game: Game) -> Edit:
        change, keys = rename_column(game, deck_in(game, deck_id), index, was, heading)
        if keys:
            workshop.need_folder()
        settings = set_deck_keys(game, {deck_id: keys}) if keys else []
        return Edit(f"renaming {was[:40]}", [change, *settings] if change.after != change.before else [])

    return web.json_response(await workshop.edit(plan))
