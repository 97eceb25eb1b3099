"""No position in any game would let this card be played.

Its days, and the cards that it must cover, stand next to or act on, rule each other out.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    - {name: Kitten, score: 1, play: {days: Monday}}
    - {name: Mother, score: 5, play: {days: Friday, covers: kitten}}

Passes:

    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    - {name: Kitten, score: 1, play: {days: Monday}}
    - {name: Mother, score: 5, play: {covers: kitten}}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error
from generator.model.game import Game
from generator.systems.days.engine.reach import reachable_days
from generator.systems.days.engine.rules import Rule, compile_rules
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.play import DIE_FACES
from generator.systems.days.model.week import WEEKDAYS, name_days


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if not days or not days.whole:
        return
    reach = reachable_days(compile_rules(days))
    stuck = {card.id for card, open_days in reach.items() if not open_days}
    waiting = {card.id for card in reach if (needs := _needs(card)) and needs <= stuck}
    # A card that only waits for a stuck one is mended with it, unless they all wait for each other.
    blamed = stuck - waiting or stuck
    for card in reach:
        if card.id in blamed:
            key, reason, hint = _why(card, days)
            span = days.cards[card.id].play.at(key)
            message = f"{card.name} can never be played: {reason}."
            yield error("unplayable-card", span, message, hint, f"{days.settings.deck}/{card.id}")


def _needs(card: Rule) -> frozenset[str]:
    return card.covers_only | card.neighbours_only


def _why(card: Rule, days: DaysGame) -> tuple[str, str, str]:
    allowed = name_days(days.cards[card.id].play.days)
    if card.rolled and not card.days:
        return "days", f"a die cannot pick {allowed}", f"Allow a day up to {WEEKDAYS[DIE_FACES - 1]}."
    if card.covers:
        return "covers", f"nothing that it may cover can be on {allowed}", "Widen `days` or `covers`."
    if card.needs_neighbour:
        return "next_to", f"no neighbour that it needs can be next to {allowed}", "Widen `days` or `next_to`."
    return "days", f"no {days.settings.character} can be on {allowed}", "Widen `days`."
