"""Writes themes.pdf, which shows a game's own cards in every theme."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.checks.run import final_diagnostics
from generator.components.cards import CardFaces
from generator.components.theme_page import Piece, places, theme_page
from generator.diagnostics import ContentError, Diagnostic, Report, UsageError, has_errors
from generator.faces.low_ink import LowInk
from generator.geometry import Size
from generator.layout.context import BuildContext
from generator.layout.files import LayoutFiles
from generator.model.card import Deck
from generator.model.game import Game
from generator.model.options import Options
from generator.paint.pdf import faces_pdf
from generator.paths import TEMPLATES, is_inside
from generator.pipeline.no_game import context_without_a_game
from generator.pipeline.options import options_for
from generator.pipeline.overrides import changed, games_in_language, read_as_asked, theme_called, with_theme
from generator.pipeline.sample_cards import Pick, varied_cards
from generator.read.bundled_layouts import bundled_themes, theme_description
from generator.read.games import find_games, is_game
from generator.writing.output import write_files

_SAMPLE = TEMPLATES / "sample"
_MOST_CARDS, _MOST_TOKENS = 11, 2
_LAYOUT_FIELDS = ("layout", "back_layout")


class Shown(NamedTuple):
    """A theme, and the first error that it met on the cards shown."""

    name: str
    description: str
    fault: Diagnostic | None


class ThemesFile(NamedTuple):
    path: Path
    # Empty for the sample deck.
    title: str
    themes: list[Shown]


class _Side(NamedTuple):
    pick: Pick
    is_back: bool = False


def write_themes(path: Path | None, output: Path, theme: str | None = None, **given: Any) -> ThemesFile:
    """Write a page for each theme, or only for `theme`. Of several games, the first is shown."""
    has_no_game = path is None and not is_game(Path()) and not any(map(is_game, Path("content").glob("*")))
    games = [_SAMPLE] if has_no_game else games_in_language(find_games(path), given.get("lang"))
    game, problems = read_as_asked(games[0], given)
    options = options_for(game, given)
    if has_errors(found := final_diagnostics(game, replace(options, only=frozenset(["cards"])), problems)):
        raise ContentError(found)
    game = replace(game, decks=tuple(map(_without_layouts, game.decks)))
    paper, sides = _arrangement(game, options.paper)
    own, lettering = own_themes(game, theme), context_without_a_game({})
    themes = bundled_themes() | own
    shown, pages = [], []
    for name in themes if theme is None else [theme_called(theme, game.root)]:
        pieces, fault = _draw(with_theme(game, name), options, sides, has_own_layouts=name in own)
        shown.append(Shown(name, themes[name], fault))
        pages.append(theme_page(lettering, paper, name, themes[name], pieces, fault.message if fault else ""))
    (file,) = write_files(output, {"themes.pdf": faces_pdf(pages, f"{game.title}: themes")})
    return ThemesFile(file, "" if has_no_game else game.title, shown)


def own_themes(game: Game, asked: str | None) -> dict[str, str]:
    """Describe the game's layouts that are themes: those marked as one, or named as one in this run."""
    own = LayoutFiles(game.root, Report()).own
    marked = {name: theme_description(path) for name, path in own.items() if is_inside(path, game.root)}
    themes = (name for name in marked if marked[name] or name in (asked, game.settings.theme))
    return {name: f"Your own, in layouts/{own[name].name}" for name in themes}


def _without_layouts(deck: Deck) -> Deck:
    """Leave a deck's looks to the theme."""
    cards = deck.cards
    if any(field in deck.labels for field in _LAYOUT_FIELDS):
        fields = ({k: v for k, v in card.fields.items() if k not in _LAYOUT_FIELDS} for card in cards)
        cards = tuple(replace(card, fields=kept) for card, kept in zip(cards, fields, strict=True))
    return replace(deck, cards=cards, settings=changed(deck.settings, **dict.fromkeys(_LAYOUT_FIELDS)))


def _arrangement(game: Game, paper: Size) -> tuple[Size, list[_Side]]:
    """Choose what to show, and the way round that the paper holds more of it."""
    cards = varied_cards([deck for deck in game.decks if deck.is_cards], _MOST_CARDS)
    tokens = varied_cards([deck for deck in game.decks if deck.shape], _MOST_CARDS)
    if not (cards or tokens):
        raise UsageError(f"{game.title} has no cards or tokens to show.")
    first, *others = map(_Side, cards or tokens)
    beside = map(_Side, tokens[:_MOST_TOKENS] if cards else [])
    wanted = [first, first._replace(is_back=True), *beside, *others]
    ways = [(way, _fitting(wanted, way)) for way in (Size(max(paper), min(paper)), Size(*sorted(paper)))]
    paper, sides = max(ways, key=lambda way: len(way[1]))
    if not sides:
        raise UsageError(f"The cards do not fit on {paper.in_mm()} under a heading. Choose a larger --paper.")
    return paper, sides


def _fitting(wanted: Sequence[_Side], paper: Size) -> list[_Side]:
    """Keep each side for which there is still room, with fronts first, then the back, then tokens."""
    kept: list[_Side] = []
    for side in wanted:
        tried = sorted([*kept, side], key=lambda one: (bool(one.pick[0].shape), one.is_back))
        if places([one.pick[0].trim for one in tried], paper):
            kept = tried
    return kept


def _draw(
    game: Game, options: Options, sides: Sequence[_Side], has_own_layouts: bool
) -> tuple[list[Piece], Diagnostic | None]:
    context = BuildContext(game, options)
    if not has_own_layouts:
        # A game's own `default` or `token` would stand in for the theme's.
        context.theme.files.own = {}
    faces, pieces = CardFaces(context), []
    for (deck, card), is_back in sides:
        component = faces.component(deck, card, 1)
        face = component.faces[-1 if is_back else 0]
        pieces.append(Piece(LowInk().face(face) if options.ink == "low" else face, component.lines.cut))
    return pieces, next((found for found in context.report if found.severity == "error"), None)
