"""Breaks words into lines in a box, at the largest size that fits."""

import math
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from operator import attrgetter
from typing import Any, NamedTuple

from generator.geometry import Box, Size
from generator.text import markup
from generator.text.words import Typeface, Word

_STEP = 0.25  # Points by which text shrinks.
_SLACK = 0.01
_PARAGRAPH_GAP = 0.45  # Of a line.
_DESCENT = 0.2  # Of the size.
_ALONG = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_advance = attrgetter("advance")


class Line(NamedTuple):
    x: float
    baseline: float
    width: float
    words: list[Word]


@dataclass(slots=True, eq=False)
class Block:
    """Text that has been set in a box."""

    typeface: Typeface
    size: float
    lines: list[Line]
    # The room that it was given, and the part that its letters take.
    box: Box
    ink: Box
    # How far it still runs over at its smallest size.
    excess: Size

    @property
    def plain(self) -> str:
        return " ".join("".join(word.text for word in line.words).strip() for line in self.lines)

    def line_boxes(self) -> list[Box]:
        rise = self.typeface.cut.font.cap_height * self.size
        return [Box(line.x, line.baseline - rise, line.width, rise) for line in self.lines]


class _MeasuredParagraph(NamedTuple):
    words: list[Word]
    # Where each word starts, in ems; and last, where the final one ends.
    starts: list[float]
    marker: list[Word]
    after_blank_line: bool


class _UnplacedLine(NamedTuple):
    """A line before it has a place: ems across, and lines down."""

    indent: float
    down: float
    width: float
    words: list[Word]


class _Broken(NamedTuple):
    rows: list[_UnplacedLine]
    widest: float
    depth: float


class MeasuredText:
    """Text in one style, measured once and then set in any box."""

    __slots__ = ("_broken", "_indent", "_line_height", "_paragraphs", "_spare", "_wraps", "typeface")

    def __init__(self, text: str, typeface: Typeface, style: Mapping[str, Any]) -> None:
        self.typeface, self._line_height, self._wraps = (
            typeface,
            style["line_height"],
            style.get("wrap", True),
        )
        uppercase, breaks_words = style.get("uppercase", False), style.get("break_words", False)
        # The room above the first line and below the last may be given up.
        self._spare = max(self._line_height - 1, 0)
        self._paragraphs = []
        self._indent = 0.0
        for runs, marker, after_blank_line in markup.parse(text):
            words = typeface.words(list(map(markup.breakable, runs)) if breaks_words else runs, uppercase)
            marks = typeface.words([markup.Run(marker + " ", bold=True)]) if marker else []
            if marks:
                self._indent = max(self._indent, sum(map(_advance, marks)) + 0.15)
            starts = list(accumulate(map(_advance, words), initial=0.0))
            self._paragraphs.append(_MeasuredParagraph(words, starts, marks, after_blank_line))
        self._broken: dict[tuple[float, bool], _Broken] = {}

    def _break(self, measure: float, is_evened: bool = False) -> _Broken:
        if (measure, is_evened) in self._broken:
            return self._broken[measure, is_evened]
        rows, down, widest = [], 0.0, 0.0
        for words, starts, marker, after_blank_line in self._paragraphs:
            down += _PARAGRAPH_GAP * after_blank_line
            indent = self._indent if marker else 0.0
            if marker:
                rows.append(_UnplacedLine(-1, down, marker[-1].width, marker))
            room = measure - indent if self._wraps else math.inf
            first = 0
            for end in (_even_ends if is_evened else _line_ends)(words, starts, room):
                width = starts[end - 1] - starts[first] + words[end - 1].width
                rows.append(_UnplacedLine(indent, down, width, words[first:end]))
                if indent + width > widest:
                    widest = indent + width
                first, down = end, down + 1
        broken = self._broken[measure, is_evened] = _Broken(rows, widest, down * self._line_height)
        return broken

    def extent(self, width: float, size: float) -> Size:
        """The room that it takes, at this size, in lines no longer than `width`."""
        _, widest, depth = self._break((width + _SLACK) / size)
        return Size(widest * size, depth * size)

    def _excess(self, box: Box, size: float) -> tuple[float, float]:
        _, widest, depth = self._break((box.width + _SLACK) / size)
        return widest * size - box.width - _SLACK, (depth - self._spare) * size - box.height - _SLACK

    def _shrunk(self, box: Box, size: float, least: float) -> float:
        too_large, fits = 0, int((size - least) / _STEP) + 1
        while fits - too_large > 1:
            middle = (fits + too_large) // 2
            if max(self._excess(box, size - middle * _STEP)) <= 0:
                fits = middle
            else:
                too_large = middle
        return max(size - fits * _STEP, least)

    def set(self, box: Box, size: float, least: float, align: str, valign: str) -> Block:
        excess = self._excess(box, size)
        if max(excess) > 0:
            size = self._shrunk(box, size, least)
            excess = self._excess(box, size)
        rows, widest, depth = self._break((box.width + _SLACK) / size)
        if align == "center" and len(rows) > 1:
            rows, widest, depth = self._break((box.width + _SLACK) / size, is_evened=True)
        leading, rise = self._line_height * size, self.typeface.cut.font.cap_height * size
        spare = box.height - depth * size
        # Capitals stand in the middle of their line, so that a lone number is truly centred.
        baseline = box.y + spare * (_ALONG[valign] if spare > 0 else 0.5) + (leading + rise) / 2
        along = _ALONG[align]
        list_left = box.x + (box.width - widest * size) * along
        lines = [
            Line(
                list_left + max(indent, 0) * size if indent else box.x + (box.width - width * size) * along,
                baseline + down * leading,
                width * size,
                words,
            )
            for indent, down, width, words in rows
        ]
        ink = Box(list_left, baseline - rise, widest * size, depth * size - leading + rise + _DESCENT * size)
        self._broken.clear()
        return Block(self.typeface, size, lines, box, ink, Size(*excess))


def _line_ends(words: list[Word], starts: list[float], measure: float) -> list[int]:
    if starts[-1] <= measure:
        return [len(words)] if words else []
    ends, end = [], 0
    while end < len(words):
        end = _line_end(words, starts, end, measure)
        ends.append(end)
    return ends


def _even_ends(words: list[Word], starts: list[float], measure: float) -> list[int]:
    """Break into as many lines, but of like length, so that centred text ends in no lone word."""
    ends = _line_ends(words, starts, measure)
    too_short = measure / 2
    for _ in range(5 if len(ends) > 1 else 0):
        tried = (too_short + measure) / 2
        if len(shorter := _line_ends(words, starts, tried)) == len(ends):
            ends, measure = shorter, tried
        else:
            too_short = tried
    return ends


def _line_end(words: list[Word], starts: list[float], first: int, measure: float) -> int:
    """One past the last word of the line that starts at `first`."""
    limit = starts[first] + measure
    end = min(bisect_right(starts, limit, first + 1), len(words))
    if starts[end - 1] + words[end - 1].width > limit:
        end -= 1
    if end == len(words):
        return end
    while end > first and not words[end - 1].may_end_line:
        end -= 1
    if end == first:  # Not even one word fits.
        end += 1
        while end < len(words) and not words[end - 1].may_end_line:
            end += 1
    # A space that follows bold text or an icon is a word of its own, and starts no line.
    while end < len(words) and words[end].text == " ":
        end += 1
    return end
