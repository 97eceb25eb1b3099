"""A card's text has a word that is one slip from another card's one-word name. Off unless asked for.

Switch it on with `also_check: [similar-name]` in game.yaml, or with `--also-check similar-name`.

It is `misspelt-card` for a case that is often no mistake. Such a word may name a token, a family of cards,
or a card of another set.

Fails:

    # game.yaml
    also_check: [similar-name]
    # cards.yaml
    - {name: Kraken}
    - {name: Harpoon, text: Discard a Krakken from play.}

Passes:

    # cards.yaml
    - {name: Kraken}
    - {name: Harpoon, text: "Discard a {{ cards.kraken.name }} from play."}
"""

from collections.abc import Iterator

from generator.checks.words.misspelt_card import misspelt_names
from generator.diagnostics import Diagnostic
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    return (one for one in misspelt_names(game) if one.code == "similar-name")
