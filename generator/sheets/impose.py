"""Gives every copy of every component a place on a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice, repeat
from typing import NamedTuple

from generator.faces.component import Component
from generator.geometry import BLEED
from generator.geometry.outlines import Point
from generator.model.options import Options
from generator.model.printing import Backs, Bleed
from generator.sheets.edges import edges_of
from generator.sheets.grid import best_grid
from generator.sheets.parting import Arrangement, Parting
from generator.sheets.pattern import Pattern, SheetSide, sides_of


class Sheet(NamedTuple):
    """One piece of paper. Each component lies in the slot of the same index."""

    pattern: Pattern
    components: tuple[Component, ...]
    # Whether it has gaps between cards whose edges differ, and so cuts of its own.
    is_parted: bool = False
    # Cards whose edges differ, and which share a cut for want of room.
    touching: tuple[tuple[Component, Component], ...] = ()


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
    offset = options.offset if result.is_duplex else (0.0, 0.0)
    for cards in by_size.values():
        _place_cards(cards, sides, options.bleed, offset, result)
    if loose:
        _place_loose(loose, sides, offset, result)
    return result


def _place_cards(
    cards: list[Component], sides: list[SheetSide], bleed: Bleed, offset: Point, result: Imposition
) -> None:
    grid = best_grid(sides, cards[0].front.size, 2 * BLEED if bleed == "full" else 0)
    if not grid.capacity:
        result.too_large.extend(cards)
        return
    even = grid.even_gaps
    if bleed == "shared":
        edges = edges_of(cards, grid.cell, with_backs=result.backs != "none")
        of_copies = chain.from_iterable(map(repeat, edges, (card.count for card in cards)))
        arrangements = Parting(grid, offset).sheets(list(of_copies))
    else:
        full, rest = divmod(sum(card.count for card in cards), grid.capacity)
        counts = [grid.capacity] * full + [rest] * bool(rest)
        arrangements = (Arrangement(grid.first_cells(count), even) for count in counts)
    pattern_for, copies = cache(grid.pattern), _copies(cards)
    for cells, gaps, touching in arrangements:
        batch = tuple(islice(copies, len(cells)))
        pairs = tuple((batch[one], batch[other]) for one, other in touching)
        # Only a card whose edge is known to match may lie under its neighbour.
        pattern = pattern_for(cells, gaps, bleed == "shared" and not touching)
        result.sheets.append(Sheet(pattern, batch, gaps != even, pairs))


def _place_loose(pieces: list[Component], sides: list[SheetSide], offset: Point, result: Imposition) -> None:
    from generator.sheets.packing import Footprint, lying_size, pack

    for side in sides:
        alike: dict[Footprint, list[Component]] = {}
        left_over: list[Component] = []
        for piece in pieces:
            size = piece.front.size
            footprint = Footprint(size, piece.shape == "round" and size.width == size.height)
            (alike.setdefault(footprint, []) if lying_size(size, side.area) else left_over).append(piece)
        counts = {footprint: sum(piece.count for piece in held) for footprint, held in alike.items()}
        copies = {footprint: _copies(held) for footprint, held in alike.items()}
        for pattern, footprints in pack(side, counts, offset):
            result.sheets.append(Sheet(pattern, tuple(next(copies[each]) for each in footprints)))
        pieces = left_over
    result.too_large.extend(pieces)


def _copies(components: Iterable[Component]) -> Iterator[Component]:
    return (component for component in components for _ in range(component.count))
