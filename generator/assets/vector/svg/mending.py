"""Mends the small things that svg2pdf gets wrong in an element, and notes those that cannot be mended."""

import re
from itertools import combinations
from typing import Any

from generator.assets.vector.svg.document import Svg, new_element, tag_of
from generator.assets.vector.svg.extents import extent_of
from generator.assets.vector.svg.measures import length, scale_of, transform
from generator.assets.vector.svg.shown import Shown
from generator.geometry import Size

FLATTEN = "Flatten it in your drawing program, or export a PNG."
# svg2pdf gives up on groups more than 28 deep, but counts afresh within an isolated one.
_DEEPEST = 20
_PAINTS = ("linearGradient", "radialGradient", "pattern")
_SPECK = "M0 0h.00001v.00001z"


def mend(svg: Svg, shown: list[Shown]) -> None:
    clips: dict[Any, Size] = {}
    for node, style, matrix, _, viewport, depth in shown:
        if depth % _DEEPEST == _DEEPEST - 1 and tag_of(node) in ("g", "use", "a"):
            node.set("style", f"isolation:isolate;{node.get('style', '')}")
        if node.get("vector-effect") == "non-scaling-stroke":
            width = length(style.get("stroke-width", "1"), max(viewport))
            node.set("stroke-width", f"{width / scale_of(matrix):g}")
        if (clip := svg.named(node.get("clip-path", ""))) is not None:
            clips[clip] = viewport
        _note_losses(svg, node)
    for clip, viewport in clips.items():
        _unite(svg, clip, viewport)


def _unite(svg: Svg, clip: Any, viewport: Size) -> None:
    """svg2pdf joins a clip's shapes as one path, where they may cancel out, unless their rules differ."""
    boxes = [
        transform(part.get("transform", ""), viewport).bounds(box)
        for part in (clip if len(clip) > 1 else ())
        if (box := extent_of(svg, part, viewport))
    ]
    if any(one.overlaps(other) for one, other in combinations(boxes, 2)):
        clip.append(new_element("path", {"d": _SPECK, "clip-rule": "evenodd"}))


def _note_losses(svg: Svg, node: Any) -> None:
    for key, value in node.items():
        if (
            key in ("fill", "stroke")
            and (paint := svg.named(value)) is not None
            and tag_of(paint) not in _PAINTS
        ):
            svg.lose(node, f"A <{tag_of(paint)}> cannot be printed, and is left out.", FLATTEN)
        elif key in ("clip-path", "mask") and re.match(r"(?!url)[\w-]+\(", value):
            svg.lose(node, f"A {key} that CSS describes cannot be printed, and is left out.", FLATTEN)
        elif "calc(" in value:
            svg.lose(node, f"The calc() in a {key} is not worked out.", "Write its result.")
