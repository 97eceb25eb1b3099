"""The game's real components, as they are pictured in a book."""

from collections.abc import Sequence

from generator.books.pictures import cut_out
from generator.diagnostics import did_you_mean
from generator.faces.component import Component
from generator.faces.face import Face
from generator.model.card import Card, Deck
from generator.model.scenario import Scenario
from generator.theme.faults import AssetFault


class Gallery:
    def __init__(self, components: Sequence[Component]) -> None:
        self._made = {component.item: component for component in components}
        self._cut: dict[Face, Face] = {}

    def _cut_out(self, face: Face, component: Component) -> Face:
        if face not in self._cut:
            self._cut[face] = cut_out(face, component.shape)
        return self._cut[face]

    def card(self, deck: Deck, card: Card, back: bool = False) -> Face:
        made = self._made[deck.item(card)]
        return self._cut_out(made.faces[-1 if back else 0], made)

    def solo_card(self, scenario: Scenario) -> list[Face]:
        """Front and back; nothing if the scenario has mistakes, which are reported where they are."""
        if scenario.solo is None:
            raise AssetFault("unknown-card", f"'{scenario.name}' has no solo card.", "Give it a `solo` part.")
        made = self._made.get(scenario.item)
        return [self._cut_out(face, made) for face in made.faces] if made else []

    def coin(self, value: object) -> Face:
        """By its value or, if it is a unique, its name."""
        coins = {
            item.removeprefix("coins/"): it for item, it in self._made.items() if item.startswith("coins/")
        }
        made = coins.get(str(value)) or next((it for it in coins.values() if it.name == str(value)), None)
        if made is None:
            raise AssetFault("bad-value", f"The game has no coin '{value}'.", did_you_mean(str(value), coins))
        return self._cut_out(made.front, made)
