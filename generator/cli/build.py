"""pressgang build."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.build_options import build_options, collector_paused

if TYPE_CHECKING:
    from generator.pipeline.proof import Proof


@click.command()
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), default="output", metavar="DIR", show_default=True
)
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
    from generator.cli.progress import progress
    from generator.pipeline.build import prove, write

    proofs = prove(path, progress, **options)
    has_reported = stop_if_failing(proofs, strict)
    for index, built in enumerate(write(proofs, output, progress)):
        lines = [built.title, *(f"  {file}" for file in built.files)]
        lines += ["", *built.advice] if built.advice else ["  Nothing of what was asked for is in this game."]
        click.echo("\n".join(["", *lines] if index or has_reported else lines))


def stop_if_failing(proofs: "list[Proof]", strict: bool) -> bool:
    """Report what was found, and say whether there was anything."""
    from generator.cli.report import report
    from generator.pipeline.build import diagnostics_of, fails

    if diagnostics := diagnostics_of(proofs):
        report(diagnostics)
    if fails(diagnostics, strict):
        click.echo("Nothing was written.")
        raise click.exceptions.Exit(1)
    return bool(diagnostics)
