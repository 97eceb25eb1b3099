"""Looks over laid-out pages, for all that can be told without painting them."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.assets.colors import Color
from generator.books.typesetting.job import Finding, PageText, TextRun
from generator.books.typesetting.missing_words import missing_words, unreadable_type
from generator.books.typesetting.overflow import off_the_paper, overflows, split_covers
from generator.books.typesetting.overlaps import overlaps
from generator.books.typesetting.placed import Placed


def faults(root: Any, pages: list[Any], contents: Sequence[Sequence[Placed]]) -> Iterator[Finding]:
    """Find what is wrong with the pages made from the HTML at `root`. `contents` is what each one holds."""
    yield from split_covers(pages)
    for number, (page, placed) in enumerate(zip(pages, contents, strict=True), 1):
        yield from list(overflows(page, number, placed)) or off_the_paper(page, number, placed)
        yield from unreadable_type(placed)
        yield from overlaps(number, placed)
    yield from missing_words(root, [each for placed in contents for each in placed])


def page_text(contents: Sequence[Placed]) -> PageText:
    """Say where a page's text is, so that it can be looked for in the painted page."""
    # What CSS writes and places by itself is an ornament or a watermark, and may be as faint as it likes.
    runs = [_run(each) for each in contents if each.is_text and (each.is_in_flow or not each.is_generated)]
    pictures = {
        each.box.element.get("src", "")
        for each in contents
        if not each.is_text and any(map(each.area.overlaps, (run.area for run in runs)))
    }
    return PageText(tuple(runs), frozenset(pictures))


def _run(placed: Placed) -> TextRun:
    color = placed.box.style["color"]
    is_rgb = color.space in ("srgb", "hsl", "hwb")
    ink = (
        Color(*color.to("srgb").coordinates)._replace(alpha=color.alpha * placed.opacity) if is_rgb else None
    )
    return TextRun(placed.box.text, placed.at, placed.area, placed.type_size, ink)
