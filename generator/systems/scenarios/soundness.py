"""Works through everything in a scenario once, so that checks and pages can rely on it afterwards."""

from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from generator.diagnostics import Diagnostic, Report
from generator.model.game import Game
from generator.systems.scenarios.arithmetic import dice
from generator.systems.scenarios.arithmetic.combinations import combined
from generator.systems.scenarios.arithmetic.faults import collecting, each
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.arithmetic.seating import figures, side_points, table_counts
from generator.systems.scenarios.arithmetic.step_order import ordered_steps
from generator.systems.scenarios.maps.fitting import fit_error
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.maps.spec import Spec
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.supplies import treasure
from generator.systems.scenarios.supplies.markers import figure_counts, listed_markers

# A name may only seem unknown because the file that defines it could not be read.
_DEFINED_IN = {
    "unknown-coin-set": "coins",
    "unknown-scenario": "scenarios",
    "unknown-piece": "settings",
    "bad-distance": "settings",
}


@dataclass(frozen=True)
class Soundness:
    is_sound: bool
    faults: list[Diagnostic]


_known: WeakKeyDictionary[Game, dict[int, Soundness]] = WeakKeyDictionary()


def soundness_of(game: Game, scenario: Scenario) -> Soundness:
    """Find a scenario's faults, and cache them. It must be one of the game's own, not a combination."""
    known = _known.setdefault(game, {})
    if id(scenario) not in known:
        faults = _faults(game, scenario)
        reported = [fault for fault in faults if _DEFINED_IN.get(fault.code) not in game.damaged]
        known[id(scenario)] = Soundness(not faults, reported)
    return known[id(scenario)]


def _faults(game: Game, scenario: Scenario) -> list[Diagnostic]:
    found = Report()
    item = scenario.item
    for table in dice.all_tables(scenario):
        with collecting(found, item):
            dice.possible_totals(table)
        with collecting(found, item):
            each(dice.results_of, table.rows)
    for steps in (content_of(game).table.setup, scenario.setup, *(one.setup for one in scenario.variants)):
        with collecting(found, item):
            ordered_steps(steps)
    with collecting(found, item):
        counts = table_counts(game, scenario)
        with collecting(found, item):
            by_count = {players: specs_for(game, scenario, players) for players in counts}
            found.extend([replace(fault, item=item) for fault in _fit_errors(scenario, by_count)])
        for players in counts:
            _work_through(game, scenario, players, found)
        for index in range(len(scenario.combines_with)):
            with collecting(found, item):
                both = combined(game, scenario, index)
                for players in table_counts(game, both):
                    figure_counts(game, both, both.map.figures if both.map else (), players)
                    figures(both, players)
    return list(found)


def _fit_errors(scenario: Scenario, by_count: dict[int, list[Spec]]) -> list[Diagnostic]:
    """Find the maps that do not fit: at most one error for each area and each table size written for it."""
    sharing: dict[object, dict[int, Spec]] = {}
    for players, specs in by_count.items():
        for area, spec in enumerate(specs):
            sharing.setdefault((area, spec.table, spec.table_span), {})[players] = spec
    return [fault for specs in sharing.values() if (fault := fit_error(scenario.name, specs))]


def _work_through(game: Game, scenario: Scenario, players: int, found: Report) -> None:
    names, item = figures(scenario, players), scenario.item
    with collecting(found, item):
        side_points(scenario, players)
    formulas = [(pile.at_least, pile.source.find("at_least")) for pile in treasure.piles_of(scenario)]
    if scenario.solo and players == scenario.solo.seats:
        formulas.append((scenario.solo.bonus_gold, scenario.solo.source.find("bonus_gold")))
    if scenario.map and scenario.map.track:
        formulas.append((scenario.map.track.grid, scenario.map.track.source.find("grid")))
    for written, source in formulas:
        with collecting(found, item):
            work_out(written or "0", source, names)
    for pile in treasure.piles_of(scenario):
        with collecting(found, item):
            treasure.own_sets(game, pile, names)
            treasure.placings(game, scenario, pile, players)
    with collecting(found, item):
        treasure.in_play(game, scenario, players)
    with collecting(found, item):
        listed_markers(game, scenario, players)
    for part in filter(None, (scenario.map, *scenario.variants)):
        with collecting(found, item):
            figure_counts(game, scenario, part.figures, players)
