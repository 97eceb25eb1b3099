"""A scenario's own icon and colour, checked where they are written and not where they are drawn."""

from generator.assets.colors import Color, parse_color
from generator.diagnostics import BadValue, Mistake
from generator.layout.context import BuildContext
from generator.model.record import Record
from generator.systems.scenarios.model.scenario import Scenario


def checked_icon(context: BuildContext, record: Record, item: str) -> str:
    """Check the record's `icon` and return it. One that does not exist is reported, and gives "" instead."""
    name: str = dict(record)["icon"]
    try:
        return name if name and context.assets.icon(name) else ""
    except Mistake as fault:
        context.report.add(fault.at(record.at("icon"), item))
        return ""


def checked_color(context: BuildContext, scenario: Scenario) -> Color:
    palette = context.theme.base.palette
    try:
        return parse_color(scenario.color or "primary", palette)
    except BadValue as failure:
        context.report.add(failure.at(scenario.at("color"), scenario.item))
        return palette["primary"]
