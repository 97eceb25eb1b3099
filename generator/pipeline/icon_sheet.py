"""Writes the sheet that shows the icons that a search found."""

from collections.abc import Sequence
from pathlib import Path

from generator.components.icon_sheet import SMALLEST_PAPER, icon_pages
from generator.diagnostics import UsageError
from generator.geometry import MM
from generator.paint.pdf import faces_pdf
from generator.pipeline.no_game import context_without_a_game
from generator.writing.output import write_files


def write_icon_sheet(output: Path, title: str, names: Sequence[str], paper: str | None) -> Path:
    context = context_without_a_game({"paper": paper})
    if min(context.options.paper) < SMALLEST_PAPER:
        raise UsageError(f"The sheet of icons needs paper of {SMALLEST_PAPER / MM:.0f} mm or more each way.")
    return write_files(output, {"icons.pdf": faces_pdf(icon_pages(context, title, names), title)})[0]
