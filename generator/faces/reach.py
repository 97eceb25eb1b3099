"""Where on its face a mark can put ink."""

import math

from generator.faces.face import Inset, Mark, Shape, Text
from generator.geometry import Box, Matrix
from generator.geometry.outlines import bounds

_IDENTITY = Matrix()


def matrix_of(mark: Mark) -> Matrix:
    return mark.frame.matrix if mark.frame else _IDENTITY


def scale_of(mark: Mark) -> float:
    return math.hypot(*mark.frame.matrix[:2]) if mark.frame else 1


def on_face(mark: Mark, box: Box) -> Box:
    """Take a box from the mark's own coordinates to the face's."""
    return mark.frame.matrix.bounds(box) if mark.frame and mark.frame.matrix != _IDENTITY else box


def as_seen_by(other: Mark, mark: Mark, box: Box) -> Box:
    """Take a box from the coordinates of `mark` to those of `other`. Marks turned alike lose nothing."""
    own, theirs = matrix_of(mark), matrix_of(other)
    return box if own == theirs else own.then(theirs.inverse()).bounds(box)


def extent(mark: Mark, box: Box | None = None) -> Box:
    """Give the box round all that a mark draws, in its own coordinates. `box` stands in for a text's ink."""
    if isinstance(mark, Shape):
        return bounds(mark.outline).inset(-mark.stroke.width / 2 if mark.stroke else 0)
    if isinstance(mark, Inset):
        return mark.face.box
    box = box or (mark.block.ink if isinstance(mark, Text) else mark.box)
    halo = getattr(mark, "halo", None)
    return box.inset(-halo.width) if halo else box
