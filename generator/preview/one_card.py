"""Reads again just the lines of the one card that a save edited, since a long deck takes a while to read."""

from bisect import bisect_right
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Report, Source, has_errors
from generator.edit.open_deck import path_of, read_again
from generator.model.card import Card, Deck
from generator.model.content_files import YAML_SUFFIXES
from generator.model.game import Game
from generator.read.text import read_bytes

_BY_LINES = (*YAML_SUFFIXES, ".csv", ".tsv")


def with_one_card_read(game: Game, file: Path) -> Game | None:
    """Give the game as it is now that `file` has been saved. None if that takes a whole reading.

    It is for a picture only: the places of later cards' fields are lost.
    """
    decks = [deck for deck in (*game.decks, *game.tables) if path_of(deck).resolve() == file]
    # A system, or an edition, works things out from the cards as they are read.
    if len(decks) != 1 or game.systems or game.edition or file.suffix.lower() not in _BY_LINES:
        return None
    edited = _with_edit(game, decks[0], read_bytes(file))
    if edited is None:
        return None
    return replace(game, decks=tuple(edited if deck is decks[0] else deck for deck in game.decks))


def _with_edit(game: Game, deck: Deck, raw: bytes) -> Deck | None:
    old, new = (text.splitlines(keepends=True) for text in (deck.reading.content or b"", raw))
    starts = [card.source.span.line - 1 for card in deck.cards]
    first = next(
        (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other), len(old)
    )
    index, growth = bisect_right(starts, first) - 1, len(new) - len(old)
    if index < 0:
        return None
    card, start, end = deck.cards[index], starts[index], [*starts, len(old)][index + 1]
    if old[end:] != new[end + growth :]:
        return None
    # Blank lines stand for the cards above, so that this one keeps its line.
    head = [*old[: starts[0]], b"\n" * (start - starts[0])]
    was, now = (_only_card(game, deck, head + own) for own in (old[start:end], new[start : end + growth]))
    if not (was and now and (was.id, was.count) == (card.id, card.count)):
        return None
    is_read_alike = all(card.fields.get(name) == value for name, value in was.fields.items())
    # Cards of one name are numbered, so a new name may change the id of another.
    moves_ids = now.id != card.id and any(other.id in (now.id, f"{card.id}_2") for other in deck.cards)
    if not is_read_alike or moves_ids or now.fields.keys() != was.fields.keys():
        return None
    added_later = {name: value for name, value in card.fields.items() if name not in was.fields}
    edited = replace(
        card, id=now.id, count=now.count, fields={**added_later, **now.fields}, source=now.source
    )
    later = (_moved(other, growth) if growth else other for other in deck.cards[index + 1 :])
    return replace(
        deck, cards=(*deck.cards[:index], edited, *later), reading=replace(deck.reading, content=raw)
    )


def _only_card(game: Game, deck: Deck, lines: list[bytes]) -> Card | None:
    cards = read_again(game, deck, b"".join(lines), report := Report()).cards
    return cards[0] if len(cards) == 1 and not has_errors(report) else None


def _moved(card: Card, lines: int) -> Card:
    span = card.source.span
    return replace(card, source=Source(span._replace(line=span.line + lines)))
