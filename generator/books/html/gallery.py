"""The game's real components, as they are pictured in a book.

Typesetting needs only their sizes. So each picture starts as an empty face, and the book is laid out
while the cards are.
"""

from collections.abc import Iterator, Sequence

from generator.assets.colors import Color
from generator.diagnostics import Diagnostic, Mistake, Span, did_you_mean, error
from generator.faces.component import Component
from generator.faces.face import Face, Frame, Inset, Shape, Stroke
from generator.faces.token_shape import token_outline
from generator.geometry import CARD_SIZES, MM, Matrix, Size, parse_size
from generator.geometry.outlines import rectangle, transformed
from generator.model.card import Card, Deck
from generator.model.game import Game
from generator.systems.scenarios.model.scenario import Scenario

_EDGE = Stroke(Color(0.1, 0.08, 0.06, 0.75), 1)
_CORNER = 3.2 * MM


class Gallery:
    def __init__(self, game: Game) -> None:
        self._game = game
        # By the component's item, and whether its back is shown.
        self._pictures: dict[tuple[str, bool], Face] = {}
        self._coins: list[tuple[str, Span]] = []

    def _picture(self, item: str, size: Size, back: bool = False) -> Face:
        with_edge = Size(*(side + 2 * _EDGE.width for side in size))
        return self._pictures.setdefault((item, back), Face(with_edge))

    def card(self, deck: Deck, card: Card, back: bool = False) -> Face:
        return self._picture(deck.item(card), deck.settings.trim, back)

    def solo_card(self, scenario: Scenario, back: bool = False) -> Face:
        if scenario.solo is None:
            raise Mistake("unknown-card", f"'{scenario.name}' has no solo card.", "Give it a `solo` part.")
        return self._picture(scenario.item, CARD_SIZES["jumbo"], back)

    def coin(self, value: str, span: Span) -> Face:
        """By its value or, if it is a unique, its name."""
        item = f"coins/{value}" if value.isdecimal() else f"coins/unique {value}"
        self._coins.append((item, span))
        return self._picture(item, parse_size(self._game.settings.coins.size, CARD_SIZES))

    def fill(self, components: Sequence[Component]) -> Iterator[Diagnostic]:
        """A card or solo card that is missing here has mistakes, which are reported where they are."""
        made = {component.item: component for component in components}
        for (item, back), picture in self._pictures.items():
            if item in made:
                _cut_out(made[item], back, picture)
        coins = [_coin_name(item) for item in made if item.startswith("coins/")]
        for item, span in self._coins:
            if item not in made:
                name = _coin_name(item)
                yield error("bad-value", span, f"The game has no coin '{name}'.", did_you_mean(name, coins))


def _coin_name(item: str) -> str:
    return item.removeprefix("coins/").removeprefix("unique ")


def _cut_out(component: Component, back: bool, picture: Face) -> None:
    """Draw it as it looks on the table: no bleed, round corners, and an edge."""
    face = component.faces[-1 if back else 0]
    outline = token_outline(component.shape, face.box) if component.shape else rectangle(face.box, _CORNER)
    place = picture.box.inset(_EDGE.width).fitted(face.size)
    scale = place.width / face.size.width
    matrix = Matrix(scale, 0, 0, scale, place.x, place.y)
    cut = transformed(outline, matrix)
    picture.marks = (Inset(face, Frame(matrix, (cut,))), Shape(cut, None, _EDGE))
