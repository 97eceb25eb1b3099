"""pressgang preview."""

import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from generator.cli.options import BACKS, INKS, as_typed, file_options, output_option, path_argument

_PORT_HELP = "4747 by default; 0 takes any that is free."
_OPEN_HELP = "Open a browser. It does when run in a terminal."


@click.command()
@path_argument
@click.option("--port", type=click.IntRange(0, 65535), default=4747, metavar="N", help=_PORT_HELP)
@click.option("--open/--no-open", "opens", default=None, help=_OPEN_HELP)
@click.option("--read-only", is_flag=True, help="Only show. The page can then write nothing.")
@output_option
@click.option("--paper", metavar="PAPER", help="As for `build`; so too --backs, --ink and --players.")
@click.option("--backs", type=BACKS)
@click.option("--ink", type=INKS)
@click.option("--players", type=int, metavar="N")
@file_options
def preview(
    path: Path | None, port: int, opens: bool | None, read_only: bool, output: Path, **options: Any
) -> None:
    """Show, edit, play and print the game in a browser. Nothing is written until you edit or build.

    PATH is a game's folder, a folder of games, or one cards file.

    \b
    Example:
      pressgang preview my-game
    """
    import asyncio
    import threading
    import webbrowser

    from generator.pipeline.options import options_for
    from generator.pipeline.overrides import games_in_language, read_as_asked
    from generator.preview.own_folder import game_made_from
    from generator.preview.server import serving
    from generator.preview.workshop import Site
    from generator.read.games import find_games

    games = games_in_language(find_games(path), options["lang"])
    # A wrong option is refused here, and not on the page.
    options_for(read_as_asked(games[0], options)[0], options)

    async def serve() -> None:
        stopped = asyncio.Event()
        with suppress(NotImplementedError):  # Windows has Ctrl+C alone.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        async with serving(games, port, options, Site(output, read_only)) as address:
            # Each call to Pdfium gives up the interpreter, and may wait this long to get it back.
            sys.setswitchinterval(0.0005)
            # Garbage is collected between saves. This is for when they come too fast to leave a lull.
            gc.set_threshold(2_000_000, 0, 0)
            gc.freeze()
            click.echo(f"The preview is at {address} (Ctrl+C stops it)")
            if made := game_made_from(games[0]):
                click.echo(
                    f"A game was made from this file. To open that: pressgang preview {as_typed(made)}"
                )
            if sys.stdout.isatty() if opens is None else opens:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            await stopped.wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
