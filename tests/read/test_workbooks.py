from datetime import date

import pytest
from openpyxl.styles import Font

from generator.read.workbooks.number_formats import shown_number
from tests.support.games import write_game
from tests.support.reading import places, read, read_deck
from tests.support.workbooks import ods, rewritten, xlsx

SHEET = "xl/worksheets/sheet1.xml"
both_formats = pytest.mark.parametrize(("name", "write"), [("cards.xlsx", xlsx), ("cards.ods", ods)])


@both_formats
def test_a_mistake_is_located_by_sheet_row_and_column(tmp_path, name, write):
    book = write({"Crew": [["Crew list"], [], [None, "name", "count"], [None, "A", 1], [None, "B", "lots"]]})
    _, [found] = read_deck(tmp_path, name, book)
    assert (found.code, found.sheet, found.line, found.column, found.span.cell) == (
        "wrong-type",
        "Crew",
        5,
        3,
        "C5",
    )


@both_formats
def test_sheets_of_cards_make_one_deck_unless_one_is_chosen(tmp_path, name, write):
    book = write({"Crew": [["name"], ["A"]], "_Old": [["name"], ["X"]], "Loot": [["Title", "Qty"], ["B", 2]]})
    cards, [found] = read_deck(tmp_path, name, book)
    assert ([card["name"] for card in cards], found.code, found.severity) == (
        ["A", "B"],
        "several-sheets",
        "note",
    )
    settings = f"decks:\n  loot: {{source: {name}, sheet: loot}}\n  crew: {{source: {name}, sheet: Crow}}\n"
    shown, [found] = read(write_game(tmp_path, {"game.yaml": settings}))
    assert [card["name"] for card in shown["decks"][0]["cards"]] == ["B"]
    assert (found.code, found.line, found.hint) == ("missing-file", 3, "Did you mean 'Crew'?")


@both_formats
def test_a_sheet_of_cards_without_names_is_not_dropped_silently(tmp_path, name, write):
    book = write({"Crew": [["name"], ["A"]], "Loot": [["item", "text"], ["B", "Worth a lot."]]})
    _, [found] = read_deck(tmp_path, name, book)
    assert (found.code, found.severity, found.sheet) == ("several-sheets", "warning", "Loot")


def test_a_hidden_sheet_is_passed_over(tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    cards, problems = read_deck(
        tmp_path, "cards.xlsx", xlsx({"New": [["name"], ["A"]], "Old": [["name"], ["X"]]}, hide)
    )
    assert ([card["name"] for card in cards], problems) == (["A"], [])


def test_a_sheet_that_claims_1024_columns_has_the_7_that_it_uses(tmp_path):
    def format_far_cells(book):
        for row in range(1, 4):
            book["Cards"].cell(row, 1024).font = Font(bold=True)

    rows = [["name", *"abcdef"], ["A", 1, 2, 3, 4, 5, 6], ["B", "(1)", 2.5, 3, 4, 5, 0.1 + 0.2]]
    cards, problems = read_deck(tmp_path, "cards.xlsx", xlsx({"Cards": rows}, format_far_cells))
    assert (cards[1], problems) == (
        {
            "id": "b",
            "name": "B",
            "count": 1,
            "a": "(1)",
            "b": "2.5",
            "c": "3",
            "d": "4",
            "e": "5",
            "f": "0.3",
        },
        [],
    )


def test_a_formula_gives_its_stored_value_or_an_error(tmp_path):
    book = xlsx({"Cards": [["name", "score", "_working"], ["A", "=1+2", "=1/0"]]})
    assert places(read_deck(tmp_path, "cards.xlsx", book)[1]) == [("bad-cell", 2)]
    stored = rewritten(book, SHEET, lambda xml: xml.replace(b"<f>1+2</f>", b"<f>1+2</f><v>3</v>"))
    cards, problems = read_deck(tmp_path, "cards.xlsx", stored)
    assert (cards[0]["score"], problems) == ("3", [])


def test_errors_and_dates_in_cells_are_reported(tmp_path):
    book = xlsx({"Cards": [["name", "range"], ["A", "#DIV/0!"], ["B", date(2026, 1, 2)]]})
    cards, problems = read_deck(tmp_path, "cards.xlsx", book)
    assert [(found.code, found.severity) for found in problems] == [
        ("bad-cell", "error"),
        ("bad-cell", "warning"),
    ]
    assert cards[1]["range"] == "2026-01-02"


def test_formats_and_merged_cells_read_as_excel_shows_them(tmp_path):
    def dress(book):
        book["Cards"].merge_cells("B2:B3")
        book["Cards"]["C2"].number_format = "0%"
        book["Cards"]["C3"].number_format = "000"

    book = xlsx({"Cards": [["name", "type", "odds"], ["A", "Crew", 0.5], ["B", None, 7]]}, dress)
    cards, _ = read_deck(tmp_path, "cards.xlsx", book)
    assert [(card["type"], card["odds"]) for card in cards] == [("Crew", "50%"), ("Crew", "007")]


def test_repeated_and_merged_cells_of_ods(tmp_path):
    twice = {"valuetype": "float", "value": 7, "text": "007", "numbercolumnsrepeated": 2}
    rest = {"numbercolumnsrepeated": 16000}
    rows = [
        ["name", "a", "b", "text", rest],
        ["A", twice, {"text": "one\ntwo", "numberrowsspanned": 2}],
        ["B"],
    ]
    cards, problems = read_deck(tmp_path, "cards.ods", ods({"Cards": rows}))
    assert (cards[0]["a"], cards[0]["b"], cards[1]["text"], problems) == ("007", "007", "one\ntwo", [])


@pytest.mark.parametrize(
    ("number", "pattern", "shown"),
    [
        (2.0, "", "2"),
        (2, "General", "2"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (-1200, "#,##0", "-1,200"),
        (-1, "0_);[Red]\\(0\\)", "(1)"),
        (3, '0" gold"', "3 gold"),
        (5, "[$€-407]0.00", "€5.00"),
        (0.125, "0.0%", "12.5%"),
        (0.5, "# ?/?", "1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (1 / 3, "", "0.333333333"),
        (1234567.891234, "General", "1234567.891"),
        (-2.5, "General", "-2.5"),
        (3, 'General" VP"', "3 VP"),
        (3, "@", "3"),
        (0, "0;-0;;@", ""),
        (0, '0;-0;"Free"', "Free"),
        (0, "#", ""),
        (-0.01, "0.0", "0.0"),
        (0.5, "#.00", ".50"),
        (2, "0.##", "2"),
        (1500, '0.0,"k"', "1.5k"),
        (123456, "000-000", "123-456"),
        (2.75, "# ?/4", "2 3/4"),
        (3, "# ?/?", "3"),
        (1.5, "?/?", "3/2"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (4, '[=1]0" coin";0" coins"', "4 coins"),
        (1.5, "[h]", "36"),
        (46024, "m-d", "1-2"),
        (46024, "d mmmm yyyy", "2 January 2026"),
        (0.5625, "h:mm AM/PM", "1:30 PM"),
        (0.0625, "mm:ss", "30:00"),
    ],
)
def test_number_formats(number, pattern, shown):
    assert shown_number(number, pattern) == shown


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        (xlsx({"Cards": [["name"]]})[:900], "damaged"),
        (
            rewritten(xlsx({"C": [["name"]]}), SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
            "damaged",
        ),
    ],
    ids=["locked", "cut off", "entities"],
)
def test_a_workbook_that_cannot_be_opened(tmp_path, content, words):
    _, [found] = read_deck(tmp_path, "cards.xlsx", content)
    assert found.code == "unreadable-file"
    assert words in found.message
