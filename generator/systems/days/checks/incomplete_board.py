"""The day cards do not give each player Monday to Sunday once.

A box needs one card of each weekday for each of `players.per_box`. Without that setting, every weekday must
have as many cards as the others.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}

Passes:

    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, listed, plural
from generator.model.game import Game
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.week import WEEK, WEEKDAYS


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    deck = days and game.deck(days.settings.boards)
    if not days or not deck or not deck.whole or len(days.day_cards) < len(deck.cards):
        return
    cards = [[card for card, weekday in days.day_cards if weekday == day] for day in WEEK]
    counts = [sum(card.count for card in found) for found in cards]
    wrong = [day for day in WEEK if counts[day] != days.players_per_box]
    if not wrong:
        return
    if len(set(counts)) == 1:
        held = f"{counts[0]} of each"
    else:
        held = listed(f"{counts[day] or 'none'} for {WEEKDAYS[day]}" for day in wrong)
    # A day written twice usually stands where the missing one should be.
    blamed = next((cards[day][-1] for day in sorted(wrong, key=lambda day: -counts[day]) if cards[day]), None)
    key = "count" if blamed and all(len(cards[day]) == 1 for day in wrong) else "name"
    span, item = (blamed.at(key), deck.item(blamed)) if blamed else (deck.source.span, "")
    players, needed = plural(days.players_per_box, "player"), plural(days.players_per_box, "card")
    message = f"A box for {players} needs {needed} for each weekday, but has {held}."
    hint = f"Give every day from Monday to Sunday `count: {days.players_per_box}`."
    yield error("incomplete-board", span, message, hint, item)
