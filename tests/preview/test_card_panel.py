"""The fields beside the large card."""

import pytest
from selenium.webdriver import Keys

from generator.edit.history import History
from generator.preview.watching import OwnWrites
from tests.support.card_panel import Panel, box
from tests.support.page import IS_CLEAN, NARROW, WIDE, one

CARDS = "Name,Type,Text,Color\r\nShip,Vessel,Sails far.,red\r\nPort,Place,Safe harbour.,blue\r\n"
SHIP = "#cards?open=cards/ship"


@pytest.mark.parametrize(("size", "by_mouse"), [(WIDE, True), (NARROW, False)], ids=["mouse", "keyboard"])
def test_a_card_is_edited_copied_and_deleted(visit, size, by_mouse):
    page = visit({"cards.csv": CARDS}, SHIP, size)
    panel = Panel(page, by_mouse)
    assert page.texts("#edit-panel label") == ["Name", "Type", "Text", "Color", "Count"]

    panel.enter("text")
    panel.keys(Keys.LEFT * 2)
    for label, key in (("Bold in Text", "b"), ("Italic in Text", "i"), ("Bold in Text", "b")):
        panel.push(label) if by_mouse else panel.keys(key, holding=Keys.CONTROL)
    panel.keys(Keys.HOME, Keys.RIGHT * 5)
    panel.push("Icon in Text")
    panel.keys("lighth")
    panel.push("lighthouse") if by_mouse else panel.keys(Keys.ENTER)
    panel.shows("text", "Sails :lighthouse: *far*.")
    assert panel.caret() == ["text", "Sails :lighthouse: *far*.", 18]

    for field, label, value in (("type", "Type", "Place"), ("color", "Color", "blue")):
        if by_mouse:
            panel.push(f"Values of {label}")
            page.find(f"{box(field)} ~ [role=listbox] > :first-child").click()
        else:
            panel.enter(field)
            panel.keys(Keys.DOWN, Keys.UP, Keys.ENTER)
        panel.shows(field, value)
    page.wait_until(lambda: panel.front().getpixel((2, 2)) == (0, 0, 255))

    panel.push("Add icon")
    panel.push("Find the icon")
    panel.keys("anchor")
    page.wait_for(f"{one('.found button')}?.title === 'anchor' && {one('.found path')}.getBBox().width")
    panel.push("anchor") if by_mouse else panel.keys(Keys.DOWN, Keys.RIGHT, Keys.LEFT, Keys.ENTER)
    panel.shows("icon", "anchor")
    panel.push("Add another field")
    panel.keys("Hit Points", Keys.ENTER)
    page.find(box("hit_points") + ":focus")
    panel.keys("7", Keys.ENTER)
    ship = "Ship,Place,Sails :lighthouse: *far*.,blue,anchor,7\r\n"
    panel.has_written("Name,Type,Text,Color,icon,Hit Points\r\n" + ship)
    edited = page.read("cards.csv")

    panel.push("Copy card")
    panel.shows("name", "Ship 2")
    assert page.read("cards.csv") == edited.replace(ship, ship + ship.replace("Ship", "Ship 2"))
    reply = page.hold("/cards", "POST")
    panel.push("Delete card")
    panel.is_on("Port")
    assert page.read("cards.csv") == edited
    panel.push("New card")
    page.let_go(reply)
    page.wait_for("document.activeElement.value === 'New card'")
    panel.keys("Reef", Keys.ENTER)
    panel.has_written("\r\nReef,")
    assert page.get(f"{one('.about')}.scrollWidth <= {one('.about')}.clientWidth")


def test_typing_goes_on_through_writes_renames_and_steps(visit):
    page = visit({"cards.csv": CARDS}, SHIP)
    panel = Panel(page)
    reply = page.hold("/cards", "POST")
    # For a while it has the name, and so the id, of the card after it.
    panel.retype("name", "Port ")
    panel.has_written("Port,Vessel")
    page.wait_for("!location.hash.includes('ship')")
    panel.keys("al", Keys.LEFT * 2, "Ro")
    page.let_go(reply)
    page.wait_for("location.hash.endsWith('port_roal')")
    assert panel.caret() == ["name", "Port Roal", 7]
    panel.keys("y", Keys.ENTER)
    page.wait_for("location.hash.endsWith('port_royal')")
    assert page.read("cards.csv") == CARDS.replace("Ship", "Port Royal")
    panel.keys("z", holding=Keys.CONTROL)
    panel.shows("name", "Ship")
    assert (page.read("cards.csv"), panel.caret()[0]) == (CARDS, "name")

    reply = page.hold("/cards", "POST")
    script = "<script>window.ran=1</script><img src=x onerror=ran=1>"
    panel.enter("text")
    panel.keys(" Fast.", Keys.PAGE_DOWN, script, Keys.PAGE_UP)
    assert panel.caret()[1] == "Sails far. Fast."
    page.let_go(reply)
    typed = CARDS.replace("far.", "far. Fast.").replace("harbour.", f"harbour.{script}")
    panel.has_written(typed)
    panel.keys(Keys.PAGE_DOWN)
    panel.shows("text", f"Safe harbour.{script}")
    assert page.get("[window.ran, document.querySelector('#closeup script, [src=x]')]") == [None, None]

    panel.keys("!")
    page.browser.get("about:blank")
    panel.has_written(f"{script}!")


