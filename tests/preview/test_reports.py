"""The pages that `simulate --report` and `diff --format html` write, in a real browser."""

from tests.support.commands import pressgang
from tests.support.days import PIRATE_DAYS
from tests.support.games import write_game
from tests.support.page import Page
from tests.support.users import overflows


def test_a_simulation_fits_any_window_and_counts_one_game(browser, tmp_path):
    pressgang("simulate", PIRATE_DAYS, "--games", 1, "--report", "-o", tmp_path)
    page = Page(browser, None, "")
    browser.get((tmp_path / "pirate-days/simulation.html").as_uri())
    for width in (320, 633, 700, 720, 1400):
        page.resize(width, 800)
        assert not overflows(page, "body")
        assert len(page.texts(".cards tbody tr:first-child td")) >= 6
    assert "1 game between bots" in page.find("body").text
    assert "1 games" not in page.find("body").text


def test_a_diff_draws_a_card_as_wide_as_a_solo_card_at_its_true_size_or_more(browser, tmp_path):
    settings = {"game.yaml": "decks: {wide: {size: 139.7 x 88.9 mm}}\n"}
    old, new = (
        write_game(tmp_path, settings | {"wide.yaml": f"- {{name: A, text: {it}}}"}, it) for it in "xy"
    )
    pressgang("diff", old, new, "--format", "html", "-o", tmp_path / "out")
    page = Page(browser, None, "")
    browser.get((tmp_path / "out/y/diff.html").as_uri())
    for width, least in [(1400, 5.5 * 96), (700, 5.5 * 96), (360, 260)]:
        page.resize(width, 800)
        before, after = page.get("[...document.images].map(it => it.width)")
        assert before == after >= least
        assert not overflows(page, "body")
