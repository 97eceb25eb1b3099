"""One cards file, in any format, to a deck."""

from pathlib import Path

from generator import limits
from generator.diagnostics import Diagnostic, Source, Span, has_errors
from generator.load.cards import make_cards
from generator.load.columns.near_misses import report_near_misses
from generator.load.entries import Entries, entries_of_list, too_many_cards
from generator.load.folder import WORKBOOK_SUFFIXES, YAML_SUFFIXES
from generator.load.refusal import Refusal
from generator.load.tables.table import add_table
from generator.load.text import read_bytes, text_of, unfenced
from generator.model.card import Deck
from generator.model.settings import DeckSettings

# Mistakes after which a card or a count may be missing.
_LOSSES = {"duplicate-key", "stray-cell", "bad-cell"}


def read_deck(
    path: Path,
    deck_id: str,
    settings: DeckSettings,
    problems: list[Diagnostic],
    room: int = limits.CARDS_IN_A_GAME,
    needed: tuple[str, ...] = (),
) -> Deck:
    """`room` is how many more cards the game may have, and `needed` the fields that its rules depend on."""
    needed += ("name",) if settings.expect is None else ("name", "count")
    found: list[Diagnostic] = []
    try:
        entries = _read_entries(path, settings, found)
        if "pg_each" in entries.labels:
            from generator.load.combinations import expand_combinations

            expand_combinations(entries, found)
        if len(entries.rows) > room:
            raise too_many_cards(entries.rows[room].source.span)
        report_near_misses(entries, needed, found)
        cards = make_cards(entries, deck_id, found)
        for card in cards:
            if (room := room - card.count) < 0:
                raise too_many_cards(card.at("count"))
    except Refusal as refusal:
        problems += [*found, refusal.diagnostic]
        return Deck(deck_id, (), settings, {}, Source(Span(str(path))), whole=False)
    problems += found
    whole = entries.whole and not has_errors(one for one in found if one.code in _LOSSES)
    labels = {name: label for name, label in entries.labels.items() if name not in ("id", "count")}
    return Deck(deck_id, cards, settings, labels, entries.source, whole)


def _read_entries(path: Path, settings: DeckSettings, problems: list[Diagnostic]) -> Entries:
    suffix, file = path.suffix.lower(), str(path)
    entries = Entries(Source(Span(file)))
    if suffix in (*YAML_SUFFIXES, ".json"):
        from generator.load.json_file import read_json
        from generator.load.yaml_file import read_yaml

        read = (read_json if suffix == ".json" else read_yaml)(path, problems)
        return entries_of_list(*read, problems) if read else Entries(entries.source, whole=False)
    raw = read_bytes(path)
    if suffix in WORKBOOK_SUFFIXES or raw.startswith(b"PK\x03\x04"):
        from generator.load.workbooks.workbook import card_sheets

        grids = card_sheets(raw, file, settings, problems)
    else:
        from generator.load.tables.delimited import read_delimited

        grids = [read_delimited(unfenced(text_of(raw, file, problems)), file, problems)]
    for grid in grids:
        add_table(grid, entries, problems)
    return entries