def test_what_cannot_be_written_is_kept(visit):
    page = visit({"cards.csv": CARDS}, SHIP)
    panel = Panel(page)
    # A half-typed value is neither written nor complained of, and the card keeps its last sense.
    panel.retype("color", "blue")
    page.wait_until(lambda: panel.front().getpixel((2, 2)) == (0, 0, 255))
    panel.keys("viol")
    page.find(".waiting")
    assert (page.texts(".problem"), panel.front().getpixel((2, 2))) == ([], (0, 0, 255))
    assert "viol" not in page.read("cards.csv")

    theirs = CARDS.replace("red", "<b>teal").replace("Sails", "Rows")
    page.save("cards.csv", theirs)
    panel.shows("text", "Rows far.")
    assert (page.texts(".unsaved blockquote"), panel.caret()) == (["<b>teal"], ["color", "blueviol", 8])
    panel.keys("et", Keys.ENTER, Keys.PAGE_DOWN)
    assert page.texts(".elsewhere blockquote") == ["blueviolet"]
    panel.push("Show the card")
    assert page.read("cards.csv") == theirs
    panel.push("Keep mine")
    panel.has_written("Rows far.,blueviolet")

    panel.retype("name", Keys.BACKSPACE)
    page.find(".waiting")
    page.save("cards.csv", CARDS.replace("Ship", "Boat"))
    Panel(page, by_mouse=False).push("Use theirs")
    panel.shows("name", "Boat")

    (page.game / "cards.csv").chmod(0o444)
    panel.retype("type", "Raft", Keys.ENTER)
    assert "cards.csv is read-only" in page.find(".field .unsaved").text
    assert panel.caret() == ["type", "Raft", 4]
    (page.game / "cards.csv").chmod(0o644)
    panel.has_written("Boat,Raft")
    page.wait_for(f"{IS_CLEAN} && !{one('.unsaved')}")

    panel.retype("color", "oli")
    page.save("cards.csv", CARDS.replace("Ship,Vessel,Sails far.,red\r\n", ""))
    panel.shows("name", "Port")
    assert page.find(".elsewhere blockquote").text == "oli"
    panel.push("Discard")
    assert (page.texts(".unsaved"), "oli" in page.read("cards.csv")) == ([], False)


def test_notes_locks_and_named_colours(visit):
    cards = """\
- {name: Two, text: &wins Wins., play: {days: [Monday]}}  # Kept.
- {name: "{{ suit }} ace", text: *wins, color: red, pg_each: {suit: [Oak, Elm]}}
"""
    game = {"cards.yaml": cards, "game.yaml": "title: T\npalette: {sea: '#123456'}"}
    page = visit(game, "#cards?open=cards/oak_ace", (360, 700))
    panel = Panel(page, file="cards.yaml")
    notes = {field: page.find(f".field:has([name={field}]) .remarks").text for field in ("text", "suit")}
    assert "wins" in notes["text"]
    assert "pg_each" in notes["suit"]
    assert page.get(f"[{one(box('text'))}.readOnly, {one(box('suit'))}.readOnly]") == [False, True]
    assert page.get(f"{one('#closeup')}.scrollWidth <= innerWidth")
    panel.push("Values of colour")
    page.wait_for(f"{one(box('color') + ' ~ [role=listbox]')}.textContent.includes('sea')")
    for code, written in (("#123456", "sea"), ("#000080", "navy"), ("#010203", "#010203")):
        picker = one("[type=color]")
        page.get(f"({picker}.value = {code!r}, {picker}.dispatchEvent(new Event('input')))")
        panel.shows("color", written)
    panel.keys(Keys.ENTER)
    panel.has_written(cards.replace("red", '"#010203"'))

    # Some editors empty a file before they fill it.
    page.save("cards.yaml", "")
    page.find("footer.alarming")
    page.rest()
    page.save("cards.yaml", "- {name: [")
    assert "Mend" in page.wait_for(f"{one('.why-locked')}.textContent")
    assert page.get(f"{one(box('text'))}.readOnly")
    assert page.texts("#edit-panel button") == []


@pytest.mark.parametrize("theirs_is_first", [True, False], ids=["before", "after"])
def test_a_save_in_the_same_moment_as_the_pages_own_is_shown(visit, monkeypatch, theirs_is_first):
    page = visit({"cards.csv": CARDS}, SHIP)
    panel = Panel(page)
    panel.retype("type", "Raft", Keys.ENTER)
    panel.has_written("Raft")
    page.rest()
    # The watcher reports the two as one, and so is no help.
    monkeypatch.setattr(OwnWrites, "explain", lambda *_: True)
    apply = History.apply

    def save_theirs():
        page.save("cards.csv", page.read("cards.csv").replace("Sails", "Rows"))

    if theirs_is_first:
        save_theirs()
    else:
        monkeypatch.setattr(History, "apply", lambda *asked: (apply(*asked), save_theirs())[0])
    panel.retype("type", "Barge", Keys.ENTER)
    panel.has_written("Barge,Rows far.")
    panel.shows("text", "Rows far.")


def test_a_typed_total_is_deleted_only_when_that_is_agreed(visit):
    cards = "name,count,text\nWolf,2,Bite.\nOwl,3,Hoot.\n"
    page = visit({"cards.csv": f"{cards}Total,5,\n"}, "#cards?open=cards/wolf")
    page.wait_for(f"{one('#edit-panel [name=count]')}?.value")
    page.find("#edit-panel [name=count]").send_keys(Keys.BACKSPACE, "4", Keys.TAB)
    page.button("Cancel").click()
    again = page.button("Try again")
    assert page.read("cards.csv") == f"{cards}Total,5,\n"
    again.click()
    page.button("Delete it, and save").click()
    page.wait_until(lambda: page.read("cards.csv") == cards.replace("2", "4"))
