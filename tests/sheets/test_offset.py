"""An offset that would move backs out of a printer's reach."""

import pytest

from generator.geometry import CARD_SIZES, MM, PAPERS, Box, Size
from tests.support.paper import marked_component, read_pages
from tests.support.sheets import planned

POKER = CARD_SIZES["poker"]
PIECES = {
    "cards": [marked_component(1, POKER, 9)],
    "colours": [marked_component(number, POKER, 3) for number in (1, 5, 9)],
    "coins": [marked_component(1, Size(19 * MM, 19 * MM), 80, shape="round")],
}


@pytest.mark.parametrize("pieces", PIECES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("backs", "x", "y"), [("long-edge", 0, 1), ("short-edge", -2, -2), ("long-edge", 5, 0), ("fold", 9, 9)]
)
def test_it_is_warned_of_just_when_a_back_lies_in_the_margin(pieces, paper, backs, x, y):
    plan, found = planned(PIECES[pieces], paper=PAPERS[paper], backs=backs, offset=(x * MM, y * MM))
    printable = Box(0, 0, *PAPERS[paper]).inset(6.25 * MM)
    printed = read_pages(b"".join(plan.files()["cards.pdf"]))
    is_outside = not all(printable.contains(back.box) for page in printed for back in page.backs)
    assert [each.code for each in found if each.severity == "warning"] == ["offset-into-margin"] * is_outside
    assert pieces != "coins" or not is_outside


def test_the_hint_names_only_what_would_help():
    (on_letter,) = planned(PIECES["cards"], paper=PAPERS["letter"], offset=(0, 2 * MM))[1]
    assert "2.0 mm into the outer 6.35 mm of Letter" in on_letter.message
    assert "`--bleed full` (2 sheets), `--backs fold` (3 sheets) or `--paper a4` (1 sheet)" in on_letter.hint
    (on_a4,) = planned(PIECES["cards"], offset=(9 * MM, 0))[1]
    assert on_a4.hint.startswith("Build with `--backs fold` (3 sheets).")
