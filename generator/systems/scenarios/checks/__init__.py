"""Scenarios."""

from generator.model.game import Game
from generator.model.options import Options

ON_GAME = (
    "bad-formula",
    "coin-total",
    "empty-coin-set",
    "forbidden-treasure",
    "gold-goal",
    "impossible-result",
    "missing-result",
    "not-enough-coins",
    "player-range",
    "repeated-result",
    "treasure-count",
)
RAISED_ELSEWHERE = (
    "bad-arrangement",
    "bad-distance",
    "bad-roll",
    "map-does-not-fit",
    "unknown-coin-set",
    "unknown-piece",
    "unknown-scenario",
)


def applies(game: Game, options: Options) -> bool:
    return bool(game.scenarios or game.coin_sets) and bool(options.only & {"scenarios", "tokens", "rules"})
