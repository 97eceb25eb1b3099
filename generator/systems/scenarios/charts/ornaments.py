"""Draws a chart's ornaments: the graduated border, the compass rose and its lines, and waves."""

import math

from generator.geometry import Box
from generator.geometry.outlines import Point, Segment, circle, polygon, polyline, rectangle
from generator.layout.sketch import Sketch
from generator.systems.scenarios.charts.inks import Inks
from generator.systems.scenarios.charts.shapes import joined
from generator.systems.scenarios.charts.space import Space


def draw_border(sketch: Sketch, table: Box, width: float, step: float) -> None:
    """Draw dark and light bars round the table, each `step` long."""
    outer = table.inset(-width)
    sketch.shape(rectangle(outer), fill="paper", stroke="ink", width=0.6)
    bars: list[Segment] = []
    step = max(step, 2.0)
    for index in range(0, math.ceil(max(table.width, table.height) / step), 2):
        start = index * step
        if (long := min(step, table.width - start)) > 0:
            for y in (outer.y, table.bottom):
                bars += rectangle(Box(table.x + start, y, long, width))
        if (tall := min(step, table.height - start)) > 0:
            for x in (outer.x, table.right):
                bars += rectangle(Box(x, table.y + start, width, tall))
    sketch.shape(tuple(bars), fill="ink", opacity=0.85)


def draw_rhumb_lines(sketch: Sketch, inks: Inks, table: Box, hub: Point) -> None:
    x, y = hub
    lines: list[Segment] = []
    for point in range(16):
        across, down = math.cos(point * math.tau / 16), math.sin(point * math.tau / 16)
        reach = min(
            ((high if part > 0 else low) - at) / part
            for part, at, low, high in ((across, x, table.x, table.right), (down, y, table.y, table.bottom))
            if abs(part) > 1e-6
        )
        lines += polyline([hub, (x + across * reach, y + down * reach)])
    sketch.shape(tuple(lines), stroke=inks.map_lines, width=0.25, opacity=0.2)


def draw_rose(sketch: Sketch, inks: Inks, hub: Point, radius: float) -> None:
    def at(turns: float, share: float) -> Point:
        angle = turns * math.tau
        return hub[0] + radius * share * math.sin(angle), hub[1] - radius * share * math.cos(angle)

    sketch.shape(circle(*hub, radius * 0.7), stroke=inks.map_lines, width=0.2, opacity=0.5)
    for first, reach, waist in ((1 / 8, 0.64, 0.17), (0, 1, 0.21)):
        points = [first + quarter / 4 for quarter in range(4)]
        for side, fill in ((-1 / 8, inks.map_lines), (1 / 8, "paper")):
            halves = joined(polygon([hub, at(turns, reach), at(turns + side, waist)]) for turns in points)
            sketch.shape(halves, fill=fill, stroke=inks.map_lines, width=0.2, opacity=0.5)


def draw_waves(sketch: Sketch, inks: Inks, space: Space, size: float) -> None:
    crests: list[Segment] = []
    for index, (x, y) in enumerate(space.spots(min(8, round(max(space.within[2:]) / size / 9) or 1))):
        x, y = x + size * math.sin(index * 7.1), y + size * math.sin(index * 3.7)
        if index * 7 % 11 < 6 and space.room_at((x, y)) > size * 2.2:
            for left, top, count in ((x - 1.5 * size, y, 3), (x - 0.6 * size, y + 0.7 * size, 2)):
                crests.append(("m", left, top))
                for start in (left + size * crest for crest in range(count)):
                    dip, end = top + size * 0.45, start + size
                    crests.append(("c", start + size * 0.25, dip, start + size * 0.75, dip, end, top))
    if crests:
        sketch.shape(tuple(crests), stroke=inks.map_lines, width=0.3, opacity=0.45)
