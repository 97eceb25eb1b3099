"""The filters that Pressgang adds to Jinja's."""

from collections.abc import Callable, Mapping
from typing import Any

from generator.assets.colors import BLACK, WHITE, Color, NotAColor, contrast, parse_color
from generator.text.markup import escape

Names = Mapping[str, Any]


def _color(names: Names, value: object) -> Color:
    if isinstance(value, Color):
        return value
    if not isinstance(value, str | int | float):
        raise TypeError
    try:
        return parse_color(str(value), names.get("palette", {}))
    except NotAColor as mistake:
        mistake.subject = str(value)
        raise


def lighten(names: Names, value: object, percent: float = 50) -> Color | str:
    return "" if value == "" else _color(names, value).mixed(WHITE, percent / 100)


def darken(names: Names, value: object, percent: float = 50) -> Color | str:
    return "" if value == "" else _color(names, value).mixed(BLACK, percent / 100)


def readable(names: Names, value: object) -> Color | str:
    if value == "":
        return ""
    ground = _color(names, value).over(WHITE)
    palette: dict[str, Color] = names.get("palette", {})
    return max(palette.get("ink", BLACK), palette.get("paper", WHITE), key=lambda c: contrast(c, ground))


def plain(value: object) -> str:
    return escape(str(value))


# These are given the template's names first, for its palette.
COLOR_FILTERS: dict[str, Callable[..., Any]] = {"darken": darken, "lighten": lighten, "readable": readable}
