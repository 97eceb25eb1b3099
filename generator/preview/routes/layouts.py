"""The elements on one side of a card, and edits to its layout."""

from collections.abc import Callable
from typing import Any

from aiohttp import web

from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.layouts.describing import described, longest_card
from generator.edit.layouts.editor import Done, LayoutEditor
from generator.edit.layouts.own_files import OwnFiles
from generator.edit.layouts.places import Side
from generator.model.game import Game
from generator.pipeline.overrides import read_as_asked
from generator.preview.asking import GAME, Asked, asked_in, workshop_of
from generator.preview.drafts import Drafts, drafts_as_asked
from generator.preview.workshop import Edit

ROUTES = web.RouteTableDef()


def _side(drafts: Drafts, item: str, side: str) -> Side:
    if item not in drafts.cards:
        raise ChangedMeanwhile("That card is no longer in the game.")
    return Side(drafts.context, drafts.faces, *drafts.cards[item], side == "back")


async def _about_a_side(request: web.Request, describe: Callable[[Side], dict[str, Any]]) -> web.Response:
    item, side = request.query.get("item", ""), request.query.get("side", "")
    rebuilder = workshop_of(request).rebuilder
    return web.json_response(await rebuilder.with_drafts(lambda it: describe(_side(it, item, side))))


@ROUTES.get(f"{GAME}/layout")
async def elements(request: web.Request) -> web.Response:
    """Describe the `side` of `item`. An edit must give the `version` back."""
    root = workshop_of(request).root
    return await _about_a_side(request, lambda side: described(side) | {"version": OwnFiles(root).version})


@ROUTES.get(f"{GAME}/layout/longest")
async def longest(request: web.Request) -> web.Response:
    key = request.query.get("key")

    def find(side: Side) -> dict[str, Any]:
        return {"item": longest_card(side, next((it for it in side.written.values() if it.key == key), None))}

    return await _about_a_side(request, find)


@ROUTES.post(f"{GAME}/layout")
async def edit(request: web.Request) -> web.Response:
    """Change the layout of the `side` of `item`, as one step of the history."""
    workshop, asked = workshop_of(request), await asked_in(request)
    workshop.need_folder()

    def plan(game: Game) -> Edit:
        files = OwnFiles(game.root)

        if files.version != asked.get("version", str):
            raise ChangedMeanwhile(
                "The layout has changed since it was shown, perhaps in another program. Try again."
            )
        # An edition may run the other way, and the page shows that.
        game = read_as_asked(workshop.path, workshop.options)[0] if workshop.options.get("lang") else game
        drafts = drafts_as_asked(game, workshop.options)
        done = _carry_out(
            LayoutEditor(_side(drafts, asked.get("item", str), asked.get("side", str)), files), asked
        )
        files.refuse_if_broken()
        reply = {"version": files.version, "remark": done.remark, "added": done.added}
        return Edit(done.label, files.changes(), reply, asked.get("run", str, ""))

    return web.json_response(await workshop.edit(plan))


def _carry_out(editor: LayoutEditor, asked: Asked) -> Done:
    action, name = asked.get("do", str), asked.get("element", str, "")
    content = asked.get("field", str, ""), asked.get("fixed", str, "")
    match action:
        case "place" if all(isinstance(length, int | float) for length in asked.get("box", dict).values()):
            return editor.place(name, asked.get("box", dict), asked.get("isTyped", bool, False))
        case "style":
            return editor.style(name, asked.get("key", str), asked.get("value", str))
        case "show":
            return editor.show(name, *content)
        case "add":
            return editor.add(asked.get("kind", str), *content)
        case "remove" | "reset" | "front" | "back":
            done: Done = getattr(editor, action)(name)
            return done
    raise Refusal("The request is not an edit to a layout.")
