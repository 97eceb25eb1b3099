"""pressgang export."""

from pathlib import Path
from typing import Any

import click

from generator import limits
from generator.cli.build import stop_if_failing
from generator.cli.options import (
    collector_paused,
    file_options,
    mark_and_strict_options,
    output_option,
    path_argument,
)
from generator.model.kinds import KINDS

# Each target, with the options that apply to it alone.
_TARGETS = {
    "png": {"dpi", "bleed"},
    "tts": {"dpi", "base-url"},
    "gamecrafter": set(),
    "mpc": set(),
    "pdf": {"dpi"},
}
_DPI = click.IntRange(1, limits.EXPORT_DPI)
_EXPORTED_KINDS = ",".join(kind.name for kind in KINDS if kind.is_exported)


@click.command()
@click.argument("target", type=click.Choice(list(_TARGETS)))
@path_argument
@output_option
@click.option("--dpi", type=_DPI, metavar="N", help="For png, tts and pdf; 300 by default.")
@click.option("--bleed", is_flag=True, help="For png: add 1/8 inch of bleed all round.")
@click.option("--base-url", metavar="URL", help="For tts: where you will host the pictures.")
@click.option("--only", metavar="KINDS", help=f"Some of {_EXPORTED_KINDS}.")
@click.option("--players", type=int, metavar="N", help="Enough copies for this many players.")
@mark_and_strict_options
@file_options
def export(
    target: str,
    path: Path | None,
    output: Path,
    dpi: int | None,
    bleed: bool,
    base_url: str | None,
    strict: bool,
    **options: Any,
) -> None:
    """Check, then write files for a print shop or a virtual table in DIR/<game>/<target>/.

    \b
      png          a picture of each face
      tts          sheets and a saved object for Tabletop Simulator
      gamecrafter  pictures at The Game Crafter's sizes, with bleed
      mpc          pictures at MakePlayingCards' sizes, with bleed
      pdf          one face to a page, with TrimBox and BleedBox

    \b
    Example:
      pressgang export png my-game --dpi 600
      pressgang export tts my-game --base-url https://example.com/my-game/
    """
    from generator.cli.progress import progress
    from generator.diagnostics import plural
    from generator.pipeline.build import diagnostics_of
    from generator.pipeline.export import proofs_for_export, write_exports

    for name, value in {"dpi": dpi, "bleed": bleed, "base-url": base_url}.items():
        if value and name not in _TARGETS[target]:
            raise click.UsageError(f"--{name} does not apply to {target}.")
    with collector_paused():
        proofs = proofs_for_export(path, progress, **options)
    has_reported = stop_if_failing(diagnostics_of(proofs), strict)
    games = write_exports(proofs, target, output, progress, dpi or 300, bleed, base_url)
    for index, done in enumerate(games):
        lines = [done.title, f"  {plural(len(done.files), 'file')} in {done.folder}"]
        lines += ["", *done.remarks] if done.remarks else []
        click.echo("\n".join(["", *lines] if index or has_reported else lines))
