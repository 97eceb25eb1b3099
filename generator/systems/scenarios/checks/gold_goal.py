"""A solo goal, or a rank, asks for more gold than there is in play.

The gold in play is the treasure for `solo.seats` players, plus any `bonus_gold`. A figure typed into the
goal's words, as in "Land 30 gold", is held to it too.

Fails:

    # coins.yaml
    - {id: standard, coins: {1: 2, 2: 2, 3: 2}}
    # scenarios/raid.yaml
    name: The Raid
    treasure: {set: standard, per_player: true}
    solo:
      goal: Land {{ gold }} gold.
      gold: 30
      turns: 12
      rival: {name: Red Anne, priorities: [Sail for the nearest coins.], ties: The leftmost.}

Passes:

    # coins.yaml
    - {id: standard, coins: {2: 2, 3: 2, 4: 2}}
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from generator.diagnostics import Diagnostic, Mistake, Span, error
from generator.model.game import Game
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario, Solo
from generator.systems.scenarios.supplies.treasure import solo_gold

_GOLD = re.compile(r"(?<![0-9,.])([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})\** \**gold\b", re.IGNORECASE)


def check(game: Game) -> Iterator[Diagnostic]:
    for scenario in content_of(game).scenarios:
        if not scenario.solo:
            continue
        with suppress(Mistake):
            in_play = solo_gold(game, scenario, scenario.solo)
            for what, gold, span in _asked(scenario, scenario.solo):
                if gold > in_play:
                    message = f"{what} asks for {gold:,} gold, but only {in_play:,} is in play."
                    hint = "Lower it, add treasure, or state other gold that can be scored as `bonus_gold`."
                    yield error("gold-goal", span, message, hint, scenario.item)
                    # The rest are most likely too high for the same reason.
                    break


def _asked(scenario: Scenario, solo: Solo) -> Iterator[tuple[str, int, Span]]:
    goal = f"The solo goal of '{scenario.name}'"
    if solo.gold is not None:
        yield goal, solo.gold, solo.at("gold")
    # Without a treasure, gold in words or ranks may come from anywhere.
    if scenario.treasure:
        typed = {int(figure.replace(",", "")) for figure in _GOLD.findall(solo.goal)} - {solo.gold}
        yield from ((goal, gold, solo.at("goal")) for gold in sorted(typed))
        if solo.ranked_by.strip().lower() == "gold":
            for rank in solo.ranks:
                yield f"The rank '{rank.name}'", rank.at_least, rank.at("at_least")
