"""A PNG for each face, at any resolution."""

from generator.export.job import ExportJob, Files
from generator.export.pictures import as_png, cut_out, pictures_of, quantities, sides_of
from generator.geometry import BLEED


def files(job: ExportJob) -> Files:
    listed = []
    for pile in job.piles:
        sides, rows = sides_of(pile)
        listed += rows
        pictures = pictures_of([side.face for side in sides], job.dpi, BLEED * job.with_bleed)
        for side, picture in zip(sides, pictures, strict=True):
            shape = None if job.with_bleed else side.piece.shape
            yield side.file, as_png(cut_out(picture, side.face, shape, job.dpi), job.dpi)
            job.advance(not side.is_back)
    yield quantities(listed)
