"""Turns the value of an element's content key into the thing that it draws."""

from collections.abc import Callable, Mapping
from typing import Any

from generator.diagnostics import Mistake
from generator.faces.face import Face
from generator.layout.elements import COMPONENTS
from generator.layout.lettering import Typefaces
from generator.layout.theme import Theme


class ComponentSource:
    """Gives the picture of a component's front or back. A template can reach nothing through it."""

    __slots__ = ("_picture",)

    def __init__(self, picture: Callable[[object, bool], Face]) -> None:
        self._picture = picture


def content_of(
    kind: str,
    value: Any,
    values: Mapping[str, Any],
    names: Mapping[str, Any],
    theme: Theme,
    typefaces: Typefaces,
) -> Any:
    """Give measured text or a table, an icon's name and art, an Image, a Layout, or something to draw."""
    if kind == "text":
        if values.get("arc"):
            return typefaces.passage(" ".join(value.splitlines()), {**values, "wrap": False})
        return typefaces.passage(value, values)
    if kind == "icon":
        return value, theme.assets.icon(value)
    if kind == "table":
        from generator.layout.tables import MeasuredTable

        return MeasuredTable(value, values, typefaces)
    if kind == "component":
        source = names.get(COMPONENTS[0])
        if not isinstance(source, ComponentSource):
            raise Mistake("bad-value", "No component can be placed here.")
        return source._picture(value, values.get("back", False))
    return (
        value if kind == "draw" else theme.layout(value) if kind == "use" else theme.assets.images.get(value)
    )
