"""A scenario's pages, for the booklet and for its handout."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.assets.colors import parse_color
from generator.books.html.inline import plain
from generator.books.html.pictures import BookPicture
from generator.books.html.style import standing_out
from generator.books.html.writer import BookWriter
from generator.diagnostics import BadValue, Mistake, Span, did_you_mean, listed
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.model.translated import original
from generator.systems.scenarios.arithmetic.seating import table_counts
from generator.systems.scenarios.book.tables import table_html
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.assembly import scenario_pages
from generator.systems.scenarios.pages.page import ScenarioPage
from generator.systems.scenarios.wording import with_commas

# Charts are imported late, since a game may have coins and no scenarios.
if TYPE_CHECKING:
    from generator.systems.scenarios.book.charts import PageCharts


def find_scenario(game: Game, wanted: object) -> Scenario:
    typed = wanted.id if isinstance(wanted, Scenario) else str(wanted)
    if found := next(
        (each for each in content_of(game).scenarios if typed in (each.id, original(each.name))), None
    ):
        return found
    hint = did_you_mean(typed, [scenario.id for scenario in content_of(game).scenarios])
    raise Mistake("unknown-scenario", f"There is no scenario '{typed[:80]}'.", hint)


def _charts_id(page: ScenarioPage) -> str:
    return f"more-charts-{page.id}"


class SharedPages:
    """The pages that the booklet and the handouts share, each worked out only once."""

    def __init__(self, context: BuildContext) -> None:
        self._context = context

    @cached_property
    def pages(self) -> dict[str, ScenarioPage]:
        """Each scenario's page for every number of players, whatever `--players` says."""
        return {page.id: page for page in scenario_pages(self._context)}


class ScenarioSections:
    def __init__(self, book: BookWriter, shared: SharedPages) -> None:
        self._book, self._shared = book, shared
        self._placed: set[str] = set()
        # The charts that wait for `more_charts`, each with its scenario's page.
        self._put_off: list[tuple[ScenarioPage, PageCharts]] = []

    def place(self, span: Span, scenario: object, charts: object = None) -> Markup:
        """Write a scenario. Given `charts`, only so many follow its text, and the rest are put off."""
        if charts is not None and (type(charts) is not int or charts < 0):
            hint = "Say how many go under the scenario's text, as in charts=2."
            raise Mistake("bad-value", "`charts` must be a whole number, 0 or more.", hint)
        found = find_scenario(self._book.game, scenario)
        if found.id in self._placed:
            hint = f"Refer to it with [](#{found.id})."
            raise Mistake("duplicate-id", f"'{found.name}' is in the booklet already.", hint)
        self._placed.add(found.id)
        page = self._shared.pages.get(found.id)
        return self.section(page, self._book.text_width, charts, span) if page else Markup()

    def more_charts(self, span: Span) -> Markup:
        """Write the charts that the scenarios so far have put off."""
        # Short blocks first, so that they pair up on their pages.
        waiting, self._put_off = sorted(self._put_off, key=lambda each: each[1].other_count), []
        anchor = self._book.outline.anchor
        return Markup().join(
            charts.others(anchor(_charts_id(page), plain(page.name))) for page, charts in waiting
        )

    def index(self, span: Span) -> Markup:
        rows = [(page, self._book.outline.page_of(page.id)) for page in self._shared.pages.values()]
        return self._book.render("index.html", rows=rows)

    def map(self, scenario: Scenario, players: object, width: float) -> BookPicture | None:
        """Draw the scenario's map. None if the scenario has mistakes, which are reported where they are."""
        page = self._shared.pages.get(scenario.id)
        if page is None:
            return None
        if page.map_players is None:
            raise Mistake("bad-value", f"'{scenario.name}' has no map.", "Give it a `map` part.")
        counts = {str(count): count for count in table_counts(self._book.game, scenario)}
        if players is not None and str(players) not in counts:
            hint = f"Choose from {listed(counts, 'or')}."
            raise Mistake("player-range", f"'{scenario.name}' is not for {players} players.", hint)
        from generator.systems.scenarios.book.charts import chart_picture

        return chart_picture(self._book, scenario, [counts.get(str(players), page.map_players)], width)

    def section(
        self, page: ScenarioPage, column: float, kept: int | None = None, span: Span | None = None
    ) -> Markup:
        """Write a scenario's page as HTML. `column` is the width of a column of its text."""
        from generator.systems.scenarios.book.charts import PageCharts

        book, title = self._book, plain(page.name)
        charts, elsewhere = PageCharts(book, page), None
        if kept is not None and (rest := charts.split_off(kept)):
            self._put_off.append((page, rest))
            # A link, so that a booklet with no `more_charts` is refused and loses no chart.
            elsewhere = rest.other_players, book.outline.link(_charts_id(page), span or page.span)
        is_handout = column < book.text_width
        small = charts.small_rows() if is_handout or kept is not None else []
        under = book.render("small-charts.html", rows=small, elsewhere=elsewhere)
        html = book.render(
            "scenario.html",
            s=page,
            id=book.outline.heading(1, title, page.id),
            title=title,
            band=self._band_color(page),
            map=charts.main(column, is_compact=bool(small) and not is_handout),
            combines=with_commas(book.game.book_phrases, page.combines),
            wide_map=charts.is_wide,
            other_maps=under if is_handout and small else "",
            grid=partial(table_html, book),
        )
        if is_handout or kept is None:
            return html + charts.others()
        return html + (Markup() if small else charts.others()) + under

    def _band_color(self, page: ScenarioPage) -> str:
        context = self._book.context
        if not page.color or context.options.ink == "low":
            return ""
        try:
            color = parse_color(page.color, context.theme.base.palette)
        except BadValue as failure:
            self._book.report.add(failure.at(page.scenario.at("color")))
            return ""
        return str(standing_out(color, self._book.resources.colors["on_band"]))
