"""Where a value was written."""

from collections.abc import Mapping
from typing import NamedTuple


class Span(NamedTuple):
    """A stretch of one line, counted from 1. In a workbook the line is the row."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 0
    sheet: str | None = None
    # In any table, the cell's name in a spreadsheet program, as in C7.
    cell: str = ""
    # How many further lines a text runs over.
    more_lines: int = 0


class Source:
    """The span of a value, of the key that names it, and of the values inside it."""

    __slots__ = ("children", "key", "span")

    def __init__(
        self, span: Span, children: Mapping[str | int, "Source"] | None = None, key: Span | None = None
    ) -> None:
        self.span = span
        self.children = children or {}
        self.key = key or span

    def child(self, step: str | int) -> "Source | None":
        return self.children.get(step)

    def find(self, *path: str | int) -> "Source":
        """Follow `path` as far as it was written, so a default value is blamed on its parent."""
        source = self
        for step in path:
            child = source.child(step)
            if child is None:
                break
            source = child
        return source

    def at(self, *path: str | int) -> Span:
        return self.find(*path).span

    def key_at(self, *path: str | int) -> Span:
        return self.find(*path).key


NOWHERE = Source(Span(""))
