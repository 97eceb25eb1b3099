"""The socket over which the page is sent each new state, and says which card it has open."""

import asyncio
import json
from contextlib import suppress

from aiohttp import web

from generator.preview.asking import GAME, workshop_of
from generator.preview.pieces import Plain
from generator.preview.workshop import Workshop

ROUTES = web.RouteTableDef()
SOCKETS = web.AppKey[set[web.WebSocketResponse]]("sockets")


@ROUTES.get(f"{GAME}/live")
async def live(request: web.Request) -> web.WebSocketResponse:
    workshop = workshop_of(request)
    socket = web.WebSocketResponse(compress=False, timeout=0.5)
    await socket.prepare(request)
    request.app[SOCKETS].add(socket)
    sender = asyncio.create_task(_send_states(workshop, socket))
    try:
        async for message in socket:
            if isinstance(message.data, str):
                workshop.open_items[socket] = message.data
    finally:
        sender.cancel()
        workshop.open_items.pop(socket, None)
        request.app[SOCKETS].discard(socket)
    return socket


async def _send_states(workshop: Workshop, socket: web.WebSocketResponse) -> None:
    """Send each state. A piece that the page has already goes as its item alone."""
    sent: dict[str, Plain] = {}
    with suppress(ConnectionError):
        while True:
            changed, state = workshop.changed, workshop.state()
            pieces = [
                piece["item"] if sent.get(piece["item"]) == piece else piece for piece in state["pieces"]
            ]
            sent = {piece["item"]: piece for piece in state["pieces"]}
            await socket.send_str(json.dumps(state | {"pieces": pieces}))
            await changed.wait()
