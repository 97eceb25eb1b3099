"""Chooses the few cards that best show what a game's decks hold."""

from collections.abc import Sequence

from generator.model.card import Card, Deck, is_control_field

Pick = tuple[Deck, Card]
# What a card is worth for being the first to show each trait. Any other field is worth 1.
_WORTH = {"deck": 12, "type": 4, "sheet": 4, "color": 3, "length": 3}


def varied_cards(decks: Sequence[Deck], most: int) -> list[Pick]:
    """Choose up to `most` cards, each the one that adds most to those before it."""
    left = [(_traits(deck, card), (deck, card)) for deck in decks for card in deck.cards]
    left = [one for one in left if one[1][1].count] or left
    shown: dict[tuple[str, object], int] = {}
    chosen: list[Pick] = []

    def worth(index: int) -> float:
        return sum(_WORTH.get(trait[0], 1) / 4.0 ** shown.get(trait, 0) for trait in left[index][0])

    while left and len(chosen) < most:
        traits, pick = left.pop(max(range(len(left)), key=worth))
        shown |= {trait: shown.get(trait, 0) + 1 for trait in traits}
        chosen.append(pick)
    return chosen


def _traits(deck: Deck, card: Card) -> list[tuple[str, object]]:
    printed = {name: str(value) for name, value in card.fields.items() if not is_control_field(name)}
    kinds = [(role, printed.get(card.stand_ins.get(role, role))) for role in ("type", "color")]
    # In steps that each double it, so that both the barest and the fullest cards are seen.
    length = (sum(map(len, printed.values())) // 30).bit_length()
    about = [("deck", deck.id), ("sheet", card.source.span.sheet), ("length", length), ("name", card.name)]
    return [*about, *kinds, *(("field", name) for name in printed)]
