"""Stores vector art as PDF objects."""

from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

from generator.assets.drawings import Drawing
from generator.geometry import Box
from generator.paint.document import Document, stream


def drawing_form(document: Document, drawing: Drawing, pixels_across: float) -> Any:
    """Make a form that fills the unit square. `pixels_across` is the width of its largest use."""
    from reportlab.graphics import renderPDF
    from reportlab.pdfgen.canvas import Canvas

    # ReportLab draws only on a canvas, so one is lent our document and its operators are taken.
    canvas: Any = Canvas(BytesIO())
    canvas._doc = document.pdf
    canvas.setFont = lambda *_, **__: None  # It would name a font that is not embedded.
    renderPDF.draw(drawing.shapes, canvas, 0, 0)
    resources: Any = pdfdoc.PDFResourceDictionary()
    resources.XObject = document.pdf.xobjDict(canvas._formsinuse)
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.setShading(canvas._shadingUsed)
    whole = Box(0, 0, *drawing.size)
    drawn = document.form("\n".join(canvas._code), whole, resources, Group="<< /S /Transparency >>")
    name = document.name("XObject", drawn)
    operators = f"{1 / whole.width:.9f} 0 0 {1 / whole.height:.9f} 0 0 cm /{name} Do"
    entries = {"Subtype": "/Form", "BBox": "[0 0 1 1]", "Resources": document.resources([name])}
    return stream(entries, operators.encode())
