"""The game's real components, as they are pictured in a book.

Typesetting needs only their sizes. So each picture starts as an empty face, and the book is laid out
while the cards are.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.books.html.thumbnails import thumbnail
from generator.faces.component import Component
from generator.faces.cut_out import EDGE, cut_out
from generator.faces.face import Face, Frame, Inset
from generator.geometry import Matrix, Size
from generator.model.card import Card, Deck


class ComponentPictures:
    def __init__(self) -> None:
        # By the component's item, whether its back is shown, and its scale if it is a thumbnail.
        self._pictures: dict[tuple[str, bool, float], Face] = {}
        self._fronts: dict[str, Face] = {}

    def picture(self, item: str, size: Size, back: bool = False, thumbnail_at: float = 0) -> Face:
        """An empty face that `fill` will turn into a picture of the component `item`."""
        with_edge = Size(*(side + 2 * EDGE.width for side in size))
        return self._pictures.setdefault((item, back, thumbnail_at), Face(with_edge))

    def front(self, item: str, size: Size) -> Face:
        """An empty face that `fill` will turn into the front of the component `item`, not cut out."""
        return self._fronts.setdefault(item, Face(size))

    def card(self, deck: Deck, card: Card, back: bool = False) -> Face:
        return self.picture(deck.item(card), deck.trim, back)

    def drawn(self, component: Component, back: bool = False) -> Face:
        """The picture of a component that has been laid out already."""
        picture = self.picture(component.item, component.faces[-1 if back else 0].size, back)
        _cut_out(component, back, picture)
        return picture

    def fill(self, components: Sequence[Component]) -> None:
        """Draw each picture. A component that is missing has mistakes, which are reported where they are."""
        made = {component.item: component for component in components}
        for item in self._fronts.keys() & made.keys():
            self._fronts[item].marks = made[item].front.marks
        for (item, back, scale), picture in self._pictures.items():
            if shown := made.get(item):
                if scale:
                    shown = replace(shown, front=thumbnail(shown.front, scale, shown.name))
                _cut_out(shown, back, picture)


def _cut_out(component: Component, back: bool, picture: Face) -> None:
    face = component.faces[-1 if back else 0]
    place = picture.box.inset(EDGE.width).fitted(face.size)
    scale = place.width / face.size.width
    frame = Frame(Matrix(scale, 0, 0, scale, place.x, place.y))
    picture.marks = (Inset(cut_out(face, component.shape, component.own_corners), frame),)
