"""A text says how many pieces there are, and the game has far more or far fewer. Off unless asked for.

Switch it on with `also_check: [distant-count]` in game.yaml, or with `--also-check distant-count`.

It is `text-contradicts-count` for a number that is out by more than 3 and by more than a tenth. Such a number
often counts something else, such as the deck that a player builds from a pool of cards. In a game with fixed
contents, it shows a deck that was left out, or a column of counts that was not read. It also takes any
number that is out by more than 3 for a whole workbook of several tabs, unless the deck's `sheet` names them,
and the copies of one card in a list that has no counts.

Fails:

    # game.yaml
    subtitle: The deck has 40 cards
    also_check: [distant-count]
    # cards.yaml
    - {name: Gull, count: 4}

Passes:

    # cards.yaml
    - {name: Gull, count: 40}
"""

from collections.abc import Iterator

from generator.checks.words.reading.passages import prose_of
from generator.checks.words.wrong_counts import wrong_counts
from generator.diagnostics import Diagnostic
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    if not game.damaged & {"settings", "decks"}:
        found = wrong_counts(game, prose_of(game).with_numbers)
        yield from (one for one in found if one.code == "distant-count")
