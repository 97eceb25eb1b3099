"""Turns what part of a layout reads into a key, under which its result can be kept."""

from collections.abc import Callable, Collection, Hashable, Mapping
from operator import itemgetter
from typing import Any

from generator.assets.colors import Color
from generator.layout.elements import Need
from generator.model.translated import Translated
from generator.templating.values import Blank

_PLAIN = frozenset({str, Blank, bool, Color, type(None)})
Inputs = Hashable


class Settled(dict[str, Any]):
    """Named values that many faces share, and that never change. So they are read only once."""

    __slots__ = ("_readings",)

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        self._readings: dict[str, dict[str, Hashable]] = {}

    def readings(self, prefix: str) -> dict[str, Hashable]:
        if prefix not in self._readings:
            self._readings[prefix] = {prefix + key: _frozen(value) for key, value in self.items()}
        return self._readings[prefix]


class Readings(dict[str, Hashable]):
    """The value of each need among one set of names. Many elements share a need, and it is read once."""

    __slots__ = ("names",)

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names

    def __missing__(self, need: str) -> Hashable:
        name, _, field = need.partition(".")
        value = self.names.get(name)
        if field and value is not None:
            if type(value) is Settled and field in value:
                self.update(value.readings(name + "."))
                return self[need]
            try:
                value = value[field]
            except (LookupError, TypeError):
                value = getattr(value, field, value) if isinstance(value, tuple) else value
        self[need] = reading = value if type(value) in _PLAIN else _frozen(value)
        return reading


InputReader = Callable[[Readings], Inputs]


def reader_of(needs: Collection[Need]) -> InputReader:
    # A need's dotted form is quicker to look up than its tuple.
    return itemgetter(*map(".".join, needs)) if needs else lambda _: ()


def _frozen(value: object) -> Hashable:
    if type(value) in _PLAIN:
        return value
    if type(value) is int:
        return int, value  # So that 1 is not taken for True.
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value)) if value else ()
    if isinstance(value, int | float):
        return (repr(value), isinstance(value, int))  # +2 equals 2, but prints otherwise.
    if isinstance(value, dict):
        return tuple((key, _frozen(item)) for key, item in value.items())
    if type(value) is Translated:
        return Translated, value, value.original
    try:
        hash(value)
    except TypeError:
        return object()  # Equal to nothing, so never taken for something seen before.
    return value
