"""The Design tab, and renewing a deck from a stand-in for Google Sheets, in a real browser."""

import threading

import pytest
from selenium.webdriver import Keys

from generator.pipeline.reading import read_game
from tests.support.grid import Grid
from tests.support.page import NARROW, WIDE, one
from tests.support.sheets_stand_in import LINK, sheets_stand_in
from tests.support.workbooks import xlsx

CARDS = "Nom,Effet,Tribe,Power\nSword,Cut a rope.,Red,1\nShip,Sail away.,Blue,2\n"
SETTINGS = "# Mine.\ntitle: Old\n"
GAME = {"game.yaml": SETTINGS, "cards.csv": CARDS}
SAMPLE = "#design .current-card img"
POWER = '[aria-label="Power is read as"]'


def use(page, selector, by_mouse):
    """Clicks a control, or reaches it with Tab and presses Space."""
    found = page.wait_for(f"{one(selector)}?.checkVisibility() && {one(selector)}")
    if by_mouse:
        return found.click()
    page.tab_to(selector)
    return page.press(Keys.SPACE)


def press(button, by_mouse):
    return button.click() if by_mouse else button.send_keys(Keys.ENTER)


def pick(page, selector, value, by_mouse):
    option = page.find(f'{selector} option[value="{value}"]')
    if by_mouse:
        return option.click()
    page.tab_to(selector)
    steps = option.get_property("index") - page.get(f"{one(selector)}.selectedIndex")
    return page.press(Keys.DOWN * steps + Keys.UP * -steps, Keys.ENTER)


def says(page, text):
    page.wait_until(lambda: text in page.read("game.yaml"))


def shape(page):
    return round(page.wait_for(f"{one(SAMPLE)}.naturalWidth / {one(SAMPLE)}.naturalHeight || 0"), 1)


def pixels(page):
    """The sample as the page has it, in a few pixels. A preview that has moved on no longer serves it."""
    small = f"it.drawImage({one(SAMPLE)}, 0, 0, 24, 24) ?? [...it.getImageData(0, 0, 24, 24).data]"
    canvas = "new OffscreenCanvas(24, 24).getContext('2d')"
    return page.wait_for(
        f"{one(SAMPLE)}?.complete && {one(SAMPLE)}.naturalWidth && (it => {small})({canvas})"
    )


@pytest.mark.parametrize(("by_mouse", "window"), [(True, WIDE), (False, NARROW)], ids=["mouse", "keyboard"])
def test_each_choice_is_written_and_shown(visit, by_mouse, window):
    cards = CARDS.replace("rope", "<b>rope</b>")
    page = visit(GAME | {"cards.csv": cards}, "#design", window)
    before = pixels(page)
    assert all(map(page.is_in_sight, (SAMPLE, "#design-title")))
    plain = page.picture('.theme[data-key="plain"] img[src]')
    assert plain.tobytes() != page.picture('.theme[data-key="horror"] img').tobytes()
    assert page.find('.theme[data-key="plain"] img').get_attribute("alt") == page.find(SAMPLE).get_attribute(
        "alt"
    )
    assert page.texts(".meanings tbody tr:first-child :is(th, span)") == ["Nom", "Sword", "Ship", "guessed"]
    assert page.read("game.yaml") == SETTINGS

    press(page.find("#report:enabled"), by_mouse)
    assert "--" not in page.find("#problems .warning").text
    press(page.button("Keep it as typed"), by_mouse)
    says(page, "markup: none")
    page.wait_for(f"!{one('#problems .warning')}")
    press(page.button("Open Design"), by_mouse)
    page.find("#problems[hidden]")

    use(page, "#design-title", by_mouse)
    page.press(Keys.CONTROL, "a")
    page.press("High Seas", Keys.ENTER)
    use(page, '.theme[data-key="plain"]', by_mouse)
    page.wait_until(lambda: pixels(page) != before)
    pick(page, "#design-size", "tarot", by_mouse)
    use(page, "#design-landscape", by_mouse)
    page.wait_until(lambda: shape(page) == 1.7)
    pick(page, "#design-size", "other", by_mouse)
    page.press("huge", Keys.ENTER)
    page.find("#design-typed-size[aria-invalid=true]")
    assert "'huge' is not a size" in "".join(page.texts(".fault"))
    page.press(Keys.BACKSPACE * 4, "60 x 90 mm", Keys.ENTER)
    use(page, "#design-icons", by_mouse)
    use(page, "#design-markup", by_mouse)
    pick(page, "#design-color_by", "tribe", by_mouse)
    # The keys pass Name and Rules text on their way, which must not displace those columns.
    pick(page, POWER, "cost", by_mouse)
    says(page, "cost: Power")

    game = read_game(page.game)[0]
    deck, card = game.decks[0].settings, game.decks[0].cards[0]
    assert (game.title, game.settings.theme) == ("High Seas", "plain")
    assert (deck.size, deck.landscape, deck.icons, deck.color_by) == ("60 x 90 mm", True, "auto", "tribe")
    assert (card.name, deck.markup, deck.columns) == ("Sword", "html", {"cost": "Power"})
    assert page.read("game.yaml").startswith("# Mine.\n")
    page.button("Undo").click() if by_mouse else page.press(Keys.CONTROL, "z")
    page.wait_for(f"{one(POWER)}.value === 'stat'")
    assert "Power" not in page.read("game.yaml")
    use(page, '[aria-label="Rename Effet"]', by_mouse)
    page.find("dialog input").send_keys("Zap", Keys.ENTER)
    page.wait_for(f"""{one('[aria-label="Zap is read as"]')}?.value === 'text'""")
    assert page.read("cards.csv") == cards.replace("Effet", "Zap")
    page.resize(360, 640)
    assert page.get(f"{one('#design .settings')}.scrollWidth") <= 360


