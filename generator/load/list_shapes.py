"""Finds the cards in YAML or JSON: a list, lists by kind, cards keyed by name, or plain lines."""

from typing import Any

from generator.diagnostics import Source
from generator.load.columns.words import fields_named
from generator.load.summary import Summary

Items = list[tuple[Any, Source]]
_ABOUT_THE_FILE = ("$schema", "format")


def items_of(data: Any, source: Source, summary: Summary) -> Items | None:
    """Each card's value and source, or None if `data` has no shape that holds cards."""
    if not isinstance(data, dict):
        return _listed(data, source) if isinstance(data, list) or not data else None
    content = {key: value for key, value in data.items() if key not in _ABOUT_THE_FILE}
    groups = [key for key, value in content.items() if _holds_cards(value, content)]
    if groups:
        for key in content.keys() - groups:
            summary.leave_out(f"the key '{key[:40]}'")
        items = {key: items_of(content[key], source.find(key), summary) or [] for key in groups}
        if len(groups) == 1:
            return items[groups[0]]
        summary.guess("group", "the key of each list")
        return [_with("group", key, item, source.find(key)) for key in groups for item in items[key]]
    if all(isinstance(value, dict) for value in content.values()):
        is_named = any("name" in fields_named(key) for value in content.values() for key in value)
        field = "id" if is_named else "name"
        summary.guess(field, "each card's key")
        return [
            _with(field, key, (value, source.find(key)), source.find(key)) for key, value in content.items()
        ]
    if all(isinstance(value, str) for value in content.values()) and not any(map(fields_named, content)):
        summary.guess("name", "each card's key")
        return [
            _with("name", key, _line(value, source.find(key), "text"), source.find(key))
            for key, value in content.items()
        ]
    return None


def _holds_cards(value: Any, beside: dict[str, Any]) -> bool:
    """A list of cards, or a mapping of them. A list of words counts only where no list has more."""
    if isinstance(value, dict):
        return len(value) > 0 and all(isinstance(card, dict) and _has_fields(card) for card in value.values())
    if not isinstance(value, list):
        return False
    if any(isinstance(item, dict) for item in value):
        return True
    return all(isinstance(other, list) for other in beside.values())


def _has_fields(card: dict[str, Any]) -> bool:
    return any(map(fields_named, card))


def _listed(data: Any, source: Source) -> Items:
    items = [(item, source.find(index)) for index, item in enumerate(data)]
    # `- name:Cannon` is a key that lacks its space, and is reported.
    if all(isinstance(item, str) and not item.startswith("name:") for item in data):
        return [_line(item, written) for item, written in items if item]
    return items


def _line(text: str, source: Source, key: str = "line") -> tuple[Any, Source]:
    return {key: text}, Source(source.span, {key: source})


def _with(field: str, key: str, item: tuple[Any, Source], keyed: Source) -> tuple[Any, Source]:
    """An item with the key that it stands under as one more field, unless it has that field."""
    value, source = item
    if not isinstance(value, dict) or field in map(str.lower, value):
        return item
    return {field: key, **value}, Source(source.span, {**source.children, field: Source(keyed.key)})
