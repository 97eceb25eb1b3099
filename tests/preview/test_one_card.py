"""Reading one card's lines gives what a whole reading does, or gives way to it."""

import random

import pytest

from generator.pipeline.reading import read_game
from generator.preview.one_card import with_one_card_read
from tests.support.games import write_game

DECKS = {
    "cards.yaml": "# Crew\n- name: Cook\n  text: Stir.\n\n- {name: Mate, count: 2}\n"
    "- name: Cook\n  text: |\n    Fry.\n",
    "cards.csv": 'Name,Qty,Effect\r\nCook,1,Stir the pot.\r\nMate,2,"Row,\r\nand row."\r\n'
    "Cook,1,Fry an egg.\r\n",
}
SWAPS = [
    *[(old, new) for old in ("Cook", "Mate", "Stir", "Fry", "row", "2") for new in ("Mate", "7", "Gull", "")],
    *[("Stir.", "Stir.\n  cost: 1"), ("Fry.", "Fry.\n    Serve."), ("Stir.", "Stir.\n- name: Boy")],
    *[("Stir the pot.", '"Stir\r\nthe pot."'), ("Effect", "Story"), ("# Crew", "# Hands\n")],
]


def seen(game):
    return [(card.id, card.count, card.fields, card.source.span.line) for card in game.decks[0].cards]


@pytest.mark.parametrize("name", DECKS)
def test_runs_of_saves(tmp_path, name):
    dice, quick = random.Random(name), 0
    file = write_game(tmp_path, {name: ""}) / name
    for _ in range(40):
        file.write_bytes((text := DECKS[name]).encode())
        game = read_game(file.parent)[0]
        for _ in range(3):
            text = text.replace(*dice.choice([swap for swap in SWAPS if swap[0] in text]), 1)
            file.write_bytes(text.encode())
            whole, part = read_game(file.parent)[0], with_one_card_read(game, file)
            quick += bool(part)
            assert not part or seen(part) == seen(whole), text
            game = part or whole
    assert quick > 20
