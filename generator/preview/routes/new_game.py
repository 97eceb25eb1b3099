"""Makes a game's folder round a copy of a lone cards file, and follows that from then on."""

import asyncio
from pathlib import Path

from aiohttp import web

from generator.edit.change import Refusal
from generator.pipeline.starter_from_file import files_from_cards
from generator.preview.asking import GAME, workshop_of
from generator.preview.guards import writes_nothing
from generator.preview.own_folder import free_folder, newer_original
from generator.preview.workshop import Workshop
from generator.read.lone_file import LONE_OPTIONS
from generator.writing.new_files import write_new

ROUTES = web.RouteTableDef()
# The new game.yaml says these.
_WRITTEN_OUT = (*LONE_OPTIONS, "theme", "icons")


def _free_folder(workshop: Workshop) -> Path:
    if not workshop.is_lone:
        raise Refusal("This is a game's folder already.")
    return free_folder(workshop.path)


@ROUTES.get(f"{GAME}/folder")
async def offer(request: web.Request) -> web.Response:
    workshop = workshop_of(request)
    return web.json_response({"folder": _free_folder(workshop).name, "file": workshop.path.name})


@ROUTES.post(f"{GAME}/folder")
async def make(request: web.Request) -> web.Response:
    workshop = workshop_of(request)
    folder, file, options = _free_folder(workshop), workshop.path, workshop.options
    try:
        await asyncio.to_thread(lambda: write_new(folder, files_from_cards(file, "", options)[0]))
    except OSError as failure:
        raise Refusal(f"The folder {folder.name} cannot be made: {failure.strerror}.") from failure
    workshop.move_to(folder, {**options, **dict.fromkeys(_WRITTEN_OUT)})
    return web.json_response({"folder": folder.name, "start": workshop.rebuilder.start})


@ROUTES.get(f"{GAME}/folder/original")
async def original(request: web.Request) -> web.Response:
    """Name the file that the game was made from, if it has been saved since its copy was."""
    if not (found := await asyncio.to_thread(newer_original, workshop_of(request).root)):
        return web.json_response({})
    file, copy = found
    return web.json_response({"file": file.name, "folder": copy.parent.name, "saved": file.stat().st_mtime})


@ROUTES.post(f"{GAME}/folder/made")
@writes_nothing
async def open_made(request: web.Request) -> web.Response:
    workshop = workshop_of(request)
    if workshop.made_game is None:
        raise Refusal("No game has been made from this file.")
    workshop.move_to(workshop.made_game, {**workshop.options, **dict.fromkeys(_WRITTEN_OUT)})
    return web.json_response({})
