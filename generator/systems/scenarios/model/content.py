"""All that the scenario system reads of a game, and how to get it from the game."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.model.game import Game
from generator.systems.scenarios.model.coins import CoinSet, CoinSettings
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.model.table import TableSettings


@dataclass(frozen=True, eq=False)
class ScenarioContent:
    coin_sets: tuple[CoinSet, ...]
    scenarios: tuple[Scenario, ...]
    coin_settings: CoinSettings
    table: TableSettings
    # Which of "coins" and "scenarios" lost something to a mistake.
    damaged: tuple[str, ...]


def in_booklet_order(scenarios: Iterable[Scenario]) -> list[Scenario]:
    return sorted(scenarios, key=lambda scenario: (scenario.number is None, scenario.number or 0))


def content_of(game: Game) -> ScenarioContent:
    content = game.content(ScenarioContent)
    assert content, "The game does not use this system."
    return content
