"""Lists the text and pictures on a laid-out page, each with where it ends up."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

from generator.books.typesetting.workarounds import unwrapped
from generator.geometry import Box, Matrix

_UNMOVED = Matrix()
_GENERATED = ("::before", "::after", "::marker", "::footnote-call", "::footnote-marker")


class Placed(NamedTuple):
    """One picture, or one line's worth of a run of text. Lengths are in CSS pixels."""

    box: Any
    # The `data-at` of the nearest element that has one.
    at: str | None
    # What CSS transforms and opacity do to it.
    matrix: Matrix
    opacity: float
    # False if it, or something round it, is placed by its own coordinates.
    is_in_flow: bool
    # True for running heads and page numbers.
    is_in_margin: bool

    @property
    def is_text(self) -> bool:
        return isinstance(self.box, boxes.TextBox)

    @property
    def is_generated(self) -> bool:
        """Whether CSS wrote it, as it does a list's bullets."""
        return str(self.box.element_tag).endswith(_GENERATED)

    @property
    def name(self) -> str:
        return f"The text '{self.box.text.strip()[:40]}'" if self.is_text else "A picture"

    @property
    def body(self) -> Box:
        """A picture's box, or that of text from the baseline to the top of the capitals. Not transformed."""
        box = self.box
        if not self.is_text:
            return Box(box.content_box_x(), box.content_box_y(), box.width, box.height)
        height = box.style["font_size"] * 0.64
        return Box(box.position_x, box.position_y + box.baseline - height, box.width, height)

    @property
    def area(self) -> Box:
        """The upright box round its body, on the page."""
        return self.body if self.matrix is _UNMOVED else self.matrix.bounds(self.body)

    @property
    def scale(self) -> float:
        """How much transforms enlarge it, in the direction in which they do so least."""
        a, b, c, d = self.matrix[:4]
        return abs(a * d - b * c) / (max(math.hypot(a, b), math.hypot(c, d)) or 1)

    @property
    def type_size(self) -> float:
        return float(self.box.style["font_size"] * self.scale)


def placed_on(page: Any) -> list[Placed]:
    return list(_within(page, Placed(page, None, _UNMOVED, 1, True, False)))


def _within(box: Any, outer: Placed) -> Iterator[Placed]:
    box = unwrapped(box)
    _, at, matrix, opacity, is_in_flow, is_in_margin = outer
    if isinstance(box, boxes.TextBox):
        if box.text.strip() and box.style["visibility"] == "visible":
            yield Placed(box, at, matrix, opacity, is_in_flow, is_in_margin)
        return
    if box.element is not None:
        at = box.element.get("data-at", at)
    if box.transformation_matrix:
        matrix = Matrix(*box.transformation_matrix.values).then(matrix)
    is_in_flow &= box.style["position"] == "static"
    is_in_margin |= isinstance(box, boxes.MarginBox)
    here = Placed(box, at, matrix, opacity * box.style["opacity"], is_in_flow, is_in_margin)
    if isinstance(box, boxes.ReplacedBox) and box.style["visibility"] == "visible":
        yield here
    for child in getattr(box, "children", ()):
        yield from _within(child, here)
