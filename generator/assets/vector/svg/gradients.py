"""Restates the gradients that svg2pdf gets wrong: it knows no repeats, reflections or focal radius."""

import math
from copy import deepcopy
from typing import Any

from generator.assets.vector.svg.document import Svg, new_element, tag_of
from generator.assets.vector.svg.extents import extent_of
from generator.assets.vector.svg.measures import is_flat, length, transform
from generator.assets.vector.svg.shown import Shown
from generator.geometry import Box, Size

_PAINTED = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan", "textPath")
_DEFAULTS = {"x2": "100%", "cx": "50%", "cy": "50%", "r": "50%"}
_MOST_REPEATS = 200


def inherit_transforms(svg: Svg) -> None:
    """Give each gradient and pattern the transform of the one that it links to, which svg2pdf overlooks."""
    for node in svg.by_id.values():
        key = "patternTransform" if tag_of(node) == "pattern" else "gradientTransform"
        source = node if tag_of(node).endswith(("Gradient", "pattern")) else None
        while source is not None and key not in source.attrib:
            source = svg.linked(source)
        if source is not None:
            node.set(key, source.get(key))


def unroll_gradients(svg: Svg, shown: list[Shown]) -> None:
    if not any("spreadMethod" in node.attrib or "fr" in node.attrib for node in svg.by_id.values()):
        return
    for each in shown:
        for role in ("fill", "stroke") if tag_of(each.node) in _PAINTED else ():
            paint = svg.named(each.style.get(role, ""))
            if paint is not None and tag_of(paint).endswith("Gradient") and not is_flat(each.matrix):
                plain = _Gradient(svg, paint, each.viewport).unrolled(each)
                if plain is not None:
                    each.node.set(role, f"url(#{svg.define(plain)})")


class _Gradient:
    def __init__(self, svg: Svg, node: Any, viewport: Size) -> None:
        self._svg, self._node = svg, node
        self._settings: dict[str, str] = {}
        self._stops: list[Any] = []
        while node is not None:
            self._settings = dict(node.attrib) | self._settings
            self._stops = self._stops or [stop for stop in node if tag_of(stop) == "stop"]
            node = svg.linked(node)
        self._is_in_user_space = self._settings.get("gradientUnits") == "userSpaceOnUse"
        self._whole = viewport if self._is_in_user_space else Size(1, 1)

    def _length(self, key: str, otherwise: str = "") -> float:
        text = (
            self._settings.get(key) or self._settings.get(otherwise) or _DEFAULTS.get(otherwise or key, "0")
        )
        across, down = self._whole
        return length(
            text, across if "x" in key else down if "y" in key else math.hypot(across, down) / 2**0.5
        )

    def _corners(self, shown: Shown) -> list[complex]:
        """The corners of what is painted, in the gradient's own coordinates."""
        box = extent_of(self._svg, shown.node, shown.viewport)
        box = box or shown.matrix.inverse().bounds(Box(0, 0, *self._svg.size))
        has_stroke = shown.style.get("stroke", "none") != "none"
        reach = length(shown.style.get("stroke-width", "1"), max(shown.viewport)) if has_stroke else 0
        if self._is_in_user_space:
            box = box.inset(-reach)
        else:
            box = Box(0, 0, 1, 1).inset(-reach / (min(box.width, box.height) or 1))
        matrix = transform(self._settings.get("gradientTransform", ""), self._whole)
        return [] if is_flat(matrix) else [complex(*matrix.inverse().apply(*at)) for at in box.corners()]

    def unrolled(self, shown: Shown) -> Any:
        """A plain gradient that paints an element as this one does, or None if this one is plain."""
        spreads = self._settings.get("spreadMethod") in ("reflect", "repeat")
        if not (self._stops and (spreads or self._length("fr")) and (corners := self._corners(shown))):
            return None
        if tag_of(self._node) == "linearGradient":
            start, end = (complex(self._length(f"x{n}"), self._length(f"y{n}")) for n in "12")
            if start == end:
                return None
            reached = [((corner - start) / (end - start)).real for corner in corners]
            first, last = self._limited(math.floor(min(reached)), math.ceil(max(reached)))
            a, b = start + first * (end - start), start + last * (end - start)
            return self._plain(first, last, x1=a.real, y1=a.imag, x2=b.real, y2=b.imag)
        centre = complex(self._length("cx"), self._length("cy"))
        focus, inner = complex(self._length("fx", "cx"), self._length("fy", "cy")), self._length("fr")
        growth = self._length("r") - inner
        if growth <= 0:
            return None
        slowest = max(growth - abs(centre - focus), growth / 20)
        reached = [max(abs(corner - focus) - inner, slowest) / slowest for corner in corners]
        # It starts where its circles have no radius.
        first, last = self._limited(-inner / growth, math.ceil(max(reached)) if spreads else 1)
        a, b = focus + first * (centre - focus), focus + last * (centre - focus)
        return self._plain(first, last, fx=a.real, fy=a.imag, cx=b.real, cy=b.imag, r=inner + last * growth)

    def _limited(self, first: float, last: float) -> tuple[float, float]:
        if last - first > _MOST_REPEATS:
            message = f"A gradient is printed with only {_MOST_REPEATS} of its repeats."
            self._svg.lose(self._node, message, "Use a pattern, or export a PNG.")
        return first, min(max(last, first + 1), first + _MOST_REPEATS)

    def _plain(self, first: float, last: float, **places: float) -> Any:
        """Make the gradient that runs from `first` to `last`, counted in lengths of this one."""
        kept = {
            key: self._settings[key]
            for key in ("gradientUnits", "gradientTransform")
            if key in self._settings
        }
        plain = new_element(tag_of(self._node), kept | {key: f"{value:.9g}" for key, value in places.items()})
        method, offset, stops = self._settings.get("spreadMethod"), 0.0, []
        for stop in self._stops:
            offset = min(max(length(stop.get("offset", ""), 1), offset), 1)
            stops.append((offset, stop))
        stops = [(0, stops[0][1]), *stops, (1, stops[-1][1])]
        for turn in range(math.floor(first), math.ceil(last)) if method in ("reflect", "repeat") else (0,):
            is_backwards = method == "reflect" and turn % 2
            for offset, stop in reversed(stops) if is_backwards else stops:
                place = (turn + (1 - offset if is_backwards else offset) - first) / (last - first)
                plain.append(deepcopy(stop))
                plain[-1].set("offset", f"{place:.7f}")
        return plain
