"""A text names a card that is one slip from a real one.

A letter is dropped, added, changed, or swapped with its neighbour. The name must start with a capital. A name
of one word is left alone if it is short, if the slip makes an English word or one that the game also writes
in lower case, or if only its ending differs. On a card, it is left to `similar-name`.

Fails:

    # cards.yaml
    - {name: Sea Serpent}
    - {name: Harpoon, text: Discard a Sea Serpant.}

Passes:

    # cards.yaml
    - {name: Sea Serpent}
    - {name: Harpoon, text: "Discard a {{ cards.sea_serpent.name }}."}
"""

import re
from collections import Counter
from collections.abc import Iterator

from generator.checks.words.reading.columns import other_words
from generator.checks.words.reading.passages import prose_of
from generator.checks.words.reading.suspects import suspects
from generator.diagnostics import Diagnostic
from generator.model.game import Game

_SHARE_OF_NAMES = 0.25


def check(game: Game) -> Iterator[Diagnostic]:
    return (one for one in misspelt_names(game) if one.code == "misspelt-card")


def misspelt_names(game: Game) -> Iterator[Diagnostic]:
    prose, decks = prose_of(game), game.decks + game.all_tables
    rows = {card.name: (deck, card) for deck in decks for card in deck.cards if "name" in card.fields}
    found = suspects(prose, rows, [*other_words(game), *game.former_names])
    if not found or "decks" in game.damaged:
        return
    from generator.checks.words.reading.look_ups import look_up, steps_to
    from generator.checks.words.reading.misspellings import misspellings
    from generator.checks.words.reading.names import Names

    cells = Counter(one.path[0] for one in prose.on_cards)
    names = Counter(one.path[0] for one in prose.on_cards if rows.get(one.text, one.owner) != one.owner)
    for passage, at, typed, meant in misspellings(prose, found, Names(zip(rows, rows, strict=True))):
        deck, card = rows[meant]
        # A value kept under a key such as `de` is a translation, with names of its own.
        if passage.owner and any(re.fullmatch("[a-z]{2}", str(key)) for key in passage.path[1:-1]):
            continue
        # With at most one more word, it may be a title or an id, unless its column often names cards.
        is_alone = (
            passage.owner and passage.text[-1].isalnum() and not passage.text.replace(typed, "").split()[1:]
        )
        if is_alone and names[passage.path[0]] < _SHARE_OF_NAMES * cells[passage.path[0]]:
            continue
        written = look_up(passage, *steps_to(game, deck), card.id, "name")
        hint = f"Did you mean '{meant}'?" + f" {written} is always spelt as the card is." * bool(written)
        code = "similar-name" if passage.owner and len(meant.split()) == 1 else "misspelt-card"
        yield prose.warning(code, passage, at, f"No card is called '{typed}'.", hint)
