"""There are too few cards for the opening deal.

Every number of players is tried, with as many boxes as it needs. Each player is given one of every `starting`
card, and then `days.hand` cards from the rest.

Fails:

    # game.yaml
    days: {hand: 10}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}

Passes:

    # game.yaml
    days: {hand: 2}
"""

from collections.abc import Iterator

from generator import limits
from generator.diagnostics import Diagnostic, error, plural
from generator.model.game import Game
from generator.systems.days.engine.rules import compile_rules
from generator.systems.days.model.game import DaysGame


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if not days or not days.whole:
        return
    rules = compile_rules(days)
    # Without a stated most, a full box is the tightest case.
    most = (game.settings.players and game.settings.players.max) or days.players_per_box
    player_counts = range(2, min(max(most, 2), limits.PLAYERS) + 1)
    for card in rules.starting_cards():
        for players in player_counts:
            if (copies := card.count * rules.boxes(players)) < players:
                span, item = days.cards[card.id].card.at("count"), f"{days.settings.deck}/{card.id}"
                message = f"Each player starts with {card.name}, but {players} players would share {copies}."
                yield error("impossible-deal", span, message, f"Write `count: {days.players_per_box}`.", item)
                break
    for players in player_counts:
        cards, needed = len(rules.deck(players)), rules.hand * players
        if cards < needed:
            dealing = f"Dealing {plural(rules.hand, 'card')} each to {players} players"
            message = f"{dealing} takes {needed}, but the deck would hold {cards}."
            yield error("impossible-deal", days.settings.at("hand"), message, "Lower `hand`, or add cards.")
            break
