"""Gives every copy of every component a place on a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from generator.faces.component import Component
from generator.geometry import BLEED
from generator.model.options import Options
from generator.model.printing import Backs
from generator.sheets.grid import best_grid
from generator.sheets.pattern import Pattern, SheetSide, sides_of
from generator.sheets.rows import lying_size, pack_rows


class Sheet(NamedTuple):
    """One piece of paper. Each component lies in the slot of the same index."""

    pattern: Pattern
    components: tuple[Component, ...]


class Imposition(NamedTuple):
    sheets: list[Sheet]
    backs: Backs
    too_large: list[Component]

    @property
    def is_duplex(self) -> bool:
        return self.backs in ("long-edge", "short-edge")


def impose(components: Sequence[Component], options: Options) -> Imposition:
    """Fill sheets. Cards of one size share them, whatever their deck or way up. Tokens follow the cards."""
    wanted = [component for component in components if component.count > 0]
    backs = options.backs if any(component.back for component in wanted) else "none"
    sides = sides_of(options.paper, backs)
    by_size: dict[tuple[float, float], list[Component]] = {}
    loose = []
    for component in wanted:
        if component.shape or component.kind.is_packed:
            loose.append(component)
        else:
            size = component.front.size
            by_size.setdefault((round(min(size), 4), round(max(size), 4)), []).append(component)
    result = Imposition([], backs, [])
    for cards in by_size.values():
        _place_cards(cards, sides, 2 * BLEED if options.bleed == "full" else 0, result)
    _place_loose(loose, sides, result)
    return result


def _place_cards(cards: list[Component], sides: list[SheetSide], gap: float, result: Imposition) -> None:
    grid = best_grid(sides, cards[0].front.size, gap)
    if not grid.capacity:
        result.too_large.extend(cards)
        return
    pattern_for, copies = cache(grid.pattern), _copies(cards)
    while batch := tuple(islice(copies, grid.capacity)):
        result.sheets.append(Sheet(pattern_for(len(batch)), batch))


def _place_loose(pieces: list[Component], sides: list[SheetSide], result: Imposition) -> None:
    for side in sides:
        lying = {piece: size for piece in pieces if (size := lying_size(piece.front.size, side))}
        tallest_first = sorted(lying, key=lambda piece: -lying[piece].height)
        copies = _copies(tallest_first)
        for pattern in pack_rows(side, (lying[piece] for piece in _copies(tallest_first))):
            result.sheets.append(Sheet(pattern, tuple(islice(copies, len(pattern.slots)))))
        pieces = [piece for piece in pieces if piece not in lying]
    result.too_large.extend(pieces)


def _copies(components: Iterable[Component]) -> Iterator[Component]:
    return (component for component in components for _ in range(component.count))
