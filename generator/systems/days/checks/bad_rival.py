"""A rival's list of priorities could not be followed as printed.

The rival does the first thing on its list that it can. So it needs `draw`, and needs it last, since it can
draw whenever there are cards; and no line is of use twice.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    # solo.yaml
    rivals:
      - {name: Stray, priorities: [draw, character]}

Passes:

    # solo.yaml
    rivals:
      - {name: Stray, priorities: [character, draw]}
    # solutions.yaml
    rivals:
      stray: {games: 1000, competent_wins: 1000, random_wins: 235, fingerprint: c1353795de4b}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error
from generator.model.game import Game
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import RivalRules


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    for rival in days.solo.rivals if days else ():
        yield from faults(rival)


def faults(rival: RivalRules) -> Iterator[Diagnostic]:
    lines = rival.priorities
    repeat = next((index for index, line in enumerate(lines) if line in lines[:index]), None)
    if repeat is not None:
        message = f"{rival.name} lists '{lines[repeat]}' twice."
        yield error("bad-rival", rival.at("priorities", repeat), message, "Remove this one.", rival.item)
    elif lines[-1:] != ("draw",):
        too_early = "would draw the whole deck before it tried its later lines"
        fault = too_early if "draw" in lines else "never draws"
        hint = "Put `draw` at the end of the list."
        yield error("bad-rival", rival.at("priorities"), f"{rival.name} {fault}.", hint, rival.item)
