"""Writes the sheet that measures a printer."""

from pathlib import Path

from generator.components.calibration import SMALLEST_PAPER, calibration_pages
from generator.diagnostics import UsageError
from generator.paint.pdf import faces_pdf
from generator.pipeline.no_game import context_without_a_game
from generator.writing.output import write_files


def write_calibration(output: Path, paper: str | None, backs: str | None, offset: str | None) -> Path:
    context = context_without_a_game({"paper": paper, "backs": backs, "offset": offset})
    options = context.options
    if min(options.paper) < SMALLEST_PAPER.width or max(options.paper) < SMALLEST_PAPER.height:
        raise UsageError(f"The calibration sheet needs paper of {SMALLEST_PAPER.in_mm()} or more.")
    pages = calibration_pages(context)
    pdf = faces_pdf(pages, "Printer calibration", duplex=options.backs)
    return write_files(output, {"calibration.pdf": pdf})[0]
