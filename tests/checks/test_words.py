import json

import pytest

from tests.support.reading import read_deck

FIELDS = {"name": "Troll", "HP": "8", "attack": "3", "score": "+2", "cost": "4", "Move Range": "1"}


def codes(folder, text):
    return [found.code for found in read_deck(folder, "cards.json", json.dumps([FIELDS | {"text": text}]))[1]]


@pytest.mark.parametrize(
    "text",
    [
        "HP 10",
        "A tough brute with **HP 10**.",
        "hp: 10, attack: 3",
        "Attack 3 HP 10",
        "Has 10 HP.",
        "Regenerates. 10 HP.",
        "Worth **3** :two-coins: at the end.",
        "Worth three points.",
        "Scores +3.",
        "+3 points.",
        "+3 to that day.",
        "Costs 5 to play.",
        "Move range 2.",
    ],
)
def test_a_contradiction_is_a_warning(tmp_path, text):
    assert codes(tmp_path, text) == ["text-contradicts-field"]


@pytest.mark.parametrize(
    "text",
    [
        "HP 8. Worth 2 points. Costs four.",
        "HP {{ hp }}",
        "Gain 2 HP.",
        "Heal 3 HP, then draw 2 cards.",
        "Destroy a unit with HP 3.",
        "Attack 2 ships.",
        "Attack +1.",
        "Pay 2 and discard Troll to draw.",
        "Cost 2: draw.",
        "Summon a random\n2-cost minion.",
        "If you are alone, HP 10.",
        "Score 1 point for each parrot.",
        "Cards that cost 3 or less are free.",
        "Pirates cost 1.",
        "Worth 5 gold.",
        "HP 8 by day. HP 10 by night.",
        "Attack 1-2.",
        "Attack 2d6.",
        "Summon a rat with HP 1.",
        "Your other pirates have attack 5.",
    ],
)
def test_other_uses_of_numbers_raise_no_alarm(tmp_path, text):
    assert codes(tmp_path, text) == []
