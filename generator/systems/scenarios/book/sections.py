"""A scenario's pages, for the booklet and for its handout."""

from functools import cached_property, partial

from markupsafe import Markup

from generator.assets.colors import parse_color
from generator.books.html.inline import plain
from generator.books.html.pictures import BookPicture
from generator.books.html.style import standing_out
from generator.books.html.writer import BookWriter
from generator.diagnostics import BadValue, Mistake, Span, did_you_mean, listed
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.seating import table_counts
from generator.systems.scenarios.book.charts import PageCharts, chart_picture
from generator.systems.scenarios.book.tables import table_html
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.assembly import scenario_pages
from generator.systems.scenarios.pages.page import ScenarioPage


def find_scenario(game: Game, wanted: object) -> Scenario:
    typed = wanted.id if isinstance(wanted, Scenario) else str(wanted)
    if found := next((each for each in content_of(game).scenarios if typed in (each.id, each.name)), None):
        return found
    hint = did_you_mean(typed, [scenario.id for scenario in content_of(game).scenarios])
    raise Mistake("unknown-scenario", f"There is no scenario '{typed[:80]}'.", hint)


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

    def place(self, span: Span, scenario: object) -> Markup:
        found = find_scenario(self._book.game, scenario)
        if found.id in self._placed:
            hint = f"Refer to it with [](#{found.id})."
            raise Mistake("duplicate-id", f"'{found.name}' is in the booklet already.", hint)
        self._placed.add(found.id)
        page = self._shared.pages.get(found.id)
        return self.section(page, self._book.text_width) if page else Markup()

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
        return chart_picture(self._book, scenario, [counts.get(str(players), page.map_players)], width)

    def section(self, page: ScenarioPage, column: float) -> Markup:
        """Write a scenario's page as HTML. `column` is the width of a column of its text."""
        book, title = self._book, plain(page.name)
        charts = PageCharts(book, page)
        html = book.render(
            "scenario.html",
            s=page,
            id=book.outline.heading(1, title, page.id),
            title=title,
            band=self._band_color(page),
            map=charts.main(column),
            wide_map=charts.is_wide,
            other_maps=charts.small_rows() if column < book.text_width else [],
            grid=partial(table_html, book),
        )
        return html + charts.others()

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
