"""Reads a game's vector art: SVG and PDF files. The work is done in `vector`, imported only when needed."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator.diagnostics import Mistake, Report, Span
from generator.geometry import Size

if TYPE_CHECKING:
    from generator.assets.fonts import Fonts
    from generator.assets.vector.job import Form, Job

DRAWING_SUFFIXES = (".svg", ".pdf")
# The sizes, along a drawing's longer side, at which its filters are turned into pixels.
_FILTER_PIXELS = (150, 300, 600, 1200, 2400, 4800)
_REMEMBERED_BYTES = 100_000_000


@dataclass(frozen=True, eq=False)
class Drawing:
    # Of the file, and of the fonts that its text is set in.
    digest: str
    form: "Form"
    job: "Job"
    _resized: dict[int, "Form"] = field(default_factory=dict)

    @property
    def size(self) -> Size:
        return self.form.size

    def form_for(self, pixels_across: float) -> "Form":
        """The form, made again if it has filters with too few pixels for this width, or far too many."""
        from generator.assets.vector.process import convert

        needed = round(pixels_across * max(self.size) / self.size.width)
        pixels = next((each for each in _FILTER_PIXELS if each >= needed), _FILTER_PIXELS[-1])
        if self.form.has_filters and pixels != self.job.pixels and pixels not in self._resized:
            try:
                self._resized[pixels] = convert(self.job._replace(pixels=pixels))
            except Mistake:
                # Past a limit at this size, it prints as it was checked.
                self._resized[pixels] = self.form
        return self._resized.get(pixels, self.form)


# By the file's digest. Kept between runs, for the preview.
_known: dict[str, Drawing] = {}


class Drawings:
    def __init__(self, fonts: "Fonts", report: Report) -> None:
        self._fonts, self._report = fonts, report
        self._warned: set[Path] = set()

    def read(self, path: Path, data: bytes, digest: str) -> Drawing:
        from generator.assets.vector.choosing_fonts import choose_fonts
        from generator.assets.vector.job import FontsNeeded, Job
        from generator.assets.vector.process import convert

        drawing = _known.get(digest)
        fonts = choose_fonts(path.name, drawing.job.fonts if drawing else (), self._fonts)
        if drawing is None or fonts != drawing.job.fonts:
            job = Job(path.name, data, fonts)
            try:
                form = convert(job)
            except FontsNeeded as needed:
                job = job._replace(fonts=choose_fonts(path.name, needed.args, self._fonts))
                form = convert(job)
            files = [font.data for choice in job.fonts.values() for font in choice.fonts]
            whole = hashlib.sha256(b"".join([data, *files])).hexdigest() if files else digest
            if sum(len(each.job.data) for each in _known.values()) > _REMEMBERED_BYTES:
                _known.clear()
            drawing = _known[digest] = Drawing(whole, form, job)
        if path not in self._warned:
            self._warned.add(path)
            for line, message, hint in drawing.form.losses:
                self._report.warning("art-differs", Span(str(path), line), message, hint)
        return drawing
