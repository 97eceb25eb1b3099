"""pressgang build."""

from pathlib import Path
from typing import Any

import click

from generator.cli.options import build_options, collector_paused, output_option, start_typesetter_early
from generator.diagnostics import Diagnostic


@click.command()
@output_option
@build_options
@collector_paused()
def build(path: Path | None, output: Path, strict: bool, **options: Any) -> None:
    """Check, then write print-ready PDFs in DIR/<game>/. An error stops it before anything is written.

    PATH is a game's folder, a folder of games, or one cards file.

    \b
    Example:
      pressgang build cards.csv --paper letter
      pressgang build my-game --select "card.score > 3"
      pressgang build my-game --since output/my-game/manifest.json
    """
    start_typesetter_early(path, options)
    from generator.cli.progress import progress
    from generator.pipeline.build import diagnostics_of, make_proofs, write_game

    proofs = make_proofs(path, progress, output=output, **options)
    has_reported = stop_if_failing(diagnostics_of(proofs), strict)
    games = [write_game(each, output, progress, may_fork=True) for each in proofs]
    for index, built in enumerate(games):
        lines = [built.title, *(f"  {file}" for file in built.files)]
        lines += ["", *built.advice] if built.advice else ["  Nothing of what was asked for is in this game."]
        click.echo("\n".join(["", *lines] if index or has_reported else lines))


def stop_if_failing(diagnostics: list[Diagnostic], strict: bool) -> bool:
    """Print the diagnostics, and exit if they fail the build. Return whether there were any."""
    from generator.cli.report import report
    from generator.pipeline.build import fails

    if diagnostics:
        report(diagnostics)
    if fails(diagnostics, strict):
        click.echo("Nothing was written.")
        raise click.exceptions.Exit(1)
    return bool(diagnostics)
