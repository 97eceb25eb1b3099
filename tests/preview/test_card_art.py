"""Giving a card a picture, and framing it."""

import json
from io import BytesIO
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

from tests.preview.test_writes import poster
from tests.support.browser import serving_in_a_thread
from tests.support.card_panel import Panel
from tests.support.games import write_game
from tests.support.output import snapshot
from tests.support.page import NARROW, WIDE, one

CARDS = "name,text\nShip,Sails.\nPort,Rests.\n"
RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="window.ran = 1">
<rect width="20" height="10" fill="#0f0"/></svg>"""
# The system's own drag and clipboard are out of a test's reach, so it sends the events that they would.
HAND_OVER = """const [target, kind, name, bytes] = arguments, data = new DataTransfer();
data.items.add(new File([new Uint8Array(bytes)], name));
const event = new Event(kind, {bubbles: true, cancelable: true});
target.dispatchEvent(Object.assign(event, {dataTransfer: data, clipboardData: data}));"""


def picture(top=RED, bottom=BLUE, format="PNG"):
    made, file = Image.new("RGB", (60, 240), bottom), BytesIO()
    made.paste(top, (0, 0, 60, 120))
    made.save(file, format)
    return file.getvalue()


def colors_on(panel):
    return {RED, BLUE, GREEN} & {color for _, color in panel.front().getcolors(1 << 20)}


@pytest.mark.parametrize(("size", "by_mouse"), [(WIDE, True), (NARROW, False)], ids=["mouse", "keyboard"])
def test_art_is_given_and_framed(visit, tmp_path, size, by_mouse):
    page = visit({"cards.csv": CARDS, "art/old.png": picture(GREEN, GREEN)}, "#cards?open=cards/ship", size)
    panel = Panel(page, by_mouse)
    target, kind = (".faces .face", "drop") if by_mouse else ("#closeup", "paste")
    name = "ship.png" if by_mouse else "image.png"
    page.resize(size[0], 520)
    page.browser.execute_script(HAND_OVER, page.find(target), kind, name, list(picture()))
    panel.shows("art", "ship.png")
    page.find("#own-problems .problem")
    page.wait_until(lambda: page.is_in_sight("[name=art]"), 10)
    page.resize(*size)
    assert (page.game / "art/ship.png").read_bytes() == picture()
    page.wait_until(lambda: colors_on(panel) == {RED, BLUE})

    assert page.picture(".focus-view img").size == (60, 240)
    view = page.find(".focus-view")
    if by_mouse:
        page.get(f"{one('.focus-view')}.scrollIntoView({{block: 'center'}})")
        ActionChains(page.browser, 0).click_and_hold(view).move_by_offset(0, -70).perform()
        page.wait_until(lambda: colors_on(panel) == {RED})
        ActionChains(page.browser, 0).release().click_and_hold().move_by_offset(0, 200).release().perform()
    else:
        panel.page.tab_to(view)
        panel.keys(Keys.RIGHT, Keys.LEFT)
        panel.keys(Keys.DOWN * 6, holding=Keys.SHIFT)
    page.wait_until(lambda: colors_on(panel) == {BLUE})
    if by_mouse:
        panel.click(page.find("#edit-panel [type=range]"))
        for field, value in (("pg_fit", "cover"), ("pg_flip", "horizontal")):
            page.find(f"[name={field}] [value={value}]").click()
    else:
        panel.keys(Keys.TAB * 2, Keys.RIGHT * 25, Keys.TAB * 2, Keys.DOWN, Keys.TAB, Keys.DOWN)
    panel.has_written("% 100%,2.25,cover,horizontal\n")
    framed = page.read("cards.csv")
    assert framed.startswith("name,text,art,pg_focus,pg_zoom,pg_fit,pg_flip\nShip,Sails.,ship.png,")

    if by_mouse:
        (tmp_path / "new.svg").write_bytes(SVG)
        page.find("#edit-panel [type=file]").send_keys(str(tmp_path / "new.svg"))
    else:
        panel.push("Find the art")
        assert page.picture(".found img").getpixel((0, 0)) == GREEN
        panel.keys("old", Keys.ENTER)
    panel.has_written(f"Ship,Sails.,{'new.svg' if by_mouse else 'old.png'},,,cover")
    page.wait_until(lambda: colors_on(panel) == {GREEN})
    panel.shows("art", "new.svg" if by_mouse else "old.png")
    panel.push("Undo")
    panel.shows("art", "ship.png")
    assert (page.read("cards.csv"), page.get("window.ran")) == (framed, None)
    page.wait_until(
        lambda: sorted(path.name for path in (page.game / "art").iterdir()) == ["old.png", "ship.png"]
    )


def test_the_card_follows_a_drag_that_never_pauses(visit):
    page = visit({"cards.csv": "name,art\nShip,a.png\n", "art/a.png": picture()}, "#cards?open=cards/ship")
    page.browser.execute_script(
        """const [box, picture] = arguments; window.seen = 0;
        picture.addEventListener('load', () => window.seen++);
        const moving = setInterval(() => {
          box.value = `50% ${(30 + 40 * Math.random()).toFixed(3)}%`;
          box.dispatchEvent(new Event('input'));
          if (window.seen > 3) clearInterval(moving);
        }, 5);""",
        page.find("[name=pg_focus]"),
        page.find("#closeup [data-key=front] img"),
    )
    page.wait_for("window.seen > 3")


def test_a_drop_on_a_lone_files_tile_makes_a_folder(visit, tmp_path):
    (tmp_path / "deck.csv").write_text(CARDS)
    page = visit(tmp_path / "deck.csv")
    tile = page.find(".tile:last-child img")
    page.browser.execute_script(HAND_OVER, tile, "drop", "notes.png", list(b"Not a picture."))
    assert "not a picture" in page.find(".notice").text
    page.browser.execute_script(HAND_OVER, tile, "drop", "bay.png", list(picture()))
    page.button("Make the folder").click()
    page.wait_until(lambda: "now has the picture bay.png" in "".join(page.texts(".notice")))
    assert "Port,Rests.,bay.png" in (tmp_path / "deck/deck.csv").read_text()
    assert (tmp_path / "deck.csv").read_text() == CARDS


@pytest.fixture
def served(tmp_path):
    files = {"cards.csv": CARDS, "art/Ship.jpg": picture(format="JPEG"), "art/icons/Sea Anchor.svg": SVG}
    game = write_game(tmp_path, files)
    with serving_in_a_thread([game]) as address:
        yield game, f"{address}games/0/", poster(address)


def test_a_picture_is_checked_and_overwrites_nothing(served):
    game, _, post = served

    def give(name, data, was=""):
        query = urlencode({"deck": "cards", "card": "port", "field": "art", "was": was, "name": name})
        reply = json.loads(post(f"art/new?{query}", data)[1])
        return reply.get("name") or reply["message"]

    before = snapshot(game.parent)
    assert "not a picture" in give("a.png", b"<html>Hello</html>")
    assert "not a picture" in give("a.png", b"")
    assert "damaged" in give("a.png", picture()[:60])
    assert "a.svg" in give("a.svg", SVG[:90])
    assert "has been changed" in give("a.png", picture(), was="other.png")
    assert post("art/known?deck=cards&card=port&field=art&name=../game.yaml")[0] == 409
    stored = [
        ("ship.png", picture(), "ship_2.png"),
        ("../../up here?.exe", picture(GREEN), "up_here.png"),
        ("C:\\Art\\con.png", picture(format="WEBP"), "con_.webp"),
        ("logo.de.png", SVG + b"\n", "logo_de.svg"),
        ("again.jpeg", picture(format="JPEG"), "Ship.jpg"),
    ]
    was = ""
    for name, data, expected in stored:
        assert (was := give(name, data, was)) == expected
        assert (game / "art" / expected).read_bytes() == data
    for _ in stored:
        post("undo")
    assert snapshot(game.parent) == before


def test_pictures_and_icons_are_found_and_never_served_as_they_are(served):
    game, address, _ = served
    (game.parent / "outside.png").write_bytes(picture())
    (game / "art/link.png").symlink_to(game.parent / "outside.png")

    def get(path, **query):
        with urlopen(f"{address}{path}?{urlencode(query)}") as reply:
            return (
                json.load(reply)
                if "json" in reply.headers["Content-Type"]
                else Image.open(BytesIO(reply.read()))
            )

    assert get("art") == ["Ship.jpg", "icons/Sea Anchor.svg"]
    exact, own, *_ = get("icons", words="anchor")["icons"]
    assert (own["name"], exact["name"]) == ("sea-anchor", "anchor")
    drawn = get("art/small.png", name=own["file"])
    assert (drawn.format, drawn.size, drawn.getpixel((9, 9))) == ("PNG", (240, 120), GREEN)
    for name in ("../outside.png", "link.png", "game.yaml", "", "a\0b"):
        with pytest.raises(HTTPError, match="404"):
            get("art/large.png", name=name)
    assert "health-potion" in [icon["name"] for icon in get("icons", words="healing potions")["icons"]]
    assert "'anchor'" in get("icons", words="anchr")["hint"]
    first, second = (get("icons", start=start)["icons"] for start in (0, 1))
    assert first[1:] == second[:-1]
