"""Clears whole cards at once. Cards that differ only in their words and icons have one *arrangement*.

Text is taken to fill its box, and a picture to have any colour, so what is proved of one card holds for all.
"""

from collections.abc import Hashable, Sequence
from functools import cache, partial, reduce
from typing import NamedTuple

from generator import limits
from generator.checks.printing.visibility.screen import LEEWAY, Screen
from generator.checks.printing.visibility.signs import (
    Sign,
    in_each_color,
    is_art,
    is_inline,
    is_too_small,
    room_of,
)
from generator.faces.face import Face, Icon, Inset, Mark, Picture, Shape, Squeezed, Text
from generator.faces.reach import extent, on_face
from generator.faces.token_shape import token_outline
from generator.geometry import Box
from generator.geometry.outlines import Outline, bounds
from generator.model.shapes import TokenShape


class Doubt(NamedTuple):
    """A sign that may not show, and the marks near it, by their places among a face's marks."""

    sign: int
    below: list[int]
    above: list[int]


class Arrangement(NamedTuple):
    # The line along which the face is cut.
    edge: Outline
    doubts: list[Doubt]
    # The place of the sign at which the face passed the limit on overlaps. No later one was screened.
    given_up_at: int | None = None


class _Likenesses(dict[Mark, int]):
    """A number for each mark, the same for those that the screen cannot tell apart."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def __missing__(self, mark: Mark) -> int:
        look: Hashable
        if type(mark) is Text:
            block = mark.block
            # All that `room_of` reads, and quicker to find.
            room = block.box, len(block.lines) == 1 and block.ink.y
            look = (room, block.size, block.least_size, mark.color, mark.halo, mark.frame, mark.tints)
        elif isinstance(mark, Text | Inset):
            look = (extent(mark), mark.frame)
        elif mark.origin.is_inline:
            look = type(mark).__name__
        elif isinstance(mark, Icon):
            look = (mark.box, mark.color, mark.halo, mark.frame)
        elif isinstance(mark, Picture):
            look = (mark.box, mark.opacity, mark.is_icon, mark.frame, bool(mark.origin.fields))
        else:
            look = (mark.outline, mark.fill, mark.stroke, mark.frame)
        number = self[mark] = self._numbers.setdefault(look, len(self._numbers))
        return number


class Arrangements:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._likeness = screen, _Likenesses().__getitem__
        self._known: dict[Hashable, Arrangement] = {}
        # Arrangements have much in common too. These are by likeness, or by the size and shape of a face.
        self._edges = cache(lambda size, shape: token_outline(shape or "square", Box(0, 0, *size)))
        self._extents: dict[int, Box] = {}
        self._cleared: dict[Hashable, bool] = {}

    def of(self, face: Face, marks: Sequence[Mark], shape: TokenShape | None) -> Arrangement:
        key = (face.size, shape, *map(self._likeness, marks))
        known = self._known.get(key)
        return known or self._known.setdefault(key, self._screened(marks, self._edges(face.size, shape)))

    def _screened(self, marks: Sequence[Mark], edge: Outline) -> Arrangement:
        groups, overlaps = _grouped(marks), 0
        doubts: list[Doubt] = []
        firsts = [marks[group[0]] for group in groups]
        extents = list(map(self._extent, firsts))
        # The many marks of a pattern lie in rows, and each row's neighbours are found once.
        level_with = cache(partial(_level_with, extents))
        for number, (sign, group) in enumerate(zip(firsts, groups, strict=True)):
            if type(sign) is Squeezed:
                doubts.append(Doubt(group[0], [], []))
            if isinstance(sign, Shape | Inset):
                continue
            box = extents[number]
            meeting = _meeting(level_with(box.y, box.bottom), box.x, box.right)
            near = [n for n in meeting if not _are_one_text(sign, firsts[n])]
            overlaps += len(near)
            if overlaps > limits.OVERLAPS_ON_A_FACE:
                return Arrangement(edge, [*doubts, Doubt(group[0], [], [])], group[0])
            sides = [n for n in near if n < number], [n for n in near if n > number]
            below, above = ([firsts[n] for n in side] for side in sides)
            key = (id(edge), len(below), *map(self._likeness, (*below, sign, *above)))
            if key not in self._cleared:
                self._cleared[key] = self._is_clear(sign, below, above, edge)
            # An icon in a text has that text's colour, unless it is a picture.
            doubted = [n for n in group[1:] if type(marks[n]) is Picture] if self._cleared[key] else group
            if doubted:
                places = [[place for n in side for place in groups[n]] for side in sides]
                doubts += (Doubt(place, *places) for place in doubted if type(marks[place]) is not Shape)
        return Arrangement(edge, doubts)

    def _extent(self, mark: Mark) -> Box:
        if (likeness := self._likeness(mark)) not in self._extents:
            room = room_of(mark.block) if isinstance(mark, Text) else None
            box = on_face(mark, extent(mark, room))
            # What is cropped from a picture meets nothing.
            clips = mark.frame.clips if isinstance(mark, Picture) and mark.frame else ()
            self._extents[likeness] = reduce(Box.within, map(bounds, clips), box)
        return self._extents[likeness]

    def _is_clear(self, sign: Sign, below: list[Mark], above: list[Mark], edge: Outline) -> bool:
        if is_too_small(sign):
            return False
        if is_art(sign):
            return self._screen.shows_art(sign, above, edge)
        box = (room_of(sign.block) if isinstance(sign, Text) else sign.box).inset(LEEWAY)
        return min(box[2:]) > 0 and all(
            self._screen.shows(each, box, below, above, edge) for each, _ in in_each_color(sign)
        )


def _grouped(marks: Sequence[Mark]) -> list[list[int]]:
    """Group the places of the marks: each text with its icons and underlines, and any other alone."""
    groups: list[list[int]] = []
    for place, mark in enumerate(marks):
        if is_inline(mark):
            groups[-1].append(place)
        else:
            groups.append([place])
    return groups


def _are_one_text(one: Mark, other: Mark) -> bool:
    """Whether they are the same mark, or letters of one text on an arc."""
    return one is other or (
        type(one) is Text and type(other) is Text and one.block.words is other.block.words
    )


def _level_with(boxes: list[Box], top: float, bottom: float) -> list[tuple[int, float, float]]:
    """Give the number, left and right of each box that reaches between these heights."""
    return [
        (number, x, x + width)
        for number, (x, y, width, height) in enumerate(boxes)
        if y < bottom and top < y + height
    ]


def _meeting(level: list[tuple[int, float, float]], left: float, right: float) -> list[int]:
    return [number for number, start, end in level if start < right and left < end]
