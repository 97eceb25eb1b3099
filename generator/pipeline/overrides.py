"""Reads a game as the options of a run ask: with its file options, and in another theme."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, Report, UsageError, did_you_mean, listed
from generator.model.game import Game
from generator.model.record import attach_source
from generator.pipeline.reading import read_game
from generator.pipeline.systems import Systems
from generator.read.lone_file import lone_settings


def read_as_asked(
    path: Path, given: Mapping[str, Any], with_sections_of: Systems = ()
) -> tuple[Game, list[Diagnostic]]:
    game, problems = read_game(path, lone_settings(given), with_sections_of)
    if given.get("theme") is not None:
        game = with_theme(game, theme_called(str(given["theme"]), game.root))
    return game, problems


def theme_called(typed: str, root: Path) -> str:
    """Find the theme that a run names: a bundled one, or a layout of the game in `root`."""
    from generator.layout.bundled import bundled_themes
    from generator.layout.files import LayoutFiles

    own, themes = LayoutFiles(root, Report()).own, bundled_themes()
    for name in (typed, typed.strip().lower()):
        if name in own or name in themes:
            return name
    hint = did_you_mean(typed, [*themes, *own], "")
    choices = f"The themes are {listed(themes, most=len(themes))}."
    raise UsageError(f"There is no theme '{typed}'. {hint + ' ' if hint.startswith('Did') else ''}{choices}")


def with_theme(game: Game, name: str) -> Game:
    settings = game.settings.model_copy(update={"theme": name})
    attach_source(settings, game.settings.source)
    return replace(game, settings=settings)
