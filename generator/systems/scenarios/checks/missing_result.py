"""A dice table has no row for a total that can be rolled.

Modifiers count: a d6 that may get +1 can give 7. A row such as `6+` covers every higher total.

Fails:

    # scenarios/whaling.yaml
    name: Whaling
    tables:
      - roll: d6
        modifiers: [{add: +1, when: lookout}]
        rows: [{result: 1-4, text: Nothing.}, {result: 5-6, text: A whale.}]

Passes:

    # scenarios/whaling.yaml
    name: Whaling
    tables:
      - roll: d6
        modifiers: [{add: +1, when: lookout}]
        rows: [{result: 1-4, text: Nothing.}, {result: 5+, text: A whale.}]
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.dice import roll_of
from generator.systems.scenarios.arithmetic.ranges import runs
from generator.systems.scenarios.checks.parts import tables


def check(game: Game) -> Iterator[Diagnostic]:
    for read in tables(game):
        if missing := read.possible.difference(*read.covered):
            is_modified = missing - set(roll_of(read.table).ways())
            totals = runs(missing)
            message = (
                f"{read.name} has no result for {listed(totals, 'or', most=8)}, "
                f"which {read.roll if is_modified else read.table.roll} can give."
            )
            example = totals[0].replace("–", "-")
            hint = f"Add a row such as {{result: {example}, text: ...}}, or widen another."
            yield error("missing-result", read.table.source.key_at("rows"), message, hint, read.scenario.item)
