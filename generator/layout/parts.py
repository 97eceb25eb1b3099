"""Finds where a field or an element of a layout is printed on a face."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.faces.face import Face, Icon, Inset, Mark, Shape, Squeezed, Text
from generator.faces.reach import extent, on_face
from generator.geometry import Box
from generator.geometry.outlines import bounds
from generator.layout.elements import Element
from generator.layout.nodes import Node

# What a layout reads to print the name of a card's kind, whichever field that is from.
_KIND = {("card_kind", "name"), ("card_plan", "before_type")}


class Part(NamedTuple):
    box: Box
    # Whether it is a picture or has a backdrop, and is not bare words or icons.
    is_solid: bool


def _seen_box(mark: Mark, face: Face) -> Box:
    """The box round as much of a mark as its clips and the cut leave."""
    box = on_face(mark, extent(mark)).within(face.box)
    for clip in mark.frame.clips if mark.frame else ():
        box = box.within(bounds(clip))
    return box


def _letters(mark: Mark) -> Sequence[Mark]:
    """The letters of a text on an arc. Any other mark stands for itself."""
    return mark.face.marks if isinstance(mark, Inset) and mark.words else (mark,)


def _is_shown(mark: Mark, face: Face) -> bool:
    is_ornament = isinstance(mark, Inset) and mark.is_ornament
    return not is_ornament and type(mark) is not Squeezed and min(_seen_box(mark, face)[2:]) > 0


class FaceParts:
    """The parts of one face, from the nodes that drew it."""

    def __init__(self, face: Face, roots: Sequence[Node]) -> None:
        self._face = face
        self._all = set(face.marks)
        self._seen = {mark for mark in face.marks if _is_shown(mark, face)}
        self._nodes = [(node, node.element) for node in _walk(roots) if node.element and self._marks(node)]

    @property
    def ids(self) -> list[str]:
        """The ids of the elements that print something."""
        return list(dict.fromkeys(element.id for _, element in self._nodes if element.id))

    def of_element(self, name: str) -> Part | None:
        return self._part(node for node, element in self._nodes if element.id == name)

    def of_field(self, names: set[str], label: str, value: str) -> Part | None:
        """Find a field that goes by any of `names`, and whose heading and value print as these words."""
        filled = [node for node, _ in self._nodes if names.intersection(node.origin.fields)]
        # A field may only help to choose another's words. The element that shows it is the better match.
        filled.sort(key=lambda node: (not _says(node, value), len(set(node.origin.fields) - names)))
        if not value:
            filled.sort(key=lambda node: -len(_words(node)))
        return (
            self._part(filled[:1])
            or self._part(node for node, element in self._nodes if _repeats_for(element, names))
            or self._stat(label, value)
            or self._part(
                [node for node, element in self._nodes if _names_kind(element) and _says(node, value)][:1]
            )
            or self._part([node for node, element in self._nodes if _depends_on(element, names)][:1])
        )

    def _stat(self, label: str, value: str) -> Part | None:
        """Find a field that a loop over `stats` prints: the least element with its heading and value."""
        looped = [node for node, element in self._nodes if element.loop]
        nodes = [node for node in _walk(looped) if self._marks(node) and _says(node, value)]
        parts = [self._part([node]) for node in nodes if _says(node, label)]
        parts = parts or [self._part([node]) for node in nodes if _words(node) == _as_words(value)]
        return min(filter(None, parts), key=lambda part: part.box.width * part.box.height, default=None)

    def _marks(self, node: Node) -> list[Mark]:
        # A node remembers what it drew in each place, on any card. Of two places on this one, take the first.
        here = next(filter(self._all.issuperset, node.marks.values()), [])
        return [mark for mark in here if mark in self._seen]

    def _part(self, nodes: Iterable[Node]) -> Part | None:
        # The box round an arc is mostly empty, so its middle letter stands for it.
        each = (_letters(mark) for node in nodes for mark in self._marks(node))
        marks = [letters[len(letters) // 2] for letters in each]
        boxes = [_seen_box(mark, self._face) for mark in marks]
        if not boxes:
            return None
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        whole = Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
        return Part(whole, not isinstance(marks[0], Text | Icon) and boxes[0].inset(-1).contains(whole))

    def signs(self) -> list[Box]:
        """The boxes of its lines of text, icons and pictures."""
        boxes = []
        for mark in self._face.marks:
            if isinstance(mark, Text):
                boxes += [on_face(mark, box) for box in mark.block.line_boxes()]
            elif mark in self._seen and not isinstance(mark, Shape):
                boxes += [_seen_box(letter, self._face) for letter in _letters(mark)]
        return boxes


def _walk(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from _walk(node.children)


def _repeats_for(element: Element, names: set[str]) -> bool:
    return bool(element.loop and names.intersection(element.loop.over.fields))


def _names_kind(element: Element) -> bool:
    return "text" in element.formulas and not _KIND.isdisjoint(element.formulas["text"].needs)


def _depends_on(element: Element, names: set[str]) -> bool:
    """Whether the field alone decides the element's colour or shape, or whether it is drawn."""
    formulas = [element.formulas.get(key) for key in ("fill", "stroke", "color", "shape", "path")]
    return any(each and each.fields and names >= set(each.fields) for each in (*formulas, element.condition))


def _as_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _words(node: Node) -> str:
    marks = next(iter(node.marks.values()), [])
    said = (mark.block.plain if isinstance(mark, Text) else getattr(mark, "words", "") for mark in marks)
    return _as_words(" ".join(said))


def _says(node: Node, text: str) -> bool:
    return f" {_as_words(text)} " in f" {_words(node)} " or not _as_words(text)
