"""For a commercial printer: a PDF for each deck, one face to a page, with bleed."""

from generator.export.job import ExportJob, Files
from generator.geometry import BLEED
from generator.paint.pdf import faces_pdf


def files(job: ExportJob) -> Files:
    for pile in job.piles:
        pages = (face for piece in pile.pieces for _ in range(piece.count) for face in piece.faces)
        yield f"{pile.name}.pdf", faces_pdf(pages, f"{job.title}: {pile.title}", bleed=BLEED, dpi=job.dpi)
        job.advance(len(pile.pieces))
    job.remarks.append("Every copy is there, each front before its back. Colours are RGB; this is not PDF/X.")
