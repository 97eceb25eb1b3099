"""Works out how the files that have a Google Sheets link are renewed."""

import time
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Mistake, Report
from generator.edit.change import Change, Refusal
from generator.edit.open_deck import read_again
from generator.edit.pull_summary import is_unchanged, what_changed
from generator.edit.tables.lock_files import why_open_elsewhere
from generator.model.card import Deck
from generator.model.content_files import DECK_SUFFIXES
from generator.model.game import Game
from generator.model.sheets_link import parse_link
from generator.paths import is_inside
from generator.read.folder import files_named
from generator.read.text import read_bytes

REPLACED = ".pressgang-replaced"
_WORKBOOKS = (".xlsx", ".ods")
_FORMATS = (".csv", ".tsv", *_WORKBOOKS)


class Pulled(NamedTuple):
    """What becomes of one file."""

    # One line, which starts with the file's name.
    message: str
    changes: tuple[Change, ...] = ()
    has_failed: bool = False


def linked(game: Game) -> list[Deck]:
    """List the decks and tables that have a link."""
    return [deck for deck in (*game.original.decks, *game.original.tables) if deck.settings.link]


def pulled(game: Game, deck_id: str | None = None) -> list[Pulled]:
    """Fetch each linked file, or that of one deck. Nothing is written. It blocks until all have come."""
    game = game.original
    paths = dict.fromkeys(_path(game, deck) for deck in linked(game) if deck_id in (None, deck.id))
    if not paths:
        raise Refusal(
            f"{f'The deck {deck_id!r} has no' if deck_id else 'No deck has a'} `link`. "
            "Give it the address of its Google Sheet in game.yaml."
        )
    results = []
    for path in paths:
        name = path.relative_to(game.root).as_posix() if path.is_relative_to(game.root) else path.name
        try:
            said, changes = _renewed(game, path)
            results.append(Pulled(f"{name}: {said}", changes))
        except (Refusal, Mistake) as failure:
            why = failure.at().message if isinstance(failure, Mistake) else failure
            results.append(Pulled(f"{name} is left as it was. {why}", has_failed=True))
    return results


def _path(game: Game, deck: Deck) -> Path:
    if deck.settings.source_file:
        return game.root / deck.settings.source_file.replace("\\", "/")
    new = game.root / f"{deck.id}.{'xlsx' if deck.settings.sheets else 'csv'}"
    return next(iter(files_named(game.root, deck.id, DECK_SUFFIXES)), new)


def _renewed(game: Game, path: Path) -> tuple[str, tuple[Change, ...]]:
    from generator.edit.download import download

    suffix = path.suffix.lower()
    if not is_inside(path, game.root):
        raise Refusal("It lies outside the game's folder.")
    if suffix not in _FORMATS:
        raise Refusal("Google Sheets gives .csv, .tsv, .xlsx or .ods. Give the deck such a `source`.")
    if why := why_open_elsewhere(path):
        raise Refusal(why)
    readers = [deck for deck in (*game.decks, *game.tables) if _path(game, deck) == path]
    address, *others = {parse_link(link).address(suffix) for deck in readers if (link := deck.settings.link)}
    if others:
        raise Refusal("The decks that share it have different links. Give each a `source` of its own.")
    # Read first, so that a save during the download is not overwritten.
    old = read_bytes(path) if path.exists() else None
    new = download(address)
    if new.startswith(b"PK\x03\x04") != (suffix in _WORKBOOKS):
        raise Refusal(f"The download is no {suffix} file.")
    if old is not None and is_unchanged(old, new):
        return "unchanged.", ()
    said = {deck.id: _compared(game, deck, path, old, new) for deck in readers}
    summary = "; ".join(f"{name}: {words}" if len(said) > 1 else words for name, words in said.items())
    if old is None:
        return f"{summary}.", (Change(path, None, new),)
    kept = _place_to_keep(game.root, path)
    changes = Change(kept, None, old), Change(path, old, new)
    return f"{summary}. The old file is kept as {REPLACED}/{kept.name}.", changes


def _compared(game: Game, deck: Deck, path: Path, old: bytes | None, new: bytes) -> str:
    """Say how a deck changes. Refuse a download that is not that deck."""
    is_table = any(deck is table for table in game.tables)
    tables = frozenset() if deck.settings.sheets or is_table else game.settings.table_sheets(game.root, path)
    if is_table and not deck.settings.sheets and any(_path(game, one) == path for one in game.decks):
        deck = replace(deck, settings=deck.settings.model_copy(update={"sheet": deck.id}))
    deck, report = replace(deck, reading=replace(deck.reading, not_cards=tables)), Report()
    before, after = (
        read_again(game, deck, old or b"", Report(), path),
        read_again(game, deck, new, report, path),
    )
    if not after.cards:
        why = next((one.message for one in report if one.severity == "error"), "It has no rows.")
        raise Refusal(f"The download does not read as '{deck.id}'. {why}")
    headings = set(before.reading.columns.values()) - {""}
    if before.cards and headings and headings.isdisjoint(after.reading.columns.values()):
        raise Refusal(
            "The download has none of its headings. If the link names the right tab, move the file away."
        )
    return what_changed(before, after, "row" if is_table else "card")


def _place_to_keep(root: Path, path: Path) -> Path:
    stem = f"{path.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    places = (root / REPLACED / f"{stem}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
    return next(place for place in places if not place.exists())
