"""What the page may ask for a picture of, and those pictures."""

import math
from collections import OrderedDict
from typing import NamedTuple

import pypdfium2

from generator.assets.raster.png import png_file
from generator.faces.face import Face
from generator.geometry import INCH, Size
from generator.paint.hairlines import fade_hairlines
from generator.paint.pixels import face_images

_MOST_PIXELS = 20_000_000
_KEPT_BYTES = 100_000_000


class FaceSource(NamedTuple):
    face: Face
    bleed: float = 0

    @property
    def size(self) -> Size:
        return self.face.size


class PageSource(NamedTuple):
    pdf: bytes
    number: int
    size: Size


# By a key that changes whenever the picture does, so a browser may keep each for ever.
Sources = dict[str, FaceSource | PageSource]


def page_sources(pdf: bytes) -> list[PageSource]:
    with pypdfium2.PdfDocument(pdf) as document:
        sizes = [Size(*document.get_page_size(number)) for number in range(len(document))]
    return [PageSource(pdf, number, size) for number, size in enumerate(sizes)]


def _draw(source: FaceSource | PageSource, dpi: float) -> bytes:
    dpi = min(dpi, INCH * math.sqrt(_MOST_PIXELS / (source.size.width * source.size.height)))
    if isinstance(source, FaceSource):
        (image,) = face_images([source.face], dpi, source.bleed)
    else:
        with pypdfium2.PdfDocument(source.pdf) as document:
            page = document[source.number]
            fade_hairlines(page, dpi / INCH)
            image = page.render(scale=dpi / INCH).to_pil().convert("RGB")
    return png_file(image)


class PngCache:
    """Draws PNGs and keeps the latest. For one thread: Pdfium and fonts being embedded cannot be shared."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes = 0

    def png(self, key: str, source: FaceSource | PageSource, dpi: int) -> bytes:
        if (key, dpi) not in self._drawn:
            while self._bytes > _KEPT_BYTES:
                self._bytes -= len(self._drawn.popitem(last=False)[1])
            self._drawn[key, dpi] = _draw(source, dpi)
            self._bytes += len(self._drawn[key, dpi])
        self._drawn.move_to_end((key, dpi))
        return self._drawn[key, dpi]

    def last_dpi(self, key: str) -> int | None:
        return next((dpi for drawn, dpi in reversed(self._drawn) if drawn == key), None)
