"""The work of `simulate`: read a Days game and let bots play it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from generator import limits
from generator.diagnostics import ContentError, Diagnostic, UsageError, did_you_mean, listed
from generator.model.game import Game
from generator.pipeline.reading import read_game
from generator.read.games import find_games
from generator.systems.days.checks import impossible_deal
from generator.systems.days.engine.batches import BOTS, in_batches, tally_games
from generator.systems.days.engine.results import Results
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.engine.tally import Tally
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import SOLO_ITEM
from generator.systems.days.system import SYSTEM


def read_days_game(path: Path | None) -> tuple[Game, DaysGame, list[Diagnostic]]:
    """Read the one Days game at `path`, which must be fit to deal. Also return its solo files' errors.

    Other checks are not run, so that a designer can try out a deck that could not be printed yet.
    """
    read = [read_game(found) for found in find_games(path)]
    games = [(game, found) for game, found in read if SYSTEM in game.systems or "settings" in game.damaged]
    if len(games) > 1:
        raise UsageError(f"Name one game: {listed((game.root for game, _ in games), 'or')}.")
    game, problems = games[0] if games else read[0]
    errors = [problem for problem in problems if problem.severity == "error"]
    deck_errors = [problem for problem in errors if not problem.item.startswith(SOLO_ITEM)]
    if games and (fatal := deck_errors or list(impossible_deal.check(game))):
        raise ContentError(fatal)
    if not (days := game.content(DaysGame)):
        place = path or "this place"
        raise UsageError(f"There is no Days game at {place}. One has a `days:` section in game.yaml.")
    return game, days, errors


def seat_bots(game: Game, names: Sequence[str], players: int | None) -> list[str]:
    """Name a bot for each seat. A short list is repeated."""
    for name in names:
        if name not in BOTS:
            raise UsageError(f"There is no bot '{name}'. {did_you_mean(name, BOTS)}")
    players = max(len(names), 2) if players is None else players
    stated = game.settings.players and game.settings.players.max
    most = max(2, min(stated or limits.PLAYERS, limits.PLAYERS))
    if not 2 <= players <= most:
        raise UsageError(f"{game.title} can be simulated with 2 to {most} players, not {players}.")
    if len(names) > players:
        raise UsageError(f"--bots names {len(names)} bots, but --players seats only {players}.")
    return list(islice(cycle(names or BOTS[:1]), players))


def simulate_game(
    days: DaysGame, bots: list[str], games: int, seed: int, jobs: int | None, advance: Callable[[int], None]
) -> Results:
    rules, tally = compile_rules(days), Tally()
    for size, batch in in_batches(partial(tally_games, rules, bots, seed), games, jobs):
        tally.add(batch)
        advance(size)
    return Results(rules, bots, seed, tally)
