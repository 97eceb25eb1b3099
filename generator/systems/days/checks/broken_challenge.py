"""A challenge has no stored solution that earns three stars with today's cards.

`check` replays each solution in solutions.yaml, which is quick. `pressgang solve --update` searches afresh
and stores what it finds. Until then, `pressgang build --only cards` still prints the cards.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 1}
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

from generator.diagnostics import Diagnostic, error
from generator.model.game import Game
from generator.systems.days import hints
from generator.systems.days.checks.bad_challenge import faults, solo_rules
from generator.systems.days.engine.challenge import FailedReplay, replayed_score
from generator.systems.days.engine.rules import Rules
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Challenge, Solution


def check(game: Game) -> Iterator[Diagnostic]:
    for rules, challenge, solution in valid_challenges(game):
        yield from failures(game, rules, challenge, solution)


def valid_challenges(game: Game) -> Iterator[tuple[Rules, Challenge, Solution | None]]:
    days = game.content(DaysGame)
    if days and days.solutions and (rules := solo_rules(game)):
        for challenge in days.solo.challenges:
            if not any(faults(game, rules, challenge)):
                yield rules, challenge, days.solutions.challenges.get(challenge.id)


def failures(
    game: Game, rules: Rules, challenge: Challenge, solution: Solution | None
) -> Iterator[Diagnostic]:
    def broken(message: str) -> Diagnostic:
        hint = f"Run {hints.update(game.root)} to solve it afresh. {hints.meanwhile(game.root)}"
        return error("broken-challenge", challenge.at("name"), message, hint, challenge.item)

    name = challenge.name
    if not solution:
        yield broken(f"{name} has no stored solution, so nothing shows that it can be won.")
        return
    try:
        scored = replayed_score(rules, challenge, solution.steps)
    except FailedReplay as failure:
        yield broken(f"The stored solution of {name} fails: {failure}.")
        return
    needed = challenge.star_scores(solution)[-1]
    if scored < needed and challenge.stars and scored == solution.best:
        yield from out_of_reach(game, challenge, scored)
    elif scored < needed:
        yield broken(f"The stored solution of {name} now scores {scored}, but three stars need {needed}.")


def out_of_reach(game: Game, challenge: Challenge, best: int) -> Iterator[Diagnostic]:
    if challenge.stars and challenge.stars[-1] > best:
        message = f"Three stars in {challenge.name} need {challenge.stars[-1]}, but the best score is {best}."
        hint = f"Lower `stars`, or leave it out to have them chosen. {hints.meanwhile(game.root)}"
        yield error("broken-challenge", challenge.at("stars"), message, hint, challenge.item)
