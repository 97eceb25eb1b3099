"""Resolves the look-ups in a scenario's text, for the player counts that a page shows."""

from collections.abc import Iterable, Sequence

from generator.diagnostics import Span, listed
from generator.systems.scenarios.arithmetic.seating import figures
from generator.systems.scenarios.model.scenario import Passage, Scenario
from generator.systems.scenarios.pages.page import PageItem
from generator.templating.views import GameView


def spread(values: Iterable[int]) -> str:
    """One figure, or the least and the greatest."""
    ordered = sorted(values)
    return str(ordered[0]) if ordered[0] == ordered[-1] else f"{ordered[0]}–{ordered[-1]}"


def sentence(clauses: Sequence[str], lead: str) -> str:
    """Clauses that are lists themselves are kept apart by semicolons."""
    is_nested = any("," in clause or " and " in clause for clause in clauses)
    return f"{lead} {'; '.join(clauses) if is_nested else listed(clauses)}."


class ScenarioText:
    def __init__(self, view: GameView, scenario: Scenario, counts: Sequence[int], **more: str) -> None:
        self.view, self.scenario_item = view, scenario.item
        self.figures = {players: figures(scenario, players) for players in counts}
        rows = list(self.figures.values())
        self.own = (
            {name: spread(row[name] for row in rows) for name in rows[0]} | {"name": scenario.name} | more
        )
        self.said: dict[str, Span] = {}

    def say(self, text: str, span: Span) -> str:
        words = self.view.resolve(text, span, self.own, self.scenario_item) if "{{" in text else text
        self.said[words] = span
        return words

    def item(self, passage: Passage, name: str = "") -> PageItem:
        span = passage.at("text")
        name = self.say(passage.name, passage.at("name")) or name
        return PageItem(name, self.say(passage.text, span), passage.origin == "house", span)

    def items(self, passages: Iterable[Passage]) -> tuple[PageItem, ...]:
        return tuple(map(self.item, passages))
