"""Paints faces as pixels, by way of their PDF, so that a picture shows just what is printed."""

from collections.abc import Iterator, Sequence

from PIL.Image import Image

from generator.faces.face import Face
from generator.geometry import INCH
from generator.model.printing import COMPRESSIONS
from generator.paint.pdf import pdf_parts
from generator.paint.rendering import Pages

# Faces in one PDF share its fonts and icons, but it is held in memory with all their pictures.
_PIXELS_AT_ONCE = 24_000_000
_WEIGHT_OF_ART = 10


def pixel_size(face: Face, dpi: float, bleed: float) -> tuple[int, int]:
    width, height = (max(round((side + 2 * bleed) * dpi / INCH), 1) for side in face.size)
    return width, height


def batches(faces: Sequence[Face], dpi: float) -> Iterator[slice]:
    """Split faces into runs that are each worth a PDF."""
    start = weight = 0
    for end, face in enumerate(faces, 1):
        width, height = pixel_size(face, dpi, 0)
        weight += width * height * (_WEIGHT_OF_ART if face.has_art else 1)
        if weight >= _PIXELS_AT_ONCE or end == len(faces):
            yield slice(start, end)
            start, weight = end, 0


def pages_of(faces: Sequence[Face], dpi: float, bleed: float) -> Pages:
    parts = pdf_parts(faces, bleed=bleed, compression=COMPRESSIONS["full"]._replace(dpi=dpi), apart=True)
    return Pages(b"".join(parts), dpi / INCH, [pixel_size(face, dpi, bleed) for face in faces])


def face_images(faces: Sequence[Face], dpi: float, bleed: float = 0.0) -> Iterator[Image]:
    """Yield an RGB image of each face, in order. Many at once cost far less than one by one."""
    for batch in batches(faces, dpi):
        yield from pages_of(faces[batch], dpi, bleed).images()
