"""What a piece of a layout reads, as a key under which its result can be kept."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from generator.assets.colors import Color
from generator.layout.elements import Need
from generator.templating.values import Blank

_PLAIN = frozenset({str, Blank, bool, Color, type(None)})
Inputs = tuple[Hashable, ...]


def inputs_of(needs: Iterable[Need], names: Mapping[str, Any]) -> Inputs:
    inputs: list[Any] = []
    for need in needs:
        value = names.get(need[0])
        if value is not None and len(need) > 1:
            try:
                value = value[need[1]]
            except (LookupError, TypeError):
                value = getattr(value, need[1], value) if isinstance(value, tuple) else value
        kind = type(value)
        # In a tuple, 1 is not taken for True.
        inputs.append(value if kind in _PLAIN else (kind, value) if kind is int else _frozen(value))
    return tuple(inputs)


def _frozen(value: object) -> Hashable:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value)) if value else ()
    if isinstance(value, int | float):
        return (repr(value), isinstance(value, int))  # +2 equals 2, but prints otherwise.
    if isinstance(value, dict):
        return tuple((key, _frozen(item)) for key, item in value.items())
    try:
        hash(value)
    except TypeError:
        return object()  # Equal to nothing, so never taken for something seen before.
    return value
