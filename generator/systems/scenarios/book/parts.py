"""What scenarios and coins add to the booklet."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from generator.books.html.figures import Figures, refuse_long_row
from generator.books.html.in_progress import BookInProgress
from generator.books.html.naming import length
from generator.books.html.parts import BookParts
from generator.books.html.pictures import BookPicture
from generator.books.html.resources import BookResources
from generator.books.html.writer import BookWriter
from generator.diagnostics import Diagnostic, Mistake, Span, did_you_mean, error
from generator.faces.component import Component
from generator.faces.face import Face
from generator.geometry import CARD_SIZES, parse_size
from generator.systems.scenarios.book.handouts import handout_books
from generator.systems.scenarios.book.sections import ScenarioSections, SharedPages, find_scenario
from generator.systems.scenarios.book.tables import coin_table
from generator.systems.scenarios.model.content import ScenarioContent, in_booklet_order
from generator.systems.scenarios.model.scenario import Scenario
from generator.templating.values import View


class ScenarioBookParts(BookParts):
    def __init__(self, content: ScenarioContent, resources: BookResources) -> None:
        self._content, self._resources, self._shared = content, resources, SharedPages(resources.context)
        # The item of each coin that rules.md pictures, and where.
        self._coins: list[tuple[str, Span]] = []

    def names(self, names: Mapping[str, object]) -> Mapping[str, object]:
        return {"scenarios": _ScenariosView(self._content.scenarios)}

    def directives(self, book: BookWriter, figures: Figures) -> Mapping[str, Callable[..., Markup]]:
        sections = ScenarioSections(book, self._shared)

        def coin(span: Span, *values: Any, caption: Any = "", width: Any = None, side: Any = "") -> Markup:
            refuse_long_row(values)
            faces = [self._coin(str(value), span) for value in values]
            pictures = [BookPicture(face, face.size.width * 0.75) for face in faces]
            return figures.row(span, pictures, caption, width, side)

        def solo_card(span: Span, scenario: Any, caption: Any = "", width: Any = None) -> Markup:
            faces = [self._solo_card(find_scenario(book.game, scenario), back) for back in (False, True)]
            pictures = [BookPicture(face, face.size.width) for face in faces]
            return figures.row(span, pictures, caption, width, "")

        def map_of(
            span: Span,
            scenario: Any,
            players: Any = None,
            caption: Any = "",
            width: Any = "100%",
            side: Any = "",
        ) -> Markup:
            wide = min(length(width, book.text_width), book.text_width)
            picture = sections.map(find_scenario(book.game, scenario), players, wide)
            return figures.row(span, [picture] if picture else [], caption, None, side)

        return {
            "coin": coin,
            "map": map_of,
            "solo_card": solo_card,
            "coin_table": partial(coin_table, book),
            "more_charts": sections.more_charts,
            "scenario": sections.place,
            "scenario_index": sections.index,
        }

    def handouts(self) -> Iterator[BookInProgress]:
        return handout_books(self._resources, self._shared)

    def cover_card(self, wanted: str) -> Face | None:
        return next((self._solo_card(each) for each in self._content.scenarios if each.id == wanted), None)

    def missing_pictures(self, components: Sequence[Component]) -> Iterator[Diagnostic]:
        coins = {each.item: _coin_name(each.item) for each in components if each.item.startswith("coins/")}
        for item, span in self._coins:
            if item not in coins:
                name = _coin_name(item)
                hint = did_you_mean(name, coins.values())
                yield error("bad-value", span, f"The game has no coin '{name}'.", hint)

    def excuses(self, found: Diagnostic) -> bool:
        return "scenarios" in self._content.damaged and found.code in ("unknown-scenario", "broken-link")

    def _solo_card(self, scenario: Scenario, back: bool = False) -> Face:
        if scenario.solo is None:
            raise Mistake("unknown-card", f"'{scenario.name}' has no solo card.", "Give it a `solo` part.")
        return self._resources.component_pictures.picture(scenario.item, CARD_SIZES["jumbo"], back)

    def _coin(self, value: str, span: Span) -> Face:
        """The picture of a coin: `3`, `eggs 3` for one of a stamped set, or a unique's name."""
        is_stamped = any(value == f"{one.id} {n}" for one in self._content.coin_sets for n in one.coins)
        item = f"coins/{value}" if value.isdecimal() or is_stamped else f"coins/unique {value}"
        self._coins.append((item, span))
        size = parse_size(self._content.coin_settings.size, CARD_SIZES)
        return self._resources.component_pictures.picture(item, size)


def _coin_name(item: str) -> str:
    return item.removeprefix("coins/").removeprefix("unique ")


class _ScenariosView(View):
    """The scenarios as rules.md sees them: by id, or in the booklet's order."""

    __slots__ = ("_by_id",)
    _code = "unknown-scenario"

    def __init__(self, scenarios: tuple[Scenario, ...]) -> None:
        self._by_id = {scenario.id: scenario for scenario in in_booklet_order(scenarios)}

    def __getitem__(self, name: str | int) -> Scenario:
        return list(self)[name] if isinstance(name, int) else self._by_id[name]

    def __iter__(self) -> Iterator[Scenario]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def _names(self) -> list[str]:
        return list(self._by_id)

    def _lacks(self, name: str) -> str:
        return f"There is no scenario '{name}'."
