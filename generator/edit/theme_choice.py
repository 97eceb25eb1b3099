"""Works out what it takes for a game to look like another theme, and what will not follow."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from generator.components.cards import CardFaces
from generator.diagnostics import Mistake, Report, UsageError, has_errors, listed, plural
from generator.edit.change import Refusal
from generator.layout.context import BuildContext
from generator.layout.files import LayoutFiles
from generator.model.card import Deck
from generator.model.content_files import GAME_FILE, RULES_FILE
from generator.model.game import Game
from generator.model.options import Options
from generator.paint.pdf import faces_pdf
from generator.pipeline.overrides import changed, theme_called, with_theme
from generator.read.bundled_layouts import bundled_themes
from generator.read.folder import files_named
from generator.read.text import read_bytes

_CARDS_COMPARED = 3


class ThemeChange(NamedTuple):
    name: str
    # Colours that only the old theme has, and that the game names.
    kept_colors: dict[str, str]
    # Decks whose `layout` names a theme, and would hide the new one.
    freed_decks: list[str]


def theme_change(game: Game, typed: str) -> ThemeChange:
    try:
        name = theme_called(typed, game.root)
    except UsageError as failure:
        raise Refusal(str(failure)) from failure
    decks = [deck for deck in game.decks if deck.is_cards and not deck.markdown]
    freed = _freed_decks(game, name)
    if name == game.settings.theme and not freed:
        return ThemeChange(name, {}, [])
    new = in_theme(game, name)
    offered = {
        color: value for color, value in new.settings.palette.items() if color not in game.settings.palette
    }
    kept = _named(offered, game)
    settings = changed(new.settings, palette=game.settings.palette | kept)
    new = replace(new, settings=settings)
    (old_look, old_errors), (new_look, new_errors) = _look(game), _look(new)
    if new_errors and not old_errors:
        raise Refusal(f"The cards cannot be drawn in '{name}'. {new_errors[0]}")
    if old_look and old_look == new_look and not any(deck.settings.layout == name for deck in decks):
        raise Refusal(f"In '{name}' the cards would look as they do now. {theme_note(new)}".strip())
    return ThemeChange(name, kept, freed)


def in_theme(game: Game, name: str) -> Game:
    """Give the game as it looks once this theme is chosen."""
    freed = _freed_decks(game, name)
    decks = (
        replace(one, settings=changed(one.settings, layout=None)) if one.id in freed else one
        for one in game.decks
    )
    return replace(with_theme(game, name), decks=tuple(decks))


def _freed_decks(game: Game, name: str) -> list[str]:
    layouts = {deck.id: deck.settings.layout for deck in game.decks if deck.is_cards and not deck.markdown}
    # Beside a deck that follows the game's theme, one in another theme is meant to differ.
    themed = [deck_id for deck_id, layout in layouts.items() if layout in bundled_themes() and layout != name]
    return themed if all(layouts.values()) else []


def theme_note(game: Game) -> str:
    """Say what in a game does not follow its theme, if anything."""
    decks = [deck for deck in game.original.decks if deck.settings.layout]
    cards = sum("layout" in card.fields for deck in game.original.decks for card in deck.cards)
    own = [f"the deck '{deck.id}' (`layout: {deck.settings.layout}`)" for deck in decks]
    own += [plural(cards, "card") + " with a `layout`"] if cards else []
    notes = (
        [f"A layout of its own draws {listed(own)}, and takes from a theme only what it leaves open."]
        if own
        else []
    )
    if game.settings.palette:
        notes.append("The colours under `palette` in game.yaml come before a theme's.")
    if game.settings.theme in LayoutFiles(game.root, Report()).own:
        notes.append(f"The game's own layout '{game.settings.theme}' is used only while it is the theme.")
    return " ".join(notes)


def _named(colors: dict[str, str], game: Game) -> dict[str, str]:
    """Keep the colours that the game may name. A system's own layouts may name any."""
    if not colors or game.systems:
        return colors
    texts = [str(card.fields) for deck in (*game.decks, *game.tables) for card in deck.cards]
    files = [
        path for file in (GAME_FILE, RULES_FILE) for path in files_named(game.root, file.stem, file.suffixes)
    ]
    files += [
        path for name, path in LayoutFiles(game.root, Report()).own.items() if name != game.settings.theme
    ]
    for path in files:
        with suppress(Mistake):
            texts.append(read_bytes(path).decode(errors="replace"))
    named: dict[str, str] = {}
    while True:
        words = set(re.findall(r"[\w-]+", " ".join([*texts, *named.values()]).lower()))
        if (found := {color: colors[color] for color in colors if color.lower() in words}) == named:
            return named
        named = found


def _look(game: Game) -> tuple[bytes, list[str]]:
    """Draw the fronts of the first cards of each deck, and list the errors in that."""
    context = BuildContext(game, Options())
    faces = CardFaces(context)
    decks: list[Deck] = [deck for deck in game.decks if deck.is_cards] or [
        one for one in game.decks if not one.die
    ]
    cards = ((deck, card) for deck in decks for card in deck.cards[:_CARDS_COMPARED])
    fronts = [piece.front for deck, card in cards for piece in faces.components(deck, card, 1)]
    problems = (*context.report, *context.theme.report)
    errors = [one.message for one in problems if has_errors([one]) and one.code != "text-overflow"]
    return faces_pdf(fronts, "") if fronts else b"", errors
