"""The checks of faces, on a card and inside the insets of a box."""

import pytest

import generator
from tests.support.games import write_game
from tests.support.layouts import faults, layout_game, picture

CARELESS = """
elements:
  - {text: Faint, x: 8, y: 8, width: 30, height: 6, color: yellow}
  - {text: Under, x: 8, y: 20, width: 30, height: 6}
  - {text: Over, x: 8, y: 20, width: 30, height: 6}
  - {text: Hidden, x: 8, y: 32, width: 30, height: 6}
  - {x: 8, y: 32, width: 30, height: 6, fill: navy}
  - {text: Edge, x: 1, y: 44, width: 30, height: 6, align: left}
  - {image: dot.png, x: 8, y: 56, width: 20, height: 20}
"""
ON_THE_FRONT = "elements:\n  - {if: panel == 'front', use: careless}\n"


def test_a_layout_gets_the_same_warnings_on_the_box_as_on_a_card(tmp_path):
    files = {
        "layouts/careless.yaml": CARELESS,
        "layouts/side.yaml": ON_THE_FRONT,
        "art/dot.png": picture((9, 9)),
    }
    on_card = write_game(tmp_path, files | {"cards.yaml": "- {name: A, layout: careless}"}, "card")
    on_box = write_game(
        tmp_path, files | {"cards.yaml": "- name: A", "game.yaml": "box: {layout: side}"}, "box"
    )
    assert len(faults(on_card)) == 5
    assert faults(on_box) == faults(on_card)
    assert {found.severity for found in generator.check(on_box)} == {"warning"}


def test_a_card_that_the_box_pictures_is_not_reported_again(tmp_path):
    files = {"layouts/careless.yaml": CARELESS, "art/dot.png": picture((9, 9)), "game.yaml": "box:"}
    game = write_game(tmp_path, files | {"cards.yaml": "- {name: A, layout: careless}"})
    assert generator.check(game, only="box") == []


# On white, these greys have contrasts of 2.05, 2.96 and 3.03 to 1.
@pytest.mark.parametrize(("grey", "is_too_faint"), [("b5b5b5", True), ("969696", True), ("949494", False)])
def test_text_needs_a_contrast_of_three_to_one(tmp_path, grey, is_too_faint):
    game = layout_game(tmp_path, f"elements: [{{text: Fog, margin: 5, color: '#{grey}'}}]")
    assert faults(game) == [("low-contrast", "own.yaml", 1)] * is_too_faint
