import pytest

import generator
from tests.support.games import write_game
from tests.support.layouts import faults, layout_game

CARDS = "- {name: Cannon}\n- {name: Parrot}\n"


@pytest.mark.parametrize(
    ("line", "code", "hinted"),
    [
        ("widht: 5", "unknown-key", "width"),
        ("left: 5", "unknown-key", "'x'"),
        ("width: 5 furlongs", "bad-value", "3mm"),
        ("width: -5", "bad-value", "3mm"),
        ("color: primry", "bad-value", "primary"),
        ("align: centr", "bad-value", "center"),
        ("style: titel", "bad-value", "title"),
        ("font: Alegraya", "unknown-font", "Alegreya"),
        ("icon: cat", "bad-value", "new element"),
        ("path: nonsense", "bad-value", "M 0 0"),
        ("if: card.name ==", "template-error", "closed"),
        ("if: card.name = 'A'", "template-error", "=="),
        ("if: name", "unknown-lookup", "card.name"),
        ("if: card.nmae", "unknown-lookup", "name"),
        ("for: every card", "bad-value", "in card"),
        ('size: "{{ 1 / 0 }}"', "template-error", ""),
        ('size: "{{ 9 ** 9999 }}"', "limit-exceeded", ""),
        ("for: n in range(50000)", "limit-exceeded", ""),
    ],
)
def test_one_mistake_gives_one_message_at_its_line(tmp_path, line, code, hinted):
    layout = f'elements:\n  - text: "{{{{ card.name }}}}"\n    margin: 5\n    {line}\n'
    (found,) = generator.check(layout_game(tmp_path, layout, CARDS))
    assert (found.code, found.file.endswith("own.yaml")) == (code, True)
    assert found.line == (2 if "range" in line else 4)
    assert hinted in found.hint


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("- text: hello", "wrong-type"),
        ("elements: hello", "wrong-type"),
        ("elemnts: []", "unknown-key"),
        ("extends: defualt", "unknown-layout"),
        ("extends: ../game", "unknown-layout"),
        ("elements: [{use: own}]", "layout-cycle"),
        ("{extends: default, elements: [{id: nmae, size: 9}]}", "bad-value"),
        ("elements: [{text: card.name}]", "bad-value"),
        ("format: 2", "newer-format"),
        ("elements: [{icon: cannnon}]", "unknown-icon"),
        ("elements: [{draw: '{{ range }}'}]", "bad-value"),
    ],
)
def test_mistakes_in_a_whole_layout(tmp_path, layout, code):
    assert faults(layout_game(tmp_path, layout, CARDS)) == [(code, "own.yaml", 1)]


def test_a_bad_value_from_a_card_is_blamed_on_that_card(tmp_path):
    cards = "- name: Cannon\n  color: red\n- name: Parrot\n  color: grean\n"
    assert faults(layout_game(tmp_path, "extends: default", cards)) == [("bad-value", "cards.yaml", 4)]


def test_a_layout_that_no_card_uses_is_checked_too(tmp_path):
    game = layout_game(tmp_path, "extends: default", layouts__spare_yaml="elements: [{txet: a}]")
    assert faults(game) == [("unknown-key", "spare.yaml", 1)]


def test_a_layout_linked_from_outside_the_game_is_refused(tmp_path):
    game = layout_game(tmp_path, "extends: linked")
    (tmp_path / "outside.yaml").write_text("extends: default")
    (game / "layouts" / "linked.yaml").symlink_to(tmp_path / "outside.yaml")
    assert {code for code, *_ in faults(game)} == {"outside-game"}


@pytest.mark.parametrize(
    ("elements", "code", "severity"),
    [
        ("[{text: Word, x: 60, y: 9, width: 20}]", "outside-safe-zone", "error"),
        ("[{text: Word, margin: 9}, {fill: red, y: 5, height: 20}]", "text-overlap", "warning"),
        (
            "[{clip: true, width: 20, group: [{text: Word, x: 30, width: 9, y: 9}]}]",
            "text-overlap",
            "warning",
        ),
        ("[{fill: [white, black]}, {text: Word, margin: 9, valign: bottom}]", "low-contrast", "warning"),
    ],
)
def test_text_that_would_be_lost_is_reported(tmp_path, elements, code, severity):
    (found,) = generator.check(layout_game(tmp_path, f"elements: {elements}", CARDS))
    assert (found.code, found.severity) == (code, severity)


@pytest.mark.parametrize(
    ("line", "code"), [("icon: pirate-flg", "unknown-icon"), ("title: 海賊", "missing-glyph")]
)
def test_a_fault_in_what_every_back_shows_is_reported_once_in_the_settings(tmp_path, line, code):
    game = write_game(tmp_path, {"game.yaml": f"format: 1\n{line}", "cards.yaml": CARDS})
    assert faults(game) == [(code, "game.yaml", 2)]


def test_a_blank_front_is_reported(tmp_path):
    game = layout_game(
        tmp_path, "elements: [{icon: '{{ card.icon }}'}]", "- {name: A, icon: cat}\n- {name: B}"
    )
    assert faults(game) == [("unprinted-field", "cards.yaml", 2)]


def test_a_colour_that_is_a_word_of_the_game_can_be_renamed(tmp_path):
    (found,) = generator.check(write_game(tmp_path, {"cards.csv": "Name,Color\nSkip,Wild"}))
    assert (found.code, found.line, "another name" in found.hint) == ("bad-value", 2, True)


def test_a_slip_in_the_id_to_be_behind_is_warned_of(tmp_path):
    layout = "elements:\n  - {id: title, text: '{{ card.name }}'}\n  - {fill: white, behind: titel}\n"
    (found,) = (it for it in generator.check(layout_game(tmp_path, layout)) if it.code == "bad-value")
    assert (found.severity, found.line, found.hint) == ("warning", 3, "Did you mean 'title'?")
