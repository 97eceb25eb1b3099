"""Checks of coin sets and scenarios."""

from generator.checks.registry import Group

_CODES = (
    "bad-formula",
    "forbidden-treasure",
    "gold-goal",
    "impossible-result",
    "missing-result",
    "not-enough-coins",
    "player-range",
    "repeated-result",
    "treasure-count",
)
GROUPS = (
    Group("Coin sets", ("coin-total", "empty-coin-set")),
    Group(
        "Scenarios", _CODES, applies=lambda _, options: bool(options.only & {"scenarios", "tokens", "rules"})
    ),
)
