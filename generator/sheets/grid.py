"""Cards of one size in rows and columns, so that every cut runs straight across the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.geometry import BLEED, Box, Size
from generator.sheets.pattern import SLACK, Pattern, SheetSide, Slot, block_origin


class CardGrid(NamedTuple):
    side: SheetSide
    cell: Size
    gap: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def pattern(self, cards: int) -> Pattern:
        """Place the first `cards` cells. A short sheet keeps the cuts of a full one, so they stack."""
        across, down = self.cell.width + self.gap, self.cell.height + self.gap
        block = Size(self.columns * across - self.gap, self.rows * down - self.gap)
        left, top = block_origin(self.side, block)
        slots = []
        for index in range(cards):
            row, column = divmod(index, self.columns)
            trim = Box(left + column * across, top + row * down, *self.cell)
            has_next = column + 1 < self.columns and index + 1 < cards
            neighbours = (column > 0, row > 0, has_next, index + self.columns < cards)
            west, north, east, south = (self.gap / 2 if neighbour else BLEED for neighbour in neighbours)
            shown = Box(trim.x - west, trim.y - north, trim.width + west + east, trim.height + north + south)
            slots.append(Slot(trim, shown))
        return Pattern(self.side, tuple(slots), has_crop_marks=True)


def best_grid(sides: Sequence[SheetSide], size: Size, gap: float) -> CardGrid:
    """Choose the grid that holds the most; of equals, the first side's, with upright cards."""

    def count(room: float, length: float) -> int:
        return max(0, int((room + gap + SLACK) // (length + gap)))

    grids = (
        CardGrid(side, cell, gap, count(side.area.width, cell.width), count(side.area.height, cell.height))
        for side in sides
        for cell in (size, size.turned())
    )
    return max(grids, key=lambda grid: grid.capacity)
