"""A chart's key: what it is for, its symbols and its scale. It goes beside the chart or flows beneath it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.geometry import Box, Size
from generator.geometry.outlines import rectangle
from generator.layout.sketch import Sketch

_LEFT_MIDDLE: dict[str, Any] = {"align": "left", "valign": "middle"}


class LegendEntry(NamedTuple):
    """A symbol, drawn in the box that it is given, and its words as inline Markdown."""

    words: str
    symbol: Callable[[Box], None] | None = None
    # In points, for a symbol that is not square.
    symbol_width: float = 0


class Legend:
    def __init__(self, sketch: Sketch, entries: list[LegendEntry], size: float) -> None:
        self.sketch, self.entries, self.size = sketch, entries, size
        self.line = size * 1.62
        self._words = {entry.words: sketch.text_width(entry.words, "body", size=size) for entry in entries}

    def _indent(self, entry: LegendEntry) -> float:
        return (entry.symbol_width or self.line) + self.size * 0.3 if entry.symbol else 0

    def _width(self, entry: LegendEntry) -> float:
        return self._indent(entry) + self._words[entry.words] + 1

    def as_column(self) -> Size:
        return Size(max(map(self._width, self.entries)), self.line * 1.15 * len(self.entries))

    def rows(self, width: float) -> list[list[LegendEntry]]:
        """Split the entries into as few rows as will hold them, about equally full."""
        fewest = self._filled(width)
        narrower = (self._filled(width * share / 10) for share in range(5, 10))
        return next((rows for rows in narrower if len(rows) == len(fewest)), fewest)

    def _filled(self, width: float) -> list[list[LegendEntry]]:
        rows: list[list[LegendEntry]] = []
        for entry in self.entries:
            if rows and self._row_width([*rows[-1], entry]) <= width:
                rows[-1].append(entry)
            else:
                rows.append([entry])
        return rows

    def _row_width(self, row: list[LegendEntry]) -> float:
        return sum(map(self._width, row)) + self.size * 0.9 * (len(row) - 1)

    def draw_column(self, box: Box) -> None:
        top = box.y + (box.height - self.as_column().height) / 2
        for index, entry in enumerate(self.entries):
            self._draw(entry, Box(box.x, top + index * self.line * 1.15, box.width, self.line))

    def draw_rows(self, box: Box) -> None:
        for index, row in enumerate(self.rows(box.width)):
            x = box.x + max(0, box.width - self._row_width(row)) / 2
            for entry in row:
                width = self._width(entry)
                self._draw(entry, Box(x, box.y + index * self.line, min(width, box.width), self.line))
                x += width + self.size * 0.9

    def _draw(self, entry: LegendEntry, box: Box) -> None:
        if entry.symbol:
            entry.symbol(box._replace(width=entry.symbol_width or self.line))
        if not entry.words:
            return
        indent, size = self._indent(entry), self.size
        rest = Box(box.x + indent, box.y, box.width - indent, box.height)
        self.sketch.text(entry.words, rest, "body", size=size, min_size=min(5, size), **_LEFT_MIDDLE)


def scale_bars(sketch: Sketch, lengths: dict[str, float], size: float) -> LegendEntry:
    """Make a bar for each measure, with its name after it. They are one entry, so that they stay together."""
    names = {name: sketch.text_width(name, "body", size=size) + size * 0.9 for name in lengths}

    def draw(box: Box) -> None:
        x, middle = box.x, box.centre[1]
        for name, length in lengths.items():
            sketch.shape(rectangle(Box(x, middle - size * 0.14, length, size * 0.28)), fill="ink")
            for end in (x, x + length - 0.4):
                sketch.shape(rectangle(Box(end, middle - size * 0.34, 0.4, size * 0.68)), fill="ink")
            words = Box(x + length + size * 0.3, box.y, names[name] - size * 0.3, box.height)
            sketch.text(name, words, "body", size=size, **_LEFT_MIDDLE)
            x += length + names[name]

    return LegendEntry("", draw, sum(lengths.values()) + sum(names.values()) - size * 0.6)
