"""Stores vector art as PDF objects."""

from typing import TYPE_CHECKING, Any

from reportlab.pdfbase import pdfdoc

from generator.assets.drawings import Drawing
from generator.paint.document import Document, stream

if TYPE_CHECKING:
    from generator.assets.vector.job import Value


def drawing_form(document: Document, drawing: Drawing, pixels_across: float) -> Any:
    """Make a form that fills the unit square. `pixels_across` is the width of its largest use."""
    # A document may hold one drawing at several sizes.
    prefix = f"drawing-{document.pdf.objectcounter}"

    def made(value: "Value") -> Any:
        if isinstance(value, dict):
            return pdfdoc.PDFDictionary({key: made(item) for key, item in value.items()})
        if isinstance(value, list):
            return pdfdoc.PDFArray([made(item) for item in value])
        return pdfdoc.PDFObjectReference(f"{prefix}.{value}") if isinstance(value, int) else value

    objects = [
        made(value) if data is None else stream(made(value).dict, data, deflate=False)
        for value, data in drawing.form_for(pixels_across).objects
    ]
    for number, each in enumerate(objects[1:], 1):
        document.pdf.Reference(each, f"{prefix}.{number}")
    return objects[0]
