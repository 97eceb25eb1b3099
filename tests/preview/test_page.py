"""The page in a real browser. The tests share one game and one tab, and each leaves them as they were."""

from io import BytesIO
from urllib.request import urlopen

import pytest
from PIL import Image

from tests.support.browser import NO_BROWSER, chromium, previewing, wait_for, wait_until_at_rest
from tests.support.games import write_game

pytestmark = pytest.mark.skipif(bool(NO_BROWSER), reason=NO_BROWSER or "")

CARDS = "- {name: Ship, color: red, count: 2}\n- {name: Port, text: Safe harbour.}\n"
SHIP = "document.querySelector('[data-key=\"cards/ship\"]')"
PICTURE = f"{SHIP}.querySelector('img')"
IS_CLEAN = "document.getElementById('status').textContent === 'No problems'"


class Page:
    def __init__(self, browser, game):
        self.browser, self.game = browser, game

    def get(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def wait_for(self, expression):
        return wait_for(self.browser, expression)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        return [each.text for each in self.browser.find_elements("css selector", selector)]

    def save(self, cards):
        (self.game / "cards.yaml").write_text(cards)

    def frame_color(self):
        self.wait_for(f"{PICTURE}.complete")
        with urlopen(self.get(f"{PICTURE}.currentSrc")) as reply:
            return Image.open(BytesIO(reply.read())).getpixel((2, 2))


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    game = write_game(
        tmp_path_factory.mktemp("preview"), {"cards.yaml": CARDS, "coins.yaml": "- {id: a, coins: {1: 2}}"}
    )
    with previewing(game) as address, chromium() as browser:
        browser.get(address)
        wait_until_at_rest(browser)
        browser.execute_script("window.neverReloaded = true")
        yield Page(browser, game)


@pytest.fixture
def page(tab):
    first_picture = tab.get(f"{PICTURE}.src")
    yield tab
    tab.save(CARDS)
    tab.get("location.hash = 'cards'")
    tab.wait_for(f"{SHIP} && {PICTURE}.src === '{first_picture}' && {IS_CLEAN}")
    tab.wait_for("document.querySelectorAll('#pieces .tile').length === 2")
    wait_until_at_rest(tab.browser)
    assert tab.get("window.neverReloaded")
    assert [entry for entry in tab.browser.get_log("browser") if entry["source"] != "network"] == []


def test_an_edit_shows_without_a_reload(page):
    assert (page.texts("figcaption"), page.frame_color()) == (["Ship ×2", "Port"], (255, 0, 0))
    before = page.get(f"{PICTURE}.src")
    page.save(CARDS.replace("red", "blue"))
    page.wait_for(f"{PICTURE}.src !== '{before}'")
    assert page.frame_color() == (0, 0, 255)


def test_an_error_appears_beside_its_card_and_clears(page):
    page.save(CARDS.replace("color: red", "color: blue, icon: anchr"))
    said = page.wait_for(f"{SHIP}.querySelector('.problem')").text
    assert "cards.yaml:1" in said
    assert "anchr" in said
    assert "Did you mean 'anchor'?" in page.find("#problems").text
    assert page.frame_color() == (255, 0, 0)
    page.save(CARDS)
    page.wait_for(IS_CLEAN)
    assert page.texts(".problem") == []


def test_a_broken_file_keeps_the_last_good_pictures(page):
    page.save("- {name: Ship, color: blue\n")
    page.wait_for("document.querySelector('#problems .error')")
    assert (page.texts("figcaption"), page.frame_color()) == (["Ship ×2", "Port"], (255, 0, 0))


def test_markup_in_a_card_is_shown_as_text(page):
    script, image = "<script>window.ran = 1</script>", "<img src=x onerror=alert(1)>"
    page.save(f"- {{name: '{image}', id: ship, text: '{script}', icon: '{script}'}}")
    page.wait_for("document.querySelector('#problems .error')")
    assert script in page.find("#problems").text
    page.save(f"- {{name: '{image}', id: ship, text: '{script}'}}")
    page.wait_for(IS_CLEAN)
    page.find(".open").click()
    assert page.texts("dd") == [image, script]
    assert page.get("[window.ran, document.scripts.length, document.querySelector('[onerror]')]") == [
        None,
        1,
        None,
    ]
    page.find("#close").click()
    assert page.texts("figcaption") == [image]


def test_search_flip_zoom_and_guides(page):
    page.find("#search").send_keys("HARBOUR")
    assert page.texts("figcaption") == ["Port"]
    page.find("#search").send_keys("\ue003" * 7)

    page.find("#flip").click()
    assert page.frame_color() != (255, 0, 0)
    page.find("#flip").click()

    def widths():
        return [
            page.get(f"{SHIP}.querySelector('.{part}').getBoundingClientRect().width")
            for part in ("paper", "trim", "safe")
        ]

    plain, *hidden = widths()
    page.find("body").send_keys("g")
    with_bleed, trim, safe = widths()
    page.find("body").send_keys("g")
    assert hidden == [0, 0]
    assert [with_bleed / trim, safe / trim] == pytest.approx([198 / 180, 162 / 180], abs=0.005)

    page.find("#zoom").send_keys("\ue014" * 10)
    assert widths()[0] > 1.3 * plain
    page.find("#zoom").send_keys("\ue012" * 10)


def test_a_long_deck_grows_as_it_is_scrolled(page):
    page.save(CARDS + "".join(f"- {{name: Wave, id: w{n}, count: 0}}\n" for n in range(230)))
    page.wait_for("document.querySelectorAll('#pieces .tile').length === 200")
    page.get("document.getElementById('more').scrollIntoView()")
    page.wait_for("document.querySelectorAll('#pieces .tile').length === 232")


def test_tabs_for_what_the_game_has(page):
    assert [name for name in page.texts("nav a") if name] == ["Cards", "Tokens", "Sheets"]
    page.find("[href='#sheets']").click()
    page.wait_for("document.querySelector('#documents img')?.naturalWidth")
    assert page.texts(".group h2 span") == ["cards.pdf", "tokens.pdf"]
    assert page.texts("figcaption")[:2] == ["Sheet 1, front", "Sheet 1, back"]


def test_a_narrow_window_needs_no_sideways_scrolling(page):
    phone = {"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    for tab, pictures in (("sheets", "documents"), ("cards", "pieces")):
        page.get(f"location.hash = '{tab}'")
        page.wait_for(f"innerWidth === 360 && document.querySelector('#{pictures} img')")
        page.wait_for("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
