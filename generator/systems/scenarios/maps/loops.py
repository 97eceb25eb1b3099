"""Rings and ovals with equal steps, in arithmetic that comes out the same on every machine."""

import math
from functools import lru_cache

from generator.geometry.outlines import Point


def heading(turns: float) -> Point:
    """The unit vector at this angle. Libraries differ in the last digits of a sine, so those are dropped."""
    return round(math.cos(turns * math.tau), 7), round(math.sin(turns * math.tau), 7)


def length(across: float, down: float) -> float:
    return math.sqrt(across * across + down * down)


def turned(point: Point, by: Point) -> Point:
    return point[0] * by[0] - point[1] * by[1], point[0] * by[1] + point[1] * by[0]


@lru_cache(maxsize=256)
def unit_loop(count: int, stretch: float, phase: float) -> tuple[Point, ...]:
    """Clockwise points on an ellipse `stretch` times as wide as high, each 1 from the next."""
    if count < 2:
        return ((0.0, 0.0),) * count
    steps = [1 / count] * count
    for _ in range(1 if stretch == 1 else 16):
        at, points = phase / count, []
        for step in steps:
            x, y = heading(at)
            points.append((x * stretch, y))
            at += step
        onward = zip(points, [*points[1:], points[0]], strict=True)
        chords = [length(a[0] - b[0], a[1] - b[1]) for a, b in onward]
        steps = [step / math.sqrt(chord) for step, chord in zip(steps, chords, strict=True)]
        whole = math.fsum(steps)
        steps = [step / whole for step in steps]
    chord = math.fsum(chords) / count
    return tuple((x / chord, y / chord) for x, y in points)
