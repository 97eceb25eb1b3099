"""A build context for the sheets that belong to no game."""

from collections.abc import Mapping
from typing import Any

from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.model.settings import GameSettings
from generator.paths import TEMPLATES
from generator.pipeline.options import options_for


def context_without_a_game(given: Mapping[str, Any]) -> BuildContext:
    """Make a context with only the bundled fonts and styles."""
    game = Game("pressgang", TEMPLATES / "no-game", GameSettings.model_construct())
    return BuildContext(game, options_for(game, given))
