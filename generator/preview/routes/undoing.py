"""Undo and redo."""

from aiohttp import web

from generator.preview.asking import GAME, workshop_of

ROUTES = web.RouteTableDef()


@ROUTES.post(GAME + "/{way:undo|redo}")
async def undo(request: web.Request) -> web.Response:
    return web.json_response(await workshop_of(request).undo(again=request.match_info["way"] == "redo"))
