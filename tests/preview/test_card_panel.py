"""Typing in the fields beside the large card."""

from tests.support.page import one

CARDS = "Name,Text,Icon,Color\r\nShip,Sails.,anchor,red\r\nPort,Safe harbour.,,blue\r\n"
SHIP = "#cards?open=cards/ship"


def box(field):
    return f"#edit-panel [name={field}]"


def test_typing_is_drawn_and_written(visit):
    page = visit({"cards.csv": CARDS}, SHIP)
    page.find(box("name")).send_keys(" of ")
    page.wait_for("location.hash.includes('ship_of')")
    page.press("gold")
    page.wait_until(lambda: page.read("cards.csv") == CARDS.replace("Ship", "Ship of gold"))
    page.wait_for("location.hash.includes('ship_of_gold')")
    page.find("#undo").click()
    page.wait_for(f"{one(box('name'))}.value === 'Ship'")
    assert page.read("cards.csv") == CARDS
