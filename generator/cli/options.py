"""The options that several commands share."""

import gc
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from generator.model.kinds import KINDS, names_of
from generator.model.opt_in import OPT_IN

Command = TypeVar("Command", bound=Callable[..., Any])


def _combined(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Make one decorator that adds these options, in this order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


PATH = click.Path(path_type=Path)
BACKS = click.Choice(["long-edge", "short-edge", "fold", "separate", "none"])
INKS = click.Choice(["full", "low"])
_QUALITIES = click.Choice(["full", "high", "small"])
_PAPER_HELP = "a4 (the default), letter, a3, legal, or as in 200x280mm."
_MARKS = click.Choice(["corners", "margins", "lines", "none"])
_ICONS = click.Choice(["auto", "none"])
_MARKUPS, _BLEEDS = click.Choice(["html", "none"]), click.Choice(["shared", "full", "butted"])

path_argument = click.argument("path", required=False, type=PATH)
output_option = click.option("-o", "--output", type=PATH, default="output", metavar="DIR", show_default=True)
only_option = click.option(
    "--only",
    metavar="KINDS",
    multiple=True,
    callback=lambda _context, _option, given: ",".join(given) if given else None,
    help=f"Some of {','.join(names_of(KINDS))}.",
)
paper_option = click.option("--paper", metavar="PAPER", help=_PAPER_HELP)
ink_option = click.option("--ink", type=INKS, help="low draws outlines in place of panels.")
mark_and_strict_options = _combined(
    click.option("--revision-mark", is_flag=True, default=None, help="A tiny code on each front."),
    click.option("--strict", is_flag=True, help="Fail on warnings too."),
    click.option(
        "--also-check", type=click.Choice(OPT_IN), multiple=True, help="A check that is usually off."
    ),
)
# These say how a lone cards file is read.
lone_file_options = _combined(
    click.option(
        "--column", multiple=True, metavar="FIELD=HEADING", help="Say what a column is, as in count=Amount."
    ),
    click.option("--sheet", multiple=True, metavar="NAME", help="Read only this tab. Repeat it for several."),
    click.option(
        "--size", metavar="SIZE", help="poker (the default), bridge, mini, tarot, or as in 70x120mm."
    ),
    click.option("--markup", type=_MARKUPS, help="html sets <b>, <i>, <u>, <br> and \\n as formatting."),
)
starting_options = _combined(
    lone_file_options,
    click.option("--theme", metavar="NAME", help="How it all looks. `pressgang themes` shows each."),
    click.option("--icons", type=_ICONS, help="auto gives each card with no picture a fitting icon."),
)
file_options = _combined(
    starting_options, click.option("--lang", metavar="CODE", help="The edition in this language, such as de.")
)
sheet_options = _combined(
    paper_option,
    click.option("--backs", type=BACKS, help="How the printer turns the sheet; long-edge by default."),
    ink_option,
    click.option("--bleed", type=_BLEEDS, help="full gives each card its own bleed."),
    click.option("--gap", metavar="LENGTH", help="A space between cards and tiles, as in 2mm."),
    click.option("--marks", type=_MARKS, help="The cut marks; corners by default."),
    click.option("--quality", type=_QUALITIES, help="high and small compress the art, for a PDF to share."),
    click.option("--players", type=int, metavar="N", help="Decks and handouts for this many players."),
)
build_options = _combined(
    path_argument,
    only_option,
    sheet_options,
    click.option("--offset", metavar="X,Y", help="Move the backs, in mm. `pressgang calibrate` measures it."),
    click.option("--select", metavar="EXPR", help="Only the cards for which EXPR holds, in selection.pdf."),
    click.option("--since", metavar="OLD", help="Only the cards changed since OLD, in reprint.pdf."),
    mark_and_strict_options,
    file_options,
)


def as_typed(path: Path) -> str:
    """Write a path as it must be typed in a command."""
    import shlex

    return shlex.quote(str(path)) if os.name == "posix" else f'"{path}"'


def start_typesetter_early(path: Path | None, options: Mapping[str, Any]) -> None:
    """Start it now if there is a booklet to set. It takes longer to start than the game does to be read."""
    from generator.model.content_files import RULES_FILE
    from generator.read.folder import has_content

    is_whole_run = all(options.get(name) is None for name in ("only", "select", "since"))
    if is_whole_run and has_content(path or Path(), RULES_FILE):
        from generator.books.typesetting.processes import TYPESETTERS

        TYPESETTERS.open(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause garbage collection. A build keeps nearly all that it makes, so collecting would only slow it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
