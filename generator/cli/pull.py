"""pressgang pull."""

from pathlib import Path

import click

from generator.cli.options import path_argument


@click.command()
@path_argument
def pull(path: Path | None) -> None:
    """Renew the file of each deck and table that has a Google Sheets `link` in game.yaml.

    On any failure the file stays as it is. One that is replaced is kept in the game's .pressgang-replaced/.

    \b
    Example:
      pressgang pull my-game
    """
    from generator.diagnostics import ContentError, UsageError
    from generator.edit.change import Refusal
    from generator.edit.history import History
    from generator.edit.pull import linked, pulled
    from generator.pipeline.reading import read_game
    from generator.read.games import find_games

    games = []
    for folder in find_games(path):
        game, found = read_game(folder)
        if "settings" in game.damaged:
            raise ContentError([one for one in found if one.code != "missing-file"] or found)
        games += [game] if linked(game) else []
    if not games:
        raise UsageError("No deck has a `link`. Give one the address of its Google Sheet in game.yaml.")
    has_failed = False
    for game in games:
        for result in pulled(game):
            try:
                History(game.root).apply("Pull", result.changes)
            except Refusal as refusal:
                result = result._replace(message=str(refusal), has_failed=True)
            click.echo(f"{game.id}/" * (len(games) > 1) + result.message, err=result.has_failed)
            has_failed |= result.has_failed
    if has_failed:
        raise click.exceptions.Exit(1)
