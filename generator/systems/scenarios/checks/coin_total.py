"""A coin set does not hold the number of coins, or the gold, that its `expect` states.

Uniques count towards neither. Mend the coins, or the figure if the set was meant to change.

Fails:

    # coins.yaml
    - id: standard
      coins: {1: 2, 2: 2, 3: 1, 4: 1}
      expect: {count: 6, gold: 12}

Passes:

    # coins.yaml
    - id: standard
      coins: {1: 2, 2: 2, 3: 2}
      expect: {count: 6, gold: 12}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, plural
from generator.model.game import Game
from generator.systems.scenarios.model.content import content_of


def check(game: Game) -> Iterator[Diagnostic]:
    for coins in content_of(game).coin_sets:
        if not (expect := coins.expect):
            continue
        # A coin too many puts both figures out, and is one mistake.
        figures = (("count", expect.count, coins.count), ("gold", expect.gold, coins.gold))
        wrong = {key: wanted for key, wanted, actual in figures if wanted not in (None, actual)}
        if wrong:
            message = (
                f"'{coins.title}' has {plural(coins.count, 'coin')} worth {coins.gold:,} gold, "
                f"but expects {' and '.join(f'{key} {wanted}' for key, wanted in wrong.items())}."
            )
            hint = f"Mend its coins, or write expect: {{count: {coins.count}, gold: {coins.gold}}}"
            yield error("coin-total", expect.at(next(iter(wrong))), message, hint, coins.item)
