"""Keeps track of what a chart already holds, so that labels and ornaments go in the gaps."""

import math

from generator.geometry import Box
from generator.geometry.outlines import Point
from generator.systems.scenarios.charts.shapes import along


class Space:
    def __init__(self, within: Box) -> None:
        self.within = within
        self.discs: list[tuple[float, float, float]] = []

    def copy(self) -> "Space":
        twin = Space(self.within)
        twin.discs = [*self.discs]
        return twin

    def take(self, centre: Point, radius: float) -> None:
        self.discs.append((*centre, radius))

    def take_line(self, start: Point, end: Point, radius: float) -> None:
        steps = min(32, max(1, round(math.dist(start, end) / (2 * max(radius, 2.5)))))
        for step in range(steps + 1):
            self.take(along(start, end, step / steps), radius)

    def take_box(self, box: Box) -> None:
        radius = min(box.width, box.height) / 2
        self.take_line((box.x + radius, box.y + radius), (box.right - radius, box.bottom - radius), radius)

    def room_at(self, point: Point) -> float:
        (x, y), box = point, self.within
        edges = min(x - box.x, box.right - x, y - box.y, box.bottom - y)
        return min([edges] + [math.hypot(x - cx, y - cy) - radius for cx, cy, radius in self.discs])

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether a line touches nothing, but close to its ends."""
        length = math.dist(start, end)
        return all(self.room_at(along(start, end, at / length)) > 1 for at in range(7, int(length) - 6, 3))

    def room_round(self, box: Box) -> float:
        """The distance from the box to the nearest thing. Negative if it covers something, or sticks out."""
        outer, (x, y) = self.within, box.centre
        edges = min(box.x - outer.x, outer.right - box.right, box.y - outer.y, outer.bottom - box.bottom)
        gaps = (
            math.hypot(max(0, abs(x - cx) - box.width / 2), max(0, abs(y - cy) - box.height / 2)) - radius
            for cx, cy, radius in self.discs
        )
        return min([edges, *gaps])

    def spots(self, across: int) -> list[Point]:
        """A staggered grid over the chart."""
        box = self.within
        step = max(box.width, box.height) / across
        rows, columns = max(1, round(box.height / step)), max(1, round(box.width / step))
        ys = [box.y + box.height * (row + 0.5) / rows for row in range(rows)]
        return [
            (box.x + box.width * (column + (0.3, 0.7)[row % 2]) / columns, y)
            for row, y in enumerate(ys)
            for column in range(columns)
        ]
