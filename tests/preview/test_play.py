"""The table, in a real browser."""

from collections import Counter

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from tests.support.output import snapshot
from tests.support.page import NARROW, WIDE, one
from tests.support.users import by_each_user, overflows

CARDS = "- {name: Ship, color: red, count: 5}\n- {name: Port, count: 4}\n- {name: Kraken, text: It bites.}\n"
GAME = {
    "game.yaml": "title: Sea\ndecks: {cards: {}, gold: {kind: token, size: 1in}, fate: {kind: die}}\n",
    "cards.yaml": CARDS,
    "gold.yaml": "- {name: Coin, count: 3}\n",
    "fate.yaml": "- {name: Hit, number: 2, count: 5}\n- {name: Miss, number: 0}\n",
}
DECK, HELD = "#play .stack[aria-label^='Cards:']:has(.label:not([hidden]))", "#play .hand .card"
KEYS = {"Deal…": "e", "Play": "a", "Spread": "x", "Stack…": "k", "Search…": "/"}


def stacks(page):
    """Each stack's names, from the bottom. Your hand is the first."""
    kept = page.get("JSON.parse(sessionStorage.getItem('table game'))")
    return [[card["item"].partition("/")[2] for card in stack["cards"]] for stack in kept["stacks"]]


def counts(page):
    return list(map(len, stacks(page)))


def still(page):
    page.wait_for("!document.querySelector('dialog') && !document.getAnimations().length")


@pytest.fixture
def calm(browser):
    """Without flying cards, as someone who asks for less motion sees it."""
    features = [{"name": "prefers-reduced-motion", "value": "reduce"}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
    yield
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})


def drag(page, source, target=None, by=(0, 0)):
    moves = ActionChains(page.browser, duration=0).click_and_hold(page.find(source)).move_by_offset(8, 8)
    moves = moves.move_to_element(page.find(target)) if target else moves.move_by_offset(*by)
    moves.release().perform()


@by_each_user
@pytest.mark.usefixtures("calm")
def test_a_game_is_played(visit, user_of, window):
    page = visit(GAME, "?seed=7#play", window)
    user, files = user_of(page), snapshot(page.game)

    def do(label):
        if user.has_mouse:
            page.get(
                f"[...document.querySelectorAll('#play .actions *')].find(it => it.innerText == '{label}')"
            ).click()
        else:
            page.press(KEYS.get(label, label[0].lower()))

    def choose(selector):
        user.reach(page.find(selector))

    first = stacks(page)
    assert first == [[], ["kraken", *["port"] * 4, *["ship"] * 5]]
    choose(DECK)
    do("Shuffle")
    order = stacks(page)[1]
    assert (order != first[1], Counter(order)) == (True, Counter(first[1]))
    do("Deal…")
    assert not page.find("dialog [name=shuffles]").is_selected()
    user.type("dialog [name=each]", "2")
    user.type("dialog [name=hands]", "3")
    user.push("Deal")
    page.wait_until(lambda: counts(page) == [2, 4, 2, 2])
    assert stacks(page) == [[order[9], order[6]], order[:4], [order[8], order[5]], [order[7], order[4]]]
    do("Draw")
    assert [page.get(f"{one(HELD + ':last-child')}.ariaLabel").lower(), counts(page)] == [
        order[3],
        [3, 3, 2, 2],
    ]
    do("Gather")
    assert stacks(page) == first
    do("Deal…")
    assert page.find("dialog [name=shuffles]").is_selected()
    user.push("Deal")
    page.wait_until(lambda: counts(page) == [2, 4, 2, 2])
    assert stacks(page) != [["ship"] * 2, first[1][:4], ["ship"] * 2, ["ship", "port"]]
    do("Gather")

    do("Search…")
    user.type("dialog input", "BITES")
    assert page.texts("dialog li p") == ["Kraken"]
    user.push("Kraken: Draw")
    page.find(HELD)
    choose(HELD)
    do("Look")
    assert page.texts("#closeup .about h2") == ["Kraken"]
    user.push("Close")
    page.wait_for(f"{one('#closeup')}.hidden")
    kraken = "#play .stack:has([data-item='cards/kraken'])"
    if user.has_mouse:
        drag(page, HELD, by=(0, -300))
    else:
        do("Play")
    before = page.find(kraken).rect
    if user.has_mouse:
        drag(page, kraken, by=(52, 4))
    else:
        page.press(Keys.UP, Keys.DOWN, Keys.SHIFT, Keys.RIGHT)
    assert page.find(kraken).rect["x"] == pytest.approx(before["x"] + 60, abs=1)
    front = page.picture(f"{kraken} img").tobytes()
    do("Flip")
    assert page.picture(f"{kraken} img").tobytes() == page.picture(f"{DECK} img").tobytes() != front
    do("Turn")
    assert page.find(kraken).rect["width"] == pytest.approx(before["height"], abs=1)
    if user.has_mouse:
        drag(page, kraken, DECK)
    else:
        do("Stack…")
        user.push("On Cards")
    page.wait_until(lambda: stacks(page) == [[], [*first[1][1:], "kraken"]])
    do("Spread")
    assert page.get(f"document.querySelectorAll({DECK + ' .card'!r}).length") == 10

    user.push("Pieces…")
    user.push("Put out Gold")
    coin = page.find("#play .stack[aria-label^='Coin: 3 pieces']")
    assert page.find(DECK).rect["height"] / coin.rect["height"] == pytest.approx(3.5, abs=0.1)
    if not page.texts("#play .tray"):
        user.push("Dice")
    for die in ("d20", "Fate", "Roll all"):
        user.push(die)
    number, face = page.texts("#play .said")[0].removeprefix("Rolled ").removesuffix(".").split(", ")
    assert page.texts("#play .total") == [f"Total {int(number) + {'Hit': 2, 'Miss': 0}[face]}"]
    assert page.picture("#play .die img").width

    played = stacks(page)
    user.push("Reset")
    assert stacks(page) == first
    user.push("Take back") if user.has_mouse else page.press(Keys.CONTROL, "z")
    assert stacks(page) == played
    assert snapshot(page.game) == files


