"""The weather system's checks."""

from generator.checks.registry import CheckGroup

GROUPS = (CheckGroup("Weather", on_game=("no-calm",)),)
