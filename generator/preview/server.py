"""The preview's web server. It serves none of the game's own files as it is."""

import asyncio
import errno
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from aiohttp import web

from generator import limits
from generator.diagnostics import MachineError
from generator.paths import TEMPLATES
from generator.preview.asking import WORKSHOPS
from generator.preview.guards import ADDRESS, add_headers, explaining_refusals, own_page_only
from generator.preview.printing.jobs import Jobs
from generator.preview.routes import (
    art,
    cards,
    choices,
    design,
    grid,
    layouts,
    live,
    new_game,
    printing,
    pulling,
    showing,
    statistics,
    undoing,
)
from generator.preview.workshop import Site, Workshop

_ROUTES = (
    art.ROUTES,
    cards.ROUTES,
    choices.ROUTES,
    design.ROUTES,
    grid.ROUTES,
    layouts.ROUTES,
    live.ROUTES,
    new_game.ROUTES,
    printing.ROUTES,
    pulling.ROUTES,
    showing.ROUTES,
    statistics.ROUTES,
    undoing.ROUTES,
)
_PAGE = TEMPLATES / "preview"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Server:
    def __init__(self, games: Sequence[Path], options: Mapping[str, Any], site: Site) -> None:
        self._games, self._options, self._site = games, options, site
        files = (path for path in _PAGE.rglob("*") if path.suffix in _TYPES)
        self._files = {path.relative_to(_PAGE).as_posix(): path for path in files}
        self._painter = ThreadPoolExecutor(1)
        self._workshops: dict[int, Workshop] = {}
        guards = [explaining_refusals, own_page_only]
        self.app = app = web.Application(middlewares=guards, client_max_size=limits.REQUEST_BYTES)
        app[WORKSHOPS], app[live.SOCKETS] = self.workshop, set()
        app[printing.JOBS] = Jobs()
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(self._close)
        for routes in _ROUTES:
            app.add_routes(routes)
        app.router.add_get("/games", self._names)
        app.router.add_get("/{name:[a-z./-]*}", self._file)

    def workshop(self, index: int) -> Workshop:
        """The workshop of a game, which is started when the game is first looked at."""
        if index >= len(self._games):
            raise web.HTTPNotFound
        if index not in self._workshops:
            self._workshops[index] = Workshop(self._games[index], self._options, self._site, self._painter)
        return self._workshops[index]

    async def _names(self, _: web.Request) -> web.Response:
        return web.json_response([game.resolve().name for game in self._games])

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        return web.Response(text=path.read_text("utf-8"), content_type=_TYPES[path.suffix])

    async def _close(self, app: web.Application) -> None:
        await app[printing.JOBS].cancel()
        tasks = [workshop.task for workshop in self._workshops.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, *(each.close() for each in app[live.SOCKETS]), return_exceptions=True)
        self._painter.shutdown(cancel_futures=True)


@asynccontextmanager
async def serving(
    games: Sequence[Path], port: int, options: Mapping[str, Any], site: Site | None = None
) -> AsyncIterator[str]:
    """Serve the preview, and yield its address. Port 0 is any that is free."""
    server = _Server(games, options, site or Site())
    runner = web.AppRunner(server.app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, ADDRESS, port).start()
        except OSError as failure:
            why = f"cannot be used ({os.strerror(failure.errno or 0)})"
            if failure.errno == errno.EADDRINUSE:
                why = "is already in use, perhaps by another preview"
            advice = "Choose another with --port, or any free one with --port 0."
            raise MachineError(f"Port {port} {why}. {advice}") from failure
        server.workshop(0)
        yield f"http://{ADDRESS}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
