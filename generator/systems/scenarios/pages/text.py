"""Resolves the look-ups in a scenario's text, for the player counts that a page shows."""

from collections.abc import Iterable, Mapping, Sequence

from generator.diagnostics import Span, listed
from generator.model.game import Game
from generator.model.record import Record
from generator.systems.scenarios.arithmetic.ranges import players_phrase, runs
from generator.systems.scenarios.arithmetic.seating import figures
from generator.systems.scenarios.model.passages import Passage
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.page import PageItem
from generator.templating.views import GameView


def spread(values: Iterable[int]) -> str:
    """Write values as one figure if all are equal, or else as the least and the greatest: "2–4"."""
    ordered = sorted(values)
    return str(ordered[0]) if ordered[0] == ordered[-1] else f"{ordered[0]}–{ordered[-1]}"


def is_english(game: Game) -> bool:
    return game.settings.book_language.partition("-")[0].lower() == "en"


def by_players(words: Mapping[int, str]) -> str:
    """Say what holds at each number of players: "3 ft for 2–4 players, or 4 ft for 5–6"."""
    counts: dict[str, list[int]] = {}
    for players, text in words.items():
        counts.setdefault(text, []).append(players)
    (first, its_counts), *others = counts.items()
    if not others:
        return first
    cases = [f"{first} for {players_phrase(its_counts)}"]
    cases += [f"{text} for {listed(runs(each))}" for text, each in others]
    return f"{', '.join(cases[:-1])}, or {cases[-1]}"


class ScenarioText:
    def __init__(self, view: GameView, scenario: Scenario, counts: Sequence[int], **more: str) -> None:
        self.view, self.scenario_item = view, scenario.item
        self.figures = {players: figures(scenario, players) for players in counts}
        rows = list(self.figures.values())
        spreads = {name: spread(row[name] for row in rows) for name in rows[0]}
        self.own = spreads | {"name": scenario.name} | more
        self.spans: dict[str, Span] = {}

    def resolve(self, text: str, span: Span) -> str:
        words = self.view.resolve(text, span, self.own, self.scenario_item) if "{{" in text else text
        self.spans[words] = span
        return words

    def field(self, record: Record, key: str) -> str:
        return self.resolve(getattr(record, key), record.at(key))

    def item(self, passage: Passage, name: str = "") -> PageItem:
        name = self.field(passage, "name") or name
        return PageItem(name, self.field(passage, "text"), passage.origin == "house", passage.at("text"))

    def items(self, passages: Iterable[Passage]) -> tuple[PageItem, ...]:
        return tuple(map(self.item, passages))
