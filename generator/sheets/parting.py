"""Keeps cards whose edges differ from sharing a cut, without adding a sheet or changing their order.

Such cards get a gap where the paper has room for one. Where it has none, the sheet is filled column by
column, or places that the last sheet would have left empty are left empty between them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.geometry import BLEED, MM
from generator.sheets.edges import Edges, differ
from generator.sheets.grid import CardGrid, Cell, Gaps
from generator.sheets.marks import LABEL_CLEARANCE, LABEL_ROOM

# It leaves each card 1 mm of its own bleed. Less would not be worth a second cut.
NARROWEST_GAP = 2 * MM
# An axis (0 between columns, 1 between rows), and the column or row after the cut.
_Cut = tuple[int, int]


class Arrangement(NamedTuple):
    """One sheet's cells, in the order of the cards, and the gaps between them."""

    cells: tuple[Cell, ...]
    gaps: Gaps
    # Pairs of cards that differ and still share a cut, as indexes into `cells`.
    touching: tuple[tuple[int, int], ...] = ()


class Parting:
    def __init__(self, grid: CardGrid, offset: tuple[float, float]) -> None:
        self._grid, self._counts = grid, (grid.columns, grid.rows)
        area, cell = grid.side.area, grid.cell
        self._spare = area.width - grid.columns * cell.width, area.height - grid.rows * cell.height
        # Kept free at both ends of each axis: for the backs to move into, and on the roomier for the label.
        self._kept = [abs(offset[0]), abs(offset[1])]
        self._roomier = int(self._spare[1] >= self._spare[0])
        self._kept[self._roomier] = max(self._kept[self._roomier], LABEL_ROOM)

    def sheets(self, cards: Sequence[Edges]) -> Iterator[Arrangement]:
        capacity, start = self._grid.capacity, 0
        known: dict[tuple[tuple[Edges, ...], int], Arrangement] = {}
        while start < len(cards):
            key = tuple(cards[start : start + capacity]), (start - len(cards)) % capacity
            if key not in known:
                known[key] = self._arrange(*key)
            yield known[key]
            start += len(known[key].cells)

    def _arrange(self, cards: Sequence[Edges], empty_places: int) -> Arrangement:
        """Arrange the next sheet. `empty_places` are all that it and the later sheets have to spare."""
        fewest = self._grid.capacity - empty_places
        cells = max((self._parted_cells(cards, axis) for axis in (0, 1)), key=len)
        if len(cells) < fewest:
            cells = self._grid.first_cells(len(cards))
        at = dict(zip(cells, cards, strict=False))
        parted: set[_Cut] = set()
        touching = []
        for index, cell in enumerate(cells):
            for cut, neighbour in _clashes(at, cell, cards[index]):
                if self._has_room(parted | {cut}):
                    parted.add(cut)
                else:
                    touching.append((cells.index(neighbour), index))
        return Arrangement(cells, (self._gaps(0, parted), self._gaps(1, parted)), tuple(touching))

    def _parted_cells(self, cards: Sequence[Edges], axis: int) -> tuple[Cell, ...]:
        """Place cards in lines along an axis. One that cannot be parted from a neighbour starts a line."""
        at: dict[Cell, Edges] = {}
        parted: set[_Cut] = set()
        for line in range(self._counts[1 - axis]):
            for place in range(self._counts[axis]):
                if len(at) == len(cards):
                    return tuple(at)
                cell, card = (line, place) if axis else (place, line), cards[len(at)]
                wanted = parted | {cut for cut, _ in _clashes(at, cell, card)}
                if not self._has_room(wanted):
                    break
                at[cell], parted = card, wanted
        return tuple(at)

    def _width(self, axis: int, cuts: set[_Cut]) -> float:
        """Find the width of each gap on an axis. The outer edges keep as much bleed as the inner ones get."""
        count, spare = sum(cut[0] == axis for cut in cuts), self._spare[axis]
        if not count:
            return 2 * BLEED
        widest = min(2 * BLEED, spare / (count + 1), (spare - 2 * self._kept[axis]) / count)
        if axis != self._roomier:
            return widest
        # Gaps narrow to keep the label clear, but are never given up for it.
        return min(widest, max(NARROWEST_GAP, (spare - 2 * (LABEL_ROOM + LABEL_CLEARANCE)) / count))

    def _has_room(self, cuts: set[_Cut]) -> bool:
        return all(self._width(axis, cuts) >= NARROWEST_GAP for axis in (0, 1))

    def _gaps(self, axis: int, cuts: set[_Cut]) -> tuple[float, ...]:
        width = self._width(axis, cuts)
        return tuple(width if (axis, index) in cuts else 0 for index in range(self._counts[axis]))


def _clashes(at: dict[Cell, Edges], cell: Cell, card: Edges) -> Iterator[tuple[_Cut, Cell]]:
    """Yield the neighbours to the left and above that differ from `card`, each with the cut between."""
    column, row = cell
    for axis, neighbour in enumerate(((column - 1, row), (column, row - 1))):
        if neighbour in at and differ(at[neighbour], card, bool(axis)):
            yield (axis, cell[axis]), neighbour
