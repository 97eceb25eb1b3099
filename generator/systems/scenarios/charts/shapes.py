"""Points, outlines and labels that several parts of a chart share."""

import math
from collections.abc import Iterable
from itertools import chain
from typing import Any

from generator.geometry import Box
from generator.geometry.outlines import Outline, Point, polygon
from generator.layout.sketch import Sketch


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def square(centre: Point, half: float) -> Box:
    return Box(centre[0] - half, centre[1] - half, 2 * half, 2 * half)


def joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(chain.from_iterable(outlines))


def arrowhead(tail: Point, tip: Point, size: float) -> Outline:
    length = math.dist(tail, tip) or 1
    across, down = (tip[0] - tail[0]) / length * size, (tip[1] - tail[1]) / length * size
    x, y = tip[0] - across, tip[1] - down
    return polygon([tip, (x - down * 0.38, y + across * 0.38), (x + down * 0.38, y - across * 0.38)])


def draw_label(sketch: Sketch, text: str, box: Box, style: str = "label", **keys: Any) -> None:
    """Draw bold text in the middle of the box."""
    sketch.text(text, box, style, bold=True, align="center", valign="middle", **keys)
