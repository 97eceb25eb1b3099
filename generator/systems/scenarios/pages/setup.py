"""A scenario's set-up: one list of steps, some worked out from its data and some written."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.seating import side_points
from generator.systems.scenarios.arithmetic.step_order import Slot, ordered_steps
from generator.systems.scenarios.maps.names import capitalised
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario, Side
from generator.systems.scenarios.pages.coins import treasure_words
from generator.systems.scenarios.pages.layout import map_steps, table_sizes
from generator.systems.scenarios.pages.page import PageItem
from generator.systems.scenarios.pages.text import ScenarioText, by_players, is_english
from generator.text.house import marked, unmarked

_HEADINGS = {
    "table": "Table",
    "sides": "Sides",
    "map": "Map",
    "treasure": "Treasure",
    "fleets": "Forces",
    "first_player": "First player",
}
_FIGURE = re.compile(r"[0-9]+(?:\.[0-9]+)?")


def setup_steps(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[PageItem]:
    slots = ordered_steps(content_of(game).table.setup, scenario.setup)
    own = {slot: texts.item(slot.written[0]) for slot in slots if not slot.stage}
    generated = _generated(game, scenario, texts, [item.text for item in own.values()])
    for slot in slots:
        if not slot.stage:
            yield own[slot]
            continue
        heading = game.settings.book.words.get(_HEADINGS[slot.stage], _HEADINGS[slot.stage])
        items = [] if slot.is_replaced else generated.get(slot.stage, [])
        yield from _merged(slot, heading, items, texts)


def _merged(slot: Slot, heading: str, generated: list[PageItem], texts: ScenarioText) -> list[PageItem]:
    """Add what is written to the last of a step's generated parts, and give each part a heading."""
    items = list(generated)
    for written in texts.items(slot.written):
        last = items.pop() if items else replace(written, text="")
        text = f"{last.text} {marked(written.text, written.house)}".strip()
        items.append(PageItem(written.name or last.name, text, False, written.span))
    return [replace(item, name=item.name or heading) for item in items if item.text]


def _generated(
    game: Game, scenario: Scenario, texts: ScenarioText, written: list[str]
) -> dict[str, list[PageItem]]:
    steps = {"map": list(map_steps(game, scenario, list(texts.figures)))}
    if words := treasure_words(game, scenario, texts):
        steps["treasure"] = [PageItem("", words, False, scenario.at("treasure"))]
    # These three only put the page's own figures into English, so a page is whole without them.
    if not is_english(game):
        return steps
    names = [_side_name(side).lower() for side in scenario.sides]
    table, points = _table_words(game, scenario, texts), _points_words(scenario, texts)
    for stage, key, words, signs in (
        ("table", "map", table, ["table", *_FIGURE.findall(table)]),
        ("sides", "sides", _sides_words(scenario, texts), names),
        ("fleets", "points", points, ["points", *_FIGURE.findall(points)]),
    ):
        if words and not any(_has_all(text, signs) for text in written):
            steps[stage] = [PageItem("", words, False, scenario.at(key))]
    return steps


def _has_all(text: str, words: list[str]) -> bool:
    return all(re.search(rf"\b{re.escape(word)}\b", unmarked(text), re.IGNORECASE) for word in words)


def _table_words(game: Game, scenario: Scenario, texts: ScenarioText) -> str:
    sizes = {players: table_sizes(game, scenario, players) for players in texts.figures}
    areas = len(sizes[max(sizes)])
    if not areas:
        return ""
    is_alike = all(len(set(each)) == 1 for each in sizes.values())
    size = by_players({players: each[0] if is_alike else listed(each) for players, each in sizes.items()})
    if areas == 1:
        return f"Clear a space of {size}."
    return f"Clear {areas} separate areas, {'each ' if is_alike else ''}of {size}."


def _side_name(side: Side) -> str:
    return side.name or capitalised(side.id.replace("_", " "))


def _sides_words(scenario: Scenario, texts: ScenarioText) -> str:
    if not scenario.sides:
        return ""
    sizes = [{names[side.id] for names in texts.figures.values()} for side in scenario.sides]
    if any(len(size) > 1 for size in sizes):
        return f"Split into {listed(map(_side_name, scenario.sides))}, as the table below shows."
    pairs = zip(scenario.sides, sizes, strict=True)
    return f"Split the players: {listed(f'{size.pop()} for {_side_name(side)}' for side, size in pairs)}."


def _points_words(scenario: Scenario, texts: ScenarioText) -> str:
    sentences = []
    if scenario.points is not None:
        points = {players: f"{names['points']} points" for players, names in texts.figures.items()}
        sentences.append(f"Each player builds with {by_players(points)}.")
    for side in (side for side in scenario.sides if side.points is not None):
        share = "in all" if side.shared else "each"
        points = {n: f"{side_points(scenario, n)[side.id]} points {share}" for n in texts.figures}
        sentences.append(f"{_side_name(side)}: {by_players(points)}.")
    return " ".join(sentences)
