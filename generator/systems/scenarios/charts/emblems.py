"""A scenario's own icon and colour, checked where they are written and not where they are drawn."""

from generator.assets.colors import Color, parse_color
from generator.assets.faults import AssetFault
from generator.layout.composer import Composer
from generator.layout.reader import refusal
from generator.model.record import Record
from generator.systems.scenarios.model.scenario import Scenario


def checked_icon(composer: Composer, record: Record, item: str) -> str:
    """The record's `icon`, or nothing if there is none such."""
    name: str = dict(record)["icon"]
    try:
        return name if name and composer.theme.icon(name) else ""
    except AssetFault as fault:
        composer.problems.append(fault.at(record.at("icon"), item))
        return ""


def checked_color(composer: Composer, scenario: Scenario) -> Color:
    palette = composer.theme.look.palette
    try:
        return parse_color(scenario.color or "primary", palette)
    except ValueError as failure:
        composer.problems.append(refusal(failure, scenario.at("color"), scenario.item))
        return palette["primary"]
