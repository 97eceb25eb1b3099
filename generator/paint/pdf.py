"""Paints faces as a PDF, one to a page. The same faces give the same bytes."""

from collections import Counter
from collections.abc import Iterable

from generator.faces.face import Face
from generator.paint.document import Document
from generator.paint.painter import Painter, count_insets


def faces_pdf(
    faces: Iterable[Face], title: str = "", duplex: str | None = None, bleed: float = 0.0, dpi: float = 300
) -> bytes:
    """Paint the PDF, with art at `dpi`. `bleed` enlarges each page all round, and gives it a TrimBox."""
    pages = list(faces)
    document = Document(title, duplex)
    painter = Painter(document, count_insets(pages, Counter()), dpi)
    for page in pages:
        needs: set[str] = set()
        document.add_page(page.size, bleed, painter.face(page, needs), needs)
    painter.pictures.store()
    return document.finish()
