"""Sets paragraphs in a box, at the largest size that fits."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import Mistake
from generator.geometry import Box, Size
from generator.text import breaks, lines, markup
from generator.text.paragraphs import MeasuredParagraph, measure_paragraphs
from generator.text.words import Typeface, Word

_STEP = 0.25  # Points by which text shrinks.
_SLACK = 0.01
_PARAGRAPH_GAP = 0.45  # Of a line.
_DESCENT = 0.2  # Of the size.
# Scripts that stack marks above and below their letters get this much more room between lines.
_TALL_SCRIPTS, _TALL_LEADING = "[\u0600-\u109f\u1780-\u17ff]", 1.22
_RUNNING_WORDS, _LARGE_TYPE = 4, 14
# Where spare room goes, for text that runs left to right and for text that runs right to left.
_ALONG = {
    "left": (0.0, 1.0),
    "justify": (0.0, 1.0),
    "center": (0.5, 0.5),
    "right": (1.0, 1.0),
    "end": (1.0, 0.0),
    "always-left": (0.0, 0.0),
}
_DOWN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


@dataclass(slots=True)
class Line:
    x: float
    baseline: float
    width: float
    # From left to right.
    words: list[Word]


@dataclass(slots=True, eq=False)
class Block:
    """Text that has been set in a box."""

    # Of each paragraph, in the order that they are read.
    words: list[list[Word]]
    doubtful_item: str
    typeface: Typeface
    size: float
    lines: list[Line]
    # The room that it was given, and the part that its letters take.
    box: Box
    ink: Box
    # How far it still runs over at its smallest size.
    excess: Size
    # Below `size` where a long word is set smaller.
    least_size: float
    # Whether its lines are closer than its capitals are high.
    has_crushed_lines: bool
    mistyped_span: Mistake | None = None

    @property
    def plain(self) -> str:
        return " ".join("".join([word.text for word in words]).strip() for words in self.words)

    def line_boxes(self) -> list[Box]:
        rise = self.typeface.cut.font.cap_height * self.size
        return [Box(line.x, line.baseline - rise, line.width, rise) for line in self.lines]


# Text in lines that have no place yet: each paragraph with the number of lines above it and its rows;
# then the width and the depth of the whole.
_Broken = tuple[list[tuple[MeasuredParagraph, float, list[lines.Row]]], float, float]


class MeasuredText:
    """Text in one style, measured once, when first needed, and then set in any box."""

    __slots__ = (
        "_broken",
        "_divide",
        "_line_height",
        "_mistyped_span",
        "_paragraphs",
        "_source",
        "_wraps",
        "doubtful_item",
        "typeface",
    )

    def __init__(
        self, text: str, typeface: Typeface, style: Mapping[str, Any], styled: markup.Styled | None = None
    ) -> None:
        """`styled` is the same text with its spans and keywords, if it may have any."""
        self.typeface, self._line_height, self._wraps = (
            typeface,
            style["line_height"],
            style.get("wrap", True),
        )
        self._source = text, style, styled
        self._paragraphs: list[MeasuredParagraph] | None = None
        if not text.isascii() and max(text) >= "\u0600" and re.search(_TALL_SCRIPTS, text):
            self._line_height *= _TALL_LEADING
        language, breaks_words = (
            typeface.phrases.hyphenation if style.get("hyphenate") else None,
            style.get("break_words", False),
        )
        if language:
            breaks.dictionary(language)  # A language without one is refused, however short the text.
        is_divisible = language or breaks_words or breaks.SOFT_HYPHEN in text
        self._divide = lines.Division(language, breaks_words) if is_divisible else None
        self._broken: dict[tuple[float, bool], _Broken] = {}

    def measure(self) -> list[MeasuredParagraph]:
        if self._paragraphs is None:
            text, style, styled = self._source
            parsed, self._mistyped_span = styled or (markup.parse(text), None)
            self._paragraphs = measure_paragraphs(parsed, self.typeface, style, text.isascii())
            self.doubtful_item = markup.doubtful_item(parsed) if len(parsed) > 1 else ""
        return self._paragraphs

    def _break(self, measure: float, is_evened: bool = False) -> _Broken:
        if known := self._broken.get((measure, is_evened)):
            return known
        found, down, widest = [], 0.0, 0.0
        for paragraph in self.measure():
            words, starts, indent = paragraph.words, paragraph.starts, paragraph.indent
            down += _PARAGRAPH_GAP * paragraph.after_blank_line
            room = measure - indent if self._wraps else math.inf
            rows = (lines.even_lines if is_evened else lines.break_lines)(words, starts, room, self._divide)
            found.append((paragraph, down, rows))
            down += len(rows)
            for width, _ in rows:
                if indent + width > widest:
                    widest = indent + width
        broken = self._broken[measure, is_evened] = (found, widest, down * self._line_height)
        return broken

    def extent(self, width: float, size: float) -> Size:
        """The room that it takes, at this size, in lines no longer than `width`."""
        _, widest, depth = self._break((width + _SLACK) / size)
        return Size(widest * size, depth * size)

    def _excess(
        self, broken: _Broken, box: Box, size: float, least_for_a_word: float | None
    ) -> tuple[float, float]:
        """How far it runs over. A word that is too long may be set smaller by itself, down to a size."""
        found, widest, depth = broken
        across = widest * size
        if least_for_a_word and widest > (box.width + _SLACK) / size:
            rows = ((paragraph.indent, width) for paragraph, _, own in found for width, _ in own)
            across = max(indent * size + width * least_for_a_word for indent, width in rows)
        # The room above the first line and below the last may be given up.
        height = (depth - max(self._line_height - 1, 0)) * size
        return across - box.width - _SLACK, height - box.height - _SLACK

    def _is_running_text(self, size: float) -> bool:
        """Whether it is no title, whose words look best at one size."""
        breaks_in = (word.may_end_line for paragraph in self.measure() for word in paragraph.words[:-1])
        fewest = _RUNNING_WORDS * (2 if size > _LARGE_TYPE else 1)
        return self._wraps and sum(breaks_in) + len(self.measure()) >= fewest

    def _shrunk(self, box: Box, size: float, least: float, least_for_a_word: float | None) -> float:
        too_large, fits = -1, int((size - least) / _STEP) + 1
        while fits - too_large > 1:
            middle = (fits + too_large) // 2
            tried = size - middle * _STEP
            broken = self._break((box.width + _SLACK) / tried)
            if max(self._excess(broken, box, tried, least_for_a_word)) <= 0:
                fits = middle
            else:
                too_large = middle
        return max(size - fits * _STEP, least)

    def set(self, box: Box, size: float, least: float, align: str, valign: str) -> Block:
        measure = (box.width + _SLACK) / size
        broken = self._break(measure)
        across, down = self._excess(broken, box, size, None)
        if across > 0 or down > 0:
            least_for_a_word = least if self._is_running_text(size) else None
            size = self._shrunk(box, size, least, least_for_a_word)
            measure = (box.width + _SLACK) / size
            broken = self._break(measure)
            across, down = self._excess(broken, box, size, least_for_a_word)
        found, widest, depth = broken
        if align == "center" and depth > self._line_height:
            found, widest, depth = self._break(measure, is_evened=True)
        self._broken.clear()
        # Text that overflows is an error, and is left as it is.
        longest = measure if across <= 0 else math.inf
        least_size = size * longest / widest if widest > longest else size
        widest = min(widest, longest)
        leading, rise = self._line_height * size, self.typeface.cut.font.cap_height * size
        spare = box.height - depth * size
        # Capitals stand in the middle of their line, so that a lone number is truly centred.
        top = box.y + spare * (_DOWN[valign] if spare > 0 else 0.5) + (leading + rise) / 2
        placed = []
        words = []
        for paragraph, above, rows in found:
            placed += _placed(
                paragraph, rows, box, size, widest, longest, align, top + above * leading, leading
            )
            words.append(paragraph.marker + paragraph.words if paragraph.marker else paragraph.words)
        left, right = _reach(placed) if placed else (box.x, box.x)
        ink = Box(left, top - rise, right - left, depth * size - leading + rise + _DESCENT * size)
        is_crushed = leading < rise and depth > self._line_height
        return Block(
            words,
            self.doubtful_item,
            self.typeface,
            size,
            placed,
            box,
            ink,
            Size(across, down),
            least_size,
            is_crushed,
            self._mistyped_span,
        )


def _reach(placed: list[Line]) -> tuple[float, float]:
    """How far the lines reach to the left and to the right."""
    left, right = math.inf, -math.inf
    for line in placed:
        if line.x < left:
            left = line.x
        if line.x + line.width > right:
            right = line.x + line.width
    return left, right


def _placed(
    paragraph: MeasuredParagraph,
    rows: list[lines.Row],
    box: Box,
    size: float,
    widest: float,
    longest: float,
    align: str,
    baseline: float,
    leading: float,
) -> list[Line]:
    """Give each row of a paragraph its place. A list is aligned as a whole, and its items with each other."""
    base, marker, indent = paragraph.base, paragraph.marker, paragraph.indent
    along, room = _ALONG[align][base or 0], longest - indent
    if base is None and not marker and align != "justify" and widest < longest:
        x, width = box.x, box.width
        return [
            Line(x + (width - ems * size) * along, baseline + index * leading, ems * size, words)
            for index, (ems, words) in enumerate(rows)
        ]
    list_left = box.x + (box.width - widest * size) * along

    def line(width: float, words: list[Word], baseline: float, indent: float) -> Line:
        x = box.x + (box.width - width * size) * along
        if marker:
            x = list_left + (widest - indent - width if base else indent) * size
        return Line(x, baseline, width * size, words if base is None else lines.in_visual_order(words))

    placed = []
    if marker:
        placed.append(
            line(lines.starts_of(marker)[-2] + marker[-1].width, marker, baseline, paragraph.marker_indent)
        )
    for index, (width, words) in enumerate(rows):
        if width > room:
            width, words = room, lines.scaled(words, room / width)
        elif align == "justify" and index < len(rows) - 1 and room < math.inf:
            width, words = lines.justified(words, width, room)
        placed.append(line(width, words, baseline + index * leading, indent))
    return placed
