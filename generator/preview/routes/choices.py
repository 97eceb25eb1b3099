"""What a field may be given: an icon, a colour, a name."""

import asyncio
from pathlib import Path

from aiohttp import web

from generator.assets.game_files import files_in
from generator.assets.icon_matching.search import search_icons
from generator.assets.icons import icon_hint, icon_names, icon_path, tidy_name
from generator.edit.change import Refusal
from generator.model.card import STANDARD_FIELDS
from generator.paths import ART_SUFFIXES
from generator.preview.asking import GAME, workshop_of
from generator.preview.drafts import Drafts
from generator.preview.pieces import Plain
from generator.read.columns.headings import field_name, meaning

ROUTES = web.RouteTableDef()
_ICONS_AT_ONCE = 96


@ROUTES.get(f"{GAME}/icons")
async def icons(request: web.Request) -> web.Response:
    """List the icons that suit `words`, from the one numbered `start`. With none, those `like` come first."""
    words, like, start = (request.query.get(key, "")[:200] for key in ("words", "like", "start"))
    first, root = int(start) if start.isdecimal() else 0, workshop_of(request).root
    return web.json_response(await asyncio.to_thread(_icons, root, words.strip(), like, first))


def _icons(root: Path, words: str, like: str, first: int) -> Plain:
    files = files_in(root / "art" / "icons", ART_SUFFIXES, depth=0)
    own = {tidy_name(path.stem): f"art/icons/{path.name}" for path in files}
    typed = tidy_name(words)
    # The search is for whole words, and this one may be half typed.
    holding = [name for name in (*own, *icon_names()) if typed in name]
    holding.sort(key=lambda name: not name.startswith(typed))
    foremost = [name for name in holding if name in own or name == typed]
    names = list(dict.fromkeys([*foremost, *search_icons([words or like]), *holding]))
    return {
        "icons": [
            {"name": name, "file": own[name]} if name in own else {"name": name, "path": icon_path(name)}
            for name in names[first : first + _ICONS_AT_ONCE]
        ],
        "total": len(names),
        "hint": "" if names else icon_hint(words, list(own), "Try a plainer word for a thing."),
    }


@ROUTES.get(f"{GAME}/colors")
async def colors(request: web.Request) -> web.Response:
    """Give the colours that the game has names for."""

    def named(drafts: Drafts) -> dict[str, str]:
        palettes = reversed(drafts.context.theme.palettes())
        return {name: str(color) for palette in palettes for name, color in palette.items()}

    return web.json_response(await workshop_of(request).rebuilder.with_drafts(named))


@ROUTES.get(f"{GAME}/field")
async def field(request: web.Request) -> web.Response:
    """Give the field that a new `heading` would be read as, and the standard one that it may stand for."""
    heading = request.query.get("heading", "")
    name = field_name(heading)
    if not any(map(str.isalnum, name)) or len(name) > 100:
        raise Refusal("Give the field a short name, such as attack.")
    role = meaning(heading)
    return web.json_response(
        {"field": name, "role": role if role in {*STANDARD_FIELDS, "count", "id"} else name}
    )
