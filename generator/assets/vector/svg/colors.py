"""Restates CSS colours in the forms that svg2pdf reads. It paints any other black."""

import re
from functools import lru_cache

from tinycss2 import color4, parse_component_value_list, serialize

COLOR_KEYS = frozenset({"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"})


@lru_cache(maxsize=4096)
def plain_color(value: str) -> str | None:
    """Restate a colour or paint. None for one in a colour space that is not known."""
    value = re.sub(r"\s*(icc-color|device-cmyk)\(.*", "", value.strip()) or value
    if value.lower() in ("currentcolor", "none"):
        return "none" if value.lower() == "none" else "currentColor"
    if "(" not in value or "var(" in value:
        return value
    if value.startswith("url("):
        return re.sub("['\"]", "", value)
    function = parse_component_value_list(value)[0]
    if function.type == "function" and function.lower_name == "light-dark":
        light = function.arguments[: function.arguments.index(",")] if "," in function.arguments else []
        return plain_color(serialize(light))
    color = color4.parse_color(value)
    if not isinstance(color, color4.Color) or color.space not in ("srgb", "hsl", "hwb"):
        # svg2pdf forgives more in the old forms than CSS does.
        return value if value.lower().startswith(("rgb", "hsl")) else None
    red, green, blue = (round(255 * min(max(part or 0, 0), 1)) for part in color.to("srgb").coordinates)
    return f"rgba({red},{green},{blue},{color.alpha:.4f})"
