"""Routes a line from each part of a picture to the picture's left or right, so that no two cross.

A line runs straight across or, to get round what is beside its part, first up or down.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.geometry import MM, Box
from generator.geometry.outlines import Point
from generator.layout.parts import Part

_STEP = 0.5 * MM
# A line stops this short of bare words, and reaches this far into a backdrop or a picture.
_SHORT_OF, _INTO = 0.9 * MM, 0.7 * MM
_APART = 0.6 * MM
# Lines may pass above and below the picture.
_BEYOND = 6 * MM
# What each fault costs, as a length of line.
_BEND, _OVER_A_SIGN, _ON_A_BUSY_SIDE, _CROSSING = 22 * MM, 70 * MM, 7 * MM, 1e6


class Leader(NamedTuple):
    # From the part to the picture's side.
    points: tuple[Point, ...]
    is_left: bool

    @property
    def y(self) -> float:
        return self.points[-1][1]

    def boxes(self) -> list[Box]:
        pairs = pairwise(self.points)
        return [Box(min(a, c), min(b, d), abs(c - a), abs(d - b)).inset(-_APART) for (a, b), (c, d) in pairs]


def leaders(parts: Sequence[Part], signs: Sequence[Box], whole: Box) -> list[Leader]:
    """Give a line for each of `parts`, clear of `signs` and of the other parts where it can be."""
    found: dict[int, Leader] = {}
    boxes = [part.box for part in parts]
    # Small parts have the fewest ways out, so they choose first.
    for index in sorted(range(len(parts)), key=lambda index: boxes[index].width * boxes[index].height):
        part, taken = boxes[index], [box for leader in found.values() for box in leader.boxes()]
        around = part.inset(-_SHORT_OF)
        in_the_way = [box for box in (*signs, *boxes) if not (around.contains(box) or box.contains(part))]
        into = min(_INTO, part.width / 2)
        reach = (
            part._replace(x=part.x + into, width=part.width - 2 * into) if parts[index].is_solid else around
        )
        found[index] = _cheapest(_routes(reach, whole), part, in_the_way, taken, list(found.values()))
    return [found[index] for index in range(len(parts))]


def _routes(part: Box, whole: Box) -> Iterator[Leader]:
    middle_x, middle_y = part.centre
    step = max(_STEP, whole.height / 200)
    first, last = (int((edge - middle_y) / step) for edge in (whole.y - _BEYOND, whole.bottom + _BEYOND))
    for y in (middle_y + step * count for count in range(first, last + 1)):
        for is_left, near, side in ((True, part.x, whole.x), (False, part.right, whole.right)):
            if abs(y - middle_y) <= part.height * 0.25:
                yield Leader(((near, y), (side, y)), is_left)
            elif not part.y - 2 * _APART < y < part.bottom + 2 * _APART:
                start = part.y if y < part.y else part.bottom
                yield Leader(((middle_x, start), (middle_x, y), (side, y)), is_left)


def _cheapest(
    routes: Iterable[Leader], part: Box, signs: list[Box], taken: list[Box], others: list[Leader]
) -> Leader:
    """Pick the first of the routes that cost least. Those too long to win are not searched for faults."""
    costs: list[tuple[float, int, Leader]] = []
    least = math.inf
    for length, place, leader in sorted((_length(it, part), place, it) for place, it in enumerate(routes)):
        if length > least:
            break
        costs.append((_with_faults(length, leader, signs, taken, others), place, leader))
        least = min(least, costs[-1][0])
    return min(costs)[2]


def _length(leader: Leader, part: Box) -> float:
    boxes = leader.boxes()
    cost = sum(box.width + box.height for box in boxes) / 2 + _BEND * (len(boxes) - 1)
    return cost + 2 * abs(leader.y - part.centre[1])


def _with_faults(
    cost: float, leader: Leader, signs: list[Box], taken: list[Box], others: list[Leader]
) -> float:
    boxes = leader.boxes()
    cost += _OVER_A_SIGN * sum(box.overlaps(sign) for box in boxes for sign in signs)
    cost += _CROSSING * sum(box.overlaps(other) for box in boxes for other in taken)
    beside = [abs(other.y - leader.y) for other in others if other.is_left == leader.is_left]
    return cost + _ON_A_BUSY_SIDE * sum(1 + 2 * (apart < 8 * MM) for apart in beside)


def spread(wanted: Sequence[float], heights: Sequence[float]) -> list[float]:
    """Stack boxes of these heights in order, each as near the top that it wants as the others allow."""
    above = [sum(heights[:index]) for index in range(len(heights))]
    # Boxes that touch move as one, to the mean of where each would have the stack start.
    runs: list[list[float]] = []
    for top, room in zip(wanted, above, strict=True):
        runs.append([top - room])
        while len(runs) > 1 and sum(runs[-2]) / len(runs[-2]) > sum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    starts = [sum(run) / len(run) for run in runs for _ in run]
    return [start + room for start, room in zip(starts, above, strict=True)]
