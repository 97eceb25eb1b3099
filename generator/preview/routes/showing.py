"""Pictures, the books' pages, and a card as it is being typed."""

from aiohttp import web

from generator import limits
from generator.edit.change import Refusal
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.guards import writes_nothing
from generator.preview.pieces import problems_of

ROUTES = web.RouteTableDef()
_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}


@ROUTES.get(GAME + "/pictures/{key:[a-z0-9]+}-{dpi:[1-9][0-9]{1,2}}.png")
async def picture(request: web.Request) -> web.Response:
    asked = request.match_info
    try:
        png = await workshop_of(request).rebuilder.picture(asked["key"], int(asked["dpi"]))
    except OSError:  # Its art has been moved since.
        png = None
    if png is None:
        raise web.HTTPNotFound
    return web.Response(body=png, content_type="image/png", headers=_FOR_EVER)


@ROUTES.get(f"{GAME}/books")
async def books(request: web.Request) -> web.Response:
    return web.json_response(await workshop_of(request).rebuilder.documents())


@ROUTES.post(f"{GAME}/draft")
@writes_nothing
async def draft(request: web.Request) -> web.Response:
    workshop, asked = workshop_of(request), await asked_in(request)
    fields = asked.texts("fields")
    if any(len(text) > limits.TEXT_CHARACTERS for text in fields.values()):
        raise Refusal(f"That is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    drawn = await workshop.rebuilder.draft(asked.get("item", str), fields)
    if drawn is None:
        raise Refusal("That card is no longer in the game.")
    return web.json_response(
        {"piece": drawn.piece.plain, "problems": problems_of(drawn.faults, workshop.root)}
    )
