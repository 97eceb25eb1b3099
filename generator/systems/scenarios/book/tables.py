"""The table of coin sets, and any other table as HTML."""

from dataclasses import replace

from markupsafe import Markup

from generator.books.html.writer import BookWriter
from generator.diagnostics import Span
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.pages.page import PageTable, PageTableRow
from generator.text.markup import escape

_ROWS_KEPT_TOGETHER = 20


def coin_table(book: BookWriter, span: Span) -> Markup:
    """How many of each value every set holds."""
    sets, word = content_of(book.game).coin_sets, book.resources.word
    values = sorted({value for each in sets for value, count in each.coins.items() if count})
    uniques = [word("Uniques")] if any(each.uniques for each in sets) else []
    rows = [
        PageTableRow(
            (
                each.title,
                *(str(each.coins.get(value) or "–") for value in values),
                *(escape(", ".join(each.uniques)) or "–" for _ in uniques),
                str(each.count),
                str(each.gold),
            ),
            each.origin == "house",
        )
        for each in sets
    ]
    head = (word("Coin set"), *(f"{value}s" for value in values), *uniques, word("Coins"), word("Gold"))
    return grid_html(book, PageTable("", head, tuple(rows), span))


def grid_html(book: BookWriter, grid: PageTable) -> Markup:
    """Columns of figures are centred, and a row's house mark goes in the column with the most words."""
    widths = [max((len(row.cells[i]) for row in grid.rows), default=0) for i in range(len(grid.head))]
    kinds = ["short" if width <= 12 else "" for width in widths]
    starts = range(0, max(len(grid.rows), 1), _ROWS_KEPT_TOGETHER)
    parts = (
        replace(
            grid,
            name="" if start else grid.name,
            rows=grid.rows[start : start + _ROWS_KEPT_TOGETHER],
            note=grid.note if start == starts[-1] else "",
        )
        for start in starts
    )
    widest = widths.index(max(widths))
    return Markup().join(book.render("grid.html", grid=part, kinds=kinds, widest=widest) for part in parts)
