"""The choices that the page offers with a problem, and its word about an original that was saved again."""

import os

import pytest

from generator.pipeline.proof import proof
from generator.preview.asking import Asked
from generator.preview.own_folder import newer_original
from generator.preview.page_state import PageState, with_problems
from generator.preview.routes.design import _setting
from tests.support.games import write_game
from tests.support.workbooks import xlsx

AXE, BOW = [["name", "text"], ["Axe", "Chop."]], [["name", "text"], ["Bow", "Shoot."]]
LEGEND = [["Term", "Meaning"], ["Raid", "Take a card from a rival."], ["Ward", "Stop the next raid."]]
LONG = "Chop the tree down, and then rest. " * 60
LISTS = "Truth,Dare\n" + "".join(f"Say thing {n} now,{f'Do thing {n} now' * (n < 5)}\n" for n in range(9))
# Each with the code of its problem, and the buttons that it gets.
DECKS = {
    "markup": ("name,text\nAxe,<b>Chop</b>\n", "foreign-markup", 2),
    "pictures": ("name,art\nAxe,a.png\nBow,b.png\nCup,c.png\n", "printed-as-words", 1),
    "amount": ("name,Amount\nAxe,2\nBow,3\n", "doubtful-count", 2),
    "two counts": ("name,count,count\nAxe,2,3\n", "duplicate-key", 2),
    "no count": ("name,count\nAxe,lots\n", "wrong-type", 1),
    "lists": (LISTS, "doubtful-count", 1),
    "overflow": (f'name,text\nAxe,"{LONG}"\n', "text-overflow", 2),
    "tabs": (xlsx({"Red": AXE, "Blue": BOW}), "several-sheets", 1),
    "legend": (xlsx({"Red": AXE, "Words": LEGEND}), "several-sheets", 2),
}


def problems_in(root, code):
    made = proof(root)
    return made.game, [one for one in with_problems(PageState(), made).problems if one["code"] == code]


@pytest.mark.parametrize(("cards", "code", "buttons"), DECKS.values(), ids=DECKS)
def test_each_choice_ends_its_problem(tmp_path, cards, code, buttons):
    root = write_game(
        tmp_path, {"a.csv": "name\nAnt\n", f"cards.{'csv' if isinstance(cards, str) else 'xlsx'}": cards}
    )
    game, (problem,) = problems_in(root, code)
    advice = problem["advice"]
    assert "--" in problem["hint"]
    assert "--" not in advice["words"]
    choices = [choice for choice in advice["choices"] if choice["key"]]
    assert len(choices) == buttons
    for choice in choices:
        asked = Asked(choice | {"deck": advice["deck"], "tabs": list(choice["tabs"])})
        (change,) = _setting(choice["key"], asked)[1](game)
        change.path.write_bytes(change.after)
        assert problem["severity"] not in [one["severity"] for one in problems_in(root, code)[1]]
        change.path.write_bytes(change.before)


def test_only_a_larger_size_is_offered(tmp_path):
    files = {"game.yaml": "decks:\n  cards: {size: tarot}\n", "cards.csv": f'name,text\nAxe,"{LONG * 3}"\n'}
    (problem,) = problems_in(write_game(tmp_path, files), "text-overflow")[1]
    assert [choice["value"] for choice in problem["advice"]["choices"]] == ["jumbo"]


def test_only_a_cards_picture_can_be_dropped(tmp_path):
    files = {"cards.yaml": "- {name: Axe, art: axe}\n", "rules.md": "# Rules\n\n![Lid](lid.png)\n"}
    found = problems_in(write_game(tmp_path, files), "unknown-image")[1]
    drops = {one["place"]: "Drop" in one.get("advice", {}).get("words", "") for one in found}
    assert drops == {"cards.yaml:1": True, "rules.md:3": False}


def test_an_original_is_newer_only_if_it_was_saved_later_with_a_change(tmp_path):
    root = write_game(tmp_path, {"ships.csv": "name\nAxe\n"}, "ships")
    original, copy = tmp_path / "ships.csv", root / "ships.csv"
    for text, later, is_newer in [
        ("name\nAxe\n", 9, False),
        ("name\nBow\n", -9, False),
        ("name\nCups\n", 9, True),
    ]:
        original.write_text(text)
        os.utime(original, (0, copy.stat().st_mtime + later))
        assert newer_original(root) == ((original, copy) if is_newer else None)
