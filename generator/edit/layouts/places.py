"""Works out where each element of a layout lies on one side of a card."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from generator.components.cards import CardFaces
from generator.edit.change import Refusal
from generator.edit.layouts.written import Written, written_elements
from generator.faces.face import Mark
from generator.geometry import Box, Matrix
from generator.geometry.outlines import Outline
from generator.layout import flow
from generator.layout.context import BuildContext
from generator.layout.drawing import displaced, draw
from generator.layout.key_values import Pin
from generator.layout.layers import in_layers
from generator.layout.measured import Inherited, SharedMeasures
from generator.layout.mirroring import mirrored
from generator.layout.nodes import Node
from generator.model.card import Card, Deck

_SAMPLED = 7


@dataclass(eq=False)
class Placed:
    """An element where it is drawn. One that is repeated has several."""

    written: Written
    node: Node
    parent: "Placed | None"
    # The nodes that it lies in, from the outermost.
    within: tuple[Node, ...]
    # What its parent gave it, and the box that it takes there before `displaced`. Nothing is turned yet.
    room: Box
    given: Box
    inherited: Inherited
    # All that it draws, with what it holds.
    marks: list[Mark]

    @cached_property
    def box(self) -> Box:
        """Its box in its parent's coordinates."""
        return displaced(self.node.values, self.given, self.inherited)

    @property
    def clips(self) -> tuple[Outline, ...]:
        """Those of its parents' outlines that it is cut to."""
        is_free = self.node.values.keys() & {"layer", "behind", "pin"}
        return self.inherited.frame.clips if self.inherited.frame and not is_free else ()

    @property
    def ancestry(self) -> list["Placed"]:
        """Itself, then what holds it, outwards."""
        return [self, *(self.parent.ancestry if self.parent else ())]

    @property
    def outer(self) -> Matrix:
        """Takes its parent's coordinates to the face's."""
        return self.inherited.frame.matrix if self.inherited.frame else Matrix()

    @property
    def upright(self) -> Box:
        """Its box on the face, before it is turned about its centre."""
        return carried(self.box, self.outer)

    @property
    def pin(self) -> Pin:
        pin: Pin = self.node.values.get("pin", (None,) * 4)
        return pin

    @property
    def home(self) -> Box:
        """Its place: what `upright` would be with no `shift` or `enlarge`."""
        return carried(displaced({"pin": self.pin}, self.given, self.inherited), self.outer)

    @property
    def row(self) -> "Placed | None":
        """The row or column in which it is repeated."""
        return (
            self.parent if self.written.element.loop and self.within[-1].kind in ("row", "column") else None
        )

    @property
    def angle(self) -> float:
        values = mirrored(self.node, self.inherited)[0]
        return math.degrees(math.atan2(self.outer.b, self.outer.a)) + float(values.get("rotate", 0))


def carried(box: Box, matrix: Matrix) -> Box:
    """Move a box as `matrix` moves its centre."""
    x, y = matrix.apply(*box.centre)
    return box._replace(x=x - box.width / 2, y=y - box.height / 2)


class Side:
    """The front or back of a card, with the places of its elements. Raises Refusal if it has none."""

    def __init__(self, context: BuildContext, faces: CardFaces, deck: Deck, card: Card, back: bool) -> None:
        self.theme, self.faces, self.deck, self.card, self.is_back = context.theme, faces, deck, card, back
        self._context, layout = context, faces.layout(deck, card, back)
        if layout is None:
            raise Refusal("This card's layout has a mistake. Mend that first.")
        if deck.settings.kind == "pad" or not (file := self.theme.file_of(layout)):
            raise Refusal("This side has no layout that can be changed here.")
        with context.composer.recording() as recorded:
            self.size = faces.side(deck, card, back).size
        roots = next((one for face, one in reversed(recorded.items()) if face.size == self.size), ())
        if not roots:
            raise Refusal("This card cannot be drawn. Mend its problems first.")
        if roots[0].element is not layout.root:
            raise Refusal("This card is too full for the theme, so it is set plainly. Lay out another card.")
        self.layout, self.file, self.written = layout, file, written_elements(layout, self.theme)
        # Nodes are shared between places and cards. A copy that shares none remembers one place for each.
        root, trim = _unshared(roots[0]), Box(0, 0, *self.size)
        self.inherited = next(inherited for room, inherited, _ in roots[0].marks if room == trim)
        self.marks = in_layers(draw(root, trim, self.inherited), root)
        self.placed = list(self._placed_in(root, None, (root,)))

    @cached_property
    def order(self) -> dict[Mark, int]:
        return {mark: at for at, mark in enumerate(self.marks)}

    @cached_property
    def drawer(self) -> dict[Mark, Placed]:
        """The innermost element that draws each mark."""
        return {mark: placed for placed in self.placed for mark in placed.marks}

    @cached_property
    def sample(self) -> list["Side"]:
        """This side of a few cards from all over the deck."""
        cards, sides = self.deck.cards, []
        for card in Random(0).sample(cards, min(len(cards), _SAMPLED)):
            with suppress(Refusal):
                sides.append(Side(self._context, self.faces, self.deck, card, self.is_back))
        return sides

    def instances(self, written: Written) -> list[Placed]:
        return [placed for placed in self.placed if placed.written.key == written.key]

    def beside_repeats(self, row: Placed) -> list[Placed]:
        """What a row or column holds that is not repeated."""
        return [placed for placed in self.placed if placed.parent is row and not placed.row]

    def _placed_in(self, node: Node, parent: Placed | None, within: tuple[Node, ...]) -> Iterator[Placed]:
        if node.kind == "use" and not all(one in self.written for one in node.content.root.children):
            self.written |= written_elements(node.content, self.theme)
        for child in node.children:
            written, placed = child.element and self.written.get(child.element), parent
            if written and written.path and child.marks:
                (((room, inherited, filled), marks),) = child.marks.items()
                box = flow.place(child, room, inherited.scale, filled)
                box = box.mirrored_in(room) if inherited.is_mirrored else box
                yield (placed := Placed(written, child, parent, within, room, box, inherited, marks))
            yield from self._placed_in(child, placed, (*within, child))


def _unshared(node: Node) -> Node:
    children = tuple(map(_unshared, node.children))
    return replace(node, shared=SharedMeasures(), children=children, lengths={}, marks={})
