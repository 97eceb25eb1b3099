"""Nodes to marks."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator import limits
from generator.faces import flow
from generator.faces.backdrops import fill_of, outline_of, stroke_of
from generator.faces.face import Face, Frame, Inset, Mark, Picture, Shape
from generator.faces.lettering import halo_of, icon_mark, text_marks, type_sizes
from generator.faces.nodes import Node, TooMuch
from generator.geometry import BLEED, Box, Matrix, Size
from generator.theme.colors import Color
from generator.theme.outlines import Outline, rectangle, transformed

_BACKDROP_KEYS = frozenset({"shape", "path", "fill", "stroke", "stroke_width", "radius", "clip"})
_TOUCHING = 0.05


@dataclass(frozen=True, slots=True, eq=False)
class Setting:
    """What a node takes over from its parents."""

    trim: Box
    scale: float
    ink: Color
    frame: Frame | None = None
    opacity: float = 1
    backdrops: dict[tuple[int, Box], "_Backdrop"] = field(default_factory=dict, init=False)


class _Backdrop(NamedTuple):
    # Held, so that their id is not given to others.
    values: object
    under: Shape | None
    border: Shape | None
    inside: Setting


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


def draw(node: Node, room: Box, setting: Setting, filled: tuple[int, ...] = ()) -> list[Mark]:
    key = (room, setting, filled)
    marks: list[Mark] | None = node.remembered.get(key)
    if marks is None:
        marks = node.remembered[key] = _draw(node, flow.place(node, room, setting.scale, filled), setting)
    return marks


def _draw(node: Node, box: Box, setting: Setting) -> list[Mark]:
    values, scale = node.values, setting.scale
    if "rotate" in values or "opacity" in values:
        degrees = values.get("rotate", 0)
        frame, opacity = turned(setting.frame, degrees, box), setting.opacity * values.get("opacity", 1)
        setting = replace(setting, frame=frame, opacity=opacity)
    outer = _with_bleed(box, setting.trim) if values.get("bleed") else box
    marks: list[Mark] = []
    border = None
    if not _BACKDROP_KEYS.isdisjoint(values):
        # Cards that differ only in their words then share their panels.
        key = (id(values), outer)
        if key not in setting.backdrops:
            setting.backdrops[key] = _backdrop(node, outer, setting)
        _, under, border, setting = setting.backdrops[key]
        marks = [under] if under else []
    inner = flow.within(outer if node.kind == "image" else box, node, "padding", scale)
    if node.kind in ("row", "column"):
        for child, slot, filled in flow.slots(node, inner, scale):
            marks += draw(child, slot, setting, filled)
    elif node.content is None:
        for child in node.children:
            marks += draw(child, inner, setting)
    elif node.kind == "text" or min(inner.width, inner.height) > 0:
        marks += _content(node, inner, setting)
    if len(marks) > limits.MARKS_ON_A_FACE:
        raise TooMuch(node.origin.span)
    return [*marks, border] if border else marks


def _backdrop(node: Node, box: Box, setting: Setting) -> _Backdrop:
    values, frame = node.values, setting.frame
    outline, fill = outline_of(values, box, setting.scale), fill_of(values, box, setting.opacity)
    stroke = stroke_of(values, setting.ink, setting.scale, setting.opacity)
    if not values.get("clip") and node.kind != "image":
        return _Backdrop(
            values, Shape(outline, fill, stroke, frame) if fill or stroke else None, None, setting
        )
    # What is cut to an outline would cover half of its stroke, so that is drawn last.
    under = Shape(outline, fill, None, frame) if fill else None
    border = Shape(outline, None, stroke, frame) if stroke else None
    return _Backdrop(values, under, border, replace(setting, frame=clipped(frame, outline)))


def _content(node: Node, box: Box, setting: Setting) -> list[Mark]:
    values, frame, opacity = node.values, setting.frame, setting.opacity
    if node.kind == "draw":
        face = node.content if isinstance(node.content, Face) else node.content(Size(box.width, box.height))
        return [inset(face, box, frame)]
    if node.kind == "image":
        covers = values.get("fit", "cover") == "cover"
        frame = clipped(frame, rectangle(box)) if covers else frame
        return [Picture(node.content, box.fitted(node.content.size, covers), opacity, frame, node.origin)]
    color, halo = values["color"].faded(opacity), halo_of(values, setting.scale, opacity)
    if node.kind == "icon":
        return [icon_mark(values["icon"], node.content, box, color, halo, frame)]
    size, least = type_sizes(values, box.height, setting.scale)
    block = node.content.set(box, size, least, values["align"], values["valign"])
    return text_marks(block, color, halo, frame, node.origin)
