"""Components and layouts placed within a layout."""

import pytest

import generator
from generator.components.cards import CardFaces
from generator.faces.fingerprint import Fingerprints
from generator.layout.context import BuildContext
from generator.model.options import Options
from generator.pipeline.proof import proof
from generator.pipeline.reading import read_game
from tests.support.games import write_game
from tests.support.layouts import drawn, faults, layout_game
from tests.support.pdf import fronts_pdf, page_texts, pages, words

SHOWING = """elements:
  - {component: "{{ card.shows }}", scale: 25%, back: "{{ card.under }}"}
  - {text: "{{ card.name }}{{ card.flavor }}", size: 20, y: 5, height: 10, align: center}
"""
PAIR = "- {name: Egg, shows: hen, under: no}\n- {name: %s, id: hen}"


def test_a_card_is_placed_at_its_scale_with_no_warning_of_small_type(tmp_path):
    game = layout_game(tmp_path, SHOWING.replace("25%", "10%"), PAIR % "Hen")
    found = words(fronts_pdf(game))
    assert (found["Egg"]["size"], found["Hen"]["size"]) == pytest.approx((20, 2))
    assert faults(game) == []


def test_a_back_may_show_its_front(tmp_path):
    front, back = "elements: [{text: Spark, margin: 9}]", "elements: [{component: '{{ card }}', margin: 9}]"
    game = layout_game(tmp_path, front, "- {name: A}", "back_layout: rear", layouts__rear_yaml=back)
    assert page_texts(fronts_pdf(game, back=True)) == ["Spark"]


@pytest.mark.parametrize(("name", "says"), [("coins.7", "7"), ("rulers.Short", "Short")])
def test_a_component_of_a_kind_that_is_not_printed_can_be_placed(tmp_path, name, says):
    files = {
        "game.yaml": "measures: {Short: 30mm}",
        "coins.yaml": "- {name: Hoard, coins: {7: 2}}",
        "cards.yaml": "- {name: A}",
        "layouts/default.yaml": f"elements: [{{component: {name}, margin: 9}}]",
    }
    assert page_texts(fronts_pdf(write_game(tmp_path, files), only="cards")) == [says]


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("- {name: Egg, shows: egg, under: no}", "layout-cycle"),
        ("- {name: Egg, shows: hen, under: no}\n- {name: Hen, shows: egg}", "layout-cycle"),
        ("- {name: Egg, shows: goose, under: no}", "unknown-card"),
        (
            "".join(f"- {{name: C{n}, shows: c{n + 1}, under: no}}\n" for n in range(14)) + "- name: C14",
            "limit-exceeded",
        ),
    ],
)
def test_a_circle_or_a_missing_card_is_reported_at_the_card(tmp_path, cards, code):
    assert {found[:2] for found in faults(layout_game(tmp_path, SHOWING, cards))} == {(code, "cards.yaml")}


def test_cards_that_each_show_many_are_stopped(tmp_path):
    layout = "elements: [{fill: red}, {for: n in range(40), component: '{{ card.shows }}'}]"
    cards = "".join(f"- {{name: C{n}, shows: c{n + 1}}}\n" for n in range(6)) + "- name: C6"
    assert {found[0] for found in faults(layout_game(tmp_path, layout, cards))} == {"limit-exceeded"}


def test_a_change_in_the_placed_card_is_a_change_in_this_one(tmp_path):
    game = layout_game(tmp_path / "game", SHOWING, PAIR % "Hen" + "\n- {name: Fox}")
    manifest = next(path for path in generator.build(game, tmp_path / "out") if path.suffix == ".json")
    (game / "cards.yaml").write_text(PAIR % "Goose" + "\n- {name: Fox}")
    reprinted = proof(game, since=str(manifest)).reprint.to_print
    assert [entry.item for entry in reprinted] == ["cards/egg", "cards/hen"]


def test_what_the_preview_keeps_does_not_hide_that_change(tmp_path):
    context, fronts = None, []
    for name in ("Hen", "Goose"):
        game = read_game(layout_game(tmp_path, SHOWING, PAIR % name))[0]
        context = BuildContext(game, Options(), context)
        fronts.append(CardFaces(context).component(game.decks[0], game.decks[0].cards[0], 1).front)
    assert [front.texts() for front in fronts] == [["Hen", "Egg"], ["Goose", "Egg"]]
    assert Fingerprints().of(fronts[0]) != Fingerprints().of(fronts[1])


@pytest.mark.parametrize(("first_line", "size"), [("drawn_for: 40 x 40 mm", 12), ("", 24)])
def test_use_scales_a_layout_only_if_it_says_what_it_was_drawn_for(tmp_path, first_line, size):
    inner = f"{first_line}\nelements: [{{text: Hi, size: 24}}]"
    pdf = drawn(tmp_path, "elements: [{use: inner, width: 20, height: 20}]", layouts__inner_yaml=inner)
    assert words(pdf)["Hi"]["size"] == pytest.approx(size)


def test_a_used_layout_with_an_auto_height_keeps_its_proportions(tmp_path):
    inner = "drawn_for: 40 x 20 mm\nelements: [{fill: red}]"
    pdf = drawn(tmp_path, "elements: [{use: inner, width: 30, height: auto}]", layouts__inner_yaml=inner)
    (shape,) = pages(pdf)[0].rects + pages(pdf)[0].curves
    assert shape["width"] / shape["height"] == pytest.approx(2, abs=0.01)
