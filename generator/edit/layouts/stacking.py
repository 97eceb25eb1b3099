"""Says what lies over and under an element, and how to draw it in front."""

from collections.abc import Iterator

from generator.assets.colors import Color
from generator.edit.layouts.places import Placed, Side
from generator.faces.face import Icon, Inset, Mark, Picture, Shape, Text
from generator.faces.reach import extent, matrix_of, on_face
from generator.geometry import Box, Matrix
from generator.geometry.outlines import Point, encloses

# Less opaque than this, a fill hides nothing.
_SEE_THROUGH = 0.5


def is_lost_in(side: Side, placed: Placed, box: Box) -> bool:
    """Whether some of an element that can be seen now would be covered or clipped in `box`."""
    old, own = placed.upright, set(placed.marks)
    if not own or min(old[2:]) <= 0:
        return False
    across, down = box.width / old.width, box.height / old.height
    stretch = Matrix(across, 0, 0, down, box.x - old.x * across, box.y - old.y * down)
    move = Matrix.turning(-placed.angle, *old.centre).then(stretch)
    move = move.then(Matrix.turning(placed.angle, *box.centre))
    later = [mark for mark in side.marks[min(map(side.order.__getitem__, own)) :] if mark not in own]
    clips = placed.clips

    def is_seen(point: Point) -> bool:
        return all(encloses(clip, *point) for clip in clips) and not any(_hides(one, point) for one in later)

    points = [*(point for mark in own for point in _points_of(mark))] or [old.centre]
    return any(is_seen(point) and not is_seen(move.apply(*point)) for point in points)


def top_layer(side: Side) -> int:
    """The highest layer that has an element."""
    return int(max(map(_layer_of, side.placed), default=0))


def keys_to_front(side: Side, placed: Placed) -> dict[str, str | None]:
    highest = max((_layer_of(one) for one in side.placed if placed not in one.ancestry), default=0)
    of_parents = _layer_of(placed) - placed.node.values.get("layer", 0)
    return {"behind": None, "layer": str(max(int(highest - of_parents) + 1, 1))}


def _layer_of(placed: Placed) -> float:
    return float(sum(node.values.get("layer", 0) for node in (*placed.within, placed.node)))


def next_beneath(side: Side, placed: Placed) -> Placed | None:
    """The nearest element that an element lies over, unless that is the lowest of all."""
    if not placed.marks:
        return None
    reach = Matrix.turning(placed.angle, *placed.upright.centre).bounds(placed.upright).inset(0.5)
    for mark in reversed(side.marks[1 : min(map(side.order.__getitem__, placed.marks))]):
        other = side.drawer.get(mark)
        if other and other.written.key != placed.written.key and reach.overlaps(on_face(mark, extent(mark))):
            return other
    return None


def _points_of(mark: Mark) -> Iterator[Point]:
    """Points of a word or icon that must be seen, on the face."""
    is_sign = isinstance(mark, Icon) or (isinstance(mark, Picture) and mark.is_icon)
    for box in mark.block.line_boxes() if isinstance(mark, Text) else [extent(mark)] if is_sign else []:
        inner = box.inset(min(box[2:]) / 4)
        yield from (matrix_of(mark).apply(*point) for point in (*inner.corners(), inner.centre))


def _hides(mark: Mark, point: Point) -> bool:
    if mark.frame and not all(encloses(clip, *point) for clip in mark.frame.clips):
        return False
    own = matrix_of(mark).inverse().apply(*point)
    if isinstance(mark, Shape):
        colors = [mark.fill] if isinstance(mark.fill, Color) else mark.fill.colors if mark.fill else []
        return any(color.alpha > _SEE_THROUGH for color in colors) and encloses(mark.outline, *own)
    is_solid = isinstance(mark, Picture) or (isinstance(mark, Inset) and mark.is_copy)
    return is_solid and extent(mark).holds(*own)
