"""Divides a long text into parts, at the ends of paragraphs or sentences where it can."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.text import breaks, markup
from generator.text.house import with_corners
from generator.text.markup import Run

# The end of a line takes about as much room as this many characters.
_LINE_END = 15
_SENTENCE_END = re.compile(r"""(?:[.!?…؟।]["'”’»)\]]* +|[。！？][」』）]* *)$""")
_TYPED_END = re.compile(r"""[.!?…؟।]["'”’»)*_~]* +(?=\S)""")
_ABBREVIATION = re.compile(r"(?:\.[^\W\d]|\b(?:Mr|Mrs|Ms|Dr|St|No|vs|max|min))\. +$")
# No part is to have less than this of an even share.
_LEAST_SHARE = 0.5


class Break(IntEnum):
    """The kinds of place at which a text can be divided, from the best."""

    PARAGRAPH = 0
    SENTENCE = 1
    WORD = 2


class _Place(NamedTuple):
    # Roughly, the room that the text takes up to here.
    weight: int
    line: int
    # Among the line's printed characters, of which an icon is one.
    offset: int
    kind: Break


class DivisibleText:
    def __init__(self, text: str, language: str) -> None:
        # As corners, a house mark can open in one part and close in the next.
        text = with_corners(text)
        self._lines = text.strip().splitlines()
        paragraphs = iter(markup.parse(text))
        self._paragraphs = {index: next(paragraphs) for index, line in enumerate(self._lines) if line.strip()}
        self._places: list[_Place] = []
        weight, before = 0, ""
        for index, paragraph in self._paragraphs.items():
            said = "".join("a" if run.icon else run.text for run in paragraph.runs)
            if weight:
                self._places.append(_Place(weight, index, 0, _kind_before(paragraph, before, said)))
            for offset in breaks.line_breaks(said, language)[:-1]:
                if said[:offset].strip() and said[offset:].strip():
                    self._places.append(_Place(weight + offset, index, offset, _kind_of(said, offset)))
            weight, before = weight + len(said) + _LINE_END, said
        self._end = _Place(weight, len(self._lines), 0, Break.PARAGRAPH)

    def divisions(self, count: int) -> Iterator[list[str]]:
        """Yield ways to divide it into `count` parts of like length, from the best."""
        tried: list[list[_Place]] = []
        attempts = [(kind, 1.0) for kind in Break] + [(Break.WORD, 0.85), (Break.WORD, 1.15)] * (count == 2)
        for kind, bias in attempts:
            share = self._end.weight / count
            places = [place for place in self._places if place.kind <= kind]
            cuts = [_nearest(places, share * bias * number) for number in range(1, count) if places]
            ends = [_Place(0, 0, 0, kind), *cuts, self._end]
            least = 1 if kind == Break.WORD else share * _LEAST_SHARE
            if cuts and cuts not in tried and all(b.weight - a.weight >= least for a, b in pairwise(ends)):
                tried.append(cuts)
                yield [self._between(start, end) for start, end in pairwise(ends)]

    def _between(self, start: _Place, end: _Place) -> str:
        lines = []
        for index in range(start.line, end.line + bool(end.offset)):
            first = start.offset if index == start.line else 0
            last = end.offset if index == end.line else None
            lines.append(self._piece(index, first, last) if first or last else self._lines[index])
        return "\n".join(lines).strip("\n")

    def _piece(self, index: int, first: int, last: int | None) -> str:
        """Write part of a line afresh, so that its emphasis is closed at one end and opened at the other."""
        paragraph = self._paragraphs[index]
        lengths = [1 if run.icon else len(run.text) for run in paragraph.runs]
        last, runs = last or sum(lengths), list[Run]()
        for run, (start, end) in zip(paragraph.runs, pairwise(accumulate(lengths, initial=0)), strict=True):
            if start < last and first < end:
                runs.append(
                    run if run.icon else run._replace(text=run.text[max(first - start, 0) : last - start])
                )
        if paragraph.marker and not first:
            marker = paragraph.marker.replace("◦", "•")
            return f"{'  ' * paragraph.depth}{marker} {markup.written(runs)}"
        return markup.as_no_item(markup.written(runs))


def sentences(text: str) -> list[str]:
    """Split text as typed after each line, and after each sentence that ends outside any emphasis."""
    parts = []
    for line in text.splitlines(keepends=True):
        start = 0
        for found in _TYPED_END.finditer(line):
            head, tail = line[start : found.end()], line[found.end() :]
            goes_on = _goes_on(head.replace("*", ""), tail) or head.strip(" .").isdigit()
            if not goes_on and _styled(head) + _styled(tail) == _styled(head + tail):
                parts.append(head)
                start = found.end()
        parts.append(line[start:])
    return parts


def _styled(line: str) -> list[tuple[object, ...]]:
    return [(character, *run[1:]) for run in markup.parse_line(line) for character in run.text]


def _goes_on(before: str, after: str) -> bool:
    """Whether a full stop ends no sentence. What follows in brackets belongs to the sentence before it."""
    return after[0].islower() or after[0] == "(" or bool(_ABBREVIATION.search(before[-12:]))


def _nearest(places: list[_Place], weight: float) -> _Place:
    return min(places, key=lambda place: abs(place.weight - weight))


def _kind_before(paragraph: markup.Paragraph, before: str, said: str) -> Break:
    # A line that leads in to others, as "Choose one:" does, stays with them.
    if before.rstrip().endswith(":"):
        return Break.WORD
    if paragraph.marker or paragraph.after_blank_line or _SENTENCE_END.search(f"{before[-12:]} "):
        return Break.PARAGRAPH
    # The line may have been ended by hand, in the middle of a sentence.
    return Break.WORD if said[:1].islower() else Break.SENTENCE


def _kind_of(said: str, offset: int) -> Break:
    before = said[max(offset - 12, 0) : offset]
    ends = _SENTENCE_END.search(before) and not _goes_on(before, said[offset])
    return Break.SENTENCE if ends else Break.WORD
