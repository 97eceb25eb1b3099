"""The filters that Pressgang adds to Jinja's."""

from collections.abc import Callable
from typing import Any

from jinja2 import Undefined, pass_context
from jinja2.runtime import Context

from generator.assets.colors import BLACK, WHITE, Color, NotAColor, contrast, parse_color
from generator.text.markup import escape


def _color(context: Context, value: object) -> Color:
    if isinstance(value, Color):
        return value
    if not isinstance(value, str | int | float | Undefined):
        raise TypeError
    try:
        return parse_color(str(value), context.get("palette", {}))
    except NotAColor as mistake:
        mistake.subject = str(value)
        raise


@pass_context
def lighten(context: Context, value: object, percent: float = 50) -> Color | str:
    return "" if value == "" else _color(context, value).mixed(WHITE, percent / 100)


@pass_context
def darken(context: Context, value: object, percent: float = 50) -> Color | str:
    return "" if value == "" else _color(context, value).mixed(BLACK, percent / 100)


@pass_context
def readable(context: Context, value: object) -> Color | str:
    if value == "":
        return ""
    ground = _color(context, value).over(WHITE)
    palette: dict[str, Color] = context.get("palette", {})
    return max(palette.get("ink", BLACK), palette.get("paper", WHITE), key=lambda c: contrast(c, ground))


def plain(value: object) -> str:
    return escape(str(value))


FILTERS: dict[str, Callable[..., Any]] = {
    "darken": darken,
    "lighten": lighten,
    "plain": plain,
    "readable": readable,
}
