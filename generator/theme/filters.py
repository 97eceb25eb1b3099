"""The filters that Pressgang adds to Jinja's."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from generator.theme.colors import BLACK, WHITE, Color, contrast, parse_color
from generator.theme.markup import escape

# An icon or an escape, which stays whole; or 16 letters with more to come.
_ICON = r"(?<![^\W_]):[A-Za-z][\w-]{0,60}:"
_LONG_WORD = re.compile(rf"({_ICON}|\\.)|(?:(?!{_ICON})[^\s*\\]){{16}}(?=[^\s*\\]{{4}})")


def _color(context: Context, value: object) -> Color:
    return value if isinstance(value, Color) else parse_color(str(value), context.get("palette", {}))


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


def breakable(value: object) -> str:
    """Text in which a line may break inside any word too long for a card, such as a web address."""
    return _LONG_WORD.sub(lambda found: found[1] or f"{found[0]}\N{ZERO WIDTH SPACE}", str(value))


FILTERS: dict[str, Callable[..., Any]] = {
    "breakable": breakable,
    "darken": darken,
    "lighten": lighten,
    "plain": plain,
    "readable": readable,
}
