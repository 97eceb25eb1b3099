"""Works round gaps in WeasyPrint. This is the only file that uses its private attributes."""

from typing import Any
from xml.etree.ElementTree import Element, fromstring

from weasyprint.images import SVGImage
from weasyprint.urls import URLFetcher

_PROSE = {"p", "li", "td", "figcaption", "h1", "h2", "h3"}
_SHORTEST_LINE = 15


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
