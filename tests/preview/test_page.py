"""The gallery and the close-up, in a real browser."""

import pytest

from tests.support.page import IS_CLEAN, one

CARDS = "- {name: Ship, color: red, count: 2}\n- {name: Port, text: Safe harbour.}\n"
GAME = {"cards.yaml": CARDS, "coins.yaml": "- {id: a, coins: {1: 2}}"}
SHIP = '[data-key="cards/ship"]'


def frame_color(page):
    return page.picture(f"{SHIP} img").getpixel((2, 2))


def test_an_edit_shows_without_a_reload(visit):
    page = visit(GAME)
    assert (page.texts("figcaption"), frame_color(page)) == (["Ship ×2", "Port"], (255, 0, 0))
    page.get("window.neverReloaded = true")
    page.save("cards.yaml", CARDS.replace("red", "blue"))
    page.wait_until(lambda: frame_color(page) == (0, 0, 255))
    assert page.get("window.neverReloaded")


def test_an_error_appears_beside_its_card_and_clears(visit):
    page = visit(GAME)
    page.save("cards.yaml", CARDS.replace("color: red", "color: blue, icon: anchr"))
    said = page.find(f"{SHIP} .problem").text
    assert "cards.yaml:1" in said
    assert "anchr" in said
    page.find("#report").click()
    assert "Did you mean 'anchor'?" in page.find("#problems").text
    assert frame_color(page) == (255, 0, 0)
    page.save("cards.yaml", CARDS)
    page.wait_for(IS_CLEAN)
    assert page.texts(".problem") == []


@pytest.mark.parametrize("saved", ["- {name: Ship, color: blue\n", ""], ids=["mistake", "emptied"])
def test_a_broken_file_keeps_the_last_good_pictures(visit, saved):
    page = visit({"cards.yaml": CARDS})
    page.save("cards.yaml", saved)
    page.find("footer.alarming")
    assert (page.texts("figcaption"), frame_color(page)) == (["Ship ×2", "Port"], (255, 0, 0))


def test_markup_in_a_card_is_shown_as_text(visit):
    page = visit(GAME, read_only=True)
    script, image = "<script>window.ran = 1</script>", "<img src=x onerror=alert(1)>"
    page.save("cards.yaml", f"- {{name: '{image}', id: ship, text: '{script}', icon: '{script}'}}")
    page.find("footer.alarming #report").click()
    assert script in page.find("#problems").text
    page.save("cards.yaml", f"- {{name: '{image}', id: ship, text: '{script}'}}")
    page.wait_for(IS_CLEAN)
    page.find(".open").click()
    assert page.texts("dd") == [image, script]
    assert page.get(f"[window.ran, document.scripts.length, {one('[onerror]')}]") == [None, 1, None]
    page.find("#close").click()
    page.wait_until(lambda: page.texts("figcaption") == [image])


def test_search_flip_zoom_and_guides(visit):
    page = visit(GAME)
    page.press("/")
    page.press("HARBOUR")
    assert page.texts("figcaption") == ["Port"]
    page.press("\ue003" * 7)

    page.button("Flip").click()
    assert frame_color(page) != (255, 0, 0)

    def widths():
        parts = ("paper", "trim", "safe")
        return [page.get(f"{one(f'{SHIP} .{part}')}.getBoundingClientRect().width") for part in parts]

    plain, *hidden = widths()
    page.press("g")
    with_bleed, trim, safe = widths()
    page.press("g")
    assert hidden == [0, 0]
    assert [with_bleed / trim, safe / trim] == pytest.approx([198 / 180, 162 / 180], abs=0.005)

    page.find("#zoom").send_keys("\ue014" * 10)
    assert widths()[0] > 1.3 * plain


def test_a_long_deck_grows_as_it_is_scrolled(visit):
    page = visit(
        {"cards.yaml": CARDS + "".join(f"- {{name: Wave, id: w{n}, count: 0}}\n" for n in range(230))}
    )
    page.wait_for("document.querySelectorAll('#pieces .tile').length === 200")
    page.get("document.getElementById('more').scrollIntoView()")
    page.wait_for("document.querySelectorAll('#pieces .tile').length === 232")


def test_tabs_for_what_the_game_has(visit):
    page = visit(GAME)
    assert page.texts("nav a")[:3] == ["Cards", "Tokens", "Sheets"]
    assert "Booklet" not in page.texts("nav a")
    page.button("Sheets").click()
    page.wait_for("document.querySelector('#documents img')?.naturalWidth")
    assert page.texts(".group h2 span") == ["cards.pdf", "tokens.pdf"]
    assert page.texts("figcaption")[:2] == ["Sheet 1, front", "Sheet 1, back"]


def test_a_phone_needs_no_sideways_scrolling(visit):
    page = visit(GAME, size=(360, 700))
    for tab in page.texts("nav a"):
        page.button(tab).click()
        page.rest()
        for part in ("html", "main > :not([hidden])", "#shown"):
            assert page.get(f"{one(part)}.scrollWidth <= {one(part)}.clientWidth"), (tab, part)
