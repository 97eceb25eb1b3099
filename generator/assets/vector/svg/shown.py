"""Lists the elements of an SVG that are drawn, with what each inherits."""

import re
from typing import Any, NamedTuple

from generator.assets.vector.svg.document import Svg, tag_of
from generator.assets.vector.svg.extents import extent_of, place_of
from generator.assets.vector.svg.measures import about, length, numbers, transform, view_transform, written
from generator.geometry import Box, Matrix, Size

_DRAWN = {"svg", "g", "a", "switch", "use", "image", "foreignObject", "flowRoot", "text", "tspan", "textPath"}
_DRAWN |= {"tref", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_INHERITED = ("fill", "stroke", "stroke-width", "visibility", "font-family", "font-weight", "font-style")
_EFFECTS = ("fill", "stroke", "mask", "clip-path", "filter", "marker-start", "marker-mid", "marker-end")
_CSS_TRANSFORM = re.compile(r"[\d.][a-df-z%]|(translate|scale|rotate)[XYZ3]|skew\(")


class Shown(NamedTuple):
    node: Any
    style: dict[str, str]
    # From the element's own coordinates to the picture's, and from its parent's.
    matrix: Matrix
    outer: Matrix
    viewport: Size
    depth: int


def shown_elements(svg: Svg) -> list[Shown]:
    """List them in order, one that is used twice twice. Transforms that only CSS knows are restated."""
    walk = _Walk(svg)
    walk.visit(svg.root, Shown(None, {}, Matrix(), Matrix(), svg.size, 0))
    return walk.shown


class _Walk:
    def __init__(self, svg: Svg) -> None:
        self._svg = svg
        self.shown: list[Shown] = []
        self._effects: set[Any] = set()

    def visit(self, node: Any, parent: Shown) -> None:
        if node.get("display") == "none" or not _applies(node):
            return
        tag, viewport = tag_of(node), parent.viewport
        matrix = (
            self._transform(node, viewport).then(parent.matrix) if node.get("transform") else parent.matrix
        )
        here = Shown(node, _inherit(parent.style, node), matrix, parent.matrix, viewport, parent.depth + 1)
        self.shown.append(here)
        for key in _EFFECTS:
            self._visit_effect(self._svg.named(node.get(key, "")), here)
        parts = [child for child in node if tag_of(child) in _DRAWN]
        if tag in ("svg", "symbol"):
            here = _within_view(here, parent.node if parent.depth and tag_of(parent.node) == "use" else node)
        elif tag == "switch":
            parts = [part for part in parts if _applies(part)][:1]
        elif tag == "use":
            parts = [part for part in [self._svg.linked(node)] if part is not None]
            here = here._replace(matrix=Matrix(1, 0, 0, 1, *place_of(node, viewport, "x", "y")).then(matrix))
        for part in () if tag in ("foreignObject", "flowRoot") else parts:
            self.visit(part, here)

    def _visit_effect(self, effect: Any, user: Shown) -> None:
        """Visit what a mask, pattern, marker or filter draws. It inherits from where it is defined."""
        if effect is None or effect in self._effects:
            return
        self._effects.add(effect)
        style: dict[str, str] = {}
        for holder in (*reversed(list(effect.iterancestors())), effect):
            style = _inherit(style, holder)
        here = user._replace(node=effect, style=style)
        self._visit_effect(self._svg.linked(effect), user)
        for key in ("mask", "clip-path"):
            self._visit_effect(self._svg.named(effect.get(key, "")), user)
        for child in effect:
            if tag_of(child) in (*_DRAWN, "feImage"):
                self.visit(child, here)
            if tag_of(child) == "feImage" and self._svg.linked(child) is not None:
                self.visit(self._svg.linked(child), here)

    def _transform(self, node: Any, viewport: Size) -> Matrix:
        text, origin = node.get("transform"), node.attrib.pop("transform-origin", "")
        is_own_box = node.attrib.pop("transform-box", "view-box") != "view-box"
        if not (origin or is_own_box or _CSS_TRANSFORM.search(text)):
            return transform(text, viewport)
        box = (extent_of(self._svg, node, viewport) if is_own_box else None) or Box(0, 0, *viewport)
        matrix = about(transform(text, Size(box.width, box.height)), origin, box)
        node.set("transform", written(matrix))
        return matrix


def _applies(node: Any) -> bool:
    """Whether svg2pdf finds an element's conditions met."""
    languages = node.get("systemLanguage", "en").split(",")
    is_english = any(language.strip().partition("-")[0] == "en" for language in languages)
    needs_more = "requiredExtensions" in node.attrib or "#Extensibility" in node.get("requiredFeatures", "")
    return is_english and not needs_more


def _inherit(style: dict[str, str], node: Any) -> dict[str, str]:
    return style | {key: value for key in _INHERITED if (value := node.get(key)) and value != "inherit"}


def _within_view(shown: Shown, sized: Any) -> Shown:
    """Enter an <svg> or <symbol>, whose size is given by `sized`."""
    node, outer = shown.node, shown.viewport
    width, height = (sized.get(side) or node.get(side, "100%") for side in ("width", "height"))
    size = Size(length(width, outer.width), length(height, outer.height))
    matrix = Matrix(1, 0, 0, 1, *(place_of(node, outer, "x", "y") if shown.depth > 1 else (0, 0)))
    view = numbers(node.get("viewBox", ""))
    if len(view) == 4 and min(view[2:]) > 0:
        matrix = view_transform(Box(*view), size, node.get("preserveAspectRatio", "")).then(matrix)
        size = Size(*view[2:])
    return shown._replace(matrix=matrix.then(shown.matrix), viewport=size)
