"""What cards show just beyond their cuts, and whether two of them can share one."""

from dataclasses import dataclass
from functools import lru_cache

from generator.assets.colors import WHITE, Color
from generator.faces.component import Component
from generator.faces.face import Face, Frame, Inset, Mark, Picture, Shape
from generator.faces.ground import color_of
from generator.faces.reach import extent, on_face
from generator.geometry import MM, Box, Size
from generator.geometry.outlines import Point, bounds, encloses
from generator.sheets.pattern import front_matrix

# How far into the bleed the samples are taken, and where along each edge.
_BEYOND = 0.5 * MM
_ALONG = (0.03, 0.17, 0.33, 0.5, 0.67, 0.83, 0.97)
# A sliver of a colour that differs by less than this, in every channel, is not noticed.
_ALIKE = 0.1
# A colour, or a picture's file. Pictures are told apart by that alone, so that none has to be decoded.
_Sample = Color | str
_Bleeding = tuple[Shape | Picture, ...]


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
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return all(abs(ours - theirs) < _ALIKE for ours, theirs in zip(one, other, strict=True))


class EdgeReader:
    """Reads cards that lie in cells of one size. Cards with the same marks in their bleed are read once."""

    def __init__(self, cell: Size, with_backs: bool) -> None:
        self._cell, self._with_backs = cell, with_backs
        self._bleeds: dict[Mark, bool] = {}
        self._backs: dict[Face, _Bleeding] = {}
        self._samples: dict[tuple[Size, _Bleeding, bool], list[tuple[_Sample, ...]]] = {}
        self._by_marks: dict[tuple[Size, _Bleeding, _Bleeding], Edges] = {}
        self._by_look: dict[tuple[tuple[_Sample, ...], ...], Edges] = {}

    def edges_of(self, card: Component) -> Edges:
        """Give the card's edges. Equal edges are the same object."""
        behind: _Bleeding = ()
        if self._with_backs and card.back:
            if card.back not in self._backs:
                self._backs[card.back] = self._bleeding(card.back)
            behind = self._backs[card.back]
        size, ahead, _ = key = card.front.size, self._bleeding(card.front), behind
        if key not in self._by_marks:
            sides = zip(self._sampled(size, ahead, False), self._sampled(size, behind, True), strict=True)
            look = tuple(front + back for front, back in sides)
            self._by_marks[key] = self._by_look.setdefault(look, Edges(*look))
        return self._by_marks[key]

    def _bleeding(self, face: Face) -> _Bleeding:
        """List the shapes and pictures that run into the bleed."""
        found: list[Shape | Picture] = []
        for mark in face.marks:
            if isinstance(mark, (Shape, Picture, Inset)):
                if (bleeds := self._bleeds.get(mark)) is None:
                    bleeds = self._bleeds[mark] = _reaches_bleed(mark, face.box)
                if bleeds:
                    found += self._bleeding_in(mark, face.size) if isinstance(mark, Inset) else [mark]
        return tuple(found)

    def _bleeding_in(self, inset: Inset, size: Size) -> _Bleeding:
        marks = Face(size, (inset,)).walk()
        return tuple(mark for mark in marks if isinstance(mark, (Shape, Picture)))

    def _sampled(self, size: Size, marks: _Bleeding, is_back: bool) -> list[tuple[_Sample, ...]]:
        key = size, marks, is_back
        if key not in self._samples:
            sides = _points(self._cell, size, is_back)
            self._samples[key] = [tuple(_sample(marks, *point) for point in side) for side in sides]
        return self._samples[key]


def _reaches_bleed(mark: Mark, trim: Box) -> bool:
    # An inset's own marks may run past its box.
    within = trim.inset(_BEYOND if isinstance(mark, Inset) else -_BEYOND / 2)
    clips = mark.frame.clips if mark.frame else ()
    return not within.contains(on_face(mark, extent(mark))) and not any(
        within.contains(bounds(clip)) for clip in clips
    )


@lru_cache(maxsize=16)
def _points(cell: Size, size: Size, is_back: bool) -> list[list[Point]]:
    """Find the places on a face that lie beyond the left, top, right and bottom of its cell."""
    width, height = cell
    sides = (
        [(-_BEYOND, height * share) for share in _ALONG],
        [(width * share, -_BEYOND) for share in _ALONG],
        [(width + _BEYOND, height * share) for share in _ALONG],
        [(width * share, height + _BEYOND) for share in _ALONG],
    )
    to_face = front_matrix(Box(0, 0, *cell), size).inverse()
    on_front = ([to_face.apply(*point) for point in side] for side in sides)
    return [[(size.width - x if is_back else x, y) for x, y in side] for side in on_front]


def _sample(marks: _Bleeding, x: float, y: float) -> _Sample:
    layers = []
    for mark in reversed(marks):
        matrix, clips = mark.frame or Frame()
        if not all(encloses(clip, x, y) for clip in clips):
            continue
        point = matrix.inverse().apply(x, y) if mark.frame else (x, y)
        if isinstance(mark, Picture):
            if mark.box.holds(*point):
                return str(mark.image.path)
        elif color := _paint_of(mark, *point):
            layers.append(color)
            if color.alpha == 1:
                break
    ground = WHITE
    for color in reversed(layers):
        ground = color.over(ground)
    return ground


def _paint_of(shape: Shape, x: float, y: float) -> Color | None:
    """Give a shape's colour at a point. Its stroke is taken to follow its bounds, as a card's border does."""
    if shape.stroke:
        outer = extent(shape)
        if outer.holds(x, y) and not outer.inset(shape.stroke.width).holds(x, y):
            return shape.stroke.color
    return color_of(shape.fill, x, y) if shape.fill and encloses(shape.outline, x, y) else None
