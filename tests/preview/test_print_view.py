"""The view that builds and exports, in a real browser."""

from io import BytesIO
from urllib.request import urlopen

from PIL import Image
from selenium.webdriver import ActionChains

from generator.preview.workshop import Site
from generator.writing.folder_lock import locked
from tests.support.browser import serving_in_a_thread
from tests.support.games import write_game
from tests.support.page import IS_CLEAN, NARROW, WIDE, Page, one
from tests.support.pdf import page_texts, pages
from tests.support.users import by_each_user, overflows

CARDS = "- {name: Ship, color: red, count: 2}\n- {name: Port, text: Safe harbour.}\n"
HEADING = one("#print .outcome h2")


def ends_as(page, heading):
    page.wait_for(f"{HEADING}.textContent === {heading!r} && {one('#print .running')}.hidden")


def linked(page, name):
    with urlopen(page.button(name).get_property("href")) as reply:
        return reply.read()


def open_in_a_tab(page, name):
    first = page.browser.current_window_handle
    page.button(name).click()
    (tab,) = page.wait_until(lambda: set(page.browser.window_handles) - {first})
    page.browser.switch_to.window(tab)
    return first


@by_each_user
def test_a_game_is_built_reprinted_and_exported(visit, tmp_path, user_of, window):
    page = visit({"cards.yaml": CARDS}, "#print", window, ink="low")
    user = user_of(page)
    assert page.find("#print [name=ink]").get_property("value") == "low"
    assert "There is no build yet" in page.find("#print .orders").text
    user.pick("#print [name=paper]", "Letter")
    user.pick("#print [name=ink]", "Full colour")
    user.push("Build")
    ends_as(page, "The build is ready")
    pdf = linked(page, "cards.pdf")
    assert pdf == (tmp_path / "output/game/cards.pdf").read_bytes()
    assert (pages(pdf)[0].width, page_texts(pdf)[0].count("Ship")) == (612, 2)
    assert page.texts("#print .folder") == [str(tmp_path / "output/game")]
    assert "sheet of Letter" in page.texts("#print .advice")[0]
    assert "of the command pressgang" in page.texts("#print .advice .hint")[0]
    assert page.is_in_sight("#print .files li")

    page.save("cards.yaml", CARDS.replace("Port", "Dock"))
    page.wait_until(lambda: "edited since" in page.find("#print .outcome").text)
    user.push("Reprint what changed")
    ends_as(page, "The reprint is ready")
    assert page.texts("#print .swap ul") == ["1 × Port", "1 × Dock"]
    assert [name in page_texts(linked(page, "reprint.pdf"))[0] for name in ("Dock", "Ship")] == [True, False]
    user.push("Mark as done")
    ends_as(page, "The build is ready")
    assert "Dock" in (tmp_path / "output/game/manifest.json").read_text()

    user.pick("#print [name=target]", "Pictures (PNG)")
    user.type("#print [name=dpi]", "40")
    user.activate(page.find("#print [name=rounded]"))
    (folder := tmp_path / "output/game/png").mkdir()
    # A job waits for as long as its folder is locked.
    with locked(folder):
        order = page.hold("print/job", "POST", is_sent=False)
        user.push("Export")
        user.push("Cancel")
        page.let_go(order)
        ends_as(page, "The export for Pictures (PNG) was cancelled")
        user.push("Export")
        page.wait_until(lambda: page.texts("#print .running span") == ["Exporting Test Game…"])
        assert page.is_in_sight("#print progress")
        user.push("Cards")
    page.wait_until(lambda: "is ready, under Print" in "".join(page.texts(".notice")))
    user.push("Print")
    ends_as(page, "The export for Pictures (PNG) is ready")
    picture = Image.open(folder / page.texts("#print .files a")[0])
    assert (picture.size, picture.getpixel((0, 0))[3]) == ((100, 140), 0)


def test_typing_is_written_first_errors_have_their_place_and_a_pdf_opens(visit):
    page = visit({"cards.yaml": CARDS}, "#print")
    typing = "{deck: 'cards', edits: [{do: 'set', card: 'port', field: 'icon', was: '', value: 'anchr'}]}"
    hook = f"let once = 0; onFlush(() => once++ || edit('cards', {typing}))"
    page.get(f"import('./frame/requests.js').then(({{edit, onFlush}}) => {{ {hook} }})")
    page.button("Build").click()
    ends_as(page, "The build has failed")
    (problem,) = page.texts("#print .details .problem")
    assert "cards.yaml:2" in problem
    assert "Did you mean 'anchor'?" in problem

    page.save("cards.yaml", CARDS)
    page.wait_for(IS_CLEAN)
    page.button("Build").click()
    page.wait_for(f"{HEADING}.textContent === 'The build is under way' || {one('#print .files')}")
    page.open("#print").find("#print .files")
    for size in (NARROW, (360, 700), WIDE):
        page.resize(*size)
        assert not overflows(page, "#print")
    first = open_in_a_tab(page, "cards.pdf")
    try:
        page.wait_for("document.contentType === 'application/pdf'")
        page.wait_until(lambda: is_red_in_sight(page))
    finally:
        page.browser.close()
        page.browser.switch_to.window(first)


def test_a_job_is_followed_though_a_later_question_overtakes_its_order(visit):
    page = visit({"cards.yaml": CARDS}, "#print")
    order = page.hold("print/job", "POST", is_sent=False)
    page.button("Build").click()
    page.wait_for(order)
    page.get("import('./print/job.js').then(({refresh}) => refresh())")
    page.let_go(order)
    ends_as(page, "The build is ready")


def is_red_in_sight(page):
    shot = Image.open(BytesIO(page.browser.get_screenshot_as_png())).convert("RGB")
    return any(color == (255, 0, 0) and count > 500 for count, color in shot.getcolors(1 << 24))


def test_nothing_is_offered_with_read_only(visit):
    page = visit({"cards.yaml": CARDS}, "#print", read_only=True)
    assert page.texts("#tabs a")[-2:] == ["Play", "Statistics"]
    assert page.texts("#print") == []


def test_in_firefox_a_card_is_dragged_the_odds_are_shown_and_a_pdf_opens(firefox_browser, tmp_path):
    browser, game = firefox_browser, write_game(tmp_path, {"cards.yaml": CARDS})
    with serving_in_a_thread([game], site=Site(tmp_path / "output")) as address:
        page = Page(browser, game, address).open("#play")
        ActionChains(browser).drag_and_drop(page.find("#play .stack"), page.find("#play .hand")).perform()
        assert page.find("#play .hand .card").get_attribute("aria-label") == "Ship"
        page.button("Statistics").click()
        page.wait_until(lambda: page.texts("#statistics output") == ["100%"])
        page.button("Print").click()
        page.button("Build").click()
        open_in_a_tab(page, "cards.pdf")
        page.wait_for(f"{one('.textLayer')}?.textContent.includes('Safe harbour')")
