"""A rival's win rates were never measured, or the cards have changed since.

Stale rates are left out of the booklet. `pressgang solve --update` measures them afresh.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    # solo.yaml
    rivals:
      - {name: Stray, priorities: [character, draw]}

Passes:

    # solutions.yaml
    rivals:
      stray: {games: 1000, competent_wins: 1000, random_wins: 235, fingerprint: c1353795de4b}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, listed, warning
from generator.model.game import Game
from generator.systems.days import hints
from generator.systems.days.checks.bad_challenge import solo_rules
from generator.systems.days.checks.bad_rival import faults
from generator.systems.days.engine.fingerprints import current_record
from generator.systems.days.model.game import DaysGame


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if not days or not days.solutions or not solo_rules(game):
        return
    stale = [one for one in days.solo.rivals if not current_record(days, one) and not any(faults(one))]
    if stale:
        measured = any(rival.id in days.solutions.rivals for rival in stale)
        state = "were measured with other cards or priorities" if measured else "have not been measured"
        message = f"The win rates against {listed((rival.name for rival in stale), most=5)} {state}."
        hint = f"Run {hints.update(game.root)}."
        yield warning("stale-rival", stale[0].at("name"), message, hint, stale[0].item)
