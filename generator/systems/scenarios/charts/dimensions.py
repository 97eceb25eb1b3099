"""A dimension line for each of a map's distances, drawn where its label has most room."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.geometry import Box
from generator.geometry.outlines import Point, polyline, rectangle
from generator.layout.sketch import Sketch
from generator.systems.scenarios.charts.inks import Inks
from generator.systems.scenarios.charts.shapes import along, arrowhead, draw_label
from generator.systems.scenarios.charts.space import Space
from generator.systems.scenarios.maps.measures import Gap
from generator.systems.scenarios.maps.spec import Spec
from generator.text.markup import escape

EndPoints = tuple[Point, Point]
_CANDIDATES = 8


class Disc(NamedTuple):
    centre: Point
    radius: float


class Dimension(NamedTuple):
    line: EndPoints
    label: str
    box: Box


def plan_dimensions(
    sketch: Sketch, spec: Spec, discs: list[Disc], space: Space, size: float
) -> list[Dimension]:
    planned: list[Dimension] = []
    wanted = [(gap, lines[:_CANDIDATES]) for gap, lines in _lines_by_gap(spec, discs, space.within) if lines]
    scale = space.within.width / spec.table.width
    for gap, lines in sorted(wanted, key=lambda pair: math.dist(*pair[1][0])):
        # A least gap that is far exceeded would only be a long line through everything else.
        is_slack = gap.most == math.inf and math.dist(*lines[0]) > 2 * gap.least * scale
        if planned and is_slack:
            lines = [line for line in lines if _line_score(line, space, 24) > -1]
        if not lines:
            continue
        label = escape(gap.symbol)
        width, height = sketch.text_width(label, "label", size=size, bold=True) + size * 0.6, size * 1.25
        options = [
            (line_score + preference + _box_score(box, space), Dimension(line, label, box))
            for line in lines
            for line_score in [_line_score(line, space)]
            for preference, box in _label_boxes(line, width, height)
        ]
        best = max(options, key=lambda option: option[0])[1]
        planned.append(best)
        space.take_box(best.box.inset(-1))
        space.take_line(*best.line, 2)
    return planned


def draw_dimensions(sketch: Sketch, inks: Inks, dimensions: list[Dimension], size: float) -> None:
    color = inks.map_dimension
    for start, end in (dimension.line for dimension in dimensions):
        head = min(size * 0.45, math.dist(start, end) * 0.4)
        sketch.shape(polyline([start, end]), stroke=color, width=0.5)
        sketch.shape(arrowhead(start, end, head) + arrowhead(end, start, head), fill=color)
    for _, label, box in dimensions:
        sketch.shape(rectangle(box, size * 0.3), fill="paper", stroke=color, width=0.3)
        draw_label(sketch, label, box.inset(-size * 0.2), size=size, color=color)


def _lines_by_gap(spec: Spec, discs: list[Disc], table: Box) -> Iterator[tuple[Gap, list[EndPoints]]]:
    """Yield each distance and the lines that could show it, shortest first. Touching needs no line."""
    for group in spec.groups:
        if group.spacing and not group.spacing.is_touching and len(group.members) > 1:
            pieces = list(group.members)
            yield group.spacing, [_between(discs[a], discs[pieces[at - 1]]) for at, a in enumerate(pieces)]
    for limit in (limit for limit in spec.limits if not limit.gap.is_touching):
        lines = []
        for start in limit.starts:
            if limit.ends is None:
                lines.append(_to_edge(discs[start], table))
            elif others := [_between(discs[start], discs[end]) for end in limit.ends if end != start]:
                lines.append(min(others, key=lambda line: math.dist(*line)))
        yield limit.gap, sorted(lines, key=lambda line: round(math.dist(*line)))


def _between(a: Disc, b: Disc) -> EndPoints:
    apart = math.dist(a.centre, b.centre)
    return along(a.centre, b.centre, a.radius / apart), along(b.centre, a.centre, b.radius / apart)


def _to_edge(disc: Disc, table: Box) -> EndPoints:
    x, y = disc.centre
    feet = (table.x, y), (table.right, y), (x, table.y), (x, table.bottom)
    return _between(disc, Disc(min(feet, key=lambda foot: math.dist(foot, disc.centre)), 0))


def _label_boxes(line: EndPoints, width: float, height: float) -> Iterator[tuple[float, Box]]:
    """Yield scored boxes for a label: on the line if that leaves its arrows showing, or beside it."""
    length = math.dist(*line) or 1
    across, down = (line[1][0] - line[0][0]) / length, (line[1][1] - line[0][1]) / length
    covered = min(width / max(abs(across), 0.01), height / max(abs(down), 0.01))
    aside = abs(down) * width / 2 + abs(across) * height / 2 + 1.2
    offsets = [(0.0, aside), (0.0, -aside)]
    if length > covered + height * 1.1:
        offsets.insert(0, (2.0, 0.0))
    else:
        offsets += [(-2.5, side * (aside + height * 0.7)) for side in (1, -1)]
    for share, bonus in ((0.5, 0.5), (0.3, 0.0), (0.7, 0.0))[: 3 if length > 4 * width else 1]:
        x, y = along(*line, share)
        for preference, by in offsets:
            box = Box(x - down * by - width / 2, y + across * by - height / 2, width, height)
            yield preference + bonus, box


def _box_score(box: Box, space: Space) -> float:
    room = space.room_round(box)
    return min(room, 3) if room > 0 else room * 5 - 5


def _line_score(line: EndPoints, space: Space, steps: int = 8) -> float:
    """Score a line: below zero by as much as it runs through other things, away from its own ends."""
    length = math.dist(*line)
    shares = [step / steps for step in range(1, steps) if 4 < length * step / steps < length - 4]
    return 2 * sum(min(0.0, space.room_at(along(*line, share)) - 1) for share in shares)
