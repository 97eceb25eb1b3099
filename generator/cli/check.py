"""pressgang check."""

from pathlib import Path
from typing import Any

import click

from generator.cli.options import PATH, build_options, collector_paused, start_typesetter_early


@click.command()
@build_options
@click.option("--format", "format_", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("-o", "--output", type=PATH, default="output", metavar="DIR", help="Where the last build is.")
@collector_paused()
def check(path: Path | None, format_: str, strict: bool, **options: Any) -> None:
    """Make every check that `build` would make, and write nothing.

    PATH is a game's folder, a folder of games, or one cards file.

    \b
    Example:
      pressgang check my-game --strict
    """
    start_typesetter_early(path, options)
    from generator.cli.progress import progress
    from generator.cli.report import report
    from generator.pipeline.build import diagnostics_of, fails, make_proofs

    diagnostics = diagnostics_of(make_proofs(path, progress, **options))
    report(diagnostics, format_)
    if fails(diagnostics, strict):
        raise click.exceptions.Exit(1)
