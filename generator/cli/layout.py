"""pressgang layout."""

from pathlib import Path
from textwrap import fill

import click

from generator.cli.options import as_typed, path_argument


@click.command()
@click.argument("name", required=False)
@path_argument
def layout(name: str | None, path: Path | None) -> None:
    """Copy a bundled layout or theme into the game's layouts/, to edit. With no NAME, list them.

    PATH is a game's folder or one cards file. No file is ever overwritten.

    \b
    Example:
      pressgang layout default my-game
    """
    from generator.diagnostics import listed
    from generator.pipeline.layout_copy import copy_layout
    from generator.read.bundled_layouts import bundled_themes

    if name is None:
        _list_layouts()
        return
    name, game, written, kept, built_on = copy_layout(name, path)
    click.echo("\n".join([*(f"Wrote {file}" for file in written), *(f"Kept your {file}" for file in kept)]))
    click.echo(f"\nEdit {written[0]}. It now takes the place of the bundled '{name}'.")
    if built_on:
        click.echo(f"It builds on {listed(built_on)}, which can be copied in the same way.")
    is_to_choose = name in bundled_themes() and name != "default"
    if is_to_choose and game.is_dir():
        click.echo(f"Builds use it once game.yaml says `theme: {name}`.")
    flag = f" --theme {name}" if is_to_choose else ""
    click.echo(f"\n  pressgang preview {as_typed(game)}{flag}   shows each edit as you save it")


def _list_layouts() -> None:
    from generator.read.bundled_layouts import bundled_layouts, bundled_themes, with_companions

    themes = bundled_themes()
    of_themes = {one for theme in themes for one in with_companions(theme)}
    others = ", ".join(one for one in bundled_layouts() if one not in of_themes)
    width = max(map(len, themes))
    click.echo("Themes, each copied with its back and its other parts:")
    click.echo("\n".join(f"  {theme:{width}}  {description}" for theme, description in themes.items()))
    click.echo("\nOther layouts:")
    click.echo(fill(others, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
    click.echo("\nTo copy one into a game: pressgang layout NAME [PATH]")
