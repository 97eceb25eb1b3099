"""Finds how large a typeset book shows each face, so that its art gets just the pixels that it needs."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import pikepdf

from generator.faces.face import Face, Frame, Inset
from generator.geometry import Matrix, Size

NumberOf = Callable[[pikepdf.Object], int | None]


def at_shown_size(book: pikepdf.Pdf, faces: Sequence[Face], number_of: NumberOf) -> list[Face]:
    """Scale each face that has art to its largest stand-in. A style sheet may have given that any size."""
    scales = {number: 0.0 for number, face in enumerate(faces) if face.has_art}
    for page in book.pages if scales else ():
        for image, place in _images(page.obj, Matrix()):
            if (number := number_of(image)) in scales:
                width, height = faces[number].size
                scale = max(math.hypot(place.a, place.b) / width, math.hypot(place.c, place.d) / height)
                scales[number] = max(scales[number], round(scale, 3))
    return [
        _scaled(face, scales[number]) if scales.get(number) else face for number, face in enumerate(faces)
    ]


def _images(owner: Any, matrix: Matrix) -> Iterator[tuple[pikepdf.Object, Matrix]]:
    """Yield each image that a page or a form draws, with what places its unit square on the page."""
    saved = []
    for step in pikepdf.parse_content_stream(owner, "q Q cm Do"):
        operator = str(step.operator)
        if operator == "q":
            saved.append(matrix)
        elif operator == "Q":
            matrix = saved.pop() if saved else matrix
        elif operator == "cm":
            matrix = Matrix(*map(float, step.operands)).then(matrix)
        elif (drawn := owner.Resources.XObject[step.operands[0]]).Subtype == "/Form":
            yield from _images(drawn, Matrix(*map(float, drawn.get("/Matrix", ()))).then(matrix))
        else:
            yield drawn, matrix


def _scaled(face: Face, scale: float) -> Face:
    size = Size(face.size.width * scale, face.size.height * scale)
    return Face(size, (Inset(face, Frame(Matrix(scale, 0, 0, scale, 0, 0))),))
