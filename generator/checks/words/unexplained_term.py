"""Cards use a term or an icon that the rules may explain in another form. Off unless asked for.

Switch it on with `also_check: [unexplained-term]` in game.yaml, or with `--also-check unexplained-term`.

It is `unexplained-keyword` for four cases that are often no mistake. Two words that `keywords` in game.yaml
does not list may be a title, or a keyword with a name beside it: "Gull Hunter", where the rules tell of
Hunter. Rules that show no icon at all, but use a word of an icon's name, may describe it that way.
A word in square brackets may stand for a picture. And where the rules lack most of the words that cards
set off, those may be no keywords.

Fails:

    # game.yaml
    also_check: [unexplained-term]
    # cards.yaml
    - {name: Gull, text: "**First Strike** from the air."}
    - {name: Tern, text: "Has **First Strike**."}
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
    return (one for one in unexplained(game) if one.code == "unexplained-term")
