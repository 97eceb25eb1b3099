"""A scenario's treasure does not hold the number of coins of some value that `exactly` states.

`exactly` counts the whole pool, at every number of players. With `per_player: true`, put a coin that must
appear once in a set of its own, and name that under `plus`.

Fails:

    # coins.yaml
    - {id: standard, coins: {1: 4, 6: 1}}
    # scenarios/midas.yaml
    name: The Midas Touch
    treasure: {set: standard, per_player: true, exactly: {6: 1}}

Passes:

    # coins.yaml
    - {id: standard, coins: {1: 4}}
    - {id: doubloon, coins: {6: 1}}
    # scenarios/midas.yaml
    name: The Midas Touch
    treasure: {set: standard, per_player: true, plus: [doubloon], exactly: {6: 1}}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, listed, plural
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.ranges import players_phrase
from generator.systems.scenarios.checks.parts import describe_set, piles
from generator.systems.scenarios.supplies.treasure import supply_of


def check(game: Game) -> Iterator[Diagnostic]:
    for read in piles(game):
        for value, wanted in read.pile.exactly.items():
            held = {players: supply_of(sets).coins[value] for players, sets in read.sets.items()}
            if not (wrong := [players for players, count in held.items() if count != wanted]):
                continue
            when = "" if len(set(held.values())) == 1 else f" for {players_phrase(wrong[:1])}"
            message = (
                f"{read.name} must hold exactly {plural(wanted, 'coin')} worth {value}, "
                f"but has {held[wrong[0]]}{when}."
            )
            sources = [found for found in read.coin_sets if found.coins.get(value)] or read.coin_sets
            places = listed((describe_set(found, "coins", str(value)) for found in sources), "or")
            hint = f"Change the coin set {places}." if sources else "Name a coin set under `set`."
            span = read.pile.at("exactly", str(value))
            yield error("treasure-count", span, message, hint, read.scenario.item)
