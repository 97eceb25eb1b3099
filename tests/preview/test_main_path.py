"""In the browser alone, a spreadsheet becomes a themed deck with one moved element, and is printed."""

from urllib.request import urlopen

import pytest
from selenium.webdriver import ActionChains, Keys

from generator.geometry import MM
from generator.preview.workshop import Site
from tests.support.browser import serving_in_a_thread
from tests.support.page import IS_CLEAN, Page, one
from tests.support.pdf import build_pdf, page_texts, words

SHEET = b'Name,Cost,Text\r\nFox,2,"It bites, twice."\r\nOak,5,It stands.\r\n'
OVERLAY = "#layout-overlay"


@pytest.mark.parametrize("which", ["browser", "firefox_browser"])
def test_from_a_spreadsheet_to_paper(request, tmp_path, which):
    browser, game = request.getfixturevalue(which), tmp_path / "wild"
    (sheet := tmp_path / "wild.csv").write_bytes(SHEET)
    with serving_in_a_thread([sheet], site=Site(tmp_path / "output")) as address:
        page = Page(browser, game, address).open()
        page.button("Design").click()
        page.find('.theme[data-key="scifi"]').click()
        assert [path.name for path in tmp_path.iterdir()] == ["wild.csv"]
        page.button("Make the folder").click()
        page.wait_until(lambda: (game / "game.yaml").exists() and "theme: scifi" in page.read("game.yaml"))

        page.button("Cards").click()
        page.find('[data-key="cards/fox"] .open').click()
        page.wait_for(f"{one('#edit-panel [name=text]')}?.value")
        page.find("#edit-panel [name=text]").send_keys(Keys.END, " Run!", Keys.TAB)
        page.wait_until(lambda: page.read("wild.csv").encode() == SHEET.replace(b"twice.", b"twice. Run!"))
        before = words(build_pdf(game))

        page.button("Layout").click()
        page.wait_for(f"{one(OVERLAY)}?.ariaBusy === 'false'")
        overlay = page.find(OVERLAY)
        pixels = overlay.size["width"] / 63.5
        on_the_name = (round((34 - 31.75) * pixels), round((14 - 44.45) * pixels))
        ActionChains(browser).move_to_element_with_offset(overlay, *on_the_name).click().perform()
        assert page.get(f"{one('#layout-panel [name=element]')}.selectedOptions[0].text.trim()") == "Head"
        top = f"Number({one('#layout-panel [name=y]')}.value)"
        start = page.get(top)

        def is_dragged():
            """A drag does not start while the page is catching up with a save, here that of the text."""
            held = ActionChains(browser).move_to_element_with_offset(overlay, *on_the_name).click_and_hold()
            held.move_by_offset(0, round(3 * pixels)).release().perform()
            return page.get(top) != start

        page.wait_until(is_dragged)
        page.wait_until((game / "layouts/scifi.yaml").exists)
        moved = page.get(top) - start

        page.button("Print").click()
        page.wait_for(IS_CLEAN)
        page.button("Build").click()
        with urlopen(page.button("cards.pdf").get_property("href")) as reply:
            pdf = reply.read()
        browser.get("about:blank")
    assert "It bites, twice. Run!" in page_texts(pdf)[0]
    down = {word: (at["top"] - before[word]["top"]) / MM for word, at in words(pdf).items()}
    assert moved == pytest.approx(3, abs=1)
    assert [down[word] for word in ("Fox", "Oak", "Run!")] == pytest.approx([moved, moved, 0], abs=0.1)
    assert sheet.read_bytes() == SHEET

    # The same command, on another day.
    with serving_in_a_thread([sheet]) as address:
        page = Page(browser, game, address).open("#cards?open=cards/fox")
        page.button("Open the game").click()
        page.wait_for(f"{one('#edit-panel [name=text]')}?.value.endsWith('Run!')")
        browser.get("about:blank")
