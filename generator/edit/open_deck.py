"""Opens the file of a deck for editing, and reads a deck from bytes that are not yet on the disk."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.diagnostics import Mistake, Report
from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.deck_file import DeckFile
from generator.edit.list_deck import ListDeck
from generator.edit.table_deck import TableDeck
from generator.model.card import Card, Deck, Typed
from generator.model.content_files import YAML_SUFFIXES
from generator.model.game import Game
from generator.read.decks.deck import read_deck
from generator.read.text import read_bytes


def deck_in(game: Game, deck_id: str) -> Deck:
    """Find the deck that the page names, as it is written."""
    if (deck := game.original.deck(deck_id)) is None:
        raise ChangedMeanwhile(f"The game no longer has a deck '{deck_id[:60]}'.")
    return deck


def path_of(deck: Deck) -> Path:
    return Path(deck.source.span.file)


def open_deck(deck: Deck, headings: Sequence[str] = ()) -> DeckFile:
    """Open the bytes that a deck was read from. A spreadsheet spells new columns as `headings` do."""
    raw, path = deck.reading.content, path_of(deck)
    if deck.markdown:
        raise Refusal(f"This sheet is written in Markdown. Edit {path.name} in a text editor.")
    if raw is None or not (deck.cards or deck.whole):
        raise Refusal("The deck's file cannot be read. Mend the problem with it first.")
    if path.suffix.lower() in (*YAML_SUFFIXES, ".json"):
        return ListDeck(raw, path, deck)
    return TableDeck(raw, path, deck, headings)


def bytes_to_edit(deck: Deck, file: DeckFile) -> bytes:
    """Give a deck's bytes, if they may be edited and are still those on the disk. Raises Refusal."""
    if file.why_locked:
        raise Refusal(file.why_locked)
    try:
        raw = read_bytes(path := path_of(deck))
    except Mistake as mistake:
        raise ChangedMeanwhile(mistake.at().message) from mistake
    if raw != deck.reading.content:
        raise ChangedMeanwhile(f"Another program has just changed {path.name}.")
    return raw


def read_again(game: Game, deck: Deck, raw: bytes, report: Report, path: Path | None = None) -> Deck:
    """Read other bytes as this deck was read."""
    how = deck.reading
    return read_deck(
        game.root,
        path or path_of(deck),
        deck.id,
        deck.settings,
        report,
        is_lone=how.is_lone,
        not_cards=how.not_cards,
        codes=how.codes,
        raw=raw,
    )


def all_fields(card: Card) -> Mapping[str, Typed]:
    """Give a card's fields, whether or not its translations have been set aside."""
    return {**card.fields, **card.translations} if card.translations else card.fields