def test_the_table_outlasts_a_reload_and_follows_edits(visit):
    page = visit({"cards.yaml": CARDS}, "#play", read_only=True)
    page.press("2")
    still(page)
    at = page.find(DECK).rect["x"]
    drag(page, f"{DECK} .label", by=(192, 0))
    assert (page.find(DECK).rect["x"], counts(page)) == (pytest.approx(at + 200, abs=1), [2, 8])
    page.browser.refresh()
    assert (page.find(DECK).rect["x"], counts(page)) == (pytest.approx(at + 200, abs=1), [2, 8])
    assert page.picture(f"{HELD} img").getpixel((2, 2)) == (255, 0, 0)

    page.save("cards.yaml", CARDS.replace("Ship, color: red, count: 5", "Sloop, color: blue, count: 3"))
    page.wait_until(lambda: page.picture(f"{HELD} img").getpixel((2, 2)) == (0, 0, 255))
    page.wait_until(lambda: counts(page) == [2, 6])
    assert page.find(HELD).get_attribute("aria-label") == "Sloop"
    page.save("cards.yaml", "- {name: [\n")
    page.find("footer.alarming")
    assert counts(page) == [2, 6]
    page.save("cards.yaml", "- {name: Port, count: 1000}\n- {name: Kraken, count: 1000}\n")
    page.wait_until(lambda: counts(page) == [0, 2000])
    page.find(DECK).click()
    page.press("s9")
    assert counts(page) == [9, 1991]
    assert page.get("document.querySelectorAll('#play img').length") < 20

    for size in (WIDE, NARROW, (360, 700)):
        page.resize(*size)
        page.wait_until(lambda: page.is_in_sight(DECK))
        still(page)
        for part in (".tools > :first-child", ".tools > :last-child", ".actions > :last-child", ".hand"):
            assert page.is_in_sight(f"#play {part}")
        assert not overflows(page, "#play")


@pytest.mark.usefixtures("calm")
def test_the_cloth_pans_and_zooms_and_a_drag_can_be_given_up(visit):
    page = visit({"cards.yaml": CARDS}, "#play")
    first = page.find(DECK).rect

    def mouse():
        return ActionChains(page.browser, duration=0)

    mouse().double_click(page.find(DECK)).move_by_offset(3, 3).perform()
    assert page.picture("#play .loupe img").getpixel((2, 2)) == (255, 0, 0)
    assert page.find("#play .loupe").rect["height"] > 2 * first["height"]
    mouse().click_and_hold().move_by_offset(300, 0).send_keys(Keys.ESCAPE).release().perform()
    assert counts(page) == [0, 10]
    drag(page, "#play .felt", by=(92, 0))
    assert page.find(DECK).rect["x"] == pytest.approx(first["x"] + 100, abs=1)
    mouse().scroll_from_origin(ScrollOrigin.from_element(page.find(DECK)), 0, -60).perform()
    page.wait_until(lambda: page.find(DECK).rect["width"] > 1.1 * first["width"])
    page.button("Fit").click()
    assert page.find(DECK).rect == first
    page.press("+")
    assert page.find(DECK).rect["width"] == pytest.approx(1.25 * first["width"], abs=1)
    page.press("0?")
    assert "Shuffle the pile" in page.find("dialog").text
    assert page.find(DECK).rect == first


def test_shuffles_and_rolls_are_fair(visit):
    page = visit({"cards.yaml": CARDS}, "#play")
    trials = """const times = (count, make) => Array.from({length: count}, make);
    const tally = (found) => Object.values(Object.groupBy(found, String)).map(it => it.length);
    const [seeded, words] = [source(1), [2 ** 32 - 1, 7]];
    return [
      tally(times(48000, () => shuffle([1, 2, 3, 4], seeded))), tally(times(40000, () => below(20, seeded))),
      tally(times(48000, () => shuffle([1, 2, 3, 4]))), below(6, () => words.shift()),
      [3, 3, 4].map(seed => shuffle([...'abcdefghij'], source(seed)).join('')),
    ]"""
    found = page.get(f"import('./play/chance.js').then(({{below, shuffle, source}}) => {{ {trials} }})")
    orders, rolls, unseeded, redrawn, seeded = found

    def chi_squared(tally):
        return sum((count - 2000) ** 2 / 2000 for count in tally)

    assert list(map(len, (orders, rolls, unseeded))) == [24, 20, 24]
    # A fair source passes the first two 99 times in 100, and fails the last under once in a billion.
    assert chi_squared(orders) < 41.6
    assert chi_squared(rolls) < 36.2
    assert chi_squared(unseeded) < 95
    assert redrawn == 1
    assert seeded[0] == seeded[1] != seeded[2]
