"""A text gives a number for a card, and that card's field has another.

The text may be in rules.md, a scenario, game.yaml, or any column of the card itself or of another card.
Write the look-up that the hint gives in place of the number, and the two can never differ.

Only a plain statement counts: "A Gull is worth 5 points", "Troll (HP 10)", a row of a table under a
field's name or, on the card itself, "Costs 2". A sentence with a condition or a change in it ("Gain
2 HP", "Destroy a unit with HP 3") is left alone. So is a column whose texts differ from a field on three
cards or more, and agree with it on fewer.

Fails:

    # cards.yaml
    - {name: Troll, hp: 8, text: Slow and stubborn. HP 10.}
    - {name: Bridge, text: A Troll has 9 HP.}

Passes:

    # cards.yaml
    - {name: Troll, hp: 8, text: "Slow and stubborn. HP {{ hp }}."}
    - {name: Bridge, text: "A Troll has {{ cards.troll.hp }} HP."}
"""

from collections.abc import Iterator

from generator.checks.words.reading.passages import prose_of
from generator.diagnostics import Diagnostic
from generator.model.game import Game


def check(game: Game) -> Iterator[Diagnostic]:
    if passages := prose_of(game).with_numbers:
        from generator.checks.words.wrong_numbers import wrong_numbers

        yield from wrong_numbers(game, passages)
