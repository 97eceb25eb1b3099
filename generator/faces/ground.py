"""The colour that lies under a place on a face."""

from collections.abc import Sequence
from functools import lru_cache

from generator.assets.colors import WHITE, Color
from generator.faces.face import Gradient, Inset, Mark, Picture, Shape
from generator.geometry import Box
from generator.geometry.outlines import bounds, encloses


def _along(fill: Gradient, x: float, y: float) -> float:
    """How far through a gradient's colours a point lies: 0 at the first, 1 at the second, and so on."""
    start = complex(*fill.start)
    place = (complex(x, y) - start) / (complex(*fill.end) - start or 1)
    return min(max(abs(place) if fill.radial else place.real, 0), 0.999) * (len(fill.colors) - 1)


def _color_along(fill: Gradient, along: float) -> Color:
    return fill.colors[int(along)].mixed(fill.colors[int(along) + 1], along % 1)


def color_of(fill: Color | Gradient, x: float, y: float) -> Color:
    return fill if isinstance(fill, Color) else _color_along(fill, _along(fill, x, y))


def colors_in(fill: Color | Gradient, box: Box) -> list[Color]:
    """List colours between which all of a fill's within `box` lie."""
    if isinstance(fill, Color):
        return [fill]
    nearest = min(max(fill.start[0], box.x), box.right), min(max(fill.start[1], box.y), box.bottom)
    first, *_, last = sorted(_along(fill, *point) for point in (*box.corners(), nearest))
    return [_color_along(fill, first), *fill.colors[int(first) + 1 : int(last) + 1], _color_along(fill, last)]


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
        return (
            ground_at(mark.face.marks, x, y) if mark.face.box.holds(x, y) and not mark.is_unchecked else clear
        )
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


def centre_on_face(mark: Mark, box: Box) -> tuple[float, float]:
    return mark.frame.matrix.apply(*box.centre) if mark.frame else box.centre
