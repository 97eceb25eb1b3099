"""Layouts and decks that were written before the bundled layouts had their present ids and names."""

import pytest

import generator
from tests.support.games import write_game
from tests.support.layouts import faults, layout_game
from tests.support.pdf import fronts_pdf, page_texts

OWN_DEFAULT = """
elements:
  - {id: panel, margin: 5, column: [{id: name, text: "Own {{ card.name }}"}]}
"""


@pytest.mark.parametrize("theme", ["pirate", "plain"])
def test_a_theme_dresses_the_games_own_default(tmp_path, theme):
    files = {"game.yaml": f"theme: {theme}", "cards.yaml": "- {name: Oar}"}
    game = write_game(tmp_path, files | {"layouts/default.yaml": OWN_DEFAULT})
    assert faults(game) == []
    assert page_texts(fronts_pdf(game))[0] == "Own Oar"


def test_a_games_own_base_needs_only_the_names_that_it_changes(tmp_path):
    cards = "- {name: Oar, type: Fire}\n- {name: Keel, type: Water}\n- {name: Mast, type: Fire}"
    game = write_game(tmp_path, {"cards.yaml": cards, "layouts/base.yaml": "palette: {primary: maroon}"})
    assert faults(game) == []


@pytest.mark.parametrize("deck", ["tab", "crowding", "has_name", "card_kind", "card_plan", "keywords"])
def test_a_deck_keeps_its_id_in_a_layout_that_extends_the_default(tmp_path, deck):
    files = {
        "game.yaml": f"decks: {{cards: {{layout: own}}, {deck}: {{}}}}",
        "cards.yaml": "- {name: Oar, text: Row.}",
        f"{deck}.yaml": "- {name: Oak, text: Sturdy}",
        "layouts/own.yaml": f"extends: default\nelements:\n- id: flavor\n  text: '{{{{ {deck}.oak.text }}}}'",
    }
    assert page_texts(fronts_pdf(write_game(tmp_path, files)))[0] == "Oar Row. Sturdy"


def test_a_table_may_not_take_a_name_that_layouts_have(tmp_path):
    game = write_game(tmp_path, {"game.yaml": "tables: {stats: {}}", "cards.yaml": "- {name: Oar}"})
    assert "Give the table another id" in generator.check(game)[0].hint


@pytest.mark.parametrize("part", ["cost", "score", "type", "wording", "text", "flavor"])
@pytest.mark.parametrize(
    "more", ["", ", icon: cat", f", text: {'Row hard. ' * 130}"], ids=["bare", "icon", "full"]
)
def test_a_part_that_a_layout_fills_from_another_field_is_printed(tmp_path, part, more):
    layout = f"extends: default\nelements:\n  - {{id: {part}, text: '{{{{ card.mana }}}}M'}}"
    game = layout_game(tmp_path, layout, f"- {{name: Oar, mana: 3{more}}}")
    assert [fault for fault in faults(game) if fault[1] == "own.yaml"] == []
    assert "3M" in page_texts(fronts_pdf(game))[0]


def test_words_put_into_a_part_that_is_left_off_are_reported(tmp_path):
    game = layout_game(tmp_path, "extends: default\nelements:\n  - {id: art, text: Hi}", "- {name: Oar}")
    assert faults(game) == [("unprinted-field", "own.yaml", 3)]


@pytest.mark.parametrize("keys", ["text: '{{ card.cost }}'", "text: Free, if: false", "color: red"])
def test_a_part_with_nothing_to_say_may_be_left_off(tmp_path, keys):
    assert faults(layout_game(tmp_path, f"extends: default\nelements: [{{id: cost, {keys}}}]")) == []


def test_an_id_that_displaces_the_name_is_reported(tmp_path):
    layout = "extends: default\nelements:\n  - {id: heading, text: Set one, y: 2, height: 5, color: white}"
    assert ("unprinted-field", "own.yaml", 3) in faults(layout_game(tmp_path, layout))
