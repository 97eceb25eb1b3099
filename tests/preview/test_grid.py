"""The grid of a whole deck, in a real browser."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support.grid import Grid, cell
from tests.support.page import NARROW, WIDE, one

CARDS = "name,cost,text\r\nShip,10,Sail.\r\nPort,9,Rest.\r\nReef,-1,Sink.\r\n"
GAME = {"cards.csv": CARDS}
EDITOR = one("#grid .editor")
PICTURE = ".current-card img"
both_ways = pytest.mark.parametrize(
    ("by_mouse", "window"), [(True, WIDE), (False, NARROW)], ids=["mouse", "keyboard"]
)


@both_ways
def test_cells_are_typed_into_copied_and_pasted(visit, by_mouse, window):
    page = visit(GAME, "#grid", window)
    grid = Grid(page, by_mouse)
    assert all(map(page.is_in_sight, (PICTURE, cell(3, "text"), "#grid .tools input", ".editing > button")))
    grid.go(2, "text")
    page.find(f"{PICTURE}[alt=Port]")
    before = page.picture(PICTURE).tobytes()
    grid.keys("fog")
    page.wait_until(lambda: page.picture(PICTURE).tobytes() != before)
    grid.keys(Keys.ESCAPE)
    page.wait_until(lambda: page.picture(PICTURE).tobytes() == before)
    assert grid.saved() == CARDS

    if by_mouse:
        ActionChains(page.browser, 0).double_click(page.find(cell(2, "text"))).perform()
    else:
        grid.keys(Keys.F2)
    page.press(Keys.SHIFT, Keys.ENTER)
    grid.keys("Mend", Keys.LEFT, "e", Keys.ENTER)
    assert grid.at() == (3, "text")
    grid.go(1, "name")
    grid.keys("Sloop", Keys.TAB, "4", Keys.ENTER)
    assert grid.at() == (2, "name")
    grid.keys("Dock", Keys.RIGHT, Keys.DELETE)
    typed = grid.saved()
    assert (
        typed.replace("\r\n", "\n") == 'name,cost,text\nSloop,4,Sail.\nDock,,"Rest.\nMened"\nReef,-1,Sink.\n'
    )

    grid.select((1, "cost"), (2, "text"))
    assert grid.copied() == '4\tSail.\n\t"Rest.\nMened"'
    grid.paste("7\r\n")
    assert "Sloop,7,7\r\nDock,7,7\r\nReef,-1" in grid.saved().replace('"', "")
    grid.undo()
    grid.shows("cost", ["4", "", "-1"])
    grid.go(3, "name")
    grid.paste('Rock\t2\t"Say ""ho"".\nThen\tsink."\r\nGull\t3\t"Caw"\r\n<b>Fog\t1\t\r\n')
    assert (
        grid.saved()
        .replace("\r\n", "\n")
        .endswith('Rock,2,"Say ""ho"".\nThen\tsink."\nGull,3,"""Caw"""\n<b>Fog,1,\n')
    )
    assert grid.column("name") == ["Sloop", "Dock", "Rock", "Gull", "<b>Fog"]
    grid.undo()
    grid.shows("name", ["Sloop", "Dock", "Reef"])
    assert grid.saved() == typed

    grid.go(1, "name")
    grid.do("Add card")
    grid.paste("Ash\t1\nElm\t2\nOak\t3\n")
    assert grid.saved() == typed.replace("Dock", "Ash,1,\r\nElm,2,\r\nOak,3,\r\nDock")
    assert "3 cards" not in "".join(page.texts(".notice"))
    grid.go(2, "cost")
    grid.paste("5\n6\n7\n")
    page.wait_until(lambda: "replaced values on 3 cards. Undo" in "".join(page.texts(".notice")))
    assert grid.column("name") == ["Sloop", "Ash", "Elm", "Oak", "Dock", "Reef"]

    grid.go(6, "name")
    page.find(PICTURE).click() if by_mouse else page.press(Keys.CONTROL, "e")
    page.find('#closeup[data-item="cards/reef"]:not([hidden])')


@both_ways
def test_cards_are_sorted_filtered_added_copied_and_deleted(visit, by_mouse, window):
    page = visit(
        GAME | {"game.yaml": "decks: {events: {}}", "events.csv": "name,text\nStorm,Blow.\n"}, "#grid", window
    )
    grid = Grid(page, by_mouse)
    grid.sort("cost")
    assert grid.column("cost") == ["-1", "9", "10"]
    assert "in this view only" in page.find("#grid .sorted").text
    grid.go(1, "cost")
    grid.keys("50", Keys.ENTER)
    assert grid.saved() == CARDS.replace("-1", "50")
    page.rest()
    assert grid.column("name") == ["Reef", "Port", "Ship"]
    grid.sort("cost")
    assert grid.column("cost") == ["50", "10", "9"]
    grid.push("Unsort")

    widths = "[...document.querySelectorAll('#grid .tools button')].map(it => it.offsetWidth)"
    before = page.get(widths)
    grid.select((1, "name"), (2, "name"))
    assert page.get(widths) == before
    grid.do("Copy 2 cards")
    grid.shows("name", ["Ship", "Ship 2", "Port", "Port 2", "Reef"])
    grid.select((3, "cost"), (4, "cost"))
    grid.do("Delete 2 cards")
    grid.do("Add card")
    assert grid.at() == (4, "cost")
    grid.keys(Keys.HOME, "Gull", Keys.ENTER)
    grid.push("Add column")
    page.find("dialog input").send_keys("Hit Points", Keys.ENTER)
    page.find(f"{cell(4, 'hit_points')}.current")
    grid.keys("3", Keys.ENTER)
    rows = [line.rstrip(",") for line in grid.saved().splitlines()]
    assert rows == [
        "name,cost,text,Hit Points",
        "Ship,10,Sail.",
        "Ship 2,10,Sail.",
        "Reef,50,Sink.",
        "Gull,,,3",
    ]
    grid.push("Rename column")
    page.find("dialog input").send_keys("Cost", Keys.ENTER)
    page.wait_until(lambda: "Another column" in page.find("dialog [role=alert]").text)
    page.press(Keys.BACKSPACE * 4, "Hull", Keys.ENTER)
    page.wait_for(f"!{one('dialog')}")
    grid.shows("hull", ["", "", "", "3"])
    assert grid.saved().startswith("name,cost,text,Hull\r\nShip,10,")

    page.find("#grid .tools input").click() if by_mouse else page.press(Keys.CONTROL, "f")
    grid.keys("SAIL", Keys.ENTER, Keys.DOWN)
    assert grid.column("name") == ["Ship", "Ship 2"]
    grid.do("Delete card")
    assert "Ship 2" not in grid.saved()
    if by_mouse:
        page.find("#grid option[value=events]").click()
    else:
        page.tab_to("#grid select")
        grid.keys(Keys.DOWN)
    grid.shows("name", ["Storm"])


def test_edits_that_wait_for_one_another_reach_their_own_cards(visit):
    page = visit(GAME, "#grid")
    grid = Grid(page)
    write = page.hold("/cards", "POST", is_sent=False)
    grid.go(1, "name")
    # The first two swap their names, and so their ids.
    grid.keys("Hulk", Keys.DOWN, "Ship", Keys.UP, "Port", Keys.TAB, "1", Keys.DOWN, "2", Keys.DOWN)
    grid.do("Copy card")
    grid.keys(Keys.RIGHT, "4", Keys.UP)
    grid.do("Delete card")
    grid.do("Add card")
    grid.keys(Keys.HOME, "Gull", Keys.TAB, "5", Keys.TAB, "Caw.", Keys.TAB)
    assert (grid.column("cost"), page.read("cards.csv")) == (["1", "2", "4", "5"], CARDS)
    page.let_go(write)
    assert grid.saved().splitlines()[1:] == ["Port,1,Sail.", "Ship,2,Rest.", "Reef 2,4,Sink.", "Gull,5,Caw."]
    # An undo gives a card its old id back, just before the next edit to it.
    grid.go(1, "name")
    grid.keys("Quay", Keys.TAB)
    page.press(Keys.CONTROL, "z", Keys.NULL, "8")
    grid.keys(Keys.ENTER)
    assert grid.saved().splitlines()[1] == "Port,8,Sail."


def test_a_new_column_can_be_renamed_while_later_readings_are_on_their_way(visit):
    page = visit(GAME, "#grid")
    grid = Grid(page)
    grid.go(1, "count")
    counted = "name,count,cost,text\nShip,2,10,Sail.\n"
    readings = []
    for start in (
        lambda: page.save("cards.csv", counted),
        lambda: grid.push("Rename column"),
        lambda: page.save("cards.csv", counted + "Port,1,9,Rest.\n"),
    ):
        readings.append(page.hold("cards?deck"))
        start()
        page.wait_for(readings[-1])
    page.let_go(readings[1])
    assert page.find("dialog h2").text == "Rename count"


def test_a_save_elsewhere_leaves_the_typing_alone_and_a_refusal_keeps_it(visit):
    page = visit(GAME, "#grid")
    grid = Grid(page)
    grid.go(2, "text")
    grid.keys("Trade")
    outside = CARDS.replace("Ship,", "Gull,1,Caw.\r\nShip,").replace("Port", "Harbour")
    page.save("cards.csv", outside)
    grid.shows("name", ["Gull", "Ship", "Harbour", "Reef"])
    grid.keys(" here.", Keys.ENTER)
    assert grid.saved() == outside.replace("Rest.", "Trade here.")

    grid.keys("Mine")
    page.save("cards.csv", outside.replace("Sink.", "Theirs"))
    grid.keys(Keys.ENTER)
    assert "Theirs" in page.find(f"{cell(4, 'text')}[data-remark=unsaved]").get_attribute("title")
    assert (grid.column("text")[3], grid.saved()) == ("Mine", outside.replace("Sink.", "Theirs"))
    grid.push("Save again")
    assert grid.saved() == outside.replace("Sink.", "Mine")

    grid.keys("Lost?")
    page.save("cards.csv", without := outside.replace("Reef,-1,Sink.\r\n", ""))
    grid.keys(Keys.ENTER)
    assert (grid.saved(), grid.column("text")[3]) == (without, "Lost?")
    grid.push("Save again")
    assert grid.saved() == outside.replace("Sink.", "Lost?")

    grid.go(1, "count")
    grid.keys("many", Keys.ENTER)
    page.find(f"{cell(1, 'count')}[aria-invalid=true]")


def test_a_refused_paste_is_saved_once_it_is_corrected_and_undo_gets_past_a_save_elsewhere(visit):
    cards = "id,name,text\n1,Ship,Sail.\n2,Port,Rest.\n3,,\n4,,\n"
    page = visit({"cards.csv": cards}, "#grid")
    grid = Grid(page)
    grid.go(2, "id")
    grid.paste("2\tDock\tMend.\n3\tReef\tSink.\n1\tGull\tCaw.\n")
    assert "'Ship' has the id '1'" in page.find(f"{cell(4, 'id')}[data-remark=unsaved]").get_attribute(
        "title"
    )
    grid.go(4, "id")
    grid.keys("4", Keys.ENTER)
    pasted = "id,name,text\n1,Ship,Sail.\n2,Dock,Mend.\n3,Reef,Sink.\n4,Gull,Caw.\n"
    assert (grid.saved(), page.texts("[data-remark=unsaved]")) == (pasted, [])
    page.save("cards.csv", pasted.replace("Ship", "Hulk"))
    grid.shows("name", ["Hulk", "Dock", "Reef", "Gull"])
    grid.undo()
    grid.shows("name", ["Hulk", "Port"])
    page.save("cards.csv", cards.replace("Port", "Quay"))
    grid.shows("name", ["Ship", "Quay"])
    page.button("Redo").click()
    page.wait_for(f"{one('#redo')}.disabled")
    assert grid.saved() == cards.replace("Port", "Quay")


def test_problems_notes_and_locks_are_marked(visit):
    cards = "- {name: Ship, icon: anchr, text: &t Sail.}\n- {name: Port, text: *t}\n"
    cards += "- {name: Coin, pg_each: {score: [1, 2]}}\n"
    page = visit({"cards.yaml": cards}, "#grid", NARROW)
    grid = Grid(page)
    assert "anchr" in page.find(f"{cell(1, 'icon')}[data-remark=error]").get_attribute("title")
    assert len(page.texts("[data-remark=error]")) == 1
    grid.go(2, "text")
    assert (
        page.find(f"{cell(2, 'text')}[data-remark=shared]").get_attribute("title")
        in page.find(".remarks").text
    )
    grid.go(3, "score")
    grid.keys("7")
    assert "pg_each" in page.find(".notice").text
    assert page.get(f"{EDITOR}.hidden")
    grid.go(1, "icon")
    grid.keys("anchor", Keys.ENTER)
    assert grid.saved("cards.yaml") == cards.replace("anchr", "anchor")
    page.wait_for(f"!{one('[data-remark=error]')}")


def test_only_the_rows_in_sight_are_drawn_and_read_only_offers_no_edit(visit):
    cards = "name,cost,count\n" + "".join(
        f"Card {number},{number},{int(number < 2)}\n" for number in range(1, 151)
    )
    page = visit({"cards.csv": cards}, "#grid", read_only=True)
    grid = Grid(page, by_mouse=False)
    grid.go(1, "cost")
    page.press(Keys.CONTROL, Keys.DOWN)
    assert page.is_in_sight(cell(150, "cost"))
    assert len(grid.column("cost")) < 45
    assert page.find(".cells").get_attribute("aria-rowcount") == "151"
    grid.keys("x", Keys.DELETE)
    grid.paste("y")
    assert "--read-only" in page.find(".notice").text
    assert (page.texts(".editing button"), grid.saved()) == ([], cards)
    page.press(Keys.CONTROL, "a")
    assert grid.copied() == cards.partition("\n")[2].strip().replace(",", "\t")
    page.resize(360, 640)
    assert page.get(f"{one('#grid')}.scrollWidth") <= 360
