"""Reads the `tables` of game.yaml: rows that are looked up and never printed.

A table is read as a deck is, but no column is given a card's meaning. Each keeps the name of its heading.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from generator.diagnostics import Diagnostic, Report, Source
from generator.model.card import Card, Deck, EditionCodes, is_translation_field
from generator.model.deck_settings import DeckSettings, TableSettings
from generator.model.record import attach_source
from generator.model.settings import GameSettings
from generator.read.columns.headings import KNOWN_FIELDS, default_id, field_name
from generator.read.columns.positions import position_fields
from generator.read.decks.deck import read_deck
from generator.read.decks.finding import find_source

# What is said of a deck, and would make no sense of a table.
_ABOUT_CARDS = frozenset({"read-as", "doubtful-count", "misspelt-field", "several-sheets"})


def read_tables(
    root: Path, game: GameSettings, decks: Sequence[Deck], codes: EditionCodes, report: Report
) -> Iterator[Deck]:
    for table_id, given in game.tables.items():
        if table_id == "decks" or any(deck.id == table_id for deck in decks):
            message, hint = f"'{table_id}' names a deck and a table.", "Give the table another id."
            report.error("duplicate-id", given.source.key, message, hint)
            continue
        settings, found = _as_a_deck(given), Report()
        if path := find_source(root, table_id, settings, found):
            if not given.sheet and any(deck.source.span.file == str(path) for deck in decks):
                settings = _as_a_deck(given, table_id)
            deck = read_deck(root, path, table_id, settings, found, codes=codes)
        else:
            deck = Deck(table_id, (), settings, {}, Source(given.source.key), whole=False)
        kept = (each for each in found if each.code not in _ABOUT_CARDS)
        report.extend(map(_reworded, kept))
        yield _by_its_headings(deck, report)


def _as_a_deck(table: TableSettings, sheet: str = "") -> DeckSettings:
    # With no column for any field, nothing is guessed, counted or refused.
    columns = dict.fromkeys(KNOWN_FIELDS - {"name", "pg_ignore"}, "") | table.columns
    settings = DeckSettings.model_construct(
        source_file=table.source_file,
        link=table.link,
        sheet=table.sheet or sheet or None,
        columns=columns,
        markup=table.markup,
    )
    attach_source(settings, table.source)
    return settings


def _reworded(found: Diagnostic) -> Diagnostic:
    message = found.message.replace("The deck", "The table").replace("A deck", "A table")
    for of_a_deck, of_a_table in (("of cards", "of rows"), ("This card", "This row"), ("A card", "A row")):
        message = message.replace(of_a_deck, of_a_table)
    return replace(found, message=message)


def _by_its_headings(deck: Deck, report: Report) -> Deck:
    """Name each field as its heading. A row's `name` is in the column so headed, or else in the first."""
    names: dict[str, str] = {}
    for field, label in deck.labels.items():
        keeps_name = deck.settings.columns.get(field) or field_name(label) in names.values()
        names[field] = field if keeps_name else field_name(label)
    for field in filter(is_translation_field, names):
        prefix, _, base = field.partition(":")
        names[field] = f"{prefix}:{names.get(base, base)}"
    labels = {name: deck.labels[field] for field, name in names.items()}
    key = "name" if "name" in labels else next(filterfalse(is_translation_field, labels), "name")
    rows: dict[str, Card] = {}
    for row in (_row(card, names, key) for card in deck.cards):
        if row.id in rows and position_fields(labels):
            row = replace(row, id=f"{row.id}_{len(rows) + 1}")
        if (first := rows.setdefault(row.id, row)) is not row:
            message = f"The table '{deck.id}' has '{row.name[:60]}' already, on line {first.at().line}."
            hint = "A row is found by its name or first column. Make those differ, or add a column `id`."
            report.error("duplicate-id", row.at("name"), message, hint)
    return replace(deck, cards=tuple(rows.values()), labels={"name": "name"} | labels, aliases={})


def _row(card: Card, names: dict[str, str], key: str) -> Card:
    fields = {names[field]: value for field, value in card.fields.items()}
    places: dict[str | int, Source] = {names[field]: card.source.find(field) for field in card.fields}
    if key in fields:
        fields["name"], places["name"] = fields[key], places[key]
    row_id = str(fields.pop("id", "")) or row_key(str(fields.get("name", ""))) or card.id
    return Card(row_id, 1, fields, Source(card.source.span, places))


def row_key(name: str) -> str:
    """Make an id from a name as for a card, unless that would lose a sign, as of -1 or A+."""
    is_signed = name.startswith(("-", "+", "−")) or name.endswith(("-", "+"))
    return name if is_signed else default_id(name) or name
