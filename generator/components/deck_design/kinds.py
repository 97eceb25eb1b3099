"""Gives each kind of card a colour and a mark, which are the same in all of a game's decks."""

from collections.abc import Collection, Iterable
from itertools import chain, cycle
from typing import NamedTuple

from generator.components.deck_design.badges import BADGES, NO_BADGE, Badge, fitting_badge
from generator.read.columns.headings import default_id


class CardKind(NamedTuple):
    """A kind of card, as layouts see it."""

    name: str = ""
    # A name in the palette.
    color: str = "primary"
    # An SVG path.
    mark: str = NO_BADGE.path


class Kinds:
    def __init__(self, palette: Collection[str]) -> None:
        """A kind whose name is among those of the game's own `palette` takes that colour."""
        self._palette = {default_id(name): name for name in palette}
        self._badges: dict[str, Badge] = {}

    def of_deck(self, names: Iterable[str]) -> dict[str, CardKind]:
        """Give out badges in the order of the cards, so that a new kind at the end changes no other."""
        keys = {name: name.casefold() for name in names if name}
        own: dict[str, Badge] = {}
        for choose in (self._badges.get, fitting_badge):
            for key in keys.values():
                if key not in own and (badge := choose(key)) and _is_free(badge, own.values(), by_hue=False):
                    own[key] = badge
        spare = cycle(BADGES)
        for key in keys.values():
            if key not in own:
                takens = ([*own.values(), *self._badges.values()], own.values())
                free = (badge for taken in takens for badge in BADGES if _is_free(badge, taken))
                own[key] = next(chain(free, spare))
        self._badges = own | self._badges
        return {name: self._kind(name, own[key]) for name, key in keys.items()}

    def _kind(self, name: str, badge: Badge) -> CardKind:
        return CardKind(name, self._palette.get(default_id(name), f"kind_{badge.hue}"), badge.path)


def _is_free(badge: Badge, taken: Iterable[Badge], by_hue: bool = True) -> bool:
    """Whether no other kind has its shape or, unless the kinds' names ask for that, its hue."""
    return not any(badge.shape == other.shape or (by_hue and badge.hue == other.hue) for other in taken)
