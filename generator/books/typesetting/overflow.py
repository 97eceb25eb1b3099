"""Finds text and pictures that run off a page or overlap. WeasyPrint reports neither."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes

from generator.books.typesetting.job import Finding
from generator.books.typesetting.workarounds import unwrapped
from generator.geometry import Box

_PIXELS_PER_MM = 96 / 25.4
# Italics and hanging marks lean a little into the margin, and do no harm there.
_SLACK = 2 * _PIXELS_PER_MM


def _contents(
    box: Any, at: str | None = None, only_in_flow: bool = False
) -> Iterator[tuple[Any, str | None]]:
    """Each piece of text and each picture, with the `data-at` of the nearest element that has one."""
    if isinstance(box, boxes.MarginBox) or (only_in_flow and box.style["position"] != "static"):
        return
    box = unwrapped(box)
    if box.element is not None:
        at = box.element.get("data-at", at)
    if isinstance(box, boxes.ReplacedBox) or (isinstance(box, boxes.TextBox) and box.text.strip()):
        yield box, at
    for child in getattr(box, "children", ()):
        yield from _contents(child, at, only_in_flow)


def overflows(pages: list[Any]) -> Iterator[Finding]:
    """Find the first thing to run off each page. What follows it is most often part of the same thing."""
    for number, page in enumerate(pages, 1):
        right = page.content_box_x() + page.width
        bottom = page.content_box_y() + page.height
        for box, at in _contents(page):
            across = box.position_x + box.margin_width() - right
            down = box.position_y + box.margin_height() - bottom
            if max(across, down) > _SLACK:
                edge = "side" if across > down else "foot"
                by = max(across, down) / _PIXELS_PER_MM
                message = f"{_name(box)} runs {by:.0f} mm past the {edge} of page {number}."
                hint = "Use fewer columns, shorter words or a smaller picture."
                yield Finding("book-overflow", message, hint, at)
                break


def overlaps(pages: list[Any]) -> Iterator[Finding]:
    """Find text printed over other text or a picture, as happens when a float goes wrong."""
    for number, page in enumerate(pages, 1):
        # Boxes are taller than their ink, and those of neighbouring lines may well touch.
        placed = [(box, at, _middle(box)) for box, at in _contents(page, only_in_flow=True)]
        placed.sort(key=lambda each: each[2].y)
        tops = [area.y for _, _, area in placed]
        for index, (box, at, area) in enumerate(placed):
            below = placed[index + 1 : bisect_left(tops, area.bottom)]
            if any(area.overlaps(place) for _, _, place in below):
                message = f"{_name(box)} and what follows it overlap on page {number}."
                hint = "Move a picture that stands at the side, or put {{ page_break() }} before it."
                yield Finding("book-overflow", message, hint, at, is_error=False)
                break


def _middle(box: Any) -> Box:
    area = Box(box.content_box_x(), box.content_box_y(), box.width, box.height)
    return area.inset(min(area.width, area.height, box.style["font_size"] * 1.5) * 0.3)


def _name(box: Any) -> str:
    return f"The text '{box.text.strip()[:40]}'" if isinstance(box, boxes.TextBox) else "A picture"


def split_covers(pages: list[Any]) -> Iterator[Finding]:
    for name, side in (("cover", "front"), ("back", "back")):
        taken = [page for page in pages if page.page_type.name == name]
        if len(taken) > 1:
            at = next((at for _, at in _contents(taken[0])), None)
            hint = "Shorten the title, the subtitle, or the text under `book` in game.yaml."
            yield Finding("book-overflow", f"The {side} cover's text does not fit on it.", hint, at)
