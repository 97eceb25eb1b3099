"""The deck has too few characters to fill some days on every board.

It is an error if one day cannot be filled by every player, or if not even one board can be filled, since the
game ends on a full week. It is a warning if a group of days shares too few characters for all the boards to
be filled at once. A character that must cover another fills nothing.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2, play: {days: Monday to Saturday}}

Passes:

    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, plural, warning
from generator.model.game import Game
from generator.systems.days.engine.reach import reachable_days
from generator.systems.days.engine.rules import DAYS_IN, FULL_WEEK, compile_rules
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.week import name_days


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if not days or not days.whole or not days.day_cards:
        return
    rules = compile_rules(days)
    players = max(2, rules.players_per_box)
    fillers = [
        (open_days, card.count * rules.boxes(players))
        for card, open_days in reachable_days(rules).items()
        if card.effect == "character" and not card.covers
    ]
    groups = range(FULL_WEEK + 1)
    supply = [sum(copies for open_days, copies in fillers if open_days & group) for group in groups]
    # By Hall's theorem the boards can all be filled unless some group of days is short.
    short = [group for group in groups if supply[group] < group.bit_count() * players]
    fatal = [group for group in short if group.bit_count() == 1 or supply[group] < group.bit_count()]
    if not short:
        return
    unsupplied = [group for group in fatal if not supply[group]]
    group = max(unsupplied, key=int.bit_count) if unsupplied else min(fatal or short, key=int.bit_count)
    settings, named = days.settings, name_days(DAYS_IN[group])
    message = f"No {settings.character} can fill {named}."
    if supply[group]:
        able = plural(supply[group], settings.character, settings.plural)
        message = f"Only {able} can fill {named}, where {players} players need {group.bit_count() * players}."
    card = next((card for card, day in days.day_cards if group >> day & 1), days.day_cards[0][0])
    hint = f"Add {settings.plural} that may go there, or widen the `days` of some."
    report = error if fatal else warning
    yield report("unfillable-day", card.at("name"), message, hint, f"{settings.boards}/{card.id}")
