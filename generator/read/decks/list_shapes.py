"""Finds the cards in YAML or JSON: a list, lists by kind, cards keyed by name, or plain lines."""

from typing import Any

from generator.diagnostics import Source
from generator.read.columns.values import is_sentence, mostly
from generator.read.columns.words import fields_named
from generator.read.entries.summary import Summary

SourcedItems = list[tuple[Any, Source]]
ABOUT_THE_FILE = ("$schema", "format")


def items_of(data: Any, source: Source, summary: Summary) -> SourcedItems | None:
    """List each card's value and source. None if `data` has no shape that holds cards."""
    if not isinstance(data, dict):
        return _listed(data, source) if isinstance(data, list) or not data else None
    content = {key: value for key, value in data.items() if key not in ABOUT_THE_FILE}
    groups = [key for key, value in content.items() if _holds_cards(value, content)]
    if groups:
        for key in (key for key in content if key not in groups):
            summary.leave_out(f"the key '{key[:40]}'")
        items = {key: items_of(content[key], source.find(key), summary) or [] for key in groups}
        if len(groups) == 1:
            return items[groups[0]]
        summary.guess("group", "the key of each list")
        return [_with_key("group", key, item, source) for key in groups for item in items[key]]
    if all(isinstance(value, dict) for value in content.values()):
        is_named = any("name" in fields_named(key) for value in content.values() for key in value)
        field = "id" if is_named else "name"
        summary.guess(field, "each card's key")
        return [_with_key(field, key, (content[key], source.find(key)), source) for key in content]
    if all(isinstance(value, str) for value in content.values()) and not any(map(fields_named, content)):
        summary.guess("name", "each card's key")
        lines = {key: _line(value, source.find(key), "text") for key, value in content.items()}
        return [_with_key("name", key, line, source) for key, line in lines.items()]
    return None


def _holds_cards(value: Any, beside: dict[str, Any]) -> bool:
    """Whether it is a list or mapping of cards, or of lines. A few words, such as the authors, are not."""
    if isinstance(value, dict):
        return len(value) > 0 and all(isinstance(card, dict) for card in value.values())
    if not isinstance(value, list):
        return False
    if not _is_texts(value) or len(value) > 4 or mostly(is_sentence, value):
        return True
    return all(map(_is_texts, beside.values()))


def _is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _listed(data: Any, source: Source) -> SourcedItems:
    items = [(item, source.find(index)) for index, item in enumerate(data)]
    # `- name:Cannon` is a key that lacks its space, and is reported.
    if all(isinstance(item, str) and not item.startswith("name:") for item in data):
        field = "text" if mostly(is_sentence, data, 0.5) else "name"
        return [_line(item, written, field) for item, written in items if item]
    return items


def _line(text: str, source: Source, field: str) -> tuple[Any, Source]:
    return {field: text}, Source(source.span, {field: source})


def _with_key(field: str, key: str, item: tuple[Any, Source], parent: Source) -> tuple[Any, Source]:
    """Add the key that an item stands under as one more field, unless the item has that field."""
    value, source = item
    if not isinstance(value, dict) or field in map(str.lower, value):
        return item
    return {field: key, **value}, Source(source.span, {**source.children, field: Source(parent.key_at(key))})
