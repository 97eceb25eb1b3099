"""Gives a column another heading, and has it mean what it meant."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from generator.components.cards import CardFaces
from generator.components.deck_design.decks import guessed_sorting
from generator.diagnostics import Report, listed
from generator.edit.card_requests import as_heading
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.edit.column_meanings import (
    Columns,
    Meaning,
    as_written,
    choosing,
    meanings,
    with_more_text,
    without,
)
from generator.edit.field_uses import uses_of
from generator.edit.open_deck import all_fields, bytes_to_edit, open_deck, path_of, read_again
from generator.layout.context import BuildContext
from generator.model.card import Deck, Typed
from generator.model.game import Game
from generator.model.options import Options
from generator.pipeline.overrides import changed
from generator.read.columns.headings import KNOWN_FIELDS, field_called, field_name, meaning

_USES_NAMED = 3


class Renamed(NamedTuple):
    change: Change
    # The deck's keys in game.yaml that must change with it.
    keys: dict[str, Typed]


def rename_column(game: Game, deck: Deck, index: int, was: str, typed: str) -> Renamed:
    """Head the deck's column at `index`, which the page shows as `was`, otherwise. Raises Refusal."""
    heading, before, file = as_heading(typed), meanings(deck), open_deck(deck)
    raw, path = bytes_to_edit(deck, file), path_of(deck)
    if not 0 <= index < len(before) or was not in (before[index].heading, before[index].field):
        raise ChangedMeanwhile(f"The deck no longer has a column '{was[:60]}' there.")
    column = before[index]
    if any(field_name(one.heading) == field_name(heading) for one in before if one is not column):
        raise Refusal(f"Another column is headed '{heading[:60]}'. Give each a heading of its own.")
    _refuse_if_shared(game, deck)
    edited = file.with_heading(column.field, heading)
    wanted = [one._replace(heading=heading) if one is column else one for one in before]
    columns = {
        key: heading if names and meaning(key) == column.field else names
        for key, names in deck.settings.columns.items()
    }
    if column.field in deck.reading.more_text:
        columns = with_more_text(without(columns, {column.heading}), heading, [one.heading for one in wanted])
    after = _read_as(game, deck, edited, columns, wanted)
    if after is None:
        raise Refusal(f"Under the heading '{heading[:60]}' the deck would be read differently. Try another.")
    fields = dict(zip(deck.reading.columns, after.reading.columns, strict=True))
    _refuse_if_named(game, deck, after, fields)
    keys = _coloring(game, deck, after, fields)
    if after.settings.columns != deck.settings.columns:
        keys["columns"] = as_written(after.settings.columns)
    return Renamed(Change(path, raw, edited), keys)


def _refuse_if_shared(game: Game, deck: Deck) -> None:
    for other in (*game.decks, *game.tables):
        is_apart = deck.reading.sheets and {*deck.reading.sheets}.isdisjoint(other.reading.sheets)
        if other is not deck and path_of(other) == path_of(deck) and not is_apart:
            raise Refusal(f"'{other.id}' reads the same headings. Rename the column in the file.")


def _read_as(game: Game, deck: Deck, raw: bytes, columns: Columns, wanted: list[Meaning]) -> Deck | None:
    """Read `raw` with the `columns` that give the same cards as before, if there are any such."""
    meant = {one.heading: one.meaning for one in reversed(wanted)}
    # Each choice may set off another guess, which then needs a choice of its own.
    for _ in KNOWN_FIELDS:
        asked = replace(deck, settings=changed(deck.settings, columns=columns))
        found = meanings(after := read_again(game, asked, raw, Report()))
        if len(found) != len(wanted):
            break
        wrong = [(one, now) for one, now in zip(wanted, found, strict=True) if not _is_kept(one, now)]
        if not wrong:
            is_headed = [one.heading for one in found] == [one.heading for one in wanted]
            return after if is_headed and _values(after) == _values(deck) else None
        columns = choosing(columns, wrong[0][0].heading, wrong[0][1].meaning, meant, deck)
    return None


def _is_kept(before: Meaning, now: Meaning) -> bool:
    return now.meaning == before.meaning and (now.field == before.field or before.field not in KNOWN_FIELDS)


def _values(deck: Deck) -> list[object]:
    cards = ((card, all_fields(card)) for card in deck.cards)
    return [(card.count, *map(fields.get, deck.reading.columns)) for card, fields in cards]


def _refuse_if_named(game: Game, deck: Deck, after: Deck, fields: Mapping[str, str]) -> None:
    for name, field in {**deck.aliases, **{field: field for field in deck.labels}}.items():
        now = name if name in ("id", "count") else field_called(name, after)
        if now != fields.get(field) and (uses := list(islice(uses_of(game, deck, name), _USES_NAMED))):
            raise Refusal(
                f"`{name}` is named by {listed(dict.fromkeys(uses))}, which would no longer find it. "
                "Take that out first, or change both in the files."
            )


def _coloring(game: Game, deck: Deck, after: Deck, fields: Mapping[str, str]) -> dict[str, Typed]:
    """Give the `color_by`, if any is needed, with which the same column colours the cards."""
    if (chosen := deck.settings.color_by) is not None:
        field = fields.get(field_called(chosen, deck) or "")
        return {"color_by": field} if field and field != field_called(chosen, after) else {}
    was, now = (
        guessed_sorting(one, CardFaces(BuildContext(game, Options())).stats(one)).field
        for one in (deck, after)
    )
    return {} if fields.get(was, was) == now else {"color_by": fields.get(was, was) or "none"}
