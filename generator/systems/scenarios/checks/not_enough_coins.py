"""A treasure is too small for its `at_least`, or for what `place` puts on the map, at some number of players.

Fails:

    # coins.yaml
    - {id: high, coins: {5: 10, 6: 10}}
    # scenarios/hoards.yaml
    name: Buried Hoards
    players: {min: 2, max: 6}
    treasure: {set: high, at_least: 4 * players}

Passes:

    # coins.yaml
    - {id: high, coins: {5: 12, 6: 12}}
"""

from collections.abc import Iterator
from contextlib import suppress

from generator.diagnostics import Diagnostic, Mistake, Span, error, listed, plural
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.arithmetic.ranges import players_phrase
from generator.systems.scenarios.arithmetic.seating import figures
from generator.systems.scenarios.checks.parts import ResolvedPile, describe_set, piles
from generator.systems.scenarios.supplies import treasure


def check(game: Game) -> Iterator[Diagnostic]:
    for read in piles(game):
        with suppress(Mistake):
            short = {players: found for players in read.sets if (found := _shortfall(game, read, players))}
            if not short:
                continue
            worst = max(short, key=lambda players: (short[players][0] - short[players][1], players))
            needed, held, span = short[worst]
            seated = players_phrase([worst])
            message = f"{read.name} needs {plural(needed, 'coin')} for {seated}, but has {held:,}."
            if len(short) > 1:
                message += f" It falls short for {players_phrase(short)}."
            places = listed((describe_set(found, "coins") for found in read.coin_sets), "or")
            hint = f"Add coins to the set {places}." if places else "Name a coin set under `set`."
            yield error("not-enough-coins", span, message, hint, read.scenario.item)


def _shortfall(game: Game, read: ResolvedPile, players: int) -> tuple[int, int, Span] | None:
    """Find the coins needed, the coins held and where they are asked for. None if there are enough."""
    pile, names = read.pile, figures(read.scenario, players)
    needed = work_out(pile.at_least or "0", pile.source.find("at_least"), names)
    if needed > (held := treasure.supply_of(read.sets[players]).count):
        return needed, held, pile.at("at_least")
    placings = treasure.placings(game, read.scenario, pile, players)
    # Sharing coins evenly is no use unless every piece gets one.
    needed = sum(one.pieces * max(one.each, one.is_shared) for one in placings)
    if needed > (held := treasure.supply_of(treasure.own_sets(game, pile, names)).count):
        return needed, held, placings[0].span
    return None
