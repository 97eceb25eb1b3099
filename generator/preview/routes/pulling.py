"""Renews a deck from its Google Sheets link."""

from aiohttp import web

from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.pull import pulled
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.workshop import Edit

ROUTES = web.RouteTableDef()


@ROUTES.post(f"{GAME}/pull")
async def pull(request: web.Request) -> web.Response:
    workshop, deck_id = workshop_of(request), (await asked_in(request)).get("deck", str)
    # Other edits go on during the download. Only the writing takes its turn among them.
    (result,) = await workshop.read(lambda game: pulled(game, deck_id))
    if result.has_failed:
        raise Refusal(result.message)
    edit = Edit(f"renewing {deck_id[:40]} from Google Sheets", result.changes, {"message": result.message})
    try:
        return web.json_response(await workshop.edit(lambda _: edit))
    except ChangedMeanwhile as changed:
        raise Refusal("The deck was edited during the download, so it is left as it is.") from changed
