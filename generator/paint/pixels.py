"""Paints faces as pixels, by way of their PDF, so that a picture shows just what is printed."""

from collections.abc import Iterator, Sequence
from functools import cache

from PIL.Image import Image

from generator.assets.font import Font
from generator.faces.face import Face, Inset, Text
from generator.geometry import INCH
from generator.model.printing import COMPRESSIONS
from generator.paint.fonts import is_one_glyph
from generator.paint.pdf import pdf_parts
from generator.paint.rendering import Pages
from generator.text.words import Word

# Faces in one PDF share its fonts and icons, but it is held in memory with all their pictures.
_PIXELS_AT_ONCE = 24_000_000
_WEIGHT_OF_ART = 10


def pixel_size(face: Face, dpi: float, bleed: float) -> tuple[int, int]:
    width, height = (max(round((side + 2 * bleed) * dpi / INCH), 1) for side in face.size)
    return width, height


def batches(faces: Sequence[Face], dpi: float) -> Iterator[slice]:
    """Split faces into runs that are each worth a PDF, and in which no face changes another's pixels."""
    start, weight, redrawn_in = 0, 0, cache(_redrawn_fonts)
    fonts = [set().union(*map(redrawn_in, _words(face))) for face in faces]
    for end, face in enumerate(faces, 1):
        width, height = pixel_size(face, dpi, 0)
        weight += width * height * (_WEIGHT_OF_ART if face.has_art else 1)
        # A redrawn font's edges differ from the original's by a shade.
        if weight >= _PIXELS_AT_ONCE or end == len(faces) or fonts[end] != fonts[start]:
            yield slice(start, end)
            start, weight = end, 0


def _words(face: Face) -> Iterator[Word]:
    for mark in face.marks:
        if isinstance(mark, Text):
            yield from (word for line in mark.block.lines for word in line.words)
        elif isinstance(mark, Inset):
            yield from _words(mark.face)


def _redrawn_fonts(word: Word) -> set[Font]:
    return {part.cut.font for part in word.fragments if not all(map(is_one_glyph, part.clusters))}


def pages_of(faces: Sequence[Face], dpi: float, bleed: float) -> Pages:
    parts = pdf_parts(faces, bleed=bleed, compression=COMPRESSIONS["full"]._replace(dpi=dpi), apart=True)
    return Pages(b"".join(parts), dpi / INCH, [pixel_size(face, dpi, bleed) for face in faces])


def face_images(faces: Sequence[Face], dpi: float, bleed: float = 0.0) -> Iterator[Image]:
    """Yield an RGB image of each face, in order. Many at once cost far less than one by one."""
    for batch in batches(faces, dpi):
        yield from pages_of(faces[batch], dpi, bleed).images()
