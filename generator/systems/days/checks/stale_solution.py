"""A challenge or its cards have changed since it was solved.

The stored solution still earns three stars, but a better one may now exist.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 3}
    # solo.yaml
    challenges:
      - name: Last Cat
        board:
          {monday: tabby, tuesday: tabby, wednesday: tabby,
           thursday: tabby, friday: tabby, saturday: tabby}
        hand: [tabby]
        turns: 1
    # solutions.yaml
    challenges:
      last_cat:
        best: 14
        stars: [12, 13, 14]
        fingerprint: 0fd171efbc9a
        steps: [{do: play, card: tabby, day: Sunday}]

Passes:

    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
"""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, warning
from generator.model.game import Game
from generator.systems.days import hints
from generator.systems.days.checks.broken_challenge import failures, valid_challenges
from generator.systems.days.engine.challenge import replayed_score
from generator.systems.days.engine.fingerprints import challenge_fingerprint


def check(game: Game) -> Iterator[Diagnostic]:
    for rules, challenge, solution in valid_challenges(game):
        if not solution or any(failures(game, rules, challenge, solution)):
            continue
        name, scored = challenge.name, replayed_score(rules, challenge, solution.steps)
        if scored != solution.best:
            message = f"The stored solution of {name} now scores {scored}, not {solution.best}."
        elif solution.fingerprint != challenge_fingerprint(rules, challenge):
            message = f"{name} has changed since it was solved, so {scored} may no longer be the best."
        else:
            continue
        hint = f"Run {hints.update(game.root)}."
        yield warning("stale-solution", challenge.at("name"), message, hint, challenge.item)
