"""A deck's figures, and the odds of a hand."""

import asyncio

from aiohttp import web

from generator.edit.open_deck import deck_in
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.guards import writes_nothing
from generator.preview.statistics.figures import figures_for
from generator.preview.statistics.odds import odds_for

ROUTES = web.RouteTableDef()


@ROUTES.get(f"{GAME}/statistics")
async def figures(request: web.Request) -> web.Response:
    """Give the figures of `deck`, with its counts for each value of the fields `by`."""
    workshop, deck_id, by = (
        workshop_of(request),
        request.query.get("deck", ""),
        request.query.getall("by", []),
    )
    return web.json_response(
        await asyncio.to_thread(figures_for, workshop.path, workshop.options, deck_id, by)
    )


@ROUTES.post(f"{GAME}/odds")
@writes_nothing
async def odds(request: web.Request) -> web.Response:
    workshop, asked = workshop_of(request), await asked_in(request)
    deck_id, draw, wishes = asked.get("deck", str), asked.get("draw", int), asked.get("wishes", list)
    found = await workshop.read(lambda game: odds_for(game, deck_in(game, deck_id), draw, wishes))
    return web.json_response(found)
