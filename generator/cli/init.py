"""pressgang init."""

import os
import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "shipped", metavar="GAME", help="Copy a shipped game: pirate-days or pirates-scenarios."
)
def init(folder: Path, shipped: str | None) -> None:
    """Start a game in DIR that builds at once. No file is ever overwritten.

    \b
    Example:
      pressgang init my-game
      pressgang init my-pirates --from pirate-days
    """
    from generator.pipeline.starter import start_game

    names = start_game(folder, shipped)
    parts = dict.fromkeys("".join(name.partition("/")[:2]) for name in names)
    typed = shlex.quote(str(folder)) if os.name == "posix" else f'"{folder}"'
    click.echo(f"Started a game in {folder}: {', '.join(parts)}\n")
    click.echo(f"  pressgang preview {typed}   shows each edit as you save it")
    click.echo(f"  pressgang build {typed}     writes the PDFs")
