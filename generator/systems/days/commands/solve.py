"""pressgang solve."""

import json
from pathlib import Path

import click


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--update", is_flag=True, help="Store the solutions, and fresh win rates, in solutions.yaml.")
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text", show_default=True)
def solve(path: Path | None, update: bool, style: str) -> None:
    """Find the best score and a solution for each solo challenge of a Days game.

    \b
    Example:
      pressgang solve content/pirate-days --update
    """
    from generator.cli.progress import progress
    from generator.diagnostics import ContentError
    from generator.systems.days.commands.solutions import read_solo_game, solve_game
    from generator.systems.days.commands.solve_formats import as_plain, as_text

    game, days = read_solo_game(path)
    with progress(f"Solving {game.title}", len(days.solo.challenges) + len(days.solo.rivals)) as advance:
        results = solve_game(game, days, update, advance)
    if style == "json":
        click.echo(json.dumps(as_plain(results), indent=2))
        raise click.exceptions.Exit(1 if results.report else 0)
    click.echo(as_text(results))
    if results.report:
        raise ContentError(results.report)
