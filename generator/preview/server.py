"""The preview's web server. It has no route to any file but the page's own."""

import asyncio
import errno
import json
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from aiohttp import web

from generator.diagnostics import MachineError
from generator.paths import TEMPLATES
from generator.preview.rebuilder import Rebuilder

_ADDRESS = "127.0.0.1"
# Any other name is a web page that has pointed its own domain at this machine.
_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}
_NEVER = {"Cache-Control": "no-store"}


@web.middleware
async def _local_only(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    if not _LOCAL_HOST.fullmatch(host) or origin not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text=f"The preview answers only its own page, at {_ADDRESS} or localhost.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(_HEADERS)
    return response


class _Site:
    def __init__(self, games: Sequence[Path], options: Mapping[str, Any]) -> None:
        self._games, self._options = games, options
        self._files = {path.name: path for path in (TEMPLATES / "preview").iterdir() if path.suffix in _TYPES}
        self._painter = ThreadPoolExecutor(1)
        self._rebuilders: dict[int, tuple[Rebuilder, asyncio.Task[None]]] = {}
        self._sockets: set[web.WebSocketResponse] = set()
        self.app = web.Application(middlewares=[_local_only])
        self.app.on_shutdown.append(self._close)
        game = "/games/{game:[0-9]{1,4}}"
        router = self.app.router
        router.add_get(f"{game}/live", self._live)
        router.add_get(f"{game}/books", self._books)
        router.add_get(game + "/pictures/{key:[a-z0-9]+}-{dpi:[1-9][0-9]{1,2}}.png", self._picture)
        router.add_get("/{name:[a-z.]*}", self._file)

    def rebuilder(self, number: int | str) -> Rebuilder:
        """The rebuilder of a game, which is started when the game is first looked at."""
        index = int(number)
        if index >= len(self._games):
            raise web.HTTPNotFound
        if index not in self._rebuilders:
            rebuilder = Rebuilder(self._games[index], self._options, self._painter)
            self._rebuilders[index] = (rebuilder, asyncio.create_task(rebuilder.run()))
        return self._rebuilders[index][0]

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        return web.Response(text=path.read_text("utf-8"), content_type=_TYPES[path.suffix], headers=_NEVER)

    async def _picture(self, request: web.Request) -> web.Response:
        asked = request.match_info
        try:
            png = await self.rebuilder(asked["game"]).picture(asked["key"], int(asked["dpi"]))
        except OSError:  # Its art has been moved since.
            png = None
        if png is None:
            raise web.HTTPNotFound
        return web.Response(body=png, content_type="image/png", headers=_FOR_EVER)

    async def _books(self, request: web.Request) -> web.Response:
        return web.json_response(await self.rebuilder(request.match_info["game"]).documents(), headers=_NEVER)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        rebuilder = self.rebuilder(request.match_info["game"])
        socket = web.WebSocketResponse(compress=False, timeout=0.5)
        await socket.prepare(request)
        self._sockets.add(socket)
        sender = asyncio.create_task(self._send_states(rebuilder, socket))
        try:
            async for _ in socket:  # The page says nothing; this ends when it goes.
                pass
        finally:
            sender.cancel()
            self._sockets.discard(socket)
        return socket

    async def _send_states(self, rebuilder: Rebuilder, socket: web.WebSocketResponse) -> None:
        names = [game.resolve().name for game in self._games]
        with suppress(ConnectionError):
            while True:
                changed = rebuilder.changed
                await socket.send_str(json.dumps({"format": 1, **rebuilder.state(), "games": names}))
                await changed.wait()

    async def _close(self, _: web.Application) -> None:
        tasks = [task for _, task in self._rebuilders.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, *(socket.close() for socket in self._sockets), return_exceptions=True)
        self._painter.shutdown(wait=False, cancel_futures=True)


@asynccontextmanager
async def serving(games: Sequence[Path], port: int, options: Mapping[str, Any]) -> AsyncIterator[str]:
    """Serve the preview, and yield its address. Port 0 is any that is free."""
    site = _Site(games, options)
    runner = web.AppRunner(site.app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _ADDRESS, port).start()
        except OSError as failure:
            why = f"cannot be used ({os.strerror(failure.errno or 0)})"
            if failure.errno == errno.EADDRINUSE:
                why = "is already in use, perhaps by another preview"
            advice = "Choose another with --port, or any free one with --port 0."
            raise MachineError(f"Port {port} {why}. {advice}") from failure
        site.rebuilder(0)
        yield f"http://{_ADDRESS}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
