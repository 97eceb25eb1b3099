"""pressgang simulate."""

import json
from pathlib import Path

import click

from generator.systems.days import limits


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option(
    "--games",
    type=click.IntRange(1, limits.SIMULATED_GAMES),
    default=2000,
    show_default=True,
    metavar="N",
    help="How many games to play.",
)
@click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="The same seed gives the same games."
)
@click.option("--players", type=int, metavar="N", help="How many bots sit at the table.  [default: 2]")
@click.option(
    "--bots",
    default="",
    metavar="A,B",
    help="competent or random, by seat; a short list repeats.  [default: competent]",
)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
@click.option("--report", is_flag=True, help="Also write output/<game>/simulation.html, with charts.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="Write the report under DIR."
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Cores to use, which never changes the result.  [default: all]",
)
def simulate(
    path: Path | None,
    games: int,
    seed: int,
    players: int | None,
    bots: str,
    style: str,
    report: bool,
    output: Path | None,
    jobs: int | None,
) -> None:
    """Let bots play a Days game, and report on its balance.

    \b
    Example:
      pressgang simulate content/pirate-days --games 10000 --report
    """
    from generator.cli.progress import progress
    from generator.systems.days.commands.simulate_formats import as_plain, as_text
    from generator.systems.days.commands.simulation import read_days_game, seat_bots, simulate_game

    game, days, _ = read_days_game(path)
    seats = seat_bots(game, [name.strip().lower() for name in bots.split(",") if name.strip()], players)
    with progress(f"Playing {game.title}", games) as advance:
        results = simulate_game(days, seats, games, seed, jobs, advance)
    if style == "json":
        click.echo(json.dumps(as_plain(game.title, results), indent=2))
    else:
        click.echo(as_text(game.title, results))
    if report or output:
        from generator.systems.days.commands.simulation_report import write_report

        written = write_report(game, results, output or Path("output"))
        click.echo(f"Report: {written}", err=style == "json")
