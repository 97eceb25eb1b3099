"""Paints faces as pixels, by way of their PDF, so that a picture shows just what is printed."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL.Image import Image

from generator.faces.face import Face
from generator.geometry import INCH
from generator.paint.hairlines import fade_hairlines
from generator.paint.pdf import faces_pdf


def face_images(faces: Sequence[Face], dpi: float, bleed: float = 0.0) -> Iterator[Image]:
    """Yield an RGB image of each face, in order. Many at once cost far less than one by one."""
    if not faces:
        return
    pdf = pypdfium2.PdfDocument(faces_pdf(faces, bleed=bleed, dpi=dpi))
    try:
        for index, face in enumerate(faces):
            page = pdf[index]
            fade_hairlines(page, dpi / INCH)
            image: Image = page.render(scale=dpi / INCH).to_pil()
            # Pdfium rounds sizes up.
            width, height = (max(round((side + 2 * bleed) * dpi / INCH), 1) for side in face.size)
            yield image.crop((0, 0, width, height)).convert("RGB")
    finally:
        pdf.close()
