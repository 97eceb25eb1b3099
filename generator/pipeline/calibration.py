"""Writes the sheet that measures a printer."""

from pathlib import Path

from generator.components.calibration import SMALLEST_PAPER, calibration_pages
from generator.diagnostics import UsageError
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.model.settings import GameSettings
from generator.paint.pdf import faces_pdf
from generator.paths import TEMPLATES
from generator.pipeline.options import options_for
from generator.writing.output import write_files


def write_calibration(output: Path, paper: str | None, backs: str | None, offset: str | None) -> Path:
    # A game with no files of its own, so that only the bundled fonts and styles are used.
    game = Game("calibration", TEMPLATES / "no-game", GameSettings.model_construct())
    options = options_for(game, {"paper": paper, "backs": backs, "offset": offset})
    if min(options.paper) < SMALLEST_PAPER.width or max(options.paper) < SMALLEST_PAPER.height:
        raise UsageError(f"The calibration sheet needs paper of {SMALLEST_PAPER.in_mm()} or more.")
    pages = calibration_pages(BuildContext(game, options))
    pdf = faces_pdf(pages, "Printer calibration", duplex=options.backs)
    return write_files(output, {"calibration.pdf": pdf})[0]
