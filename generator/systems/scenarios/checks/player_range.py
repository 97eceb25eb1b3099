"""A scenario's numbers of players do not make sense.

`min` is 1 or more and no greater than `max`, and each of `best` lies between them. A value given by number of
players covers each number once. Every side has a player, and the sides add up. A range that goes beyond the
game's own is a warning. With `--players N`, a scenario that is not for N gets a note and shows its
whole range.

Fails:

    # scenarios/convoy.yaml
    name: Convoy
    players: {min: 2, max: 5}
    sides:
      - {id: escorts, players: {2-3: 1, 4+: 2}}
      - {id: raiders, players: players - 1}

Passes:

    # scenarios/convoy.yaml
    name: Convoy
    players: {min: 2, max: 5}
    sides:
      - {id: escorts, players: {2-3: 1, 4+: 2}}
      - {id: raiders, players: players - escorts}
"""

from collections.abc import Iterator
from contextlib import suppress

from generator.diagnostics import Diagnostic, Mistake, error, warning
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.ranges import players_phrase
from generator.systems.scenarios.arithmetic.seating import figures, player_counts
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario

CODE = "player-range"


def check(game: Game) -> Iterator[Diagnostic]:
    for scenario in content_of(game).scenarios:
        with suppress(Mistake):
            counts = player_counts(game, scenario)
            yield from _range(game, scenario, counts)
            yield from _sides(scenario, counts)


def _range(game: Game, scenario: Scenario, counts: range) -> Iterator[Diagnostic]:
    takes = f"'{scenario.name}' is for {players_phrase(counts)}"
    for index, best in enumerate(scenario.players.best if scenario.players else ()):
        if best not in counts:
            message = f"{takes}, so it cannot be best with {best}."
            hint = "Take that out, or widen the range."
            yield error(CODE, scenario.at("players", "best", index), message, hint, scenario.item)
    if usual := game.settings.players:
        beyond = [count for count in counts if count < usual.min or count > (usual.max or count)]
        if beyond:
            span = scenario.at("players", "min" if beyond[0] < usual.min else "max")
            message = f"{takes}, but the game is not for {players_phrase(beyond)}."
            hint = "Narrow this range, or widen `players` in game.yaml."
            yield warning(CODE, span, message, hint, scenario.item)


def _sides(scenario: Scenario, counts: range) -> Iterator[Diagnostic]:
    for players in counts if scenario.sides else ():
        names, seated = figures(scenario, players), players_phrase([players])
        total = sum(names[side.id] for side in scenario.sides)
        if empty := next((side for side in scenario.sides if not names[side.id]), None):
            message = f"With {seated}, nobody is on the side '{empty.name or empty.id}'."
            hint = "Mend its formula, or raise `min`."
            yield error(CODE, empty.at("players"), message, hint, scenario.item)
            return
        if total != players:
            message = f"With {seated}, the sides of '{scenario.name}' add up to {total}."
            hint = "Give the last side what is left, as in players: players - " + scenario.sides[0].id
            yield error(CODE, scenario.sides[-1].at("players"), message, hint, scenario.item)
            return
