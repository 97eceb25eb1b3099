"""Finds the largest type in which a handout fits its pages."""

import math
from collections.abc import Callable
from typing import Any

from generator.books.typesetting.columns import Columns, with_class
from generator.books.typesetting.job import Finding, TypesetJob
from generator.books.typesetting.workarounds import page_boxes
from generator.diagnostics import plural

LARGEST_TYPE = 10.5
SMALLEST_TYPE = 8.0
# One more page, where the handout allows it, is better than type smaller than this.
_COMFORTABLE_TYPE = 9.5
# How much of a page it is worth to keep numbered steps in one column.
_UNEVEN = 0.09


def _size_to_fit(size: float, fill: float) -> float:
    """Estimate the type size that fits. Text grows by the square of its size, but a picture does not."""
    return math.floor(4 * size / math.pow(fill, 0.6)) / 4


def fit(
    lay_out: Callable[[float], Any], job: TypesetJob, fetch_image: Callable[..., Any]
) -> tuple[Any, list[Finding]]:
    """Call `lay_out` with smaller and smaller type until the text fits, and return that document."""
    size, most_pages = LARGEST_TYPE, job.most_pages or 1
    while True:
        document = lay_out(size)
        boxes = page_boxes(document)
        holder = next(with_class(boxes[0], "columns"), None)
        if holder is None:
            # A game's own template, which flows from page to page as any HTML does.
            fill = 1.1 if len(boxes) > most_pages else 1.0
        else:
            columns = Columns(holder, boxes)
            sizes = ((n, _size_to_fit(size, columns.fill(n))) for n in range(1, most_pages))
            pages = next((n for n, fitting in sizes if fitting >= _COMFORTABLE_TYPE), most_pages)
            fill = columns.fill(pages)
            if fill <= 1:
                tidier = Columns(holder, boxes, whole_lists=True)
                is_worth_it = pages == 1 and tidier.fill(1) <= min(1, fill + _UNEVEN)
                (tidier if is_worth_it else columns).place(pages, fetch_image)
                del document.pages[pages:]
        if fill <= 1:
            return document, []
        if size <= SMALLEST_TYPE:
            return None, [_too_long(job.name, most_pages, fill if holder else None)]
        size = max(min(_size_to_fit(size, fill), size - 0.25), SMALLEST_TYPE)


def _too_long(name: str, pages: int, fill: float | None) -> Finding:
    excess = f": it needs {math.ceil(100 * fill - 100)}% more room" if fill else ""
    message = (
        f"The handout '{name}' does not fit on {plural(pages, 'page')}, "
        f"even in {SMALLEST_TYPE:g} pt type{excess}."
    )
    hint = f"Shorten it, or give it `pages: {pages + 1}`. No one rule may be longer than a column."
    return Finding("handout-overflow", message, hint)
