"""The tiny code at the foot of a card's front, by which a stale copy is told from a new one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.assets.colors import BLACK, WHITE, contrast
from generator.faces.component import Component
from generator.faces.face import Face
from generator.faces.ground import ground_at
from generator.geometry import MM, Box
from generator.layout.context import BuildContext
from generator.layout.sketch import Sketch

_FONT = {"font": "Alegreya Sans", "size": 4.5, "bold": False, "italic": False, "tracking": 0.08}
_STYLE: dict[str, Any] = {**_FONT, "halo_width": 0.5, "align": "center", "valign": "middle", "line_height": 1}
_WIDTH, _HEIGHT = 7 * MM, 1.8 * MM
# Below the safe zone, which belongs to the layout, and clear of a rounded corner.
_FROM_RIGHT, _FROM_FOOT = 3.5 * MM, 0.7 * MM


def with_revision_mark(context: BuildContext, component: Component, codes: Mapping[str, str]) -> Component:
    """Print a card's code on its front. A token is too small, and on a ruler or box it would tell nothing."""
    if component.shape or not component.kind.takes_revision_mark:
        return component
    front = component.front
    width, height = front.size
    box = Box(width - _FROM_RIGHT - _WIDTH, height - _FROM_FOOT - _HEIGHT, _WIDTH, _HEIGHT)
    ground = ground_at(front.marks, *box.centre)
    is_dark = ground is not None and contrast(ground, WHITE) > contrast(ground, BLACK)
    sketch = Sketch(context, front.size, component.subject)
    color, halo = WHITE if is_dark else BLACK, None if ground else WHITE
    sketch.text(codes[component.item], box, color=color, halo=halo, **_STYLE)
    return replace(component, front=Face(front.size, front.marks + sketch.face().marks))
