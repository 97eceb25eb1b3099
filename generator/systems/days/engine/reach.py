"""Finds where each card could ever be played, from the rules alone."""

from collections.abc import Mapping

from generator.systems.days.engine.rules import BESIDE, Rule, Rules


def reachable_days(rules: Rules) -> dict[Rule, int]:
    """Find a mask of days for each card. Cards open days to each other, so repeat until none grows."""
    reach = {card: 0 for card in rules.cards.values() if card.count}
    held: dict[str, int] = {}
    grown = True
    while grown:
        grown = False
        anyone = _days_held(held, frozenset(held))
        for card, before in reach.items():
            reach[card] = _days_open(card, held, anyone)
            if card.effect == "character" and reach[card] != before:
                held[card.id], grown = reach[card], True
    return reach


def _days_open(card: Rule, held: Mapping[str, int], anyone: int) -> int:
    if card.effect != "character":
        return card.days if card.effect == "nest" or card.tucked else card.days & anyone
    days = card.days
    if card.covers:
        days &= _days_held(held, card.covers_only) if card.covers_only else anyone
    if card.needs_neighbour:
        days &= BESIDE[_days_held(held, card.neighbours_only) if card.neighbours_only else anyone]
    return days


def _days_held(held: Mapping[str, int], ids: frozenset[str]) -> int:
    days = 0
    for card_id in ids:
        days |= held.get(card_id, 0)
    return days
