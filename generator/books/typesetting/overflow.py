"""Finds text and pictures that run off a page or overlap. WeasyPrint reports neither."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from generator.books.typesetting.job import Finding
from generator.books.typesetting.placed import Placed, placed_on
from generator.geometry import Box

_PIXELS_PER_MM = 96 / 25.4
# Italics and hanging marks lean a little into the margin, and do no harm there.
_SLACK = 2 * _PIXELS_PER_MM


def overflows(page: Any, number: int, contents: Sequence[Placed]) -> Iterator[Finding]:
    """Find the first thing to run into a margin. What follows it is most often part of the same thing."""
    right = page.content_box_x() + page.width
    bottom = page.content_box_y() + page.height
    for placed in (each for each in contents if not each.is_in_margin):
        box = placed.box
        across = box.position_x + box.margin_width() - right
        if box.style["direction"] == "rtl":
            across = max(across, page.content_box_x() - box.position_x)
        down = box.position_y + box.margin_height() - bottom
        if max(across, down) > _SLACK:
            edge = "side" if across > down else "foot"
            by = max(across, down) / _PIXELS_PER_MM
            message = f"{placed.name} runs {by:.0f} mm past the {edge} of page {number}."
            hint = "Use fewer columns, shorter words or a smaller picture."
            yield Finding("book-overflow", message, hint, placed.at)
            return


def off_the_paper(page: Any, number: int, contents: Sequence[Placed]) -> Iterator[Finding]:
    """Find text that CSS has moved past an edge of the paper."""
    paper = Box(0, 0, page.margin_width(), page.margin_height()).inset(-1)
    for placed in contents:
        if placed.is_text and not all(paper.holds(*corner) for corner in placed.area.corners()):
            message = f"{placed.name} is off the edge of page {number}."
            hint = "Look for a margin, position or transform in book/style.css that moves it."
            yield Finding("book-overflow", message, hint, placed.at, is_error=False, words=placed.box.text)


def overlaps(number: int, contents: Sequence[Placed]) -> Iterator[Finding]:
    """Find text printed over other text or a picture, as happens when a float goes wrong."""
    # A picture placed by its own coordinates is meant to lie under or over something.
    solid = [(_middle(each), each) for each in contents if _is_solid(each)]
    ordered = sorted(((each.matrix.bounds(middle), middle, each) for middle, each in solid), key=_top)
    tops = list(map(_top, ordered))
    for index, (area, middle, placed) in enumerate(ordered):
        for other_area, other_middle, other in ordered[index + 1 : bisect_left(tops, area.bottom)]:
            if area.overlaps(other_area) and _meet(placed, middle, other, other_middle):
                blamed = other if placed.at is None else placed
                message = f"{blamed.name} and what is next to it overlap on page {number}."
                hint = "Move a picture that stands at the side, or put {{ page_break() }} before it."
                yield Finding("book-overflow", message, hint, blamed.at, is_error=False)
                break


def _top(entry: tuple[Box, Box, Placed]) -> float:
    return entry[0].y


def _is_solid(placed: Placed) -> bool:
    if not placed.is_text:
        return placed.is_in_flow
    # A watermark may lie across the words.
    return placed.type_size > 0 and placed.opacity * placed.box.style["color"].alpha > 0.3


def _meet(one: Placed, middle: Box, other: Placed, other_middle: Box) -> bool:
    """Whether two boxes overlap as they really lie, which may be at an angle."""
    if not one.type_size or not other.type_size:
        return False
    return middle.overlaps(other.matrix.then(one.matrix.inverse()).bounds(other_middle)) and (
        other_middle.overlaps(one.matrix.then(other.matrix.inverse()).bounds(middle))
    )


def _middle(placed: Placed) -> Box:
    """Its body without the edges, at which neighbours may well touch."""
    body, size = placed.body, placed.box.style["font_size"]
    if not placed.is_text:
        return body.inset(min(body.width, body.height, size * 1.5) * 0.3)
    edge = min(body.width, size) * 0.3
    return Box(body.x + edge, body.y, body.width - 2 * edge, body.height)


def split_covers(pages: list[Any]) -> Iterator[Finding]:
    for name, side in (("cover", "front"), ("back", "back")):
        taken = [page for page in pages if page.page_type.name == name]
        if len(taken) > 1:
            at = next((each.at for each in placed_on(taken[0])), None)
            hint = "Shorten the title, the subtitle, or the text under `book` in game.yaml."
            yield Finding("book-overflow", f"The {side} cover's text does not fit on it.", hint, at)
