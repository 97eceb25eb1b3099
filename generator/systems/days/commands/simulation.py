"""`simulate`: read a Days game, let bots play it, and write the report."""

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

REPORT_FILE = "simulation.html"


def read_days_game(path: Path | None) -> tuple[Game, list[Diagnostic]]:
    """The one Days game at `path`, fit to be dealt, and the errors in its solo files.

    Other checks are not run, so that a designer can try out a deck that could not be printed yet.
    """
    read = [read_game(found) for found in find_games(path)]
    games = [
        (game, problems) for game, problems in read if SYSTEM in game.systems or "settings" in game.damaged
    ]
    if len(games) > 1:
        raise UsageError(f"Name one game: {listed((game.root for game, _ in games), 'or')}.")
    game, problems = games[0] if games else read[0]
    errors = [problem for problem in problems if problem.severity == "error"]
    if games and (
        fatal := [e for e in errors if not e.item.startswith(SOLO_ITEM)] or [*impossible_deal.check(game)]
    ):
        raise ContentError(fatal)
    if not game.content(DaysGame):
        raise UsageError(
            f"There is no Days game at {path or 'this place'}. One has a `days:` section in game.yaml."
        )
    return game, errors


def seat_bots(game: Game, names: Sequence[str], players: int | None) -> list[str]:
    """One bot for each seat. A short list is repeated."""
    for name in names:
        if name not in BOTS:
            raise UsageError(f"There is no bot '{name}'. {did_you_mean(name, BOTS)}")
    players = max(len(names), 2) if players is None else players
    most = max(
        2, min((game.settings.players and game.settings.players.max) or limits.PLAYERS, limits.PLAYERS)
    )
    if not 2 <= players <= most:
        raise UsageError(f"{game.title} can be simulated with 2 to {most} players, not {players}.")
    if len(names) > players:
        raise UsageError(f"--bots names {len(names)} bots, but --players seats only {players}.")
    return list(islice(cycle(names or BOTS[:1]), players))


def simulate_game(
    game: Game,
    bots: Sequence[str],
    games: int,
    seed: int,
    jobs: int | None = None,
    advance: Callable[[int], None] = lambda done: None,
) -> Results:
    days = game.content(DaysGame)
    assert days
    rules, tally = compile_rules(days), Tally()
    for size, batch in in_batches(partial(tally_games, rules, bots, seed), games, jobs):
        tally.add(batch)
        advance(size)
    return Results(rules, bots, seed, tally)


def write_report(game: Game, results: Results, output: Path) -> Path:
    from generator.systems.days.commands.simulation_report import simulation_report
    from generator.writing.output import output_folder, write_files

    page = simulation_report(game.title, results)
    return write_files(output_folder(game, output), {REPORT_FILE: page.encode()})[0]
