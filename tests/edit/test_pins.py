"""What a move or a resize on one card does to the others."""

import pytest

from generator.edit.change import Refusal
from generator.edit.layouts.describing import label_of
from generator.geometry import MM
from generator.pipeline.proof import proof
from generator.read.bundled_layouts import bundled_themes
from tests.support.games import write_game
from tests.support.layout_edits import Designer
from tests.support.pdf import fronts_pdf, pages

CARDS = """\
name,type,cost,attack,text,icon
Rain,Tax,1,,Pay it.,
Fox,Legendary Guardian of Woods,2,3,It bites.,fox
"""


def game_of(tmp_path, theme, cards=CARDS, more=""):
    return write_game(tmp_path, {"game.yaml": f"title: Wild\ntheme: {theme}\n{more}", "cards.csv": cards})


def whole(designer, label):
    return designer.element(designer.element(label)["whole"] or label)


def errors(game):
    return [it.message for it in proof(game, with_books=False).diagnostics if it.severity == "error"]


def boxes(game, label):
    """An element's box on each card that has it."""
    sides = Designer(game).side.sample
    found = (
        (side.card.id, it) for side in sides for it in side.placed if label_of(side, it.written) == label
    )
    return {card: [length / MM for length in placed.upright] for card, placed in found}


def tops(game, word):
    found = (page.search(word, case=False) for page in pages(fronts_pdf(game)))
    return [each[0]["top"] / MM for each in found if each]


@pytest.mark.parametrize("theme", bundled_themes())
def test_words_are_taken_with_their_plate_or_mark(tmp_path, theme):
    designer = Designer(game_of(tmp_path, theme), "cards/fox")
    labels = [whole(designer, it)["label"] for it in ("Name", "Type", "Mark", "Cost", "Figure value", "Icon")]
    assert labels == ["Head", "Type line", "Type line", "Cost", "Figure", "Icon"]
    assert whole(designer, "Text")["label"] == ("Bubble" if theme == "party" else "Words")


@pytest.mark.parametrize("theme", ["kids", "default"])
def test_a_dropped_element_stays_when_the_card_is_laid_out_otherwise(tmp_path, theme):
    designer = Designer(game := game_of(tmp_path, theme, "type,text,icon\nTax,Pay it.,\nTax,Pay more.,\n"))
    # Its empty end then lies past the cut, where a longer type would go.
    assert "every card" in designer.do("place", "Type line", {"x": 18, "y": 77}).remark
    long = "Tax on every kind of grain and hay"
    (game / "cards.csv").write_text(f"type,text,icon\nTax,Pay it.,fox\nTax,Pay more.,\n{long},Go.,oak\n")
    assert tops(game, "Tax") == pytest.approx([78] * 3, abs=1.2)
    assert not errors(game)


def test_a_nudge_stays_relative_and_a_typed_place_or_size_is_pinned(tmp_path):
    designer = Designer(game := game_of(tmp_path, "fantasy"), "cards/fox")
    file, before = game / "layouts/fantasy.yaml", tops(game, "Rain")
    height = boxes(game, "Head")["rain"][3]
    designer.move("Head", 0, 2)
    assert "{id: head, shift: 0 2}" in file.read_text()
    designer.do("place", "Head", {"x": 5}, True)
    designer.do("place", "Head", {"width": 54}, True)
    assert "pin: 5 auto 54 auto" in file.read_text()
    assert tops(game, "Rain") == pytest.approx([before[0] + 2], abs=0.1)
    designer.do("place", "Head", {"y": designer.element("Head")["box"][1] + 1}, True)
    assert "shift" not in file.read_text() and not errors(game)
    # It is taller there, and ends at the safe zone.
    assert boxes(game, "Head")["rain"] == pytest.approx([5, 85.725 - height, 54, height], abs=0.03)
    designer.do("style", "Name", "font", "Inter")
    designer.do("reset", "Head")
    assert not file.exists()


MIXED = CARDS + "Hail,Tax,1,,Pay more.,\nSnow,Tax,1,,Pay all.,\nBare,,,,,\n"


