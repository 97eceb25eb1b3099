"""A count or a number of points cannot be worked out.

A formula has whole numbers, `+ - * / // ( )`, `min` and `max`, and these names: `players`, the id of each
side, and the id of each of `numbers` written before it. At every number of players it must come to a whole
number, 0 or more. `//` divides and rounds down.

Fails:

    # scenarios/raid.yaml
    name: The Raid
    points: 120 / plyers

Passes:

    # scenarios/raid.yaml
    name: The Raid
    points: 120 / players
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic
from generator.model.game import Game
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.soundness import soundness_of


def check(game: Game) -> Iterator[Diagnostic]:
    """Yield every scenario's faults. One pass works out a whole scenario, so they have other codes too."""
    for scenario in content_of(game).scenarios:
        yield from soundness_of(game, scenario).faults
