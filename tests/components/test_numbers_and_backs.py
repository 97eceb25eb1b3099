import pytest

import generator
from generator.pipeline.proof import proof
from tests.support.commands import pressgang
from tests.support.games import write_game
from tests.support.layouts import layout_game
from tests.support.pdf import build_pdf, fronts_pdf, page_texts

NUMBERED = "elements: [{text: '{{ card.number }} {{ card.pg_number }}/{{ card.pg_total }}', margin: 6}]"
CARDS = "- {name: A, number: x, count: 3}\n- {name: B, number: y, count: 0}\n- {name: C, number: z}"
FRONT = "elements: [{text: Hi, margin: 6}]"


def test_copies_share_a_number_and_a_column_called_number_is_the_designers(tmp_path):
    game = layout_game(tmp_path, NUMBERED, CARDS)
    assert page_texts(fronts_pdf(game)) == ["x 1/2", "y 0/2", "z 2/2"]
    assert page_texts(fronts_pdf(game, select="card.pg_number == 2")) == ["z 2/2"]


def test_look_ups_in_a_lone_spreadsheet_see_numbers(tmp_path):
    (tmp_path / "deck.csv").write_text(
        "name,text\nA,{{ pg_number }} of {{ pg_total }}\nB,{{ cards.a.pg_number }}!"
    )
    first, second = page_texts(fronts_pdf(tmp_path / "deck.csv"))
    assert ("1 of 2" in first, "1!" in second) == (True, True)


def test_checks_see_numbers(tmp_path):
    files = {"game.yaml": "checks: [{each: cards, assert: card.pg_number < 2}]", "cards.yaml": CARDS}
    assert [(each.code, each.item) for each in generator.check(write_game(tmp_path, files))] == [
        ("game-check", "cards/c")
    ]


def test_a_deck_with_no_back_is_printed_on_one_side(tmp_path):
    game = layout_game(tmp_path, FRONT, deck="back_layout: none")
    assert (generator.check(game), len(page_texts(build_pdf(game)))) == ([], 1)


def test_a_layout_called_none_is_still_a_back(tmp_path):
    game = layout_game(tmp_path, FRONT, deck="back_layout: none", layouts__none_yaml=FRONT)
    assert page_texts(fronts_pdf(game, back=True)) == ["Hi"]


@pytest.mark.parametrize("target", ["png", "tts", "pdf"])
def test_one_card_may_have_no_back(tmp_path, target):
    game = write_game(tmp_path, {"cards.csv": "name,back_layout\nA,none\nB,\n"})
    assert [each.back is None for each in proof(game).components] == [True, False]
    assert "Traceback" not in pressgang("export", target, game, "-o", tmp_path / "out")


def test_words_for_a_back_that_there_is_not_are_reported(tmp_path):
    game = layout_game(tmp_path, FRONT, "- {name: A, back_text: Lost}", "back_layout: none")
    assert [each.code for each in generator.check(game)] == ["unprinted-field"]
