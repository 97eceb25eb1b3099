"""Turns the cards of a YAML or JSON file into entries."""

from typing import Any

from generator import limits
from generator.diagnostics import Diagnostic, Report, Source, error
from generator.model.card import Typed
from generator.read.columns.column import Column
from generator.read.columns.fields import DeckHints, assign_fields
from generator.read.columns.headings import ALIASES, field_name
from generator.read.decks.list_shapes import items_of
from generator.read.entries.doubts import doubtful_counts, unknown_choices
from generator.read.entries.entry import Entries, Entry, too_many_fields


def add_list(data: Any, hints: DeckHints, entries: Entries, report: Report) -> None:
    items = items_of(data, entries.source, entries.summary)
    if items is None:
        report.add(_wrong_shape("A deck must be a list of cards.", entries.source, ""))
        entries.whole = False
        return
    columns: dict[str, Column] = {}
    names_of: dict[tuple[str, ...], list[str]] = {}
    rows = []
    for item, source in items:
        if isinstance(item, dict):
            keys = tuple(item)
            if keys not in names_of:
                names_of[keys] = _key_names(keys, hints)
            rows.append(_entry(item, names_of[keys], source, columns, report))
        elif item:
            report.add(_wrong_shape("A card must have keys and values.", source, item))
            entries.whole = False
    for name, column in columns.items():
        if name != field_name(column.heading):
            column.role, column.basis = name, "heading"
    found = list(columns.values())
    has_names = any(one.heading.lower() in ("name", "title") for one in found)
    entries.is_foreign = _is_json(entries.source) or not has_names
    assign_fields(found, len(rows), hints, is_for_pressgang=not entries.is_foreign)
    entries.add_columns(found)
    entries.rows = _renamed(rows, columns)
    report.extend([*unknown_choices(found, hints), *doubtful_counts(found, entries.rows, hints)])


def _is_json(source: Source) -> bool:
    return source.span.file.lower().endswith(".json")


def _wrong_shape(message: str, source: Source, item: object) -> Diagnostic:
    if _is_json(source):
        hint = 'Write the deck as in [{"name": "Cannon"}, {"name": "Pistol"}].'
    elif item and isinstance(item, str):
        hint = f"Write `- name: {item[:60].removeprefix('name:')}`."
    else:
        hint = "Start each card with `- name:`." + " Settings belong in game.yaml." * (not item)
    return error("wrong-type", source.span, message, hint)


def _key_names(keys: tuple[str, ...], hints: DeckHints) -> list[str]:
    """Name the column of each of one card's keys. One card's `title` goes with another's `name`."""
    names = [field_name(key) for key in keys]
    chosen = hints.chosen
    named = {field_name(name) for headings in chosen.values() for name in headings}
    for alias, meant in ALIASES.items():
        if alias in names and meant not in names and meant not in chosen and alias not in named:
            names[names.index(alias)] = meant
    return names


def _entry(
    item: dict[str, Typed], names: list[str], source: Source, columns: dict[str, Column], report: Report
) -> Entry:
    fields: dict[str, Typed] = {}
    children: dict[str | int, Source] = {}
    for name, (key, value) in zip(names, item.items(), strict=True):
        written = source.find(key)
        if name in children:
            first = list(item)[names.index(name)]
            also = "" if key == first else f", once as '{first}'"
            message = f"'{key}' is given twice{also}."
            report.error("duplicate-key", written.key, message, "Rename or remove one of them.")
            continue
        children[name] = written
        if name not in columns:
            if len(columns) >= limits.FIELDS_IN_A_DECK:
                raise too_many_fields(written.key)
            columns[name] = Column(key.strip(), [], written.key)
        if value := value.strip() if isinstance(value, str) else value:
            fields[name] = value
            columns[name].values.append(value if isinstance(value, str) else "*")
    return Entry(fields, Source(source.span, children))


def _renamed(rows: list[Entry], columns: dict[str, Column]) -> list[Entry]:
    fields = {name: column.field or name for name, column in columns.items()}
    stand_ins = {one.role: one.field for one in columns.values() if one.role and one.role != one.field}
    if not stand_ins and all(name == field for name, field in fields.items()):
        return rows
    renamed = []
    for values, source, _ in rows:
        places = {**source.children}
        for name, place in source.children.items():
            places[columns[str(name)].role or name] = places[fields[str(name)]] = place
        by_field = {fields[name]: value for name, value in values.items()}
        renamed.append(Entry(by_field, Source(source.span, places), stand_ins))
    return renamed
