import pytest

import generator
from tests.support.games import write_game
from tests.support.reading import places, problems_of

TROLLS = "- {name: A, hp: 8, text: HP 10%s}\n- {name: B, hp: 8, text: HP 10}\n"
BROKEN = {
    "game.yaml": "decks: {cards: {expect: 2}}\n",
    "cards.yaml": "- name: A\n",
    "tokens.yaml": "- {name: A, count: x}\n",
    "scenarios/fog.yaml": "name: [Fog]\n",
}


def test_a_warning_is_silenced_for_the_game(tmp_path):
    files = {"game.yaml": "ignore: [text-contradicts-field]\n", "cards.yaml": TROLLS % ""}
    assert problems_of(tmp_path, files) == []


@pytest.mark.parametrize("codes", ["text-contradicts-field", "[stray-row, text-contradicts-field]"])
def test_a_warning_is_silenced_for_one_card(tmp_path, codes):
    problems = problems_of(tmp_path, {"cards.yaml": TROLLS % f", pg_ignore: {codes}"})
    assert places(problems) == [("text-contradicts-field", 2)]


def test_a_readers_warning_is_silenced_for_one_item(tmp_path):
    files = {
        "cards.yaml": "- name: A\n  pg_ignore: text-cut-short\n  text: A #tag\n- name: B\n  text: A #tag\n",
        "scenarios/fog.yaml": "name: Fog\nignore: [text-cut-short]\nrules:\n  - A #tag\n",
    }
    assert places(problems_of(tmp_path, files)) == [("text-cut-short", 5)]


def test_an_error_cannot_be_silenced(tmp_path):
    files = {"game.yaml": "ignore: [deck-count]\ndecks: {cards: {expect: 2}}\n", "cards.yaml": "- name: A\n"}
    assert places(problems_of(tmp_path, files)) == [("deck-count", 2)]


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("cards", ["game.yaml"]),
        ("scenarios", ["fog.yaml"]),
        ("tokens", ["fog.yaml", "tokens.yaml"]),
        ("rules", ["game.yaml", "fog.yaml", "tokens.yaml"]),
    ],
)
def test_only_reports_what_the_kind_is_made_from(tmp_path, kind, files):
    problems = problems_of(tmp_path, BROKEN, only=frozenset([kind]))
    assert [found.file.rpartition("/")[2] for found in problems] == files


def test_a_card_that_cannot_be_read_is_not_also_a_wrong_total(tmp_path):
    files = {
        "game.yaml": "decks: {cards: {expect: 3}}\n",
        "cards.yaml": "- name: A\n- {name: B, count: two}\n",
    }
    assert places(problems_of(tmp_path, files)) == [("wrong-type", 2)]


def test_a_misspelt_icon_is_reported_where_it_is_written_and_not_wherever_it_is_drawn(tmp_path):
    layout = "elements: [{icon: '{{ cards.a.icon }}'}]"
    cards = (
        "- name: A\n  icon: ancor\n- {name: B, layout: borrowed}\n- name: C\n  text: |\n    x\n    :ancor:\n"
    )
    folder = write_game(tmp_path, {"cards.yaml": cards, "layouts/borrowed.yaml": layout})
    assert places(generator.check(folder)) == [("unknown-icon", 2), ("unknown-icon", 7)]
