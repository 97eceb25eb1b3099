"""Traces a mistake that is met in a layout to the cell that led to it, and names both."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.diagnostics import BadValue, Diagnostic, Mistake, Span
from generator.faces.component import Subject
from generator.faces.face import Origin
from generator.layout.elements import Need
from generator.templating.tables import TableView
from generator.templating.values import Blank, View, as_words
from generator.templating.wrong_values import described, is_printable

_SHORT = 40


def blamed(
    problem: Mistake,
    values: Sequence[object],
    origin: Origin,
    needs: Collection[Need],
    names: Mapping[str, Any],
    subject: Subject,
) -> Diagnostic:
    """Place a mistake in the formula at `origin`. `values` are those at fault, the likeliest first."""
    line = f"Line {origin.span.line} of layouts/{Path(origin.span.file).name}"
    card = names.get("card")
    # In a loop, a name may hold part of any field.
    looped = filter(subject.source.child, card) if "loop" in names and isinstance(card, View) else ()
    fields = _fields(card, [*origin.fields, *looped])
    field = next((name for value in values for name, held in fields.items() if _holds(held, value)), "")
    if not field and (cell := _cell_of_a_table(values, needs, names)):
        return replace(problem.at(cell, subject.item), message=f"{problem.message} {line} reads it.")
    # A name that nothing has is the layout's mistake, unless it comes from the card.
    is_unknown_name = problem.code in ("unknown-lookup", "unknown-card")
    if is_unknown_name and (not field or any(problem.subject in need for need in needs)):
        return problem.at(origin.span, subject.item)
    if field:
        span = subject.source.at(field)
    else:
        field, span = subject.place_of(origin) if origin.fields or origin.setting else ("", origin.span)
    found = problem.at(span, subject.item)
    if span == origin.span or not origin.is_in_own_layout or span == origin.setting:
        return found
    read = f"the {field or origin.fields[0]} of '{subject.name[:60]}'"
    if field in fields and not isinstance(fields[field], dict):
        said = as_words(fields[field])
        read += f", which is '{said}'" if 0 < len(said) <= _SHORT else "" if said else ", which is empty"
    return replace(found, message=f"{problem.message} {line} reads {read}.")


def reworded(failure: BadValue, key: str, value: object) -> BadValue:
    """Describe a value that a key refuses, if quoting it would show Python's own form of it."""
    if is_printable(value) or callable(value):
        return failure
    return BadValue(f"`{key}` cannot be {described(value)}.", failure.hint)


def _fields(card: object, wanted: Iterable[str]) -> dict[str, object]:
    """Give the values of those fields that can be worked out."""
    fields: dict[str, object] = {}
    if isinstance(card, View):
        for name in wanted:
            with suppress(KeyError, Mistake):
                fields[name] = card[name]
    return fields


def _holds(held: object, value: object) -> bool:
    """Whether a field is this value, or a list that has it. The type `str` stands for any text."""
    if value is str:
        return type(held) is str
    if isinstance(held, Blank) or not isinstance(value, str | int | float):
        return held is value
    if isinstance(held, list | dict):
        return any(_holds(item, value) for item in (held.values() if isinstance(held, dict) else held))
    return str(value) == str(held) or str(value) in map(str.strip, str(held).split(","))


def _cell_of_a_table(
    values: Sequence[object], needs: Collection[Need], names: Mapping[str, Any]
) -> Span | None:
    tables = [it for it in names.values() if isinstance(it, TableView)]
    texts = [value for value in values[:1] if isinstance(value, str)]
    if any(text in need for text in texts for need in needs):
        return None
    return next(filter(None, (table._place_of(text) for text in texts for table in tables)), None)
