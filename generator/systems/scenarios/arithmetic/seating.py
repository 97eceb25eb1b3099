"""Who plays a scenario, and the figures that follow from their number."""

from generator import limits
from generator.diagnostics import Mistake
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.model.scenario import Number, PlayerRange, Scenario, Side

_USUAL_FEWEST, _USUAL_MOST = 2, 4


def player_counts(game: Game, scenario: Scenario) -> range:
    """The scenario's range of players. An end that it leaves open comes from the game, or else is 2 or 4."""
    own, usual = scenario.players or PlayerRange(), game.settings.players
    fewest, most = own.min, own.max
    if fewest is None:
        fewest = usual.min if usual else _USUAL_FEWEST
        fewest = max(1, fewest if most is None else min(fewest, most))
    if most is None:
        most = max(fewest, min((usual and usual.max) or _USUAL_MOST, limits.PLAYERS))
    if fewest < 1:
        message = f"'{scenario.name}' allows {fewest} players."
        raise Mistake("player-range", message, "Make min 1 or more.", scenario.at("players", "min"))
    if most < fewest:
        message = f"'{scenario.name}' needs at least {fewest} players but takes at most {most}."
        raise Mistake("player-range", message, "Make max no less than min.", scenario.at("players", "max"))
    if most > limits.PLAYERS:
        message = f"'{scenario.name}' allows {most:,} players; the limit is {limits.PLAYERS}."
        raise Mistake("limit-exceeded", message, span=scenario.at("players", "max"))
    return range(fewest, most + 1)


def table_counts(game: Game, scenario: Scenario) -> list[int]:
    """Every number of seats that the table is ever set for, solo play included."""
    counts = set(player_counts(game, scenario))
    if solo := scenario.solo:
        if solo.seats > limits.PLAYERS:
            message = f"Solo play has {solo.seats:,} seats; the limit is {limits.PLAYERS}."
            raise Mistake("limit-exceeded", message, span=solo.at("seats"))
        counts.add(solo.seats)
    return sorted(counts)


def figures(scenario: Scenario, players: int) -> dict[str, int]:
    """Work out `players`, each side's size, each of `numbers`, then `points`. Each may use earlier ones."""
    names = {"players": players}
    defined: list[Side | Number] = [*scenario.sides, *scenario.numbers]
    for named in defined:
        formula, key = (named.players, "players") if isinstance(named, Side) else (named.value, "value")
        if named.id in names or named.id == "points":
            message = f"'{named.id}' already names another figure."
            raise Mistake("duplicate-id", message, "Give this one an id of its own.", named.at("id"))
        names[named.id] = work_out(formula, named.source.find(key), names)
    if scenario.points is not None:
        names["points"] = work_out(scenario.points, scenario.source.find("points"), names)
    return names


def side_points(scenario: Scenario, players: int) -> dict[str, int]:
    """Build points by side, for the sides that state any."""
    names = figures(scenario, players)
    return {
        side.id: work_out(side.points, side.source.find("points"), names)
        for side in scenario.sides
        if side.points is not None
    }
