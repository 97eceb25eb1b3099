"""Runs the rules that a game lists under `checks`."""

from generator.checks.registry import CheckGroup

GROUPS = (
    CheckGroup("The game's own checks", ("game-check",), applies=lambda game, _: bool(game.settings.checks)),
)
