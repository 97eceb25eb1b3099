"""Checks of coin sets and scenarios."""

from generator.checks.registry import CheckGroup

_CODES = (
    "bad-formula",
    "forbidden-treasure",
    "gold-goal",
    "impossible-result",
    "missing-component",
    "missing-result",
    "not-enough-coins",
    "player-range",
    "repeated-result",
    "treasure-count",
)
GROUPS = (
    CheckGroup("Coin sets", ("coin-total", "empty-coin-set")),
    CheckGroup(
        "Scenarios", _CODES, applies=lambda _, options: bool(options.only & {"scenarios", "tokens", "rules"})
    ),
)