def test_a_choice_comes_before_the_options_that_the_preview_was_started_with(visit):
    page = visit(GAME, "#design", theme="horror", icons="auto")

    def has_dark_edge():
        return max(pixels(page)[:3]) < 80

    assert has_dark_edge()
    use(page, '.theme[data-key="plain"]', True)
    page.wait_until(lambda: not has_dark_edge())
    with_icon = pixels(page)
    use(page, "#design-icons:checked", True)
    page.wait_until(lambda: pixels(page) != with_icon)
    assert page.read("game.yaml") == SETTINGS + "theme: plain\n"
    page.button("Undo").click()
    page.wait_until(lambda: page.read("game.yaml") == SETTINGS)
    pick(page, POWER, "name", True)
    page.wait_for(f"{one('#notices')}.textContent.includes('the place of “Nom”')")


def test_a_lone_workbook_is_offered_a_folder_and_its_tabs(visit, tmp_path):
    tabs = {tab: [["name", "text"], [f"{tab} ship", "Sail."]] for tab in ("Red", "Blue", "Gold")}
    (tmp_path / "ships.xlsx").write_bytes(xlsx(tabs))
    page = visit(tmp_path / "ships.xlsx", "#design")
    use(page, "#design-landscape", True)
    page.button("Cancel").click()
    use(page, "#design-landscape:not(:checked)", True)
    page.button("Make the folder").click()
    page.wait_until(lambda: shape(page) == 1.4)
    assert "landscape: true" in (tmp_path / "ships/game.yaml").read_text()

    use(page, "#design-tabs [value=Blue]:checked", False)
    page.wait_until(lambda: "sheet: [Red, Gold]" in (tmp_path / "ships/game.yaml").read_text())
    page.button("Edit all").click()
    page.wait_until(lambda: page.texts(".cells .tab") == ["Red", "Gold"])
    page.button("Design").click()
    use(page, "#design-split", True)
    page.find("#design .deck-menu [value=gold]")

    (tmp_path / "ships.xlsx").write_bytes(xlsx({"Red": tabs["Red"]}))
    page.get("dispatchEvent(new Event('focus'))")
    page.wait_for(f"{one('#notices')}.textContent.includes('the original ships.xlsx')")


@pytest.mark.parametrize(("by_mouse", "window"), [(True, WIDE), (False, NARROW)], ids=["mouse", "keyboard"])
def test_a_deck_is_renewed_only_when_asked(visit, by_mouse, window):
    fresh, may_answer = CARDS.replace("Ship", "Gull"), threading.Event()
    with sheets_stand_in() as sheets:
        page = visit(GAME, "#design", window)
        page.find("#design-link").send_keys(LINK, Keys.ENTER)
        page.button("Renew from Google Sheets")
        assert (LINK in page.read("game.yaml"), sheets.requests) == (True, [])
        use(page, "#design .renewal button", by_mouse)
        assert "no such sheet" in page.find("#design .renewal[data-tone=error]").text
        assert page.read("cards.csv") == CARDS

        page.button("Edit all").click()
        grid = Grid(page, by_mouse)
        sheets.answer = lambda request: (may_answer.wait(60), request.reply(200, fresh))
        sheets.requests.clear()
        use(page, "#grid .renewal button", by_mouse)
        page.wait_until(lambda: sheets.requests)
        assert "replaces any edits" in page.find("#grid .renewal").text
        # An edit does not wait for the download, and is not overwritten by it.
        grid.go(1, "name")
        grid.keys("Axe", Keys.ENTER)
        edited = grid.saved()
        may_answer.set()
        assert "during the download" in page.find("#grid .renewal[data-tone=error]").text
        assert page.read("cards.csv") == edited == CARDS.replace("Sword", "Axe")

        use(page, "#grid .renewal button", by_mouse)
        grid.shows("name", ["Sword", "Gull"])
        assert page.read("cards.csv") == fresh
        grid.undo()
        grid.shows("name", ["Axe", "Ship"])
        assert page.read("cards.csv") == edited
