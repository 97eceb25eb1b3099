"""Draws nodes as marks."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator import limits
from generator.assets.colors import Color
from generator.faces.face import Face, Frame, Inset, Mark, Picture, Shape, Squeezed, drawn
from generator.geometry import BLEED, Box, Matrix, Size
from generator.geometry.outlines import Outline, rectangle, transformed
from generator.layout import flow
from generator.layout.backdrops import fill_of, outline_of, stroke_of
from generator.layout.framing import flipped, image_place
from generator.layout.key_values import Extent
from generator.layout.keys import ARRANGEMENTS
from generator.layout.lettering import halo_of, icon_mark, text_marks, type_sizes
from generator.layout.measured import Inherited, Surroundings
from generator.layout.nodes import LayoutTooLarge, Node

_BACKDROP_KEYS = frozenset({"shape", "path", "outline", "fill", "stroke", "stroke_width", "radius", "clip"})
_TOUCHING = 0.05


def turned(frame: Frame | None, degrees: float, box: Box) -> Frame | None:
    if not degrees:
        return frame
    outer = frame or Frame()
    return Frame(Matrix.turning(degrees, *box.centre).then(outer.matrix), outer.clips)


def clipped(frame: Frame | None, outline: Outline) -> Frame:
    outer = frame or Frame()
    return Frame(outer.matrix, (*outer.clips, transformed(outline, outer.matrix)))


def inset(face: Face, box: Box, frame: Frame | None) -> Inset:
    """`face` scaled to lie within `box`, without its bleed."""
    place = box.fitted(face.size)
    scale, outer = place.width / face.size.width, clipped(frame, rectangle(place))
    return Inset(face, Frame(Matrix(scale, 0, 0, scale, place.x, place.y).then(outer.matrix), outer.clips))


def _with_bleed(box: Box, trim: Box) -> Box:
    left = -BLEED if box.x <= _TOUCHING else box.x
    top = -BLEED if box.y <= _TOUCHING else box.y
    right = trim.width + BLEED if box.right >= trim.width - _TOUCHING else box.right
    bottom = trim.height + BLEED if box.bottom >= trim.height - _TOUCHING else box.bottom
    return Box(left, top, right - left, bottom - top)


def draw(node: Node, room: Box, inherited: Inherited, filled: tuple[int, ...] = ()) -> list[Mark]:
    key = (room, inherited, filled)
    marks = node.marks.get(key) if node.marks else None
    if marks is not None:
        return marks
    around = node.shared.surroundings.get(key)
    if around is None:
        box = flow.place(node, room, inherited.scale, filled)
        around = _surroundings(node, box.mirrored_in(room) if inherited.is_mirrored else box, inherited)
        if not flow.hugs(node, filled):
            node.shared.surroundings[key] = around
    inner, inside, under, border = around
    marks = [under] if under else []
    if node.kind in ("row", "column"):
        for child, slot, along in flow.slots(node, inner, inherited.scale):
            marks += draw(child, slot.mirrored_in(inner) if inside.is_mirrored else slot, inside, along)
    elif node.kind in ARRANGEMENTS:
        boxes, lines = node.content.arrange(inner, inherited.scale)
        marks += (_inheriting(line, inside, node) for line in lines)
        for child, box in zip(node.children, boxes, strict=True):
            marks += draw(child, box, inside)
    elif node.content is None or node.kind == "use":
        if node.content and node.content.drawn_for and min(inner.width, inner.height) > 0:
            inside = _rescaled(inside, node.content.scale_for(Size(inner.width, inner.height)))
        for child in node.children:
            marks += draw(child, inner, inside)
    elif node.kind in ("text", "table") or min(inner.width, inner.height) > 0:
        marks += _content(node, inner, inside)
    else:
        marks.append(Squeezed((), origin=node.origin))
    if border:
        marks.append(border)
    if "shadow" in node.values:
        from generator.layout.shadows import shadow_of

        marks[:0] = shadow_of(marks, under, node.values, inherited)
    if node.values.get("stretch_to_bleed"):
        from generator.faces.bleed import FRINGE, surround

        trim = inherited.trim
        marks[:0] = surround(Face(Size(*trim[2:]), tuple(marks)), trim.inset(FRINGE), trim.inset(-BLEED))
    if len(marks) > limits.MARKS_ON_A_FACE:
        raise LayoutTooLarge(node.origin.span)
    node.marks[key] = marks
    return marks


def _inheriting(shape: Shape, inherited: Inherited, node: Node) -> Shape:
    fill = shape.fill.faded(inherited.opacity) if isinstance(shape.fill, Color) else None
    stroke = shape.stroke and shape.stroke._replace(color=shape.stroke.color.faded(inherited.opacity))
    return Shape(shape.outline, fill, stroke, inherited.frame, node.origin)


@lru_cache(maxsize=256)
def _rescaled(inherited: Inherited, scale: float) -> Inherited:
    """One object for each scale, since what a node drew is remembered by it."""
    return replace(inherited, scale=scale)


def displaced(values: Mapping[str, Any], box: Box, inherited: Inherited) -> Box:
    """Move a box from its given place: off a board's folds, and by `enlarge`, `pin` and `shift` in turn."""
    if "off_folds" in values:
        from generator.layout.boards.folds import beside_folds

        box = beside_folds(box, values["off_folds"], inherited.trim)
    across, down, wider, taller = (
        length.of(side, inherited.scale)
        for key in ("shift", "enlarge")
        for length, side in zip(values.get(key, (Extent(), Extent())), box[2:], strict=True)
    )
    size, pin = [box.width + wider, box.height + taller], values.get("pin")
    for axis, length in enumerate(pin[2:] if pin else ()):
        if length is not None:
            size[axis] = length.of(inherited.trim[2 + axis], inherited.scale)
    sized = Box(box.x, box.y, max(size[0], 0), max(size[1], 0))
    box = sized.mirrored_in(box) if inherited.is_mirrored and sized != box else sized
    if pin:
        from generator.layout.pins import pinned

        box = pinned(pin, box, inherited)
    return box._replace(x=box.x + (-across if inherited.is_mirrored else across), y=box.y + down)


