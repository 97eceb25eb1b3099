"""Silences warnings by `ignore` in game.yaml or in a system's item, and `pg_ignore` on a card."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Diagnostic, Source
from generator.model.game import Game


class Silence(NamedTuple):
    code: str
    # Empty for the whole game.
    item: str
    owner: Source
    written: Source


def silences(game: Game) -> Iterator[Silence]:
    owners = [("", game.settings.ignore, game.settings.source, "ignore")]
    owners += [(item.id, item.ignore, item.record.source, "ignore") for item in game.items]
    for deck in game.decks:
        for card in deck.cards if "pg_ignore" in deck.labels else ():
            typed = card.fields.get("pg_ignore", "")
            codes = typed.replace(",", " ").replace(";", " ").split() if isinstance(typed, str) else typed
            owners.append((deck.item(card), tuple(map(str, codes)), card.source, "pg_ignore"))
    for item, listed, source, key in owners:
        yield from (Silence(code, item, source, source.find(key, index)) for index, code in enumerate(listed))


def unsilenced(game: Game, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Drop the diagnostics that the game silences. Errors can't be silenced."""
    if not diagnostics:
        return []
    silenced: set[tuple[object, ...]] = set()
    for silence in silences(game):
        silenced.add((silence.code, silence.item))
        # The readers report before there are items, so an item's silence also covers its lines.
        if silence.item:
            span = silence.owner.span
            lines = range(span.line, _last_line(silence.owner) + 1)
            silenced.update((silence.code, span.file, span.sheet, line) for line in lines)

    def is_silenced(found: Diagnostic) -> bool:
        own = (found.code, found.item), (found.code, found.file, found.sheet, found.line)
        return not silenced.isdisjoint([(found.code, ""), *own])

    return [found for found in diagnostics if found.severity == "error" or not is_silenced(found)]


def _last_line(source: Source) -> int:
    last = max(source.children.values(), key=lambda child: child.key.line, default=None)
    return max(source.span.line, _last_line(last) if last else 0)
