"""Paints faces as a PDF, one to a page. The same faces give the same bytes."""

from collections import Counter
from collections.abc import Iterable, Iterator

from generator.faces.face import Face
from generator.model.printing import COMPRESSIONS, Compression
from generator.paint.document import Document
from generator.paint.painter import Painter, count_insets
from generator.progress import Progress, silent


def pdf_parts(
    faces: Iterable[Face],
    title: str = "",
    duplex: str | None = None,
    bleed: float = 0.0,
    compression: Compression = COMPRESSIONS["full"],
    progress: Progress = silent,
    apart: bool = False,
) -> Iterator[bytes]:
    """Yield the PDF's bytes as they are made, so that only a few pictures are in memory at a time.

    `bleed` enlarges each page all round, and gives it a TrimBox. With `apart`, each page comes out the
    same whatever others it is painted with: it has its own faces, and pictures at its own sizes.
    """
    pages = list(faces)
    document, uses = Document(title, duplex), count_insets(pages, Counter())
    painter = Painter(document, Counter(list(uses)) if apart else uses, compression)
    with progress(f"Painting {title}", len(pages)) as advance:
        for group in [[page] for page in pages] if apart else [pages]:
            painter.start(group)
            for page in group:
                needs: set[str] = set()
                document.add_page(page.size, bleed, painter.face(page, needs), needs)
                advance(1)
    yield document.start()
    with progress(f"Adding the pictures of {title}", painter.pictures.raster_count) as advance:
        for name, picture in painter.pictures.rasters():
            yield document.written(name, picture)
            advance(1)
    yield document.end()


def faces_pdf(faces: Iterable[Face], title: str = "", duplex: str | None = None, bleed: float = 0.0) -> bytes:
    return b"".join(pdf_parts(faces, title, duplex, bleed))
