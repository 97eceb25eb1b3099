"""The colour that lies under a place on a face."""

from collections.abc import Sequence
from functools import lru_cache

from generator.assets.colors import WHITE, Color
from generator.faces.face import Frame, Gradient, Inset, Mark, Picture, Shape
from generator.geometry import Box
from generator.geometry.outlines import bounds, encloses

_OPAQUE = 0.8


def color_of(fill: Color | Gradient, x: float, y: float) -> Color:
    if isinstance(fill, Color):
        return fill
    start = complex(*fill.start)
    place = (complex(x, y) - start) / (complex(*fill.end) - start or 1)
    along = min(max(abs(place) if fill.radial else place.real, 0), 0.999) * (len(fill.colors) - 1)
    return fill.colors[int(along)].mixed(fill.colors[int(along) + 1], along % 1)


@lru_cache(maxsize=4096)
def _bounds(shape: Shape) -> Box:
    return bounds(shape.outline)


def _paint_at(mark: Shape | Picture | Inset, x: float, y: float) -> Color | None:
    """The mark's colour at a point: clear where it does not reach, and None where that is not known."""
    clear = Color(0, 0, 0, 0)
    if mark.frame:
        if not all(encloses(clip, x, y) for clip in mark.frame.clips):
            return clear
        x, y = mark.frame.matrix.inverse().apply(x, y)
    if isinstance(mark, Shape):
        if mark.fill and _bounds(mark).holds(x, y) and encloses(mark.outline, x, y):
            return color_of(mark.fill, x, y)
        return clear
    if isinstance(mark, Inset):
        return ground_at(mark.face.marks, x, y) if mark.face.box.holds(x, y) else clear
    box = mark.box
    if not box.holds(x, y):
        return clear
    color = mark.image.color_at((x - box.x) / box.width, (y - box.y) / box.height)
    return color and color.faded(mark.opacity)


def ground_at(marks: Sequence[Mark], x: float, y: float) -> Color | None:
    """The colour of the marks at a point, leaving out text and icons. None over SVG art."""
    layers = []
    for mark in reversed(marks):
        if isinstance(mark, Shape | Picture | Inset):
            paint = _paint_at(mark, x, y)
            if paint is None:
                return None
            layers.append(paint)
            if paint.alpha == 1:
                break
    ground = WHITE
    for paint in reversed(layers):
        ground = paint.over(ground) if paint.alpha else ground
    return ground


def is_hidden(mark: Mark, above: Sequence[Mark], places: Sequence[tuple[float, float]]) -> bool:
    """Whether any of these places of `mark` is clipped off, or lies under something opaque."""
    frame = mark.frame or Frame()
    covers = [cover for cover in above if isinstance(cover, Shape | Picture)]
    for x, y in (frame.matrix.apply(*place) for place in places):
        paints = (_paint_at(cover, x, y) for cover in covers)
        if any(paint and paint.alpha > _OPAQUE for paint in paints):
            return True
        if not all(encloses(clip, x, y) for clip in frame.clips):
            return True
    return False


def centre_on_face(mark: Mark, box: Box) -> tuple[float, float]:
    return mark.frame.matrix.apply(*box.centre) if mark.frame else box.centre
