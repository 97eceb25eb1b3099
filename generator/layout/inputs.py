"""Turns what part of a layout reads into a key, under which its result can be kept."""

from collections.abc import Callable, Collection, Hashable, Mapping
from operator import itemgetter
from typing import Any

from generator.assets.colors import Color
from generator.layout.elements import Need
from generator.templating.values import Blank

_PLAIN = frozenset({str, Blank, bool, Color, type(None)})
Inputs = Hashable


class Readings(dict[str, Hashable]):
    """The value of each need among one set of names. Many elements share a need, and it is read once."""

    __slots__ = ("names",)

    def __init__(self, names: Mapping[str, Any]) -> None:
        self.names = names

    def __missing__(self, need: str) -> Hashable:
        name, _, field = need.partition(".")
        value = self.names.get(name)
        if field and value is not None:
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
