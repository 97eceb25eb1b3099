"""The game's title and theme, and its decks' settings."""

from collections.abc import Callable, Sequence

from aiohttp import web

from generator.edit.change import Change, Refusal
from generator.edit.column_meanings import displaced_by
from generator.edit.open_deck import deck_in
from generator.edit.settings import set_column, set_deck_key, set_field, set_theme, set_title
from generator.edit.tabs import set_tabs, split_tabs
from generator.edit.theme_choice import in_theme
from generator.model.game import Game
from generator.pipeline.overrides import read_as_asked, theme_called
from generator.preview.asking import GAME, Asked, asked_in, workshop_of
from generator.preview.deck_choices import deck_choices, game_choices
from generator.preview.drafts import Draft, drafts_as_asked
from generator.preview.workshop import Edit

ROUTES = web.RouteTableDef()
# The keys of a deck that the page sets, each with what Undo calls it.
_DECK_KEYS = {
    "size": "size",
    "landscape": "orientation",
    "icons": "placeholder icons",
    "color_by": "colours",
    "markup": "markup",
    "link": "link",
}
# The command's options that come before what game.yaml says.
_OVERRIDES = ("theme", "icons")


@ROUTES.get(f"{GAME}/design")
async def choices(request: web.Request) -> web.Response:
    workshop, deck_id = workshop_of(request), request.query.get("deck")
    about = await workshop.read(
        lambda game: game_choices(game) | {"deck": deck_id and deck_choices(game, deck_in(game, deck_id))}
    )
    return web.json_response(about | {"given": {name: workshop.options.get(name) for name in _OVERRIDES}})


@ROUTES.get(f"{GAME}/themed")
async def themed(request: web.Request) -> web.Response:
    """Draw the card `item` in `theme`, with layouts of its own, so that the painting thread stays free."""
    workshop, item = workshop_of(request), request.query.get("item", "")

    def draw(game: Game) -> Draft:
        game = in_theme(game, theme_called(request.query.get("theme", ""), game.root))
        drafts = drafts_as_asked(game, {**workshop.options, "lang": None})
        if item not in drafts.cards:
            raise Refusal("That card is no longer in the game.")
        deck, card = drafts.cards[item]
        return drafts.draw(deck, card, card)

    drawn = await workshop.read(draw)
    workshop.rebuilder.offer(drawn.piece.sources)
    errors = [fault.message for fault in drawn.faults if fault.severity == "error"]
    return web.json_response({"piece": drawn.piece.plain, "error": next(iter(errors), "")})


@ROUTES.post(f"{GAME}/design")
async def choose(request: web.Request) -> web.Response:
    """Set `key` to `value`. An option of the command that would hide the choice no longer applies."""
    workshop, asked = workshop_of(request), await asked_in(request)
    key = asked.get("key", str)
    label, changes = _setting(key, asked)
    workshop.need_folder()
    is_overridden = key in _OVERRIDES and workshop.options.get(key) is not None
    options = {**workshop.options, key: None}

    def plan(game: Game) -> Edit:
        if is_overridden:
            game = read_as_asked(workshop.path, {**options, "lang": None})[0]
        return Edit(label, changes(game), {"displaced": _displaced(game, asked) if key == "column" else []})

    reply = await workshop.edit(plan)
    if is_overridden:
        workshop.move_to(workshop.path, options)
    return web.json_response(reply | {"dropped": f"--{key}" * is_overridden})


def _displaced(game: Game, asked: Asked) -> list[str]:
    deck = deck_in(game, asked.get("deck", str))
    return displaced_by(deck, asked.get("heading", str), asked.get("value", str))


def _setting(key: str, asked: Asked) -> tuple[str, Callable[[Game], Sequence[Change]]]:
    """Give what Undo calls a choice, and the function that works out its changes."""
    if key in ("sheet", "split"):
        deck_id, tabs = asked.get("deck", str), asked.get("tabs", list, [])
        if key == "split":
            return "making each tab a deck", lambda game: split_tabs(game, deck_in(game, deck_id))
        return "the choice of tabs", lambda game: set_tabs(game, deck_in(game, deck_id), tabs)
    value = asked.get("value", str)
    if key in ("title", "theme"):
        return f"the change of {key}", lambda game: (set_title if key == "title" else set_theme)(game, value)
    deck_id = asked.get("deck", str)
    if key == "column":
        heading = asked.get("heading", str)
        return f"the meaning of {heading[:40]}", lambda game: set_column(game, deck_id, heading, value)
    if key == "field":
        heading = asked.get("heading", str)
        return f"the choice of the {value[:40]} column", lambda game: set_field(game, deck_id, value, heading)
    if key not in _DECK_KEYS:
        raise Refusal(f"'{key[:60]}' is not set on this page.")

    def changes(game: Game) -> Sequence[Change]:
        # A deck that lists its icons has them on already.
        if (key, value) == ("icons", "auto") and isinstance(deck_in(game, deck_id).settings.icons, dict):
            return []
        return set_deck_key(game, deck_id, key, value)

    return f"the change to the {_DECK_KEYS[key]} of {deck_id[:40]}", changes
