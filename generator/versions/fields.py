"""Differences between the fields of two versions of one thing, however deeply they are nested."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

# Lining up longer lists than this would be slow, so they are compared place by place.
_LONGEST_ALIGNED = 2000


class FieldChange(NamedTuple):
    """One field's old and new value. None stands for a value that is not there."""

    field: str
    old: Any
    new: Any


def as_key(value: object) -> str:
    return json.dumps(value, sort_keys=True)


def field_changes(old: Any, new: Any, path: str = "") -> Iterator[FieldChange]:
    if old == new:
        return
    if isinstance(old, dict | None) and isinstance(new, dict | None):
        old, new = old or {}, new or {}
        for key in new | old:
            yield from field_changes(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif isinstance(old, list) and isinstance(new, list) and not (_are_words(old) and _are_words(new)):
        yield from _list_changes(old, new, path)
    else:
        yield FieldChange(path, old, new)


def _are_words(values: list[Any]) -> bool:
    """Whether a list is a few short values. Such a list reads best as a whole."""
    return len(values) < 10 and all(not isinstance(v, list | dict) and len(str(v)) < 20 for v in values)


def _list_changes(old: list[Any], new: list[Any], path: str) -> Iterator[FieldChange]:
    """Compare two lists, lined up first so that one item put in does not make all after it differ."""
    stretches: list[tuple[str, int, int, int, int]] = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= _LONGEST_ALIGNED:
        stretches = [*SequenceMatcher(None, [*map(as_key, old)], [*map(as_key, new)]).get_opcodes()]
    for _, old_start, old_end, new_start, new_end in stretches:
        for before, after in zip_longest(old[old_start:old_end], new[new_start:new_end]):
            named = after if before is None else before
            keys = ("name", "id", "kind", "result") if isinstance(named, dict) else ()
            name = next((named[key] for key in keys if key in named), "")
            place = f"{path}[{name}]" if name else path
            if before is None or after is None:
                yield FieldChange(place, before, after)
            else:
                yield from field_changes(before, after, place)
