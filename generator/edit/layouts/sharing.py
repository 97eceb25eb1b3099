"""Finds the decks that a change to a layout's file reaches."""

from pathlib import Path

from generator.edit.layouts.places import Side
from generator.layout.elements import Layout
from generator.model.card import Deck
from generator.read.bundled_layouts import BUNDLED


def decks_using(side: Side, path: Path) -> list[Deck]:
    """The decks with a front or back that is this file's layout, extends it or uses it."""

    def layouts_of(deck: Deck) -> set[Layout | None]:
        kinds = {(str(it.fields.get("layout")), str(it.fields.get("back_layout"))): it for it in deck.cards}
        return {side.faces.layout(deck, card, back) for card in kinds.values() for back in (False, True)}

    def is_reached(layout: Layout) -> bool:
        if (file := side.theme.file_of(layout)) is None or not layout.sound:
            return False
        # A bundled layout that is built on another takes no notice of the game's changes to that one.
        own = [one for one in file.paths if one.parent != BUNDLED] or file.paths[:1]
        used = (each.fixed["use"] for each in layout.root.walk() if each.fixed.get("use"))
        return path in own or any(map(is_reached, map(side.theme.layout, used)))

    return [deck for deck in side.theme.game.decks if any(map(is_reached, filter(None, layouts_of(deck))))]
