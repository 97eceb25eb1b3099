"""Gives the page its own wording of a hint, and the choices that it offers for the deck at fault."""

from generator.diagnostics.advice import Advice, Choice
from generator.geometry import CARD_SIZES
from generator.model.card import Deck
from generator.model.game import Game
from generator.preview.pieces import Plain


def with_advice(problems: list[Plain], game: Game) -> list[Plain]:
    """Add `advice` to each problem whose hint has any, if it is plain which deck the problem is in."""

    def advised(problem: Plain) -> Plain:
        hint = problem["hint"]
        if not isinstance(hint, Advice) or not (deck := _deck_of(problem, game)):
            return problem
        choices = [choice._asdict() for choice in hint.choices if _would_help(choice, deck)]
        return problem | {"advice": {"words": hint.on_page, "deck": deck.id, "choices": choices}}

    return list(map(advised, problems))


def _deck_of(problem: Plain, game: Game) -> Deck | None:
    decks = [deck for deck in game.decks if deck.source.span.file == problem["file"]]
    if named := [deck for deck in decks if deck.id == problem.get("item", "").partition("/")[0]]:
        return named[0]
    if sheet := problem.get("sheet"):
        # A tab that no deck reads was passed over by one that names none.
        choosing = [deck for deck in decks if not deck.settings.sheets]
        choosing = [deck for deck in choosing if sheet.strip().casefold() not in deck.reading.not_cards]
        decks = [deck for deck in decks if sheet in deck.reading.sheets] or choosing
    return decks[0] if len(decks) == 1 else None


def _would_help(choice: Choice, deck: Deck) -> bool:
    if choice.key != "size":
        return True
    size = CARD_SIZES[choice.value]
    return deck.is_cards and size.width * size.height > deck.trim.width * deck.trim.height + 1
