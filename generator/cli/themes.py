"""pressgang themes."""

from pathlib import Path
from typing import Any

import click

from generator.cli.options import (
    collector_paused,
    file_options,
    ink_option,
    output_option,
    paper_option,
    path_argument,
)


@click.command()
@path_argument
@output_option
@paper_option
@ink_option
@file_options
@collector_paused()
def themes(path: Path | None, output: Path, **options: Any) -> None:
    """Write DIR/themes.pdf: a page for each theme, with a few of your own cards at their real size.

    PATH is a game's folder or one cards file. With none, and no game here, a sample deck is shown.

    \b
    Example:
      pressgang themes cards.csv --icons auto
    """
    from generator.pipeline.themes import write_themes

    file, title, shown = write_themes(path, output, **options)
    width = max(len(theme.name) for theme in shown)
    for name, description, fault in shown:
        click.echo(f"{name:{width}}  {description}")
        if fault:
            click.echo(f"{'':{width}}  Error at {Path(fault.file).name}:{fault.line}: {fault.message}")
    click.echo(f"\nWrote {file}, with {f'cards of {title}' if title else 'a sample deck'}.")
    click.echo("Choose one with `--theme NAME`, or with `theme: NAME` in game.yaml.")
    if all(theme.fault for theme in shown):
        click.echo("Every theme met an error. `pressgang check` says how to mend it.")
        raise click.exceptions.Exit(1)
