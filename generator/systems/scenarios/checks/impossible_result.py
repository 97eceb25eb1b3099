"""A row of a dice table lists a total that cannot be rolled.

If a bonus or a penalty makes it possible, state that under `modifiers`.

Fails:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: 2d6
        rows: [{result: 1-6, text: Lose a mast.}, {result: 7-12, text: No harm.}]

Passes:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: 2d6
        rows: [{result: 2-6, text: Lose a mast.}, {result: 7-12, text: No harm.}]
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.dice import results_of
from generator.systems.scenarios.arithmetic.ranges import runs
from generator.systems.scenarios.checks.parts import tables


def check(game: Game) -> Iterator[Diagnostic]:
    for read in tables(game):
        for row, totals in zip(read.table.rows, read.covered, strict=True):
            written = {end for numbers in results_of(row) for end in numbers.written_ends}
            if (never := sorted(written - read.possible)) or not totals:
                message = (
                    f"{listed(never, 'or', most=8) or repr(row.result)} cannot be rolled: "
                    f"{read.roll} gives {listed(runs(read.possible), most=8)}."
                )
                hint = "Mend the result, or add the bonus that allows it, as in modifiers: [+1]"
                yield error("impossible-result", row.at("result"), message, hint, read.scenario.item)
