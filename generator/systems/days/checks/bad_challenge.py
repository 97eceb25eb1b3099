"""A challenge could not be set up from one box.

It may use no more copies of a card than the deck holds, and each card on a board must be one that could lie
there. `stars`, if given, is three rising scores.

Fails:

    # game.yaml
    days: {hand: 2}
    # days.yaml
    [name: Mon, name: Tue, name: Wed, name: Thu, name: Fri, name: Sat, name: Sun]
    # cards.yaml
    - {name: Tabby, count: 9, score: 2}
    # solo.yaml
    challenges:
      - name: Last Cat
        board:
          {monday: tabby, tuesday: tabby, wednesday: tabby,
           thursday: tabby, friday: tabby, saturday: tabby}
        hand: [tabby, tabby, tabby, tabby]
        turns: 1

Passes:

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
"""

from collections import Counter
from collections.abc import Iterator

from generator.diagnostics import Diagnostic, error, plural
from generator.model.game import Game
from generator.systems.days import hints
from generator.systems.days.engine.challenge import Misplaced, set_up
from generator.systems.days.engine.rules import FULL_WEEK, Rules, compile_rules
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Challenge


def solo_rules(game: Game) -> Rules | None:
    """Compile the rules. None while the deck is wrong, since all that rests on it would fail as well."""
    days = game.content(DaysGame)
    deck = days and game.deck(days.settings.deck)
    if days and days.whole and deck and deck.settings.expect in (None, deck.total):
        return compile_rules(days)
    return None


def check(game: Game) -> Iterator[Diagnostic]:
    days = game.content(DaysGame)
    if days and (rules := solo_rules(game)):
        for challenge in days.solo.challenges:
            yield from faults(game, rules, challenge)


def faults(game: Game, rules: Rules, challenge: Challenge) -> Iterator[Diagnostic]:
    def fault(path: tuple[str | int, ...], message: str, hint: str) -> Diagnostic:
        hint = f"{hint}, then run {hints.update(game.root)}. {hints.meanwhile(game.root)}"
        return error("bad-challenge", challenge.at(*path), message, hint, challenge.item)

    used: Counter[str] = Counter()
    for path, card_id in challenge.cards():
        used[card_id] += 1
        card = rules.cards[card_id]
        if used[card_id] == card.count + 1:
            held = plural(card.count, "copy", "copies")
            message = f"{challenge.name} uses more than the {held} of {card.name} that a box holds."
            yield fault(path, message, "Use another card")
    try:
        if any(board.filled == FULL_WEEK for board in set_up(rules, challenge).boards):
            message = f"{challenge.name} starts with a full week, so it is over."
            yield fault(("name",), message, "Empty a day")
    except Misplaced as failure:
        hint = "Move or replace it"
        yield fault(failure.path, f"In {challenge.name}, {failure}", hint)
    stars = challenge.stars
    if stars and (len(stars) != 3 or not stars[0] < stars[1] < stars[2]):
        hint = "Write them as in [12, 15, 18], or leave `stars` out"
        yield fault(("stars",), "'stars' must be three scores, each higher than the last.", hint)
