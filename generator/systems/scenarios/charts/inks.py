"""The colours of a chart. A game's `palette` may set any of them by name."""

from typing import NamedTuple

from generator.layout.context import BuildContext


class Inks(NamedTuple):
    map_ground: str = "#c4dfdb"
    map_shallows: str = "#eef6ee"
    map_lines: str = "#1d6670"
    map_shore: str = "#f3e3b5"
    map_dimension: str = "#8c1f24"
    map_land: str = "#b9cf94"
    map_gold: str = "#d9a636"


def inks_of(context: BuildContext) -> Inks:
    inks = Inks()
    if context.options.ink == "low":
        inks = Inks(map_ground="white", map_shallows="white", map_land="white")
    return inks._replace(**{name: name for name in Inks._fields if name in context.game.settings.palette})
