"""What cards show along their edges, and whether two of them can share one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from operator import add
from typing import NamedTuple

from generator.assets.colors import WHITE, Color
from generator.faces.component import Component
from generator.faces.face import Face, Frame, Inset, Mark, Picture, Shape
from generator.faces.ground import color_of
from generator.faces.reach import extent, on_face
from generator.geometry import MM, Box, Size
from generator.geometry.outlines import Point, bounds, encloses
from generator.sheets.pattern import front_matrix

# How far inside the cut the samples are taken, and where along each edge.
_INSIDE = 0.5 * MM
_ALONG = (0.03, 0.17, 0.33, 0.5, 0.67, 0.83, 0.97)
# A sliver of a colour that differs by less than this, in every channel, is not noticed.
_ALIKE = 0.1
_GROUNDS = {Shape, Picture, Inset}


class _Sample(NamedTuple):
    """What lies at one place. Pictures are told apart by their files, so that none has to be decoded."""

    # None under a raster picture. A drawing may well be clear here, so the colour under it counts.
    color: Color | None
    picture: str


@dataclass(frozen=True, eq=False)
class Edges:
    """Samples along each edge of a card as it lies on the sheet: its front's, and then its back's."""

    left: tuple[_Sample, ...]
    top: tuple[_Sample, ...]
    right: tuple[_Sample, ...]
    bottom: tuple[_Sample, ...]


@lru_cache(maxsize=1024)
def differ(first: Edges, second: Edges, is_below: bool) -> bool:
    """Whether the cards differ where they meet, with the second below the first or else to its right."""
    ours, theirs = (first.bottom, second.top) if is_below else (first.right, second.left)
    return not all(map(_are_alike, ours, theirs))


def _are_alike(one: _Sample, other: _Sample) -> bool:
    if one.color is None or other.color is None:
        return one == other
    if one.picture and other.picture and one.picture != other.picture:
        return False
    return all(abs(ours - theirs) < _ALIKE for ours, theirs in zip(one.color, other.color, strict=True))


def edges_of(cards: Sequence[Component], cell: Size, with_backs: bool) -> list[Edges]:
    """Read cards that lie in cells of one size. Equal edges are the same object.

    Most cards share the marks at their edges, and each such set of marks is sampled only once.
    """
    backs = dict.fromkeys(card.back for card in cards if with_backs and card.back)
    faces = [*(card.front for card in cards), *backs]
    is_at_edge = _marks_at_edges(faces).__contains__
    behind: dict[Face | None, tuple[Mark, ...]] = {
        back: tuple(filter(is_at_edge, back.marks)) for back in backs
    }
    by_look: dict[tuple[tuple[_Sample, ...], ...], Edges] = {}

    @cache
    def sampled(size: Size, marks: tuple[Mark, ...], is_back: bool) -> list[tuple[_Sample, ...]]:
        painted = [mark for mark in Face(size, marks).walk() if isinstance(mark, Shape | Picture)]
        return [tuple(_sample(painted, *point) for point in side) for side in _points(cell, size, is_back)]

    @cache
    def edges(size: Size, front: tuple[Mark, ...], back: tuple[Mark, ...]) -> Edges:
        look = tuple(map(add, sampled(size, front, False), sampled(size, back, True)))
        return by_look.setdefault(look, Edges(*look))

    return [
        edges(card.front.size, tuple(filter(is_at_edge, card.front.marks)), behind.get(card.back, ()))
        for card in cards
    ]


def _marks_at_edges(faces: Sequence[Face]) -> set[Mark]:
    """Find the shapes, pictures and insets that reach an edge."""
    found: set[Mark] = set()
    for size in {face.size for face in faces}:
        marks = set(chain.from_iterable(face.marks for face in faces if face.size == size))
        found.update(
            mark for mark in marks if type(mark) in _GROUNDS and _reaches_edge(mark, Box(0, 0, *size))
        )
    return found


def _reaches_edge(mark: Mark, trim: Box) -> bool:
    # A picture with no bleed is most often a whole card with a plain border, which a gap would only spoil.
    within = trim.inset(-_INSIDE if isinstance(mark, Picture) else _INSIDE)
    clips = mark.frame.clips if mark.frame else ()
    return not within.contains(on_face(mark, extent(mark))) and not any(
        within.contains(bounds(clip)) for clip in clips
    )


@lru_cache(maxsize=16)
def _points(cell: Size, size: Size, is_back: bool) -> list[list[Point]]:
    """Find the places on a face that lie along the left, top, right and bottom of its cell."""
    width, height = cell
    sides = (
        [(_INSIDE, height * share) for share in _ALONG],
        [(width * share, _INSIDE) for share in _ALONG],
        [(width - _INSIDE, height * share) for share in _ALONG],
        [(width * share, height - _INSIDE) for share in _ALONG],
    )
    to_face = front_matrix(Box(0, 0, *cell), size).inverse()
    on_front = ([to_face.apply(*point) for point in side] for side in sides)
    return [[(size.width - x if is_back else x, y) for x, y in side] for side in on_front]


def _sample(marks: Sequence[Shape | Picture], x: float, y: float) -> _Sample:
    layers, drawing = [], ""
    for mark in reversed(marks):
        matrix, clips = mark.frame or Frame()
        if not all(encloses(clip, x, y) for clip in clips):
            continue
        point = matrix.inverse().apply(x, y) if mark.frame else (x, y)
        if isinstance(mark, Picture):
            if mark.box.holds(*point):
                if mark.image.drawing is None:
                    return _Sample(None, str(mark.image.path))
                drawing = drawing or str(mark.image.path)
        elif color := _paint_of(mark, *point):
            layers.append(color)
            if color.alpha == 1:
                break
    ground = WHITE
    for color in reversed(layers):
        ground = color.over(ground)
    return _Sample(ground, drawing)


def _paint_of(shape: Shape, x: float, y: float) -> Color | None:
    """Give a shape's colour at a point. Its stroke is taken to follow its bounds, as a card's border does."""
    if shape.stroke:
        outer = extent(shape)
        if outer.holds(x, y) and not outer.inset(shape.stroke.width).holds(x, y):
            return shape.stroke.color
    return color_of(shape.fill, x, y) if shape.fill and encloses(shape.outline, x, y) else None
