"""The game's real components, as they are pictured in a book.

Typesetting needs only their sizes. So each picture starts as an empty face, and the book is laid out
while the cards are.
"""

from collections.abc import Sequence
from dataclasses import replace

from generator.assets.colors import Color
from generator.books.html.thumbnails import thumbnail
from generator.faces.component import Component
from generator.faces.face import Face, Frame, Inset, Shape, Stroke
from generator.faces.token_shape import token_outline
from generator.geometry import MM, Matrix, Size
from generator.geometry.outlines import rectangle, transformed
from generator.model.card import Card, Deck

_EDGE = Stroke(Color(0.1, 0.08, 0.06, 0.75), 1)
_CORNER = 3.2 * MM


class ComponentPictures:
    def __init__(self) -> None:
        # By the component's item, whether its back is shown, and its scale if it is a thumbnail.
        self._pictures: dict[tuple[str, bool, float], Face] = {}

    def picture(self, item: str, size: Size, back: bool = False, thumbnail_at: float = 0) -> Face:
        """An empty face that `fill` will turn into a picture of the component `item`."""
        with_edge = Size(*(side + 2 * _EDGE.width for side in size))
        return self._pictures.setdefault((item, back, thumbnail_at), Face(with_edge))

    def card(self, deck: Deck, card: Card, back: bool = False) -> Face:
        return self.picture(deck.item(card), deck.settings.trim, back)

    def fill(self, components: Sequence[Component]) -> None:
        """Draw each picture. A component that is missing has mistakes, which are reported where they are."""
        made = {component.item: component for component in components}
        for (item, back, scale), picture in self._pictures.items():
            if shown := made.get(item):
                if scale:
                    shown = replace(shown, front=thumbnail(shown.front, scale, shown.name))
                _cut_out(shown, back, picture)


def _cut_out(component: Component, back: bool, picture: Face) -> None:
    """Draw a component into `picture` as it looks on the table: no bleed, round corners, and an edge."""
    face = component.faces[-1 if back else 0]
    outline = token_outline(component.shape, face.box) if component.shape else rectangle(face.box, _CORNER)
    place = picture.box.inset(_EDGE.width).fitted(face.size)
    scale = place.width / face.size.width
    matrix = Matrix(scale, 0, 0, scale, place.x, place.y)
    cut = transformed(outline, matrix)
    picture.marks = (Inset(face, Frame(matrix, (cut,))), Shape(cut, None, _EDGE))
