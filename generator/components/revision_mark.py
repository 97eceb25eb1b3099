"""The tiny code at the foot of a card's front, by which a stale copy is told from a new one."""

from dataclasses import replace

from generator.assets.colors import BLACK, WHITE, contrast
from generator.faces.component import Component
from generator.faces.face import Face
from generator.faces.ground import ground_at
from generator.geometry import MM, Box
from generator.layout.context import BuildContext
from generator.layout.sketch import Sketch

_STYLE = {"font": "Alegreya Sans", "size": 4.5, "bold": False, "italic": False, "tracking": 0.08}
_WIDTH, _HEIGHT = 7 * MM, 1.8 * MM
# Below the safe zone, which belongs to the layout, and clear of a rounded corner.
_FROM_RIGHT, _FROM_FOOT = 3.5 * MM, 0.7 * MM


def takes_mark(component: Component) -> bool:
    """A token is too small, and a code on a ruler or a box would tell nothing."""
    return component.kind.takes_revision_mark and not component.shape


def with_revision_mark(context: BuildContext, component: Component, code: str) -> Component:
    front = component.front
    width, height = front.size
    box = Box(width - _FROM_RIGHT - _WIDTH, height - _FROM_FOOT - _HEIGHT, _WIDTH, _HEIGHT)
    ground = ground_at(front.marks, *box.centre)
    is_dark = ground is not None and contrast(ground, WHITE) > contrast(ground, BLACK)
    sketch = Sketch(context, front.size, component.subject)
    sketch.text(
        code,
        box,
        color=WHITE if is_dark else BLACK,
        halo=None if ground else WHITE,
        halo_width=0.5,
        align="center",
        valign="middle",
        line_height=1,
        **_STYLE,  # type: ignore[arg-type]
    )
    return replace(component, front=Face(front.size, front.marks + sketch.face().marks))
