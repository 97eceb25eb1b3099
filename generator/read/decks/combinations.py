"""Expands `pg_each`: one entry that stands for a card of every combination, such as suit by rank."""

import math
import re
from collections.abc import Iterator
from itertools import product

from generator import limits
from generator.diagnostics import Mistake, Report, Source, Span
from generator.model.card import Typed, is_translation_field
from generator.read.columns.headings import field_name
from generator.read.entries.entry import Entries, Entry

_RANGE = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})")
_LOOKUP = re.compile(r"\{\{ *(\w+) *\}\}")
_EXAMPLE = (
    "Write it as in {suit: [Hearts, Spades], rank: 1..10} or, in a cell, suit: Hearts, Spades; rank: 1..10"
)


class CombinedSource(Source):
    """The source of a combined card: a field that a choice set is found there, and any other in the entry."""

    __slots__ = ("entry",)

    def __init__(self, entry: Source, chosen: dict[str | int, Source]) -> None:
        super().__init__(entry.span, chosen)
        self.entry = entry

    def child(self, step: str | int) -> Source | None:
        return super().child(step) or self.entry.child(step)


def expand_combinations(entries: Entries, report: Report) -> None:
    rows: list[Entry] = []
    characters = 0
    for entry in entries.rows:
        if "pg_each" not in entry.fields:
            rows.append(entry)
            continue
        try:
            for card in _cards(entry, limits.CARDS_IN_A_GAME - len(rows)):
                characters += len(str(card.fields))
                if characters > limits.FILE_BYTES:
                    raise _too_many(entry.source.at("pg_each"), f"{limits.FILE_BYTES:,} characters")
                rows.append(card)
                for name in card.fields:
                    if name not in entries.labels:
                        entries.add_field(name, name, card.source.key_at(name))
        except Mistake as mistake:
            if mistake.code == "limit-exceeded":
                raise
            report.add(mistake.at())
            entries.whole = False
    entries.rows = rows
    del entries.labels["pg_each"]


def _too_many(span: Span, limit: str = f"{limits.CARDS_IN_A_GAME:,} cards") -> Mistake:
    return Mistake("limit-exceeded", f"These combinations are over the limit of {limit}.", "Use fewer.", span)


def _cards(entry: Entry, room: int) -> Iterator[Entry]:
    source = entry.source.find("pg_each")
    axes: list[list[Entry]] = []
    for name, values in _axes(entry.fields["pg_each"], source).items():
        axes.append(_choices(field_name(name), values, source.find(name)))
        if math.prod(map(len, axes)) > room:
            raise _too_many(source.span)
    shared = {name: value for name, value in entry.fields.items() if name != "pg_each"}
    for choices in product(*axes):
        chosen = {name: value for choice in choices for name, value in choice.fields.items()}
        places = {name: place for choice in choices for name, place in choice.source.children.items()}
        fields = {name: _filled(value, chosen, source.span) for name, value in (shared | chosen).items()}
        # An edition fills these in, with the translations of the chosen values.
        fields |= {name: value for name, value in shared.items() if is_translation_field(name)}
        kept = {name: value for name, value in fields.items() if value}
        yield Entry(kept, CombinedSource(entry.source, places), entry.stand_ins)


def _axes(written: Typed, source: Source) -> dict[str, Typed]:
    if isinstance(written, dict):
        return written
    parts = [part.partition(":") for part in re.split("[;\n]", str(written)) if part.strip()]
    if isinstance(written, list) or not all(name.strip() and colon for name, colon, _ in parts):
        raise Mistake("wrong-type", "'pg_each' must give fields and their values.", _EXAMPLE, source.span)
    return {name.strip(): values for name, _, values in parts}


def _choices(name: str, values: Typed, source: Source) -> list[Entry]:
    """List the choices along one axis, each as the fields that it sets."""
    if isinstance(values, str):
        values = [value.strip() for value in values.split(",") if value.strip()]
    if not values or not isinstance(values, list):
        raise Mistake("wrong-type", f"'{name}' must have a list of values.", _EXAMPLE, source.span)
    choices = []
    for index, value in enumerate(values):
        place = source.find(index)
        if isinstance(value, dict):
            fields = {field_name(key): inner for key, inner in value.items()}
            places: dict[str | int, Source] = {field_name(key): place.find(key) for key in value}
            choices.append(Entry(fields, Source(place.span, places)))
            continue
        here = Source(place.span, {name: Source(place.span, place.children, source.key)})
        if ends := _RANGE.fullmatch(str(value)):
            first, last = int(ends[1]), int(ends[2])
            if len(choices) + abs(last - first) >= limits.CARDS_IN_A_GAME:
                raise _too_many(place.span)
            step = 1 if last >= first else -1
            choices += [Entry({name: str(number)}, here) for number in range(first, last + step, step)]
        else:
            choices.append(Entry({name: value}, here))
    return choices


def _filled(value: Typed, chosen: dict[str, Typed], span: Span) -> Typed:
    """Fill in the chosen values. It is done now, so that they can make up a name, an id or an icon."""
    if isinstance(value, list):
        return [_filled(item, chosen, span) for item in value]
    if isinstance(value, dict):
        return {key: _filled(item, chosen, span) for key, item in value.items()}
    length = 0

    def fill(found: re.Match[str]) -> str:
        nonlocal length
        choice = chosen.get(field_name(found[1]))
        text = choice if isinstance(choice, str) else found[0]
        if (length := length + len(text)) > limits.TEXT_CHARACTERS:
            raise _too_many(span, f"{limits.TEXT_CHARACTERS:,} characters in a text")
        return text

    return _LOOKUP.sub(fill, value)
