"""How each look of piece is drawn, on a chart, in its legend and on its marker."""

import math
from functools import cache
from random import Random

from generator.assets.colors import WHITE, Color, contrast
from generator.geometry.outlines import Outline, Point, Segment, circle, polygon
from generator.layout.sketch import Sketch
from generator.systems.scenarios.charts.inks import Inks
from generator.systems.scenarios.charts.shapes import draw_label, square
from generator.systems.scenarios.model.table import PieceKind

_SMALLEST_WITH_WATERS = 3.0
_HOME_COLOR = "#e9a08a"
_COLORS = {"land": "#a9c47f", "rocks": "#e3b9a6", "cloud": "#f1efe8", "swirl": "#6fb0b5", "disc": "primary"}


def _polar(centre: Point, out: float, angle: float) -> Point:
    return centre[0] + out * math.cos(angle), centre[1] + out * math.sin(angle)


def _ring(centre: Point, radii: list[float], turn: float = 0) -> list[Point]:
    angles = (turn + math.tau * step / len(radii) for step in range(len(radii)))
    return [_polar(centre, out, angle) for out, angle in zip(radii, angles, strict=True)]


@cache
def _wobble(seed: int) -> list[float]:
    random = Random(seed)
    return [random.random() for _ in range(12)]


@cache
def _unit_coast(seed: int) -> list[tuple[float, ...]]:
    """The curves of a smooth, uneven loop of about radius 1."""
    wobble = _wobble(seed)
    points = _ring((0, 0), [1 - 0.23 * (share - 0.25) for share in wobble], wobble[0])
    curves = []
    for index in range(len(points)):
        before, start, end, after = (points[index + step] for step in (-3, -2, -1, 0))
        leaving = [start[axis] + (end[axis] - before[axis]) / 6 for axis in (0, 1)]
        arriving = [end[axis] - (after[axis] - start[axis]) / 6 for axis in (0, 1)]
        curves.append((*leaving, *arriving, *end))
    return curves


class PieceArt:
    """Draws one piece. Its coast depends only on `seed`, so it is the same at every size."""

    def __init__(
        self, sketch: Sketch, inks: Inks, kind: PieceKind, centre: Point, radius: float, seed: int
    ) -> None:
        self.sketch, self.inks, self.kind, self.centre, self.radius = sketch, inks, kind, centre, radius
        self.seed, self.wobble = seed, _wobble(seed)
        self.line = 0.25 + radius * 0.018
        usual = _HOME_COLOR if kind.role == "home" else _COLORS[kind.look]
        self.color: Color = sketch.color(kind.color or usual, kind.at("color"))

    @property
    def symbol_color(self) -> Color:
        ink = self.sketch.color("ink")
        return ink if contrast(ink, self.color) >= contrast(WHITE, self.color) else WHITE

    def _circle(self, scale: float = 1) -> Outline:
        return circle(*self.centre, self.radius * scale)

    def _coast(self, scale: float) -> Outline:
        (x, y), by = self.centre, self.radius * scale
        curves = [
            ("c", x + x1 * by, y + y1 * by, x + x2 * by, y + y2 * by, x + x3 * by, y + y3 * by)
            for x1, y1, x2, y2, x3, y3 in _unit_coast(self.seed)
        ]
        return (("m", *curves[-1][-2:]), *curves, ("h",))

    def draw_waters(self) -> None:
        """Draw the rings round the piece. They can overlap a neighbour, so draw all before any piece."""
        sketch, inks = self.sketch, self.inks
        if self.kind.look == "land" and self.radius > _SMALLEST_WITH_WATERS:
            contour = sketch.color(inks.map_lines)
            sketch.shape(self._coast(1.58), stroke=contour.faded(0.25), width=self.line * 0.5)
            sketch.shape(self._coast(1.28), inks.map_shallows, contour.faded(0.45), width=self.line * 0.5)
        if self.kind.role == "home":
            sketch.shape(self._circle(1.42), stroke=inks.map_dimension, width=self.line * 1.9)

    def draw(self, label: str = "") -> None:
        match self.kind.look:
            case "land":
                self._land()
            case "rocks":
                self._rocks()
            case "cloud":
                self._cloud()
            case "swirl":
                self._swirl()
            case "disc":
                self.sketch.shape(self._circle(), fill=self.color, stroke="paper", width=self.line * 1.2)
        color = self.symbol_color
        if label:
            size = self.radius * (1.55 if len(label) == 1 else 1.2)
            draw_label(self.sketch, label, square(self.centre, size), size=size, color=color)
        elif self.kind.icon:
            box = square(self.centre, self.radius * 0.62)
            self.sketch.icon(self.kind.icon, box, color=color, span=self.kind.at("icon"))

    def _land(self) -> None:
        self.sketch.shape(self._coast(1.04), fill=self.inks.map_shore, stroke="ink", width=self.line)
        self.sketch.shape(self._coast(0.87), fill=self.color)

    def _rocks(self) -> None:
        shares = [(0.78 if step % 2 else 1.04) - 0.1 * self.wobble[step % 12] for step in range(22)]
        outline = polygon(_ring(self.centre, [self.radius * share for share in shares]))
        self.sketch.shape(outline, fill=self.color, stroke="ink", width=self.line * 0.8)

    def _cloud(self) -> None:
        radii = [self.radius * (0.86 - 0.08 * share) for share in self.wobble[:9]]
        dips = _ring(self.centre, radii, self.wobble[9])
        segments: list[Segment] = [("m", *dips[-1])]
        for index, (x, y) in enumerate(dips):
            from_x, from_y = dips[index - 1]
            out_x, out_y = (y - from_y) * 0.48, (from_x - x) * 0.48
            segments.append(("c", from_x + out_x, from_y + out_y, x + out_x, y + out_y, x, y))
        self.sketch.shape((*segments, ("h",)), fill=self.color, stroke="ink", width=self.line * 0.7)

    def _swirl(self) -> None:
        width, dash = self.line * 0.7, (self.radius * 0.6, self.radius * 0.25)
        self.sketch.shape(self._circle(1.22), stroke=self.inks.map_lines, width=width, dash=dash)
        self.sketch.shape(self._circle(), fill=self.color, stroke="ink", width=width)
        if not self.kind.icon:
            self.sketch.shape(self._arms(), fill=self.color.mixed(self.sketch.color("ink"), 0.72))

    def _arms(self) -> Outline:
        """Four crescents that wind in from the rim."""
        shares = [step / 14 for step in range(15)]
        edge = [(share, side * 0.42 * math.sqrt(1 - share)) for side in (1, -1) for share in shares[::side]]
        arms: list[Segment] = []
        for arm in range(4):
            turns = ((0.06 + 0.9 * share, arm * math.tau / 4 + share * 4.4 + swell) for share, swell in edge)
            arms += polygon(_polar(self.centre, self.radius * out, turn) for out, turn in turns)
        return tuple(arms)
