"""Coin sets."""

from generator.model.game import Game
from generator.model.options import Options

ON_GAME = ("coin-total", "empty-coin-set")


def applies(game: Game, options: Options) -> bool:
    return bool(game.coin_sets)
