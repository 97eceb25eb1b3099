"""Turns what part of a layout reads into a key, under which its result can be kept."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any

from generator.assets.colors import Color
from generator.layout.elements import Need
from generator.templating.values import Blank

_PLAIN = frozenset({str, Blank, bool, Color, type(None)})
Inputs = tuple[Hashable, ...]


class InputReader:
    """Reads the values of some needs from the names that an element sees."""

    def __init__(self, needs: Collection[Need]) -> None:
        self._whole = [need[0] for need in needs if len(need) == 1]
        self._fields = [need for need in needs if len(need) > 1]

    def read(self, names: Mapping[str, Any]) -> Inputs:
        values = list(map(names.get, self._whole))
        for name, field in self._fields:
            owner: Any = names.get(name)
            try:
                values.append(None if owner is None else owner[field])
            except (LookupError, TypeError):
                values.append(getattr(owner, field, owner) if isinstance(owner, tuple) else owner)
        return tuple([value if type(value) in _PLAIN else _frozen(value) for value in values])


def _frozen(value: object) -> Hashable:
    if type(value) is int:
        return int, value  # So that 1 is not taken for True.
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
