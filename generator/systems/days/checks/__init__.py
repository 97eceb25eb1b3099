"""Days games."""

from generator.model.game import Game
from generator.model.options import Options

ON_GAME = (
    "incomplete-board",
    "impossible-deal",
    "unplayable-card",
    "unfillable-day",
    "text-contradicts-play",
    "bad-challenge",
    "broken-challenge",
    "stale-solution",
    "bad-rival",
    "stale-rival",
)
RAISED_ELSEWHERE = ("contradictory-play",)


def applies(game: Game, options: Options) -> bool:
    return game.days is not None
