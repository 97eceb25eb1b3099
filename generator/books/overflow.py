"""Finds what WeasyPrint would let run off a page without a word."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes

from generator.books.job import Finding, Job
from generator.diagnostics import plural

_PIXELS_PER_MM = 96 / 25.4
# Italics and hanging marks lean a little into the margin, and do no harm there.
_SLACK = 2 * _PIXELS_PER_MM


def _contents(box: Any, at: str | None = None) -> Iterator[tuple[Any, str | None]]:
    """Each piece of text and each picture, with the `data-at` of the nearest element that has one."""
    if isinstance(box, boxes.MarginBox):
        return
    if box.element is not None:
        at = box.element.get("data-at", at)
    if isinstance(box, boxes.ReplacedBox) or (isinstance(box, boxes.TextBox) and box.text.strip()):
        yield box, at
    for child in getattr(box, "children", ()):
        yield from _contents(child, at)


def overflows(pages: list[Any]) -> Iterator[Finding]:
    reported = set()
    for number, page in enumerate(pages, 1):
        right = page.content_box_x() + page.width
        bottom = page.content_box_y() + page.height
        for box, at in _contents(page):
            across = box.position_x + box.margin_width() - right
            down = box.position_y + box.margin_height() - bottom
            if max(across, down) > _SLACK and at not in reported:
                reported.add(at)
                what = f"'{box.text.strip()[:40]}'" if isinstance(box, boxes.TextBox) else "A picture"
                edge = "side" if across > down else "foot"
                by = max(across, down) / _PIXELS_PER_MM
                message = f"{what} runs {by:.0f} mm past the {edge} of page {number}."
                hint = "Use fewer columns, shorter words or a smaller picture."
                yield Finding("book-overflow", message, hint, at)


def split_covers(pages: list[Any]) -> Iterator[Finding]:
    for name, side in (("cover", "front"), ("back", "back")):
        taken = [page for page in pages if page.page_type.name == name]
        if len(taken) > 1:
            at = next((at for _, at in _contents(taken[0])), None)
            hint = "Shorten the title, the subtitle, or the text under `book` in game.yaml."
            yield Finding("book-overflow", f"The {side} cover's text does not fit on it.", hint, at)


def spill(pages: list[Any], job: Job) -> Finding:
    """What to say of a handout that needs more pages than it may have."""
    assert job.most_pages is not None
    extra = [(box, at) for page in pages[job.most_pages :] for box, at in _contents(page)]
    words = sum(len(box.text.split()) for box, _ in extra if isinstance(box, boxes.TextBox))
    message = (
        f"The handout does not fit on {plural(job.most_pages, 'page')} "
        f"even in {job.type_sizes[-1]:g} pt type: {plural(words, 'word')} left over."
    )
    hint = "Shorten it" + (", or give the scenario `pages: 2`." if job.most_pages == 1 else ".")
    return Finding("handout-overflow", message, hint)
