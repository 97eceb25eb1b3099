"""Two rows of a dice table claim the same total.

Fails:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: d6
        rows: [{result: 1-3, text: Lose a mast.}, {result: 3-6, text: No harm.}]

Passes:

    # scenarios/storm.yaml
    name: The Storm
    tables:
      - roll: d6
        rows: [{result: 1-3, text: Lose a mast.}, {result: 4-6, text: No harm.}]
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.ranges import runs
from generator.systems.scenarios.checks.parts import tables
from generator.systems.scenarios.model.scenario import Row


def check(game: Game) -> Iterator[Diagnostic]:
    for read in tables(game):
        claimed: dict[int, Row] = {}
        for row, totals in zip(read.table.rows, read.covered, strict=True):
            if twice := totals & claimed.keys():
                first = claimed[min(twice)]
                message = (
                    f"{read.name} already has a result for {listed(runs(twice), most=8)}, "
                    f"in the row '{first.result}' on line {first.at('result').line}."
                )
                hint = "Give each total to one row only."
                yield error("repeated-result", row.at("result"), message, hint, read.scenario.item)
            claimed = dict.fromkeys(totals, row) | claimed
