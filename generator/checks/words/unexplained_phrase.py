"""Cards set off two words as a keyword, and the rules never mention them. Off unless asked for.

Switch it on with `also_check: [unexplained-phrase]` in game.yaml, or with `--also-check unexplained-phrase`.

It is `unexplained-keyword` for two words that `keywords` in game.yaml does not list. Such a pair is often a
keyword that the rules do explain, with a name beside it: "Gull Hunter", where the rules tell of Hunter.

Fails:

    # game.yaml
    also_check: [unexplained-phrase]
    # cards.yaml
    - {name: Gull, text: "**First Strike**."}
    # rules.md
    # Play
    Take turns.

Passes:

    # rules.md
    # Play
    Take turns. A card with First Strike attacks before the others.
"""

from collections.abc import Iterator

from generator.checks.words.unexplained_keyword import unexplained
from generator.diagnostics import Diagnostic
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    return (one for one in unexplained(game) if one.code == "unexplained-phrase")
