"""A sheet for each scenario and each combination."""

import re
from collections.abc import Iterator

from generator.assets.icons import CREDIT
from generator.books.html.draft import Draft
from generator.books.html.inline import plain
from generator.books.html.kit import Kit
from generator.books.html.manuscript import Manuscript
from generator.geometry import MM, Size
from generator.systems.scenarios.book.sections import ScenarioSections, SharedPages
from generator.systems.scenarios.pages.assembly import handout_pages
from generator.systems.scenarios.pages.page import ScenarioPage

_COLUMN_GAP = 7 * MM


def handout_drafts(kit: Kit, shared: SharedPages) -> Iterator[Draft]:
    taken = set()
    for page in handout_pages(kit.context, kit.context.options.players):
        stem = re.sub(r"[^\w+ -]", "_", page.id)
        if stem.casefold() in taken:
            message = f"Two handouts would both be written as '{stem}'."
            kit.report.error("duplicate-id", page.span, message, "Give this one another id.")
        taken.add(stem.casefold())
        yield _draft(kit, shared, page, f"handouts/{stem}")


def _draft(kit: Kit, shared: SharedPages, page: ScenarioPage, name: str) -> Draft:
    paper = kit.context.options.paper
    book = Manuscript(kit, Size(min(paper), max(paper)), page.span, page.scenario.item)
    body = ScenarioSections(book, shared).section(page, (book.text_width - _COLUMN_GAP) / 2)
    settings = kit.game.settings
    span = settings.at("credits", 0)
    credit = kit.context.view.resolve(settings.credits[0], span) if settings.credits else ""
    html = book.render(
        "handout.html",
        name=plain(page.name),
        title=kit.game.title,
        body=body,
        pages=page.pages,
        credit=book.inline.text(credit, span),
        icon_credit=CREDIT,
        has_house_rules='class="house"' in body,
    )
    return Draft(book, name, html, "handout.css", most_pages=page.pages)
