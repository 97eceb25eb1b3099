"""The game's own checks."""

from generator.model.game import Game
from generator.model.options import Options

ON_GAME = ("game-check",)


def applies(game: Game, options: Options) -> bool:
    return bool(game.settings.checks)