def _surroundings(node: Node, box: Box, inherited: Inherited) -> Surroundings:
    values, scale = node.values, inherited.scale
    if "shift" in values or "enlarge" in values or "pin" in values or "off_folds" in values:
        box = displaced(values, box, inherited)
    if inherited.frame and ("layer" in values or "behind" in values or "pin" in values):
        inherited = replace(inherited, frame=Frame(inherited.frame.matrix))
    if inherited.new_direction:
        from generator.layout.mirroring import mirrored

        values, inherited = mirrored(node, inherited)
    if "rotate" in values or "opacity" in values:
        frame = turned(inherited.frame, values.get("rotate", 0), box)
        inherited = replace(inherited, frame=frame, opacity=inherited.opacity * values.get("opacity", 1))
    outer, frame = _with_bleed(box, inherited.trim) if values.get("bleed") else box, inherited.frame
    if "outline" in values and node.kind != "image" and min(box.width, box.height) > 0:
        from generator.geometry.edges import roomiest_box

        box = roomiest_box(outline_of(values, box, scale))
    padded = outer if node.kind == "image" else box
    inner = flow.within(padded, node, "padding", scale)
    if inherited.is_mirrored:
        inner = inner.mirrored_in(padded)
    if _BACKDROP_KEYS.isdisjoint(values):
        return Surroundings(inner, inherited)
    outline, fill = outline_of(values, outer, scale), fill_of(values, outer, inherited.opacity)
    stroke = stroke_of(values, inherited.ink, scale, inherited.opacity)
    if not values.get("clip") and node.kind != "image":
        backdrop = Shape(outline, fill, stroke, frame, node.origin) if fill or stroke else None
        return Surroundings(inner, inherited, backdrop)
    # What is cut to an outline would cover half of its stroke, so that is drawn last.
    under = Shape(outline, fill, None, frame, node.origin) if fill else None
    border = Shape(outline, None, stroke, frame, node.origin) if stroke else None
    return Surroundings(inner, replace(inherited, frame=clipped(frame, outline)), under, border)


def _content(node: Node, box: Box, inherited: Inherited) -> list[Mark]:
    values, frame, opacity = node.values, inherited.frame, inherited.opacity
    if node.kind in ("draw", "component"):
        return [inset(drawn(node.content, Size(box.width, box.height)), box, frame)]
    if node.kind == "image":
        place = image_place(box, node.content.size, values)
        if values.get("fit") != "contain" or "zoom" in values:
            frame = clipped(frame, rectangle(box))
        return [Picture(node.content, place, opacity, flipped(frame, place, values), node.origin)]
    color, halo = values["color"].faded(opacity), halo_of(values, inherited.scale, opacity)
    if node.kind == "icon":
        return [icon_mark(node.content[0], node.content[1], box, color, halo, frame, node.origin)]
    size, least = type_sizes(values, box.height, inherited.scale)
    if node.kind == "table":
        table: list[Mark] = node.content.marks(box, size, least, inherited, node.origin)
        return table
    if values.get("arc"):
        from generator.layout.arcs import arc_marks

        return arc_marks(node.content, box, values["arc"], (size, least), color, halo, inherited, node.origin)
    align = values["align"]
    if inherited.is_mirrored:
        from generator.layout.mirroring import mirrored_align

        align = mirrored_align(align, node.content, inherited.new_direction)
    block = node.content.set(box, size, least, align, values["valign"])
    return text_marks(block, color, halo, frame, node.origin)
