"""Cards as written, whatever the format, before they are counted and named."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator import limits
from generator.diagnostics import Diagnostic, Source, Span, error
from generator.load.columns.headings import ALIASES, field_name
from generator.load.refusal import Refusal
from generator.model.card import Typed


class Entry(NamedTuple):
    fields: dict[str, Typed]
    source: Source


@dataclass
class Entries:
    source: Source
    rows: list[Entry] = field(default_factory=list)
    # Each field's heading as typed, and where it was first written.
    labels: dict[str, str] = field(default_factory=dict)
    headings: dict[str, Span] = field(default_factory=dict)
    whole: bool = True

    def add_field(self, name: str, label: str, span: Span) -> None:
        if name in self.labels:
            return
        if len(self.labels) >= limits.FIELDS_IN_A_DECK:
            raise too_many_fields(span)
        self.labels[name], self.headings[name] = label, span


def too_many_fields(span: Span) -> Refusal:
    message = f"The deck is over the limit of {limits.FIELDS_IN_A_DECK} fields."
    return Refusal("limit-exceeded", span, message, "Give each card a row, and each field a column.")


def too_many_cards(span: Span) -> Refusal:
    message = f"Here the game passes the limit of {limits.CARDS_IN_A_GAME:,} cards, copies included."
    return Refusal("limit-exceeded", span, message, "Check the counts, or split the game.")


def name_fields(headings: list[str]) -> list[str]:
    """The field that each of one card's or one table's headings stands for."""
    names = [field_name(heading) for heading in headings]
    for alias, meant in ALIASES.items():
        if alias in names and meant not in names:
            names[names.index(alias)] = meant
    return names


def repeated_heading(heading: str, first: str, span: Span) -> Diagnostic:
    also = "" if heading == first else f", once as '{first}'"
    return error("duplicate-key", span, f"'{heading}' is given twice{also}.", "Rename or remove one of them.")


def entries_of_list(data: Any, source: Source, problems: list[Diagnostic]) -> Entries:
    """The cards of a YAML or JSON file."""
    if isinstance(data, dict) and "name" not in data:
        lists = [key for key, value in data.items() if isinstance(value, list)]
        if len(lists) == 1 and data.keys() <= {lists[0], "$schema", "format"}:
            data, source = data[lists[0]], source.find(lists[0])
    entries = Entries(source)
    if data and not isinstance(data, list):
        hint = "Start each card with `- name:`. Settings belong in game.yaml."
        problems.append(error("wrong-type", source.span, "A deck must be a list of cards.", hint))
        entries.whole = False
        return entries
    names_of: dict[tuple[str, ...], list[str]] = {}
    for index, item in enumerate(data):
        written = source.find(index)
        if isinstance(item, dict):
            keys = tuple(item)
            if keys not in names_of:
                names_of[keys] = name_fields(list(keys))
            entries.rows.append(_entry(item, names_of[keys], written, entries, problems))
        elif item:
            hint = (
                f"Write `- name: {item[:60].removeprefix('name:')}`."
                if isinstance(item, str)
                else "Start it with `- name:`."
            )
            problems.append(error("wrong-type", written.span, "A card must have keys and values.", hint))
            entries.whole = False
    return entries


def _entry(
    item: dict[str, Typed], names: list[str], source: Source, entries: Entries, problems: list[Diagnostic]
) -> Entry:
    fields: dict[str, Typed] = {}
    children: dict[str | int, Source] = {}
    for name, (key, value) in zip(names, item.items(), strict=True):
        written = source.find(key)
        if name in children:
            problems.append(repeated_heading(key, list(item)[names.index(name)], written.key))
            continue
        children[name] = written
        entries.add_field(name, key.strip(), written.key)
        if value := value.strip() if isinstance(value, str) else value:
            fields[name] = value
    return Entry(fields, Source(source.span, children))
