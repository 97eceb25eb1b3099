"""A text says how many cards, tokens or players there are, and the game has another number.

Copies count, and so do a deck's `copies`. A number is held against a card, a category, a deck, or all the
pieces of one kind. It must be said of the whole game: "Shuffle all 40 cards", "There are 3 Gulls", a line
under a heading such as Components, or "A game for 2 to 5 players". "Draw 5 cards" is left alone, and so are
pieces that the game's files do not hold. A count that is out by more than 3 and by more than a tenth is
left to `distant-count`. Players are held against `players` in game.yaml.

Fails:

    # game.yaml
    subtitle: The deck has 6 cards
    # cards.yaml
    - {name: Gull, count: 5}

Passes:

    # cards.yaml
    - {name: Gull, count: 6}
"""

from collections.abc import Iterator

from generator.checks.words.reading.passages import prose_of
from generator.diagnostics import Diagnostic
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    passages = prose_of(game).with_numbers
    if passages and not game.damaged & {"settings", "decks"}:
        from generator.checks.words.wrong_counts import wrong_counts
        from generator.checks.words.wrong_players import wrong_players

        yield from (one for one in wrong_counts(game, passages) if one.code == "text-contradicts-count")
        yield from wrong_players(game, passages)
