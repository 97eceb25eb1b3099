"""Finds roughly where an element of an SVG lies."""

from typing import Any

from generator.assets.vector.svg.document import Svg, tag_of
from generator.assets.vector.svg.measures import length, numbers, transform
from generator.diagnostics import BadValue
from generator.geometry import Box, Matrix, Size
from generator.geometry.outlines import bounds, polyline
from generator.geometry.svg_paths import parse_svg_path

_SHAPES = ("rect", "image", "circle", "ellipse", "line", "polygon", "polyline", "path")


def place_of(node: Any, viewport: Size, *keys: str) -> list[float]:
    """Read lengths that lie across and down, turn about."""
    return [length(node.get(key, ""), viewport[index % 2]) for index, key in enumerate(keys)]


def extent_of(svg: Svg, node: Any, viewport: Size) -> Box | None:
    """The box round an element's points and handles, before its transform. None if unknown, as for text."""
    tag = tag_of(node)
    if tag in ("rect", "image"):
        return Box(*place_of(node, viewport, "x", "y", "width", "height"))
    if tag in ("circle", "ellipse"):
        radii = ("r", "r") if tag == "circle" else ("rx", "ry")
        x, y, across, down = place_of(node, viewport, "cx", "cy", *radii)
        return Box(x - across, y - down, 2 * across, 2 * down)
    if tag in ("line", "polygon", "polyline"):
        ends = numbers(node.get("points", "")) or place_of(node, viewport, "x1", "y1", "x2", "y2")
        return bounds(polyline(zip(ends[::2], ends[1::2], strict=False)))
    if tag == "path":
        try:
            return bounds(parse_svg_path(node.get("d", "")))
        except BadValue:
            return None
    corners: list[tuple[float, float]] = []
    shift = Matrix(1, 0, 0, 1, *place_of(node, viewport, "x", "y"))
    for part in [svg.linked(node)] if tag == "use" else node if tag in ("g", "a") else ():
        if part is not None and tag_of(part) in (*_SHAPES, "g", "a", "use", "text", "svg", "symbol"):
            if (box := extent_of(svg, part, viewport)) is None:
                return None
            corners += transform(part.get("transform", ""), viewport).then(shift).bounds(box).corners()
    return bounds(polyline(corners)) if corners else None
