"""Nudges pieces, one broken constraint at a time, until none is broken."""

import math
from math import sqrt

from generator.geometry.outlines import Point
from generator.systems.scenarios.maps.loops import heading, length, turned
from generator.systems.scenarios.maps.spec import Group, Spec

# Aim this far inside every bound, so that the nudging can stop short and rounding breaks nothing.
SLACK = 0.6
# How far a piece may stray from its even bearing, in radians, times the number of pieces.
_BEARING_PLAY = 0.8


class Relaxation:
    def __init__(self, spec: Spec, least: list[list[float]]) -> None:
        self.spec, self.radii, self.homes = spec, spec.radii, spec.homes
        self.mobility = [0.0 if group.is_rigid else 1.0 for group in spec.groups for _ in group.members]
        self.pairs = [
            (a, b, least[a][b] + SLACK, (least[a][b] + SLACK) * (least[a][b] + SLACK))
            for a in range(len(least))
            for b in range(a)
            if self.mobility[a] or self.mobility[b]
        ]
        self.upper_limits = [limit for limit in spec.limits if limit.gap.most < math.inf]
        self.goals = [list(group.members) for group in spec.groups if group.role == "goal" and group.members]
        self.margins = [radius + SLACK for radius in self.radii]
        for limit in (limit for limit in spec.limits if limit.ends is None):
            for piece in limit.starts:
                self.margins[piece] = max(self.margins[piece], self.radii[piece] + limit.gap.least + SLACK)
        limited = sum(len(limit.starts) * len(limit.ends or "e") for limit in self.upper_limits)
        weighed = len(self.homes) * (len(self.homes) + sum(map(len, self.goals)))
        # The distances that one sweep looks at: the unit of the solver's effort.
        self.steps = len(self.pairs) + limited + 2 * weighed + 8 * len(least) + 60
        self.xs: list[float] = []
        self.ys: list[float] = []
        self.worst = 0.0

    def start(self, points: list[Point]) -> None:
        self.xs, self.ys = [x for x, _ in points], [y for _, y in points]

    def layout(self) -> tuple[Point, ...]:
        return tuple((round(x, 1) + 0.0, round(y, 1) + 0.0) for x, y in zip(self.xs, self.ys, strict=True))

    def sweep(self, ease: float) -> float:
        """Go once through every constraint, and return the largest nudge that was needed."""
        self.worst = 0.0
        if len(self.homes) > 1:
            self._make_fair()
        self._pull_in()
        self._push_apart()
        for group in self.spec.groups:
            if not group.is_rigid:
                if group.around and len(group.members) > 1:
                    self._space_out(group)
                self._confine(group, ease)
        return self.worst

    def _shift(self, a: int, b: int, by: float) -> None:
        """Move two pieces `by` further apart, or closer if it is negative."""
        xs, ys = self.xs, self.ys
        mine, theirs = self.mobility[a], self.mobility[b]
        if not mine + theirs:
            return
        across, down = xs[a] - xs[b], ys[a] - ys[b]
        if not (apart := sqrt(across * across + down * down)):
            across, down, apart = 0.6, 0.8, 1.0
        share = by / apart / (mine + theirs)
        xs[a] += across * share * mine
        ys[a] += down * share * mine
        xs[b] -= across * share * theirs
        ys[b] -= down * share * theirs
        self.worst = max(self.worst, abs(by))

    def _gaps(self, piece: int, others: list[int] | tuple[int, ...]) -> list[tuple[float, int]]:
        xs, ys, radii = self.xs, self.ys, self.radii
        x, y, radius = xs[piece], ys[piece], radii[piece]
        return [
            (sqrt((xs[to] - x) * (xs[to] - x) + (ys[to] - y) * (ys[to] - y)) - radius - radii[to], to)
            for to in others
            if to != piece
        ]

    def _push_apart(self) -> None:
        xs, ys = self.xs, self.ys
        for a, b, least, squared in self.pairs:
            across, down = xs[a] - xs[b], ys[a] - ys[b]
            if (apart := across * across + down * down) < squared:
                self._shift(a, b, least - sqrt(apart))

    def _pull_in(self) -> None:
        for limit in self.upper_limits:
            most = limit.gap.most - SLACK
            for piece in limit.starts:
                if limit.ends is None:
                    self._pull_to_edge(piece, most)
                elif (gaps := self._gaps(piece, limit.ends)) and (nearest := min(gaps))[0] > most:
                    self._shift(piece, nearest[1], most - nearest[0])

    def _pull_to_edge(self, piece: int, most: float) -> None:
        sides = [(self.xs, self.spec.table.width), (self.ys, self.spec.table.height)]
        axis, side = min(sides, key=lambda pair: pair[1] / 2 - abs(pair[0][piece]))
        excess = side / 2 - abs(axis[piece]) - self.radii[piece] - most
        if excess > 0 and self.mobility[piece]:
            axis[piece] += math.copysign(excess, axis[piece])
            self.worst = max(self.worst, excess)

    def _make_fair(self) -> None:
        """Bring each home's nearest rival, and its two nearest goals, towards the average distance."""
        band = max(0.0, self.spec.fair_within / 2 - SLACK) * 0.8
        for others, ranks in [(self.homes, 1), *((goals, 2) for goals in self.goals)]:
            nearest = [sorted(self._gaps(home, others))[:ranks] for home in self.homes]
            for reaches in zip(*nearest, strict=True):
                mean = math.fsum(gap for gap, _ in reaches) / len(reaches)
                for home, (gap, other) in zip(self.homes, reaches, strict=True):
                    if abs(gap - mean) > band:
                        self._shift(home, other, (mean - gap - math.copysign(band, mean - gap)) * 0.8)

    def _space_out(self, group: Group) -> None:
        """Move a group's pieces towards equal bearings from their hub, which moves too if it can."""
        xs, ys, count = self.xs, self.ys, len(group.members)
        x, y = (math.fsum(axis[piece] for piece in group.around) / len(group.around) for axis in (xs, ys))
        spokes = {piece: (xs[piece] - x, ys[piece] - y) for piece in group.members}
        unwound = [turned(spoke, heading(-index / count)) for index, spoke in enumerate(spokes.values())]
        mean = math.fsum(spoke[0] for spoke in unwound), math.fsum(spoke[1] for spoke in unwound)
        for index, (piece, spoke) in enumerate(spokes.items()):
            out = length(*spoke)
            ideal = turned(mean, heading(index / count))
            across, down = (ideal[axis] * out / (length(*mean) or 1) - spoke[axis] for axis in (0, 1))
            astray = length(across, down)
            if (excess := astray - out * _BEARING_PLAY / count) > 0:
                self.worst = max(self.worst, excess)
                for mover, share in ((piece, 1.0), *((hub, -0.5) for hub in group.around)):
                    xs[mover] += across * excess / astray * share * self.mobility[mover]
                    ys[mover] += down * excess / astray * share * self.mobility[mover]

    def _confine(self, group: Group, ease: float) -> None:
        table = self.spec.table
        border = 0.0 if self._belongs_at_edge(group) else ease * min(table[:2]) * 0.025
        for piece in group.members:
            x, y = self.xs[piece], self.ys[piece]
            if group.outside:
                x, y = self._moved_outside((x, y), group.outside)
            margin = max(self.margins[piece], group.radius + border)
            across, down = table.width / 2 - margin, table.height / 2 - margin
            x, y = max(-across, min(across, x)), max(-down, min(down, y))
            if group.zone:
                inset = group.radius + SLACK
                options = [
                    (max(left + inset, min(right - inset, x)), max(top + inset, min(bottom - inset, y)))
                    for left, top, right, bottom in group.zone.rects(table)
                ]
                x, y = min((length(px - x, py - y), px, py) for px, py in options)[1:]
            self.worst = max(self.worst, length(x - self.xs[piece], y - self.ys[piece]))
            self.xs[piece], self.ys[piece] = x, y

    def _belongs_at_edge(self, group: Group) -> bool:
        near_edge = (piece for limit in self.upper_limits if limit.ends is None for piece in limit.starts)
        return bool(group.zone) or any(piece in group.members for piece in near_edge)

    def _moved_outside(self, point: Point, loop: tuple[int, ...]) -> Point:
        """Move a point out past the loop's nearest piece, if it is nearer the middle than that piece."""
        x, y = point
        nearest = min(loop, key=lambda piece: length(self.xs[piece] - x, self.ys[piece] - y))
        rim, out = length(self.xs[nearest], self.ys[nearest]), length(x, y)
        return (x * rim * 1.1 / out, y * rim * 1.1 / out) if 0 < out < rim * 0.9 else point
