"""The rows of data that fill a grid, track or map: from a table, a deck, a card's field or the layout."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from generator.diagnostics import Mistake, Source, Span, did_you_mean
from generator.layout.elements import Need
from generator.model.card import is_control_field
from generator.model.translated import original
from generator.read.columns.headings import field_name
from generator.templating.values import BLANK, View, as_number, as_words
from generator.templating.views import CardView, RowView
from generator.text.markup import escape

_OTHER_HEADINGS = {"colour": "color", "image": "art", "oneway": "one_way"}
_NO_NAMES = ("icon", "art", "image", "color", "colour", "text", "label")


class Row(NamedTuple):
    # Without those that it leaves empty.
    fields: dict[str, Any]
    source: Source
    # The heading of each field that its table has.
    labels: Mapping[str, str]
    # Fields that only say again what another does.
    repeats: Collection[str]
    is_card: bool

    def first_of(self, names: Collection[str]) -> str:
        return next((name for name in names if name in self.fields), "")

    def place_of(self, needs: Collection[Need]) -> Span | None:
        """Find where the field that a formula reads of this row's cell was written."""
        read = sorted(need[1] for need in needs if need[0] in ("cell", "space", "place") and need[1:])
        fields = ["color" if name == "fill" and name not in self.fields else name for name in read]
        return self.source.at(self.first_of(fields)) if read else None

    def stats(self, shown: Collection[str]) -> str:
        """Word the fields that have no place of their own."""
        shown = {*shown, *self.repeats}
        # A row's `count` is only data.
        printed = (name for name in self.fields if name == "count" or not is_control_field(name))
        others = (name for name in printed if name not in shown)
        labelled = (
            (self.labels.get(name, name).replace("_", " "), as_words(self.fields[name])) for name in others
        )
        return " · ".join(f"{escape(label[:1].upper() + label[1:])} {value}" for label, value in labelled)


def named_table(name: str, tables: Mapping[str, Any], source: Source, what: str = "table or deck") -> Any:
    found = tables.get(
        name, next((it for id, it in tables.items() if id.casefold() == name.casefold()), None)
    )
    if found is None:
        hint = did_you_mean(name, tables, f"List it under `{what.split()[0]}s` in game.yaml.")
        raise Mistake("unknown-deck", f"There is no {what} '{name[:60]}'.", hint, source.span)
    return found


def rows_of(value: Any, source: Source, tables: Mapping[str, Any], places: Collection[str]) -> list[Row]:
    """Read rows that were given at `source`. `places` are the fields that say where a row goes.

    In a mapping, each key is the first of those.
    """
    if isinstance(value, str):
        value = named_table(original(value), tables, source)
    if isinstance(value, Mapping):
        first = next(iter(places))
        return [_row(item, source.find(key), places, {first: key}) for key, item in value.items()]
    return [_row(item, source.find(index), places, {}) for index, item in enumerate(value)]


def _row(item: Any, source: Source, places: Collection[str], more: dict[str, Any]) -> Row:
    repeats: list[str] = []
    if isinstance(item, CardView):
        card, labels = item._card, dict(item._deck.labels)
        more_text = item._deck.reading.more_text
        names = (*card.fields, *card.stand_ins, *["text"] * bool(more_text and "text" in item))
        source, fields = card.source, {name: item[name] for name in names if name}
        # A table with no column of names repeats its first as the name, and a deck repeats a guessed field.
        named = source.child("name")
        first = [name for name in card.fields if name != "name" and named and source.child(name) is named]
        repeats = ["name"] if set(first) & {*places, *_NO_NAMES} else [*first, *card.stand_ins.values()]
        repeats += more_text
        fields["id"] = card.id
    elif isinstance(item, list | tuple | View):
        hint = "Give each row's fields by name, as in {name: Mill, icon: windmill}."
        raise Mistake("wrong-type", "This row is a list.", hint, source.span)
    else:
        typed = more | (dict(item) if isinstance(item, Mapping) else {"name": item})
        labels = {field_name(str(original(key))): str(key) for key in typed}
        fields = {
            field_name(str(original(k))): as_number(v) if type(v) is str else v for k, v in typed.items()
        }
    for other, name in _OTHER_HEADINGS.items():
        if other in fields and name not in fields:
            fields[name], labels[name] = fields.pop(other), name
    fields |= {name: original(fields[name]) for name in places if name in fields and name != "name"}
    filled = {name: value for name, value in fields.items() if value not in (BLANK, None)}
    if "name" in repeats:
        filled.pop("name", None)
    return Row(filled, source, labels, repeats, isinstance(item, CardView) and not isinstance(item, RowView))
