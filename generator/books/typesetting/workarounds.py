"""Works round gaps in WeasyPrint. This is the only file that uses its private attributes."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, fromstring

import pyphen
from weasyprint.draw import text as drawing
from weasyprint.formatting_structure import boxes
from weasyprint.images import SVGImage
from weasyprint.matrix import Matrix
from weasyprint.text.ffi import pango
from weasyprint.urls import URLFetcher

_PROSE = {"p", "li", "td", "figcaption", "h1", "h2", "h3"}
_MARKED = {"em", "strong", "s", "u", "a", "code", "pre", "span", "th", "h4", "h5", "h6", "text-part"}
_SHORTEST_LINE = 15
_SLANT, _DRAW_FIRST_LINE = 0.2, drawing.draw_first_line
_TRANSFORM = boxes.transform
_LONGEST_RUN = 1500
# Up to the last space or, with none, up to a letter, so that no accent is parted from its own.
_PART = re.compile(r".{1,500}(?:\Z|[ \n](?=\S))|.{1,500}(?=[^\W_])|.{1,500}", re.DOTALL)


class BareFetcher(URLFetcher):  # type: ignore[misc]
    """A base for fetchers that handle no real protocol. A failed fetch is logged, and layout goes on."""

    def __init__(self) -> None:
        # URLFetcher is not set up, since all that it would add is handlers for real protocols.
        self._fail_on_errors = False


def pango_version() -> int:
    return int(pango.pango_version())


def page_boxes(document: Any) -> list[Any]:
    """The tree of laid-out boxes of each page."""
    return [page._page_box for page in document.pages]


def unwrapped(box: Any) -> Any:
    """The box without the wrapper that WeasyPrint puts round one placed by its own coordinates."""
    return getattr(box, "_box", box)


def split_text(root: Element, parts: Callable[[str], list[str]]) -> None:
    """Put each of the `parts` of a run of text in an element of its own. With no parts, it stays whole."""

    def elements(text: str | None) -> list[Element]:
        made = []
        for part in filter(None, parts(text or "")):
            made.append(Element("text-part"))
            made[-1].text = part
        return made

    for parent in [each for each in root.iter() if each.tag in _PROSE | _MARKED]:
        for index, child in reversed(list(enumerate(parent, 1))):
            if made := elements(child.tail):
                parent[index:index], child.tail = made, None
        if made := elements(parent.text):
            parent[:0], parent.text = made, None


def split_long_text(root: Element) -> None:
    """Put each very long run of text into several elements.

    WeasyPrint may measure all that is left of a run for each of its lines, which takes minutes and gigabytes.
    """

    def parts(text: str) -> list[str]:
        found = _PART.findall(text) if len(text) > _LONGEST_RUN else []
        return [part if " " in part or "\n" in part else f"{part}\u200b" for part in found]

    split_text(root, parts)


def detach_last_spaces(root: Element) -> None:
    """Move the last space of each long run of text into a span of its own.

    WeasyPrint leaves one word alone on a line when a run fits exactly but for its last space.
    """

    def trimmed(text: str | None) -> str | None:
        is_long = text is not None and len(text.strip()) > _SHORTEST_LINE
        return text.rstrip(" \n") if text and is_long and text.endswith((" ", "\n")) else None

    for parent in [each for each in root.iter() if each.tag in _PROSE]:
        for index, child in reversed(list(enumerate(parent, 1))):
            if text := trimmed(child.tail):
                child.tail = text
                parent.insert(index, fromstring("<span> </span>"))
        if text := trimmed(parent.text):
            parent.text = text
            parent.insert(0, fromstring("<span> </span>"))


def colour_icons(pages: list[Any]) -> None:
    """Give each inline SVG the colour of the text round it, as a browser does and WeasyPrint does not."""
    for page in pages:
        for box in page.descendants(placeholders=True):
            if isinstance(getattr(box, "replacement", None), SVGImage):
                red, green, blue = (round(part * 255) for part in box.style["color"].to("srgb").coordinates)
                box.replacement._svg.tree.attrib["color"] = f"rgb({red}, {green}, {blue})"


def use_capitals(capitals: dict[int, str]) -> None:
    """Have `text-transform: uppercase` take these capitals, in place of the usual ones."""

    def transform(way: str, text: str, language: str) -> Any:
        return _TRANSFORM(way, text.translate(capitals) if way == "uppercase" else text, language)

    boxes.transform = transform


def remember_dictionaries() -> None:
    """Find each language's hyphenation once. WeasyPrint asks for every line, and each time all are listed."""
    pyphen.language_fallback = lru_cache(maxsize=16)(pyphen.language_fallback)


def slant(text_box: Any) -> None:
    """Have this text drawn at a slant."""
    text_box.is_slanted = True
    drawing.draw_first_line = _draw_with_slant


def _draw_with_slant(stream: Any, text_box: Any, overflow: Any, ellipsis: Any, matrix: Any) -> Any:
    if getattr(text_box, "is_slanted", False):
        matrix = Matrix(c=_SLANT) @ matrix
    return _DRAW_FIRST_LINE(stream, text_box, overflow, ellipsis, matrix)
