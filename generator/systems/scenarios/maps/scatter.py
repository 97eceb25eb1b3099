"""A first guess at a layout: symmetric about the homes where the counts allow, and well spread."""

import math
from random import Random

from generator.geometry.outlines import Point
from generator.systems.scenarios.maps.loops import heading, length, turned, unit_loop
from generator.systems.scenarios.maps.spec import Group, Spec

_CANDIDATES = 14
_OVALS = (1.6, 1.45, 1.3, 1.2)


def least_apart(spec: Spec) -> list[list[float]]:
    """For each pair of pieces, how near their centres may be."""
    radii = spec.radii
    least = [[mine + theirs for theirs in radii] for mine in radii]
    for limit in spec.limits:
        for start in limit.starts:
            for end in limit.ends or ():
                wanted = radii[start] + radii[end] + limit.gap.least
                least[start][end] = least[end][start] = max(least[start][end], wanted)
    return least


def _spokes(count: int, phase: float = 0) -> list[Point]:
    return [heading(phase + index / count) for index in range(count)]


class Scatter:
    """Makes a guess. An `ease` of 1 keeps to the author's figures and off the edges; 0 uses all the table."""

    def __init__(self, spec: Spec, least: list[list[float]], random: Random, ease: float) -> None:
        self.spec, self.least, self.random, self.ease = spec, least, random, ease
        self.order = max(1, len(spec.homes))
        self.placed: dict[int, Point] = {}

    def layout(self) -> list[Point]:
        def rank(group: Group) -> int:
            """Rank a group so that it is placed after those that it takes its bearings from."""
            if group.is_rigid:
                return 0
            if group.around:
                return 1 if self.spec.group_of(group.around[0]).is_rigid else 4
            return 2 if group.role == "home" else 3

        for group in sorted((group for group in self.spec.groups if group.members), key=rank):
            if group.is_rigid:
                self._put(group, self._loop(group))
            elif group.zone:
                self._put(group, self._along_zone(group))
            elif group.around:
                self._put(group, self._around(group))
            elif group.role == "home":
                self._put(group, self._on_the_rim(group))
            else:
                self._in_orbits(group)
        return [self.placed[piece] for piece in range(len(self.placed))]

    def _put(self, group: Group, points: list[Point]) -> None:
        self.placed.update(zip(group.members, points, strict=True))

    def _pick(self, options: tuple[float, ...]) -> float:
        # Only random() is promised to give the same numbers in every version of Python.
        return options[int(self.random.random() * len(options))]

    def _reach(self, group: Group) -> Point:
        """How far a centre can go from the middle, each way."""
        margin = group.radius + self.ease * min(self.spec.table[:2]) * 0.035
        return self.spec.table.width / 2 - margin, self.spec.table.height / 2 - margin

    def _loop(self, group: Group) -> list[Point]:
        if not (spacing := group.spacing):
            return [(0.0, 0.0)]
        gap = spacing.ideal
        if spacing.most - spacing.least > 6 and self.ease < 1:
            most = spacing.most if spacing.most < math.inf else spacing.least + min(self.spec.table[:2]) / 3
            gap = spacing.least + 2 + (most - spacing.least - 4) * self._pick((0, 0, 0.25, 0.5, 0.5, 1))
        stretch = self._pick(_OVALS) if group.arrange == "oval" and len(group.members) > 3 else 1
        upright = heading(0.25 if self.spec.table.height > self.spec.table.width else 0)
        step = gap + 2 * group.radius
        points = unit_loop(len(group.members), stretch, self._pick((0, 0.5)))
        return [turned((x * step, y * step), upright) for x, y in points]

    def _along_zone(self, group: Group) -> list[Point]:
        rects = group.zone.rects(self.spec.table) if group.zone else []
        points = []
        for index in range(len(group.members)):
            place, strip = divmod(index, len(rects))
            rect, sharing = rects[strip], len(range(strip, len(group.members), len(rects)))
            share = (place + 1 + (self.random.random() - 0.5) * (1 - self.ease)) / (sharing + 1)
            width, height = rect.right - rect.left, rect.bottom - rect.top
            across, down = (share, 0.5) if width > height else (0.5, share)
            points.append((rect.left + width * across, rect.top + height * down))
        return points

    def _on_the_rim(self, group: Group) -> list[Point]:
        count, (x, y) = len(group.members), self._reach(group)
        # Two or four homes stay alike when they are pushed out into the corners.
        if count in (2, 4) and self.random.random() < 0.7:
            phase = 0.625 + (self.random.random() - 0.5) * 0.06
            out = 1.1 + 0.2 * self.random.random()
        else:
            phase = self.random.random()
            out = 1 + 0.3 * (1 - self.ease) * self.random.random()
        return [(across * x * out, down * y * out) for across, down in _spokes(count, phase)]

    def _around(self, group: Group) -> list[Point]:
        hub = [self.placed.get(piece, (0.0, 0.0)) for piece in group.around]
        x, y = (math.fsum(point[axis] for point in hub) / len(hub) for axis in (0, 1))
        first = group.members[0]
        out = max(
            length(px - x, py - y) + self.least[first][piece]
            for piece, (px, py) in zip(group.around, hub, strict=True)
        )
        for limit in self.spec.limits:
            if first in limit.starts and limit.ends == group.around and limit.gap.most < math.inf:
                out += (limit.gap.most - limit.gap.least) * 0.65
        orbits = []
        for _ in range(_CANDIDATES):
            spokes = _spokes(len(group.members), self.random.random())
            orbits.append([(x + across * out, y + down * out) for across, down in spokes])
        return max(orbits, key=lambda orbit: self._clearance(first, orbit))

    def _in_orbits(self, group: Group) -> None:
        """Place one piece for each home at a time, turned about the middle; then whatever is left over."""
        waiting, (x, y) = list(group.members), self._reach(group)
        if len(waiting) % self.order == 1 and self._clearance(waiting[0], [(0.0, 0.0)]) > 0:
            self.placed[waiting.pop()] = (0.0, 0.0)
        while waiting:
            size = min(self.order, len(waiting))
            spokes = _spokes(size)
            # Terrain belongs where play passes, and pieces that cannot be shared out equally near the middle.
            spread = 0.45 if size < self.order else 1 - 0.5 * self.ease * (group.role == "terrain")
            orbits = []
            for _ in range(_CANDIDATES):
                seed = (2 * self.random.random() - 1) * spread, (2 * self.random.random() - 1) * spread
                turns = (turned(seed, spoke) for spoke in spokes)
                orbits.append([(max(-1, min(1, a)) * x, max(-1, min(1, b)) * y) for a, b in turns])
            best = max(orbits, key=lambda one: self._clearance(waiting[0], one) - self._edge_penalty(one))
            for point in best:
                self.placed[waiting.pop(0)] = point

    def _edge_penalty(self, orbit: list[Point]) -> float:
        """The penalty for being near the table's edge, which would otherwise always be the emptiest place."""
        return max(abs(orbit[0][0]), abs(orbit[0][1])) * 0.3 * self.ease

    def _clearance(self, piece: int, orbit: list[Point]) -> float:
        least, (x, y) = self.least[piece], orbit[0]
        gaps = [length(x - px, y - py) - least[piece] for px, py in orbit[1:2]]
        # A full orbit is alike at every turn, so only its first point is measured.
        for x, y in orbit[: 1 if len(orbit) == self.order else None]:
            gaps += [length(x - px, y - py) - least[other] for other, (px, py) in self.placed.items()]
        return min(gaps, default=1.0)
