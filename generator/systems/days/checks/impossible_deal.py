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


def player_counts(game: Game) -> range:
    """Without a stated most, a full box is the tightest case."""
    days = game.content(DaysGame)
    assert days
    most = (game.settings.players and game.settings.players.max) or days.players_per_box
    return range(2, min(max(most, 2), limits.PLAYERS) + 1)


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if not days or not days.whole:
        return
    rules = compile_rules(days)
    for card in rules.starting_cards():
        for players in player_counts(game):
            if (copies := card.count * rules.boxes(players)) < players:
                yield error(
                    "impossible-deal",
                    days.cards[card.id].card.at("count"),
                    f"Each player starts with {card.name}, but {players} players would share {copies}.",
                    f"Write `count: {rules.players_per_box}`.",
                    f"{days.settings.deck}/{card.id}",
                )
                break
    for players in player_counts(game):
        if (cards := len(rules.deck(players))) < rules.hand * players:
            needed = rules.hand * players
            message = (
                f"Dealing {plural(rules.hand, 'card')} each to {players} players takes {needed}, "
                f"but the deck would hold {cards}."
            )
            yield error("impossible-deal", days.settings.at("hand"), message, "Lower `hand`, or add cards.")
            break
