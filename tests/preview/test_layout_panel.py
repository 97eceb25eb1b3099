"""The Layout panel, used by mouse and by keyboard."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from generator.geometry import MM
from tests.support.page import NARROW, WIDE, one
from tests.support.pdf import fronts_pdf, inks, page_texts, pixels, words

CARDS = (
    "name,cost,attack,text,icon\nFox,2,3,It bites.,fox\nOak,5,7,Your other creatures have more health.,oak\n"
)
GAME = {"game.yaml": "title: Wild\ntheme: scifi\n", "cards.csv": CARDS}
OPEN, FILE = "#cards?open=cards/fox&mode=layout", "layouts/scifi.yaml"
CARD_WIDTH = 63.5


def control(name):
    return f'#layout-panel [name="{name}"]'


def settle(page):
    page.wait_for(f"{one('#layout-overlay')}?.ariaBusy === 'false'")


def chosen(page):
    return page.get(f"{one(control('element'))}.selectedOptions[0].text.trim()")


def box(page):
    return [float(page.get(f"{one(control(name))}.value")) for name in ("x", "y", "width", "height")]


def place_of(page, word, back=False):
    found = words(fronts_pdf(page.game, back))[word]
    return [found["x0"] / MM, found["top"] / MM]


class Mouse:
    def __init__(self, page):
        self.page = page

    def _to(self, chain, x, y):
        face = self.page.get(f"{one('#layout-overlay')}.getBoundingClientRect().toJSON()")
        scale = face["width"] / CARD_WIDTH
        chain.w3c_actions.pointer_action.move_to_location(
            round(face["x"] + x * scale), round(face["y"] + y * scale)
        )
        return chain

    def chain(self):
        return ActionChains(self.page.browser, duration=0)

    def click_at(self, x, y):
        self._to(self.chain(), x, y).click().perform()

    def take(self, start, by):
        held = self._to(self.chain(), *start).click_and_hold()
        self._to(held, start[0] + by[0], start[1] + by[1]).perform()

    def drop(self):
        self.chain().release().perform()

    def select(self, word, label):
        x, y = place_of(self.page, word)
        self.click_at(x + 1, y + 2)

    def move(self, across, down):
        x, y, width, height = box(self.page)
        self.take((x + width / 2, y + height / 2), (across, down))
        self.drop()

    def widen(self, by):
        x, y, width, height = box(self.page)
        self.take((x + width + 0.4, y + height / 2), (by, 0))
        self.drop()

    def use(self, label):
        self.page.button(label).click()

    def choose(self, name, label):
        Select(self.page.find(control(name))).select_by_visible_text(label)

    def undo(self):
        self.use("Undo")


class Keyboard:
    def __init__(self, page):
        self.page = page

    def _on_the_card(self, *keys):
        self.page.find("#layout-overlay").send_keys(*keys)

    def select(self, word, label):
        for _ in range(30):
            if chosen(self.page) != label:
                self._on_the_card("n")

    def move(self, across, down):
        ways = (Keys.RIGHT if across > 0 else Keys.LEFT, Keys.DOWN if down > 0 else Keys.UP)
        self._on_the_card(*(key * round(2 * abs(by)) for key, by in zip(ways, (across, down), strict=True)))

    def widen(self, by):
        self._on_the_card(Keys.SHIFT, (Keys.RIGHT if by > 0 else Keys.LEFT) * round(2 * abs(by)))

    def use(self, label):
        self.page.button(label).send_keys(Keys.ENTER)

    def choose(self, name, label):
        self.page.find(control(name)).send_keys(label)

    def undo(self):
        self.page.press(Keys.CONTROL, "z")


def enter(page, name, text):
    page.find(control(name)).send_keys(Keys.CONTROL, "a")
    page.press(text, Keys.ENTER)


@pytest.mark.parametrize("hands, size", [(Mouse, WIDE), (Keyboard, NARROW)], ids=["mouse", "keyboard"])
def test_a_card_is_laid_out_and_prints_so(visit, hands, size):
    page = visit(GAME, OPEN, size)
    hand, start = hands(page), place_of(page, "Fox")
    settle(page)
    assert page.texts("#layout-panel .file") == [f"Changes will go in a new file, {FILE}, for Cards."]
    # A first click takes the name with its plate, and a second the words alone.
    for label in ("Head", "Name"):
        hand.select("Fox", label)
        assert chosen(page) == label and not (page.game / FILE).exists()
    hand.use("Parent")
    assert chosen(page) == "Head"
    before = box(page)

    # The second gesture does not wait for the first to be drawn.
    hand.move(2, 1.5)
    hand.widen(-8)
    dropped = box(page)
    settle(page)
    assert box(page) == pytest.approx(dropped, abs=0.03)
    by = [now - then for now, then in zip(dropped, before, strict=True)]
    assert by == pytest.approx([2, 1.5, -8, 0], abs=0.7)
    assert place_of(page, "Fox") == pytest.approx([start[0] + by[0], start[1] + by[1]], abs=0.1)
    for _ in range(2 if hands is Mouse else 1):
        hand.undo()
    page.wait_for(f"{one(control('x'))}.value == {before[0]}")
    assert not (page.game / FILE).exists()

    settle(page)
    enter(page, "x", "18")
    enter(page, "size", "11")
    hand.choose("font", "Inter")
    hand.use("Italic")
    hand.choose("color", "accent")
    page.wait_for(f"{one('#layout-panel .remark')}.textContent.includes('colour came from a formula')")
    assert page.is_in_sight("#layout-panel .remark")
    assert all(notice.startswith("Undid") for notice in page.texts(".notice"))
    settle(page)
    pdf = fronts_pdf(page.game)
    name = words(pdf)["Fox"]
    assert name["x0"] / MM == pytest.approx(start[0] + 18 - before[0], abs=0.1)
    assert "Inter" in name["fontname"] and "Fox" in inks(pdf)[0x4F, 0xD6, 0xEE]
    head, words_alone = page.read(FILE).splitlines()[4:]
    assert "id: head, pin: " in head and "size: 11" in words_alone and "italic: true" in words_alone

    longest = page.hold("layout/longest")
    hand.use("Longest text")
    hand.use("Next")
    page.let_go(longest)
    page.rest()
    page.wait_for(f"{one('.about h2')}.textContent === 'Oak'")
    settle(page)
    assert chosen(page) == "Head"
    hand.choose("shows", "text")
    enter(page, "width", "5")
    assert "too" in page.wait_for(
        f"{one('#own-problems .error, #own-problems [data-severity=error]')}?.innerText"
    )
    assert page.is_in_sight("#own-problems > *")
    reset = page.button("Reset").rect
    assert reset["y"] + reset["height"] <= page.find("#own-problems").rect["y"]
    hand.use("Reset")
    page.wait_until(lambda: not (page.game / FILE).exists())

    settle(page)
    hand.choose("add", "attack")
    hand.use("Add")
    page.wait_for(f"{one(control('element'))}.selectedOptions[0].text === 'Attack'")
    assert "Attack" not in page_texts(fronts_pdf(page.game))[0]
    hand.use("Send back")
    page.wait_until(lambda: "behind:" in page.read(FILE))
    hand.use("To front")
    page.wait_until(lambda: "layer: 1" in page.read(FILE))
    hand.use("Remove")
    page.wait_until(lambda: not (page.game / FILE).exists())


BY_HAND = """\
elements:
  - {id: plate, x: 10, y: 10, width: 20.3, height: 20, fill: gold}
  - {id: name, text: "{{ card.name }}", x: 12, y: 12, width: 12, height: 6}
  - {id: rim, x: 1, y: 1, width: 27, height: 27, stroke: ink}
