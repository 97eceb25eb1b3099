"""The game's pictures, and giving one to a card. Each is served only as a PNG that is made here."""

import asyncio
from functools import lru_cache

from aiohttp import web

from generator.assets.collection import Assets
from generator.assets.images import Image
from generator.assets.raster.decoding import decode
from generator.assets.raster.files import PictureFile
from generator.assets.raster.png import png_file
from generator.diagnostics import Mistake, Report
from generator.edit.art import Slot, pictures_of, set_picture, store_picture
from generator.edit.change import Refusal
from generator.edit.open_deck import deck_in
from generator.faces.face import Face, Picture
from generator.geometry import INCH, Box, Size
from generator.model.game import Game
from generator.preview.asking import GAME, workshop_of
from generator.preview.pictures import FaceSource
from generator.preview.workshop import Edit, Workshop

ROUTES = web.RouteTableDef()
# Along the longer side.
_PIXELS = {"small": 240, "large": 720}


@ROUTES.get(f"{GAME}/art")
async def names(request: web.Request) -> web.Response:
    workshop = workshop_of(request)
    return web.json_response(list(await asyncio.to_thread(pictures_of, workshop.root, workshop.is_lone)))


@ROUTES.get(GAME + "/art/{size:small|large}.png")
async def picture(request: web.Request) -> web.Response:
    """Show the whole of the picture that a card would get by `name`."""
    workshop, pixels = workshop_of(request), _PIXELS[request.match_info["size"]]
    game = await workshop.rebuilder.with_drafts(lambda drafts: drafts.game)
    try:
        image = await asyncio.to_thread(Assets(game, Report()).images.get, request.query.get("name", ""))
    except (Mistake, OSError, ValueError) as failure:
        raise web.HTTPNotFound from failure
    if image.raster:
        png = await asyncio.to_thread(_shrunk, image.raster.file, pixels)
        return web.Response(body=png, content_type="image/png")
    return web.Response(body=await _painted(workshop, image, pixels), content_type="image/png")


@lru_cache(maxsize=100)
def _shrunk(file: PictureFile, pixels: int) -> bytes:
    decoded = decode(file.read(), least=(pixels, pixels))
    decoded.thumbnail((pixels, pixels))
    return png_file(decoded)


async def _painted(workshop: Workshop, image: Image, pixels: int) -> bytes | None:
    size = Size(*(max(side * pixels / max(image.size), 1) for side in image.size))
    key = f"art{pixels}x{image.digest}"
    workshop.rebuilder.offer({key: FaceSource(Face(size, (Picture(image, Box(0, 0, *size)),)))})
    return await workshop.rebuilder.picture(key, round(INCH))


@ROUTES.post(GAME + "/art/{source:new|known}")
async def give(request: web.Request) -> web.Response:
    """Put the picture `name` in the `field` of a `card` of `deck`. A new one is the request's body."""
    workshop, is_new = workshop_of(request), request.match_info["source"] == "new"
    deck_id, given, *slot = (request.query.get(key, "") for key in ("deck", "name", *Slot._fields))
    data = await request.read()

    def plan(game: Game) -> Edit:
        deck = deck_in(game, deck_id)
        if not (is_new or given in pictures_of(game.root, workshop.is_lone)):
            raise Refusal(f"The game no longer has a picture '{given[:80]}'.")
        name, files = store_picture(game, given, data) if is_new else (given, [])
        if files:
            workshop.need_folder()
        changes = set_picture(game, deck, Slot(*slot), name)
        card = next((card.name[:40] for card in deck.cards if card.id == slot[0]), "a card")
        return Edit(f"the new picture for {card}", [*files, *changes], {"name": name})

    return web.json_response(await workshop.edit(plan))
