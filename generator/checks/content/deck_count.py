"""A deck does not have the number of cards that `expect` gives.

Copies count. The mistake may be in either place, so the message stands at `expect` and gives both
numbers.

Fails:

    # game.yaml
    decks: {cards: {expect: 5}}
    # cards.yaml
    - {name: Cannon, count: 4}

Passes:

    # cards.yaml
    - {name: Cannon, count: 5}
"""

from collections.abc import Iterator
from pathlib import Path

from generator.diagnostics import Diagnostic, error, plural
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    for deck in game.decks:
        expected, total = deck.settings.expect, deck.total
        if expected is None or expected == total or not deck.whole:
            continue
        message = f"The deck '{deck.id}' has {plural(total, 'card')}, but expects {expected:,}."
        change = f"{'Add' if total < expected else 'Remove'} {abs(expected - total):,}"
        hint = f"{change} in {Path(deck.source.span.file).name}, or write `expect: {total}`."
        yield error("deck-count", deck.settings.at("expect"), message, hint, deck.id)
