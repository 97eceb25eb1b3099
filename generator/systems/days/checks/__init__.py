"""Checks of a Days game."""

from generator.checks.registry import CheckGroup
from generator.systems.days.model.game import DaysGame

_CODES = (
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
GROUPS = (CheckGroup("Days games", _CODES, applies=lambda game, _: game.content(DaysGame) is not None),)
