"""The `pressgang` command. Each subcommand is imported only when it is called."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from generator.diagnostics import ContentError, MachineError, UsageError
from generator.model import bundled_systems

_COMMANDS = {
    "init": "Start a new game that builds at once.",
    "check": "Find every mistake, and write nothing.",
    "build": "Check, then write print-ready PDFs.",
    "pack": "Gather a print-and-play pack, with a cover sheet.",
    "preview": "See, edit, play and print the game in a browser.",
    "pull": "Renew the decks that have a Google Sheets link.",
    "themes": "Show your own cards in every theme.",
    "icons": "Search the bundled icons by word.",
    "layout": "Copy a bundled layout or theme into the game, to edit.",
    "stats": "Count the cards, draw their curves, and work out odds.",
    "diff": "Say what changed since an earlier version.",
    "translate": "Write or renew the catalogue for another language.",
    "export": "Write files for print shops and virtual tables.",
    "show": "Print the content as it was read, as JSON.",
    "explain": "Say what a check means and how to mend it.",
    **{name: summary for name, (_, summary) in bundled_systems.COMMANDS.items()},
    "calibrate": "Write a sheet that measures a printer's drift.",
    "schema": "Print the JSON Schema of the content, for editors.",
}
_CONTENT_AT_FAULT, _USAGE_OR_MACHINE = 1, 2


def _write_utf8() -> None:
    """Write UTF-8 to pipes and files, where Windows would use a code page.

    A terminal keeps its encoding. If that cannot show a card's name, it is no reason to stop.
    """
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


class _Commands(click.Group):
    def main(self, *arguments: Any, **settings: Any) -> Any:
        _write_utf8()
        return super().main(*arguments, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        package, _ = bundled_systems.COMMANDS.get(cmd_name, ("generator.cli", ""))
        return getattr(import_module(f"{package}.{cmd_name}"), cmd_name) if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except ContentError as failure:
            from generator.cli.report import report

            report(failure.diagnostics)
            raise click.exceptions.Exit(_CONTENT_AT_FAULT) from None
        except (UsageError, MachineError) as failure:
            message = str(failure)
        except OSError as failure:
            message = f"{failure.filename or 'A file'} cannot be used: {failure.strerror or failure}."
        except MemoryError:
            message = "The machine has run out of memory."
        except Exception as failure:
            if os.environ.get("PRESSGANG_DEBUG"):
                raise
            hint = "Set PRESSGANG_DEBUG=1 to see where."
            message = f"Pressgang has met a fault of its own ({failure!r}). {hint}"
        click.echo(f"Error: {message}", err=True)
        raise click.exceptions.Exit(_USAGE_OR_MACHINE)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="pressgang")
def main() -> None:
    """Check a tabletop game's content, and turn it into things to print.

    \b
    Example:
      pressgang init my-game
      pressgang build my-game
    """