"""


def test_snapping_what_lies_under_the_back_and_another_programs_change(visit):
    files = {
        **GAME,
        "game.yaml": "title: Wild\ndecks:\n  cards: {layout: mine}\n",
        "layouts/mine.yaml": BY_HAND,
    }
    page = visit(files, OPEN)
    mouse = Mouse(page)
    settle(page)
    for label in ("Name", "Plate", "Rim", "Name"):
        mouse.click_at(14, 14)
        assert chosen(page) == label
    # To the card's centre, to another element's edge, and in half-millimetres.
    for by, written, lines in [
        ((13.6, 0), "x: 25.75, y: 12,", 1),
        ((4.4, 0), "x: 30.3, y: 12,", 1),
        ((6.1, 43.1), "x: 36.3, y: 55,", 0),
    ]:
        x, y, _, _ = box(page)
        mouse.take((x + 6, y + 3), by)
        assert len(page.texts(".snap-line.down")) == lines
        mouse.drop()
        settle(page)
        assert written in page.read("layouts/mine.yaml")
    mouse.chain().key_down(Keys.ALT).perform()
    mouse.move(-10.3, 0)
    mouse.chain().key_up(Keys.ALT).perform()
    assert box(page)[0] == pytest.approx(26, abs=0.11)
    page.press(Keys.CONTROL, Keys.LEFT)
    settle(page)
    assert box(page)[0] == 25.75

    mouse.take((31, 58), (5, 5))
    page.save("layouts/mine.yaml", theirs := BY_HAND + "# Theirs.\n")
    mouse.drop()
    assert "another program" in page.find(".notice[data-tone=error]").text
    page.wait_for(f"{one(control('x'))}.value === '12'")
    assert page.read("layouts/mine.yaml") == theirs

    page.press("f")
    page.wait_for(f"{one('#layout-panel .file')}.textContent.includes('default-back')")
    start = place_of(page, "Wild", back=True)
    mouse.click_at(start[0] + 3, start[1] + 3)
    page.press(Keys.DOWN)
    settle(page)
    assert place_of(page, "Wild", back=True) == pytest.approx([start[0], start[1] + 0.5], abs=0.1)


def test_a_lone_spreadsheet_gets_a_folder_for_what_is_added(visit, tmp_path):
    (lone := tmp_path / "wild.csv").write_text(CARDS)
    page = visit(lone)
    page.find(".tile .open").click()
    page.button("Layout").click()
    settle(page)
    Mouse(page).choose("add", "A box")
    page.button("Add").click()
    page.button("Make the folder").click()
    page.wait_for(f"{one(control('element'))}.selectedOptions[0].text === 'Box'")
    script = "arguments[0].value = '#ff0000'; arguments[0].oninput(); arguments[0].onchange()"
    page.browser.execute_script(script, page.find(control("fill-picker")))
    settle(page)
    assert pixels(fronts_pdf(tmp_path / "wild")).getpixel((317, 444)) == (255, 0, 0)
    Keyboard(page).choose("add", "An icon")
    page.button("Add").click()
    page.wait_for("document.activeElement.name === 'icon'")
    page.press(Keys.ENTER)
    page.find("dialog [type=search]").send_keys("anchor", Keys.ENTER)
    page.wait_until(lambda: "icon: anchor" in (tmp_path / "wild/layouts/default.yaml").read_text())
    settle(page)
    Mouse(page).choose("add", "Plain text")
    page.button("Add").click()
    page.wait_for("document.activeElement.name === 'fixed'")
    page.press("<b>Hi</b>", Keys.ENTER)
    settle(page)
    assert "<b>Hi</b>" in (tmp_path / "wild/layouts/default.yaml").read_text()


def test_the_controls_are_in_sight(visit):
    page = visit(GAME, OPEN)
    settle(page)
    Mouse(page).select("Fox", "Name")
    for size in (WIDE, NARROW):
        page.resize(*size)
        for name in ("element", "x", "height", "shows", "font", "italic", "fill-picker", "add"):
            assert page.is_in_sight(control(name)), name
        assert page.is_in_sight("#layout-overlay")
    page.resize(360, 700)
    assert page.get(f"{one('#closeup')}.scrollWidth") <= 360


def test_a_read_only_preview_has_no_layout_panel(visit):
    page = visit(GAME, OPEN, read_only=True)
    assert "Layout" not in page.texts("#modes button") and not page.get(one("#layout-overlay"))
