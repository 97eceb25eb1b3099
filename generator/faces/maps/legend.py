"""A chart's key: what it is for, its symbols and its scale. It goes beside the chart or flows beneath it."""

from collections.abc import Callable
from typing import NamedTuple

from generator.faces.sketch import Sketch
from generator.geometry import Box, Size
from generator.theme.outlines import rectangle


class Entry(NamedTuple):
    """A symbol, drawn in the box that it is given, and its words as inline Markdown."""

    words: str
    symbol: Callable[[Box], None] | None = None
    # In points, for a symbol that is not square.
    symbol_width: float = 0


class Legend:
    def __init__(self, sketch: Sketch, entries: list[Entry], size: float) -> None:
        self.sketch, self.entries, self.size = sketch, entries, size
        self.line = size * 1.62

    def _indent(self, entry: Entry) -> float:
        return (entry.symbol_width or self.line) + self.size * 0.3 if entry.symbol else 0

    def _width(self, entry: Entry) -> float:
        return self._indent(entry) + self.sketch.text_width(entry.words, "body", size=self.size) + 1

    def as_column(self) -> Size:
        return Size(max(map(self._width, self.entries)), self.line * 1.15 * len(self.entries))

    def rows(self, width: float) -> list[list[Entry]]:
        rows: list[list[Entry]] = []
        for entry in self.entries:
            if rows and self._row_width([*rows[-1], entry]) <= width:
                rows[-1].append(entry)
            else:
                rows.append([entry])
        return rows

    def _row_width(self, row: list[Entry]) -> float:
        return sum(map(self._width, row)) + self.size * 0.9 * (len(row) - 1)

    def draw_column(self, box: Box) -> None:
        top = box.y + (box.height - self.as_column().height) / 2
        for index, entry in enumerate(self.entries):
            self._draw(entry, Box(box.x, top + index * self.line * 1.15, box.width, self.line))

    def draw_rows(self, box: Box) -> None:
        for index, row in enumerate(self.rows(box.width)):
            x = box.x + max(0, box.width - self._row_width(row)) / 2
            for entry in row:
                self._draw(
                    entry, Box(x, box.y + index * self.line, min(self._width(entry), box.width), self.line)
                )
                x += self._width(entry) + self.size * 0.9

    def _draw(self, entry: Entry, box: Box) -> None:
        if entry.symbol:
            entry.symbol(box._replace(width=entry.symbol_width or self.line))
        indent = self._indent(entry)
        words = Box(box.x + indent, box.y, box.width - indent, box.height)
        self.sketch.text(
            entry.words,
            words,
            "body",
            size=self.size,
            min_size=min(5, self.size),
            align="left",
            valign="middle",
        )


def scale_bar(sketch: Sketch, words: str, length: float, size: float) -> Entry:
    def draw(box: Box) -> None:
        bar = Box(box.x, box.centre[1] - size * 0.16, length, size * 0.32)
        sketch.shape(rectangle(bar), fill="ink")
        for x in (bar.x, bar.right - 0.4):
            sketch.shape(rectangle(Box(x, bar.y - size * 0.18, 0.4, size * 0.68)), fill="ink")

    return Entry(words, draw, length)
