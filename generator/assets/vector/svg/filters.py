"""Prepares the elements that have filters, which svg2pdf turns into pixels.

It counts pixels in the units of the element's parent, however those are scaled, and fills the filter's
whole region, however little of that is in the picture. It also forgets the element's blend mode.
"""

from copy import deepcopy

from generator.assets.vector.svg.document import Svg, new_element, tag_of
from generator.assets.vector.svg.extents import extent_of
from generator.assets.vector.svg.measures import is_flat, length, scale_of
from generator.assets.vector.svg.shown import Shown
from generator.geometry import Box

_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
# What lies this far outside the picture, as a share of its longer side, may still be blurred into it.
_MARGIN = 0.25


def fit_filters(svg: Svg, shown: list[Shown]) -> bool:
    """Return whether there are any."""
    filtered = [each for each in shown if each.node.get("filter", "none") != "none"]
    uses: dict[object, list[Shown]] = {}
    for each in filtered:
        uses.setdefault(each.node, []).append(each)
    for places in uses.values():
        largest = max(places, key=lambda each: scale_of(each.outer))
        if len(places) == 1 and not is_flat(largest.matrix):
            _trim_region(svg, largest)
        if tag_of(largest.node) not in ("svg", "symbol", "tspan", "textPath"):
            _rescale(largest)
    return bool(filtered)


def _rescale(shown: Shown) -> None:
    """Put an element in a group whose units are the picture's own."""
    node, scale = shown.node, scale_of(shown.outer)
    if tag_of(node.getparent()) == "clipPath":
        return
    moved = {key: node.attrib.pop(key) for key in ("id", "style") if key in node.attrib}
    group = new_element("g", moved | {"transform": f"scale({1 / scale:.9g})"})
    own = node.get("transform", "")
    node.set("transform", f"scale({scale:.9g}) {own if '(' in own else ''}")
    node.addprevious(group)
    group.append(node)


def _trim_region(svg: Svg, shown: Shown) -> None:
    effect = svg.named(shown.node.get("filter"))
    if effect is None or shown.node.get("filter").count("(") > 1 or svg.linked(effect) is not None:
        return
    is_in_user_space = effect.get("filterUnits") == "userSpaceOnUse"
    whole = Box(0, 0, *shown.viewport) if is_in_user_space else extent_of(svg, shown.node, shown.viewport)
    if whole is None:
        return
    x, y, width, height = (
        length(effect.get(key, usual), side) if is_in_user_space else length(effect.get(key, usual), 1) * side
        for (key, usual), side in zip(_REGION.items(), whole[2:] * 2, strict=True)
    )
    region = Box(whole.x + x, whole.y + y, width, height)
    seen = shown.matrix.inverse().bounds(Box(0, 0, *svg.size).inset(-_MARGIN * max(svg.size)))
    if region.width * region.height > 2 * seen.width * seen.height:
        left, top = max(region.x, seen.x), max(region.y, seen.y)
        cut = (left, top, min(region.right, seen.right) - left, min(region.bottom, seen.bottom) - top)
        trimmed = deepcopy(effect)
        trimmed.attrib.update({key: f"{value:.9g}" for key, value in zip(_REGION, cut, strict=True)})
        trimmed.set("filterUnits", "userSpaceOnUse")
        shown.node.set("filter", f"url(#{svg.define(trimmed)})")
