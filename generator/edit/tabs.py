"""Chooses the tabs of a workbook that a deck reads, or makes a deck of each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from generator.diagnostics import Mistake, Report
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.edit.column_meanings import as_written, headings_in
from generator.edit.open_deck import path_of, read_again
from generator.edit.settings import set_deck_keys
from generator.model.card import Deck, Typed
from generator.model.content_files import WORKBOOK_SUFFIXES
from generator.model.game import Game
from generator.pipeline.overrides import changed
from generator.read.columns.fields import chosen_column
from generator.read.columns.headings import default_id, field_called
from generator.read.tables.cells import TablesSource
from generator.read.text import read_bytes

# What is said of one deck alone, and so is not handed on to those that are made from it.
_NOT_HANDED_ON = {"link", "file", "expect"}


def tabs_of(deck: Deck) -> list[str]:
    """List the tabs of a deck's workbook that hold anything, even if the deck cannot be read."""
    if (path := path_of(deck)).suffix.lower() in WORKBOOK_SUFFIXES:
        from generator.read.workbooks.workbook import read_workbook

        with suppress(Mistake):
            grids = read_workbook(deck.reading.content or read_bytes(path), str(path))
            return [str(grid.sheet) for grid in grids if grid.rows]
    return []


def set_tabs(game: Game, deck: Deck, tabs: Sequence[object]) -> list[Change]:
    if not tabs:
        raise Refusal("A deck must read at least one tab.")
    known = tabs_of(deck)
    if gone := [tab for tab in tabs if tab not in known]:
        raise ChangedMeanwhile(f"The workbook no longer has a tab '{str(gone[0])[:60]}'.")
    # Tabs keep the order that they are read in, and with it the cards.
    in_order = [tab for tab in dict.fromkeys([*deck.reading.sheets, *known]) if tab in tabs]
    was_in_order = [tab for tab in known if tab in deck.reading.sheets] == [*deck.reading.sheets]
    chosen = sorted(in_order, key=known.index) if was_in_order else in_order
    return set_deck_keys(game, {deck.id: _keys_for(game, deck, chosen)})


def split_tabs(game: Game, deck: Deck) -> list[Change]:
    """Leave the deck its first tab, and make a deck with the same settings of each other one."""
    if not deck.reading.sheets[1:]:
        raise Refusal("The deck reads only one tab.")
    first, *others = deck.reading.sheets
    given = deck.settings.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude=_NOT_HANDED_ON)
    shared = {key: str(one).lower() if isinstance(one, int) else one for key, one in given.items()}
    shared["source"] = path_of(deck).relative_to(game.root).as_posix()
    decks = {deck.id: _keys_for(game, deck, [first]) | {"expect": ""}}
    taken = {one.id for one in (*game.decks, *game.tables)} | {file.stem for file in game.files}
    taken |= {kind.name for kind in game.kinds}
    for tab in others:
        stem = default_id(tab)[:40] or "deck"
        ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        decks[next(one for one in ids if one not in {*taken, *decks})] = shared | _keys_for(game, deck, [tab])
    return set_deck_keys(game, decks)


def _keys_for(game: Game, deck: Deck, tabs: list[str]) -> dict[str, Typed]:
    """Give the keys with which a deck reads these tabs, and names no column or card that they lack."""
    settings = deck.settings
    asked = replace(deck, settings=changed(settings, sheet=tuple(tabs)))
    asked = replace(asked, reading=replace(deck.reading, not_cards=frozenset()))
    after = read_again(game, asked, deck.reading.content or read_bytes(path_of(deck)), Report())
    if not (after.cards and isinstance(after.source, TablesSource)):
        raise Refusal(f"No cards can be read from '{tabs[0][:60]}'.")
    keys: dict[str, Typed] = {"sheet": [*tabs] if tabs[1:] else tabs[0]}
    there = [column for table in after.source.tables for column in table.columns]
    columns = dict(settings.columns)
    for field, names in settings.columns.items():
        left = tuple(name for name in headings_in(names) if chosen_column((name,), there))
        if left != headings_in(names):
            columns[field] = left
    if columns != settings.columns:
        keys["columns"] = as_written({field: names for field, names in columns.items() if names != ()})
    if (
        settings.color_by
        and field_called(settings.color_by, deck)
        and not field_called(settings.color_by, after)
    ):
        keys["color_by"] = ""
    if isinstance(settings.icons, dict):
        cards = {default_id(name) for card in after.cards for name in (card.id, card.name)}
        icons: Typed = {card: icon for card, icon in settings.icons.items() if default_id(card) in cards}
        keys["icons"] = icons or "auto"
    return keys
