"""Starts, follows and cancels a build or an export, and serves the files that it wrote."""

import asyncio
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from generator.edit.change import Refusal
from generator.paths import is_inside
from generator.pipeline.overrides import read_as_asked
from generator.preview.asking import GAME, asked_in, workshop_of
from generator.preview.printing.forms import forms_for, options_of
from generator.preview.printing.jobs import Jobs
from generator.preview.printing.work import Order
from generator.writing.output import MANIFEST

ROUTES = web.RouteTableDef()
JOBS = web.AppKey[Jobs]("jobs")
# A browser shows these. Any other could be a document with a script, so it is only downloaded.
_SHOWN = {".pdf": "application/pdf", ".png": "image/png", ".jpg": "image/jpeg"}
_SHOWN |= dict.fromkeys((".txt", ".json", ".csv", ".md"), "text/plain; charset=utf-8")
_POLICY = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"
# A browser's viewer is itself a plug-in or a script, of another origin, which such a policy would stop.
_PDF_POLICY = "frame-ancestors 'self'"


def _written_at(file: Path) -> float | None:
    return file.stat().st_mtime if file.is_file() else None


@ROUTES.get(f"{GAME}/print")
async def forms(request: web.Request) -> web.Response:
    workshop = workshop_of(request)
    path, given = workshop.path, workshop.options
    described = await asyncio.to_thread(lambda: forms_for(read_as_asked(path, given)[0], given))
    return web.json_response(described | {"folder": str(workshop.built.absolute())})


@ROUTES.get(f"{GAME}/print/job")
async def job(request: web.Request) -> web.Response:
    return _last_job(request)


def _last_job(request: web.Request) -> web.Response:
    """Give the game's last job, if any, and the time of its last build."""
    workshop = workshop_of(request)
    last = request.app[JOBS].last.get(workshop)
    return web.json_response({"job": last, "builtAt": _written_at(workshop.built / MANIFEST)})


@ROUTES.post(f"{GAME}/print/job")
async def start(request: web.Request) -> web.Response:
    workshop, asked = workshop_of(request), await asked_in(request)
    name = asked.get("job", str)
    options = options_of(name, workshop.options, asked.get("options", dict, {}))
    if name == "reprint":
        if not (workshop.built / MANIFEST).is_file():
            raise Refusal("There is no build to compare with yet. Build the game first.")
        options["since"] = str(workshop.built / MANIFEST)
    request.app[JOBS].start(workshop, Order(name, workshop.path, workshop.site.output, options))
    return _last_job(request)


@ROUTES.post(f"{GAME}/print/cancel")
async def cancel(request: web.Request) -> web.Response:
    if request.app[JOBS].last.get(workshop_of(request), {}).get("status") == "running":
        await request.app[JOBS].cancel()
    return _last_job(request)


@ROUTES.get(GAME + "/output/{path:.+}")
async def written(request: web.Request) -> web.Response:
    path = request.app[JOBS].files.get(request.match_info["path"])
    if path is None or not (path.is_file() and is_inside(path, workshop_of(request).site.output)):
        raise web.HTTPNotFound(text="That file is no longer there. Build or export it again.")
    shown = _SHOWN.get(path.suffix)
    headers = {
        "Content-Type": shown or "application/octet-stream",
        "Content-Disposition": f"{'inline' if shown else 'attachment'}; filename*=UTF-8''{quote(path.name)}",
        "Content-Security-Policy": _PDF_POLICY if path.suffix == ".pdf" else _POLICY,
    }
    # Not a FileResponse, which would prefer a .gz of the same name.
    return web.Response(body=path.open("rb"), headers=headers)