def test_a_move_on_an_untypical_card_is_in_proportion_on_the_others(tmp_path):
    before = boxes(
        game := game_of(tmp_path, "pirate", MIXED.replace("1,,", ",,").replace("2,3", ",")), "Head"
    )
    designer = Designer(game, "cards/bare")
    assert "in proportion" in designer.move("Head", 0, -4).remark
    for card, box in boxes(game, "Head").items():
        x, y, width, height = before[card]
        assert box == pytest.approx([x, y - 4 * height / before["bare"][3], width, height], abs=0.03)
    designer.do("place", "Head", {"height": before["bare"][3] * 0.9}, True)
    assert boxes(game, "Head")["rain"][3] == pytest.approx(before["rain"][3] * 0.9, abs=0.03)
    Designer(game, "cards/rain").do("place", "Head", {"height": before["rain"][3] / 2})
    assert boxes(game, "Head")["fox"][3] == pytest.approx(before["fox"][3] / 2, abs=0.03)
    assert not [it.code for it in proof(game, with_books=False).diagnostics if it.code == "text-overlap"]


def test_a_move_binds_only_its_own_direction_and_no_size(tmp_path):
    before = boxes(game := game_of(tmp_path, "scifi", MIXED), "Type line")
    assert before["fox"][1] > before["rain"][1] + 5
    designer = Designer(game, "cards/rain")
    assert "moves as far" in designer.move("Type line", 21, -1).remark
    for card, box in boxes(game, "Type line").items():
        assert box[:2] == pytest.approx([before[card][0] + 21, before[card][1] - 1], abs=0.03)
    # Past the safe zone, where a pin alone would not take it.
    before = boxes(game, "Head")
    assert "from the top on every card" in designer.do("place", "Head", {"y": 88 - before["rain"][3]}).remark
    after = boxes(game, "Head")
    assert after["rain"][1] == pytest.approx(88 - before["rain"][3], abs=0.03)
    for card, (x, y, *size) in after.items():
        assert [x, *size] == pytest.approx([before[card][0], *before[card][2:]]) and y + size[1] < 88.05


def test_repeats_move_by_their_row_and_leave_its_other_parts(tmp_path):
    designer = Designer(game := game_of(tmp_path, "default"), "cards/fox")
    cost = designer.element("Cost")["box"]
    designer.do("place", "Figure", {"x": 48, "y": 72})
    assert designer.element("Figure")["box"][:2] == pytest.approx([48, 72], abs=0.03)
    assert designer.element("Cost")["box"] == pytest.approx(cost, abs=0.03)
    with pytest.raises(Refusal, match="must stay on each Figure"):
        designer.move("Figure value", 0, -30)
    (game / "cards.csv").write_text("name,cost,attack,health,text,icon\nFox,2,3,4,It bites.,fox\n")
    assert 70 < tops(game, "Health")[0] < 84 and not errors(game)


@pytest.mark.parametrize("is_cost_moved", [False, True])
def test_resetting_a_repeat_takes_back_all_that_its_move_wrote(tmp_path, is_cost_moved):
    designer = Designer(game := game_of(tmp_path, "default"), "cards/fox")
    if is_cost_moved:
        designer.move("Cost", 30, 60)
    before = [file.read_text() for file in game.glob("layouts/*")]
    assert not designer.element("Figure")["canReset"]
    designer.move("Figure", 44, 0)
    assert designer.element("Figure")["canReset"]
    designer.do("reset", "Figure")
    assert [file.read_text() for file in game.glob("layouts/*")] == before


def test_a_pin_holds_in_a_turned_parent_a_mirror_and_another_size(tmp_path):
    more = "languages: [ar]\ndecks:\n  cards: {size: tarot}\n  small: {size: poker}\n"
    (game := game_of(tmp_path, "party", more=more)).joinpath("small.csv").write_text(CARDS)
    designer = Designer(game, "cards/fox", lang="ar")
    designer.do("place", "Icon", {"x": 5, "y": 105, "width": 10, "height": 10})
    assert designer.element("Icon")["box"] == pytest.approx([5, 105, 10, 10], abs=0.03)
    x, y, width, height = Designer(game, "small/fox").element("Icon")["box"]
    assert 55 < x + width < 60 and 80 < y + height < 88.9


def test_a_pin_of_three_lengths_is_an_error(tmp_path):
    (game := game_of(tmp_path, "kids")).joinpath("layouts").mkdir()
    (game / "layouts/kids.yaml").write_text("extends: bundled/kids\nelements: [{id: cost, pin: 1 2 3}]\n")
    assert "'1 2 3' is not two or four lengths." in errors(game)
