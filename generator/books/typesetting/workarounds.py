"""Works round gaps in WeasyPrint. This is the only file that uses its private attributes."""

import re
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from weasyprint.images import SVGImage
from weasyprint.urls import URLFetcher

_PROSE = {"p", "li", "td", "figcaption", "h1", "h2", "h3"}
_MARKED = {"em", "strong", "s", "u", "a", "code", "pre", "span", "th", "h4", "h5", "h6"}
_SHORTEST_LINE = 15
_LONGEST_RUN = 1500
# Up to the last space or, with none, up to a letter, so that no accent is parted from its own.
_PART = re.compile(r".{1,500}(?:\Z|[ \n](?=\S))|.{1,500}(?=[^\W_])|.{1,500}", re.DOTALL)


class BareFetcher(URLFetcher):  # type: ignore[misc]
    """A base for fetchers that handle no real protocol. A failed fetch is logged, and layout goes on."""

    def __init__(self) -> None:
        # URLFetcher is not set up, since all that it would add is handlers for real protocols.
        self._fail_on_errors = False


def page_boxes(document: Any) -> list[Any]:
    """The tree of laid-out boxes of each page."""
    return [page._page_box for page in document.pages]


def unwrapped(box: Any) -> Any:
    """The box without the wrapper that WeasyPrint puts round one placed by its own coordinates."""
    return getattr(box, "_box", box)


def split_long_text(root: Element) -> None:
    """Put each very long run of text into several elements.

    WeasyPrint may measure all that is left of a run for each of its lines, which takes minutes and gigabytes.
    """

    def parts(text: str) -> list[Element]:
        made = []
        for part in _PART.findall(text):
            made.append(Element("text-part"))
            made[-1].text = part if " " in part or "\n" in part else f"{part}\u200b"
        return made

    for parent in [each for each in root.iter() if each.tag in _PROSE | _MARKED]:
        for index, child in reversed(list(enumerate(parent, 1))):
            if child.tail and len(child.tail) > _LONGEST_RUN:
                parent[index:index], child.tail = parts(child.tail), None
        if parent.text and len(parent.text) > _LONGEST_RUN:
            parent[:0], parent.text = parts(parent.text), None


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
