"""An element of a layout, with its values worked out for one face."""

from dataclasses import dataclass, field
from typing import Any

from generator.diagnostics import Span
from generator.faces.face import Mark, Origin
from generator.geometry import Size
from generator.layout.elements import Element
from generator.layout.measured import Placement, SharedMeasures


@dataclass(slots=True, eq=False)
class Node:
    kind: str
    # Its place, backdrop and style: everything but its content.
    values: dict[str, Any]
    shared: SharedMeasures = field(default_factory=SharedMeasures)
    children: tuple["Node", ...] = ()
    # What `content_of` gives for its kind.
    content: Any = None
    origin: Origin = Origin()  # noqa: RUF009
    element: Element | None = None
    # The length of its content, by axis, room, scale and whether its text is shrunk.
    lengths: dict[tuple[int, Size, float, bool], float] = field(default_factory=dict)
    marks: dict[Placement, list[Mark]] = field(default_factory=dict)


class LayoutTooLarge(Exception):
    """The layout has passed a limit on its work, at `span`."""

    def __init__(self, span: Span, is_reported: bool = False) -> None:
        self.span, self.is_reported = span, is_reported
