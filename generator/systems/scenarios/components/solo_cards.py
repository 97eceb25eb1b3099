"""A solo-play card for each scenario that has a `solo` part."""

from functools import partial
from typing import Any

from generator.diagnostics import Source, Span
from generator.faces.component import Component, Subject
from generator.faces.face import Drawing, Face, Text
from generator.geometry import CARD_SIZES
from generator.layout.composer import Composer
from generator.layout.elements import Layout
from generator.layout.lettering import text_faults
from generator.model.record import Record
from generator.systems.scenarios.charts import map_face
from generator.systems.scenarios.charts.emblems import checked_color, checked_icon
from generator.systems.scenarios.model.scenario import Scenario, Solo
from generator.systems.scenarios.pages.assembly import sound_scenarios
from generator.systems.scenarios.pages.odds import result_words, row_words
from generator.systems.scenarios.pages.voice import Voice


def scenario_components(composer: Composer) -> list[Component]:
    return [
        _card(composer, scenario, scenario.solo) for scenario in sound_scenarios(composer) if scenario.solo
    ]


def _card(composer: Composer, scenario: Scenario, solo: Solo) -> Component:
    subject = Subject(f"{scenario.name} (solo card)", scenario.item, solo.source)
    gold = {} if solo.gold is None else {"gold": str(solo.gold)}
    voice = Voice(composer.view, scenario, [solo.seats], turns=str(solo.turns), **gold)
    names = {
        "scenario": {
            "name": voice.say(scenario.name, scenario.at("name")),
            "number": "" if scenario.number is None else scenario.number,
            "icon": checked_icon(composer, scenario, scenario.item),
            "color": str(checked_color(composer, scenario)),
        },
        "solo": _solo_names(composer, scenario, solo, voice),
        "map": scenario.map and Drawing(partial(map_face, composer, scenario, solo.seats, title="Solo")),
    }
    front, back = (
        _face(composer, composer.layout(name, solo.at(key), scenario.item), names, subject, voice.said)
        for key, name in (("layout", solo.layout), ("back_layout", solo.back_layout))
    )
    return Component(scenario.item, scenario.name, "scenarios", 1, front, back, solo.source)


def _face(
    composer: Composer, layout: Layout | None, names: dict[str, Any], subject: Subject, said: dict[str, Span]
) -> Face:
    """A fault in the text is moved from the `solo:` line to the line on which the words were written."""
    known = len(composer.problems)
    face = composer.compose(layout, CARD_SIZES["jumbo"], names, subject)
    if vague := text_faults(face.marks, subject):
        composer.problems[known:] = [found for found in composer.problems[known:] if found not in vague]
        for mark in (mark for mark in face.marks if isinstance(mark, Text)):
            shown = _letters(mark.block.plain)
            words = max((words for words in said if _letters(words) in shown), key=len, default="")
            source = Source(said[words]) if words else subject.source
            composer.problems += text_faults([mark], subject._replace(source=source))
    return face


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _solo_names(composer: Composer, scenario: Scenario, solo: Solo, voice: Voice) -> dict[str, Any]:
    rival = solo.rival

    def say(record: Record, key: str) -> str:
        return voice.say(getattr(record, key), record.at(key))

    def say_all(record: Record, key: str) -> list[str]:
        return [voice.say(text, record.at(key, index)) for index, text in enumerate(getattr(record, key))]

    return {
        "house": solo.origin == "house",
        "story": say(solo, "story") or voice.say(scenario.summary, scenario.at("summary")),
        "setup": say_all(solo, "setup"),
        "goal": say(solo, "goal"),
        "turns": solo.turns,
        "rival": say(rival, "name"),
        "epithet": say(rival, "epithet"),
        "rival_icon": checked_icon(composer, rival, scenario.item),
        "fleet": say(rival, "fleet"),
        "priorities": say_all(rival, "priorities"),
        "ties": say(rival, "ties"),
        "die": rival.die
        and {
            "name": say(rival.die, "name"),
            "roll": rival.die.roll,
            "text": say(rival.die, "text"),
            "rows": [{"result": result_words(row), "text": row_words(voice, row)} for row in rival.die.rows],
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
