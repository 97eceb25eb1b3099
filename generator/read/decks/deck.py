"""Reads one cards file, in any format, as a deck."""

from dataclasses import replace
from pathlib import Path

from generator import limits
from generator.diagnostics import Mistake, Report, Source, Span, has_errors
from generator.model.card import NO_EDITIONS, Deck, DeckReading, EditionCodes
from generator.model.content_files import WORKBOOK_SUFFIXES, YAML_SUFFIXES
from generator.model.deck_settings import DeckSettings
from generator.paths import IMAGE_SUFFIXES
from generator.read.bundled_layouts import bundled_themes
from generator.read.columns.fields import DeckHints
from generator.read.decks.cards import make_cards
from generator.read.decks.foreign_markup import read_markup
from generator.read.entries.doubts import report_misspelt_fields
from generator.read.entries.entry import Entries, too_many_cards
from generator.read.folder import entries as files_of
from generator.read.own_layouts import has_own_layouts
from generator.read.text import read_bytes, text_of, unfenced

# Mistakes after which a card or a count may be missing.
_LOSSES = {"duplicate-key", "stray-cell", "bad-cell", "missing-key"}


def read_deck(
    root: Path,
    path: Path,
    deck_id: str,
    settings: DeckSettings,
    report: Report,
    room: int = limits.CARDS_IN_A_GAME,
    needed: tuple[str, ...] = (),
    is_lone: bool = False,
    not_cards: frozenset[str] = frozenset(),
    codes: EditionCodes = NO_EDITIONS,
    raw: bytes | None = None,
) -> Deck:
    """Read a deck from its file, or from `raw` in its place.

    `room` is how many more cards the game may have; its rules depend on `needed` fields.
    """
    needed += ("name",) if settings.expect is None else ("name", "count")
    has_own_layout = bool(settings.layout and settings.layout not in bundled_themes()) or has_own_layouts(
        root
    )
    has_pictures = any(one.name == "art" or one.suffix.lower() in IMAGE_SUFFIXES for one in files_of(root))
    hints = DeckHints(settings, has_own_layout, has_pictures, is_lone, not_cards, codes)
    is_list = path.suffix.lower() in (*YAML_SUFFIXES, ".json")
    span = Span(str(path))
    entries = Entries(Source(span))
    found = Report()
    reading = DeckReading(is_lone=is_lone, codes=codes, not_cards=not_cards)
    try:
        raw = read_bytes(path) if raw is None else raw
        (_read_list if is_list else _read_tables)(path, raw, hints, entries, found)
        if "pg_each" in entries.labels:
            from generator.read.decks.combinations import expand_combinations

            expand_combinations(entries, found)
        if len(entries.rows) > room:
            raise too_many_cards(entries.rows[room].source.span)
        report_misspelt_fields(entries, needed, found)
        read_markup(entries, settings.markup, found)
        # In a table, rows with no name have been dealt with.
        enough = len(entries.rows) / 2 if entries.is_foreign else 1
        needs_names = is_list and sum("name" in entry.fields for entry in entries.rows) >= enough
        cards = make_cards(entries, deck_id, needs_names, found)
        for card in cards:
            if (room := room - card.count) < 0:
                raise too_many_cards(card.at("count"))
    except Mistake as mistake:
        report.extend([*found, mistake.at()])
        return Deck(deck_id, (), settings, {}, Source(span), whole=False, reading=reading)
    whole = entries.whole and not has_errors(one for one in found if one.code in _LOSSES)
    more_text = {one.field: one for one in entries.columns if one.is_more_text}
    for field, column in more_text.items():
        entries.summary.leave_out_parts(column, [card.fields.get(field) for card in cards])
    report.extend([*entries.summary.notes(cards, span, has_errors(found)), *found])
    labels = {name: label for name, label in entries.labels.items() if name not in ("id", "count")}
    reading = replace(
        reading,
        is_foreign=entries.is_foreign,
        guesses=entries.guesses(),
        sheets=entries.sheets,
        named_sheets=entries.named_sheets,
        pictures=entries.pictures,
        columns=entries.labels,
        more_text=tuple(more_text),
        content=raw,
    )
    return Deck(deck_id, cards, settings, labels, entries.source, whole, entries.aliases(), reading)


def _read_list(path: Path, raw: bytes, hints: DeckHints, entries: Entries, report: Report) -> None:
    from generator.read.decks.lists import add_list
    from generator.read.yaml.file import read_yaml
    from generator.read.yaml.json_file import read_json

    if read := (read_json if path.suffix.lower() == ".json" else read_yaml)(path, report, raw):
        data, entries.source = read
        add_list(data, hints, entries, report)
    else:
        entries.whole = False


def _read_tables(path: Path, raw: bytes, hints: DeckHints, entries: Entries, report: Report) -> None:
    from generator.read.tables.reading import add_tables

    file = str(path)
    if path.suffix.lower() in WORKBOOK_SUFFIXES or raw.startswith(b"PK\x03\x04"):
        from generator.read.workbooks.workbook import read_workbook

        grids = read_workbook(raw, file)
        grids = [grid for grid in grids if str(grid.sheet).strip().casefold() not in hints.not_cards]
    else:
        from generator.read.tables.delimited import read_delimited

        grids = [read_delimited(unfenced(text_of(raw, file, report)), file, report)]
    add_tables(grids, hints, entries, report)
