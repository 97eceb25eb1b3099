"""Problems are always in sight, and the page outlasts its server."""

from urllib.parse import urlsplit

import pytest
from selenium.webdriver import Keys

from tests.support.browser import serving_in_a_thread
from tests.support.games import write_game
from tests.support.page import IS_CLEAN, Page, one

MANY = "".join(f"- {{name: Wave {number}, text: Splash.}}\n" for number in range(60))
LAST, SCROLLED = '[data-key="cards/wave_59"]', f"{one('#shown')}.scrollTop"
TITLE = f"{one('.about h2')}.textContent"


def test_an_error_shows_over_the_open_card(visit, size):
    page = visit({"cards.yaml": "- name: Ship\n"}, "#cards?open=cards/ship", size)
    page.save("cards.yaml", "- {name: Ship\n")
    page.find("#outdated .error")
    assert page.is_in_sight("#outdated b")
    assert page.texts("#outdated b:first-child")[0] == "This is the last good picture."
    assert "cards.yaml:1" in page.find("#outdated").text
    assert float(page.get(f"getComputedStyle({one('.faces .face')}).opacity")) < 0.5
    page.save("cards.yaml", "- name: Ship\n")
    page.wait_for(f"{one('#outdated')}.hidden")


def test_problems_are_in_sight_when_scrolled_and_move_no_card(visit, size):
    page = visit({"cards.yaml": MANY}, size=size)
    page.get(f"{one(LAST)}.scrollIntoView()")
    corner = f"(({{x, y}}) => [x, y])({one(f'{LAST} .face')}.getBoundingClientRect())"
    before = page.get(corner)
    page.save("cards.yaml", MANY.replace("59, text", "59, icon: anchr, text"))
    page.find("footer.alarming")
    page.rest()
    assert page.is_in_sight("#status")
    assert "cards.yaml:60" in page.find("#first-problem").text
    assert page.is_in_sight(f"{LAST} .face")
    page.press("p")
    assert page.is_in_sight("#problems .problem")
    assert page.get(corner) == before
    page.button("Show Wave 59").send_keys(Keys.ENTER)
    page.wait_for(f"{TITLE} === 'Wave 59'")
    assert page.is_in_sight("#own-problems .problem")


def test_a_restart_keeps_the_open_card_and_the_scroll_and_fills_in_pictures(browser, tmp_path, size):
    game, other = (write_game(tmp_path, {"cards.yaml": MANY}, name) for name in ("waves", "other"))
    with serving_in_a_thread([other, game]) as address:
        page = Page(browser, game, address).open("?game=waves", size)
    page.wait_for(f"{one('#status')}.textContent === 'The preview has stopped'")
    page.get(f"{one(LAST)}.scrollIntoView()")
    page.find(f"{LAST} img[data-failed]")
    assert page.is_in_sight("#status")
    scrolled = page.get(SCROLLED)
    page.find(f"{LAST} .open").click()
    page.find(".faces img[data-failed]")
    assert page.is_in_sight("#outdated b")

    # It comes back with one game fewer.
    with serving_in_a_thread([game], urlsplit(address).port):
        page.wait_for(IS_CLEAN)
        assert (page.get(TITLE), page.picture(".faces img").width > 300) == ("Wave 59", True)
        page.press(Keys.ESCAPE)
        page.wait_for(f"{one('#closeup')}.hidden")
        assert page.picture(f"{LAST} img").width > 100
        assert page.get(SCROLLED) == scrolled
    with serving_in_a_thread([write_game(tmp_path, {"cards.yaml": "- name: Raft"})], urlsplit(address).port):
        page.wait_until(lambda: page.texts("figcaption") == ["Raft"])
    browser.get("about:blank")
    assert page.script_errors() == []


@pytest.mark.needs_pango
def test_the_search_finds_a_handout_by_name_whatever_the_apostrophe(visit):
    scenarios = {"scenarios/a.yaml": "name: Kraken's Lair", "scenarios/b.yaml": "name: Fog"}
    page = visit({"cards.yaml": "- name: Ship's Cat\n- name: Crow’s Nest\n", **scenarios}, "#scenarios")
    page.wait_until(lambda: {"handouts/a.pdf", "handouts/b.pdf"} <= {*page.texts("#documents h2 span")})
    page.find("#search").send_keys("kraken’s lair")
    assert page.texts("#documents h2 span") == ["handouts/a.pdf"]
    page.button("Cards").click()
    for typed, found in (("ship’s", "Ship's Cat"), ("crow's", "Crow’s Nest")):
        page.find("#search").send_keys(Keys.CONTROL, "a", Keys.NULL, typed)
        assert page.texts("figcaption") == [found]


def test_the_close_up_has_guides_follows_a_rename_and_heeds_back(visit, size):
    page = visit({"cards.yaml": "- name: Ship\n- name: Port\n"}, size=size)
    page.find('[data-key="cards/port"] .open').send_keys(Keys.ENTER)
    page.button("Trim").click()
    assert page.get(f"{one('.faces .trim')}.checkVisibility()")
    page.press(Keys.ARROW_LEFT)
    assert page.get(TITLE) == "Ship"
    page.save("cards.yaml", "- name: Raft\n- name: Port\n")
    page.wait_for(f"{TITLE} === 'Raft'")
    page.button("Next").click()
    assert page.get(TITLE) == "Port"
    page.browser.back()
    page.wait_for(f"{one('#closeup')}.hidden")
    assert page.texts("figcaption") == ["Raft", "Port"]
    assert page.get("document.activeElement.closest('.tile').dataset.key") == "cards/port"


def test_on_a_phone_the_close_up_fills_the_width(visit):
    page = visit({"cards.yaml": MANY[:200].rpartition("\n")[0]}, size=(360, 740))
    tile = page.find(".tile .face").size["width"]
    page.find(".open").click()
    assert page.find(".faces .face").size["width"] > max(320, 1.8 * tile)
    assert page.is_in_sight(".faces .face")
