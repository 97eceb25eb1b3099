"""Just the cards that a save edited, drawn before the rest of the game is laid out and checked."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.diagnostics import has_errors
from generator.faces.composer import Composer
from generator.faces.fingerprint import Fingerprints
from generator.faces.low_ink import LowInk
from generator.load.game import read_game
from generator.pipeline.options import options_for
from generator.preview.look import Look
from generator.preview.pictures import Pictures
from generator.preview.pieces import piece_of

# With more, the whole game is hardly slower.
_MOST_CARDS = 8


def glance(path: Path, given: Mapping[str, Any], last: Look, pictures: Pictures) -> Look | None:
    """None if the save was of another kind, or has a mistake. The full reading deals with those."""
    if last.game is None:
        return None
    game, problems = read_game(path)
    before = {deck.item(card): card.fields for deck in last.game.decks for card in deck.cards}
    edited = [
        (deck, card)
        for deck in game.decks
        for card in deck.cards
        if deck.item(card) in last.pieces and before.get(deck.item(card)) != card.fields
    ]
    if has_errors(problems) or not 0 < len(edited) <= _MOST_CARDS:
        return None
    composer, fingerprints = Composer(game, options_for(game, given)), Fingerprints()
    pieces = dict(last.pieces)
    for deck, card in edited:
        shown = pieces[deck.item(card)].plain
        component = composer.cards.component(deck, card, shown["count"])
        if composer.options.ink == "low":
            spare = LowInk().face
            component = replace(
                component, front=spare(component.front), back=component.back and spare(component.back)
            )
        if has_errors(composer.problems):
            return None
        piece = pieces[component.item] = piece_of(component, fingerprints, game.root)
        # The page is about to ask for these, and the full reading would slow them.
        for side in ("front", "back"):
            if dpi := pictures.last_dpi(shown[side]):
                pictures.png(piece.plain[side], piece.sources[piece.plain[side]], dpi)
    return replace(last, game=game, pieces=pieces)
