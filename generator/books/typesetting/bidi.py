"""Marks which way each part of a paragraph runs.

WeasyPrint orders text only within one element, so in Arabic it would print "Sea **Chest**" as "Chest Sea".
Here each run that goes against its surroundings gets an element of its own, which WeasyPrint does order.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.text.direction import first_strong, levels

_BACKWARD = re.compile("[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]")
# Emphasis can be cut in two where the direction changes. Other inline elements are placed whole.
_EMPHASIS = {"em", "strong", "s", "u", "b", "i", "code"}
_WHOLE = {"a", "span", "dfn", "small", "sub", "sup", "img", "{http://www.w3.org/2000/svg}svg"}
_TURNS_BY_ITSELF = {"p", "h1", "h2", "h3", "h4", "h5", "h6"}
_COUNTS_AS = {0: "a", 1: "\u05d0", None: "\ufffc"}
_JOINER = "\u200d"
_ARABIC_LETTER = re.compile("[\u0620\u0622-\u064a\u066e-\u06d5]")
_NEVER_JOINS_THE_NEXT = re.compile(
    "[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf"
    "\u06d2\u06d3\u06d5]"
)


class _Piece(NamedTuple):
    """A character or a whole element, with the character that it counts as and the emphasis that it is in."""

    content: str | Element
    letter: str
    emphasis: tuple[Element, ...]
    level: int = 0


def mark_directions(root: Element, is_right_to_left: bool) -> None:
    if is_right_to_left or _BACKWARD.search("".join(root.itertext())):
        for body in root.iter("body"):
            _mark(body, int(is_right_to_left))


def _mark(element: Element, level: int) -> None:
    if not isinstance(element.tag, str) or element.tag.endswith(("svg", "style", "script")):
        return
    level = {"ltr": 0, "rtl": 1}.get(element.get("dir", ""), level)
    if element.tag in _TURNS_BY_ITSELF and not level and _own_level("".join(element.itertext()), level):
        element.set("dir", "rtl")
        level = 1
    pieces = list(_pieces(element, ()))
    element.text, element[:] = None, []
    for is_break, group in groupby(pieces, lambda piece: piece.letter == "\u2029"):
        line = list(group)
        if not is_break and any(isinstance(it.content, str) and it.content.strip() for it in line):
            # Line ends in HTML are spaces, and not the ends of paragraphs.
            text = re.sub("[\t\n]", " ", "".join(piece.letter for piece in line))
            found = levels(text, _own_level(text, level) if element.tag not in _WHOLE else level)
            # Left-to-right text within right-to-left text is a level deeper, not a level less.
            line = [it._replace(level=n + 2 * (n < level)) for it, n in zip(line, found, strict=True)]
        else:
            line = [piece._replace(level=level) for piece in line]
        _add(element, _joined(line), level)


def _own_level(text: str, around: int) -> int:
    """The direction of a paragraph: that of what is round it, unless its letters plainly say otherwise."""
    kinds = [unicodedata.bidirectional(each) for each in text]
    forward, backward = kinds.count("L"), kinds.count("R") + kinds.count("AL")
    if around and backward:
        return int(backward >= forward or first_strong(text) != 0)
    return int(backward > forward)


def _pieces(parent: Element, emphasis: tuple[Element, ...]) -> Iterator[_Piece]:
    yield from (_Piece(each, each, emphasis) for each in parent.text or "")
    for child in parent:
        tail, child.tail = child.tail or "", None
        if child.tag in _EMPHASIS:
            yield from _pieces(child, (*emphasis, child))
        elif child.tag in _WHOLE:
            # A cross-reference ends in a page number, which goes the way of the sentence.
            level = None if child.get("class") == "see" else first_strong("".join(child.itertext()))
            yield _Piece(child, _COUNTS_AS[level], emphasis)
        else:
            yield _Piece(child, "\u2029", emphasis)
        yield from (_Piece(each, each, emphasis) for each in tail)


def _joined(line: list[_Piece]) -> list[_Piece]:
    """Keep Arabic letters joined where emphasis starts or ends within a word."""
    joined, letter = line[:1], ""
    for before, piece in pairwise(line):
        letter = letter if unicodedata.combining(before.letter) else before.letter
        joins = _ARABIC_LETTER.match(letter) and not _NEVER_JOINS_THE_NEXT.match(letter)
        if before.emphasis != piece.emphasis and joins and _ARABIC_LETTER.match(piece.letter):
            joined += [before._replace(content=_JOINER), piece._replace(content=_JOINER)]
        joined.append(piece)
    return joined


def _add(parent: Element, pieces: list[_Piece], level: int) -> None:
    for is_deeper, group in groupby(pieces, lambda piece: piece.level > level):
        if is_deeper:
            _add(SubElement(parent, "text-part", dir=("rtl", "ltr")[level % 2]), list(group), level + 1)
        else:
            _add_emphasised(parent, list(group), 0)


def _add_emphasised(parent: Element, pieces: list[_Piece], depth: int) -> None:
    for outer, group in groupby(pieces, lambda piece: piece.emphasis[depth : depth + 1]):
        if outer:
            _add_emphasised(SubElement(parent, outer[0].tag, outer[0].attrib), list(group), depth + 1)
            continue
        for is_text, run in groupby(group, lambda piece: isinstance(piece.content, str)):
            if is_text:
                _add_text(parent, "".join(str(piece.content) for piece in run))
                continue
            for element, _, _, level in run:
                assert isinstance(element, Element)
                _mark(element, level % 2)
                parent.append(element)


def _add_text(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text
