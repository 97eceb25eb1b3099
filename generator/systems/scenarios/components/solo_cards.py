"""A solo-play card for each scenario that has a `solo` part."""

from functools import partial
from typing import Any

from generator.faces.component import Component, Subject
from generator.faces.face import Drawing
from generator.geometry import CARD_SIZES
from generator.layout.context import BuildContext
from generator.model.kinds import SCENARIOS
from generator.model.record import Record
from generator.systems.scenarios.charts import map_face
from generator.systems.scenarios.charts.emblems import checked_color, checked_icon
from generator.systems.scenarios.model.scenario import Scenario, Solo
from generator.systems.scenarios.pages.assembly import sound_scenarios
from generator.systems.scenarios.pages.odds import result_words, row_words
from generator.systems.scenarios.pages.text import ScenarioText


def scenario_components(context: BuildContext) -> list[Component]:
    return [_card(context, scenario, scenario.solo) for scenario in sound_scenarios(context) if scenario.solo]


def _card(context: BuildContext, scenario: Scenario, solo: Solo) -> Component:
    gold = {} if solo.gold is None else {"gold": str(solo.gold)}
    wording = ScenarioText(context.view, scenario, [solo.seats], turns=str(solo.turns), **gold)
    names = {
        "scenario": {
            "name": wording.say(scenario.name, scenario.at("name")),
            "number": "" if scenario.number is None else scenario.number,
            "icon": checked_icon(context, scenario, scenario.item),
            "color": str(checked_color(context, scenario)),
        },
        "solo": _solo_names(context, scenario, solo, wording),
        "map": scenario.map and Drawing(partial(map_face, context, scenario, solo.seats, title="Solo")),
    }
    subject = Subject(f"{scenario.name} (solo card)", scenario.item, solo.source, wording.said)
    front, back = (
        context.composer.compose(
            context.composer.layout(name, solo.at(key), scenario.item), CARD_SIZES["jumbo"], names, subject
        )
        for key, name in (("layout", solo.layout), ("back_layout", solo.back_layout))
    )
    return Component(scenario.item, scenario.name, SCENARIOS, 1, front, back, solo.source)


def _solo_names(
    context: BuildContext, scenario: Scenario, solo: Solo, wording: ScenarioText
) -> dict[str, Any]:
    rival = solo.rival

    def say(record: Record, key: str) -> str:
        return wording.say(getattr(record, key), record.at(key))

    def say_all(record: Record, key: str) -> list[str]:
        return [wording.say(text, record.at(key, index)) for index, text in enumerate(getattr(record, key))]

    return {
        "house": solo.origin == "house",
        "story": say(solo, "story") or wording.say(scenario.summary, scenario.at("summary")),
        "setup": say_all(solo, "setup"),
        "goal": say(solo, "goal"),
        "turns": solo.turns,
        "rival": say(rival, "name"),
        "epithet": say(rival, "epithet"),
        "rival_icon": checked_icon(context, rival, scenario.item),
        "fleet": say(rival, "fleet"),
        "priorities": say_all(rival, "priorities"),
        "ties": say(rival, "ties"),
        "die": rival.die
        and {
            "name": say(rival.die, "name"),
            "roll": rival.die.roll,
            "text": say(rival.die, "text"),
            "rows": [
                {"result": result_words(row), "text": row_words(wording, row)} for row in rival.die.rows
            ],
        },
        "difficulties": [
            {"name": say(each, "name"), "text": say(each, "text")} for each in solo.difficulties
        ],
        "ranked_by": solo.ranked_by,
        "ranks": [
            {"name": say(rank, "name"), "at_least": rank.at_least}
            for rank in sorted(solo.ranks, key=lambda rank: rank.at_least)
        ],
    }
