"""A coin set has no coins and no uniques, so nothing is printed for it.

Fails:

    # coins.yaml
    - {id: standard, coins: {1: 6}}
    - {id: bonus}

Passes:

    # coins.yaml
    - {id: standard, coins: {1: 6}}
    - {id: bonus, coins: {5: 2}}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.model.game import Game
from generator.systems.scenarios.model.content import content_of


def check(game: Game) -> Iterator[Diagnostic]:
    for coins in content_of(game).coin_sets:
        # A misspelt key, or a total that it expects, has been reported already.
        is_plainly_empty = set(coins.source.children) <= set(type(coins).model_fields) - {"expect"}
        if not coins.count and not coins.uniques and is_plainly_empty:
            hint = "List each value and how many, as in coins: {1: 2, 2: 2, 3: 2}"
            yield warning("empty-coin-set", coins.at("coins"), f"'{coins.title}' is empty.", hint, coins.item)
