"""The parts of each scenario that can be worked out. The rest has a fault of its own, reported once."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Mistake
from generator.model.game import Game
from generator.systems.scenarios.arithmetic import dice
from generator.systems.scenarios.arithmetic.seating import figures, table_counts
from generator.systems.scenarios.model.coins import CoinSet
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import DiceTable, Pile, Scenario
from generator.systems.scenarios.supplies import treasure


class ResolvedTable(NamedTuple):
    scenario: Scenario
    table: DiceTable
    possible: set[int]
    # The possible totals that each row covers.
    covered: list[set[int]]

    @property
    def name(self) -> str:
        return f"The table '{self.table.name}'" if self.table.name else "This table"

    @property
    def roll(self) -> str:
        return self.table.roll + (" with its modifiers" if self.table.modifiers else "")


class ResolvedPile(NamedTuple):
    scenario: Scenario
    pile: Pile
    # By number of players: its coin sets, those of inner piles included, and the copies of each.
    sets: dict[int, list[tuple[CoinSet, int]]]

    @property
    def name(self) -> str:
        owner = f"'{self.scenario.name}'"
        return f"'{self.pile.name}' in {owner}" if self.pile.name else f"The treasure of {owner}"

    @property
    def coin_sets(self) -> list[CoinSet]:
        by_id = {found.id: found for sets in self.sets.values() for found, copies in sets if copies}
        return list(by_id.values())


def tables(game: Game) -> Iterator[ResolvedTable]:
    for scenario in content_of(game).scenarios:
        for table in dice.all_tables(scenario):
            with suppress(Mistake):
                possible = dice.possible_totals(table)
                covered = [dice.covers(row, possible) for row in table.rows]
                yield ResolvedTable(scenario, table, possible, covered)


def piles(game: Game) -> Iterator[ResolvedPile]:
    for scenario in content_of(game).scenarios:
        for pile in treasure.piles_of(scenario):
            with suppress(Mistake):
                counts = table_counts(game, scenario)
                sets = {count: treasure.all_sets(game, pile, figures(scenario, count)) for count in counts}
                yield ResolvedPile(scenario, pile, sets)


def describe_set(coin_set: CoinSet, *path: str | int) -> str:
    span = coin_set.at(*path)
    return f"'{coin_set.id}' ({Path(span.file).name}, line {span.line})"
