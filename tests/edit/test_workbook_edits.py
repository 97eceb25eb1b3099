"""The page's edits to cards, in workbooks."""

import datetime

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table

from generator.edit.change import Refusal
from tests.support.table_edits import delete, edit, members, row_of, set_field, table_of
from tests.support.workbooks import ods, rewritten, xlsx

ROWS = [["name", "cost", "text"], ["Wolf", 1, "Bites."], ["Bear", 2, "Sleeps."], ["Owl", 3, "Hoots."]]
ADD = {"do": "add", "after": None, "fields": {"cost": "4"}}


@pytest.fixture
def book(tmp_path):
    def made(change=None, formula=None):
        sheets = {"My cards": ROWS, "_sums": [[formula]]}
        (tmp_path / "cards.xlsx").write_bytes(
            xlsx(sheets, change and (lambda book: change(book["My cards"])))
        )
        return tmp_path / "cards.xlsx"

    return made


def sheet_of(path):
    return openpyxl.load_workbook(path)["My cards"]


def locked(path):
    return {f"{row['card']}.{field}" for row in table_of(path)["rows"] for field in row["locked"]}


@pytest.mark.parametrize(
    ("pattern", "typed", "stored"),
    [
        ("General", "-2.5", -2.5),
        ("General", "007", "007"),
        ("General", "+2", "+2"),
        ("General", "=1+1", "=1+1"),
        ("0%", "15%", 0.15),
        ("+0;-0", "+2", 2),
    ],
)
def test_a_number_stays_one_if_it_shows_as_typed_and_nothing_is_a_formula(book, pattern, typed, stored):
    path = book(lambda sheet: setattr(sheet["B2"], "number_format", pattern))
    set_field(path, "wolf", "cost", typed)
    cell = sheet_of(path)["B2"]
    assert (cell.value, cell.number_format, cell.data_type == "f") == (stored, pattern, False)


def test_a_new_column_is_headed_like_the_last_and_is_in_the_sheets_range(book):
    path = book(lambda sheet: setattr(sheet["C1"], "style", "Title"))
    set_field(path, "bear", "art", "bear.png")
    assert (sheet_of(path)["D1"].style, sheet_of(path)["D3"].value) == ("Title", "bear.png")
    assert b'<dimension ref="A1:D4"' in members(path.read_bytes())["xl/worksheets/sheet1.xml"]


def test_cells_that_hold_more_than_text_are_locked(book):
    def change(sheet):
        sheet["B2"], sheet["B3"] = "=1+1", datetime.date(2020, 1, 2)
        sheet["C2"] = CellRichText("Bites ", TextBlock(InlineFont(strike=True), "hard"))
        sheet.merge_cells("C3:C4")

    path = book(change)
    assert locked(path) == {"wolf.cost", "bear.cost", "wolf.text", "bear.text", "owl.text"}
    with pytest.raises(Refusal, match="holds a formula"):
        set_field(path, "wolf", "cost", "2")
    assert len(locked(book(lambda sheet: sheet.protection.enable()))) == 9


def _with_names(sheet):
    sheet.parent.defined_names["Costs"] = DefinedName("Costs", attr_text="'My cards'!$B$2:$B$3")
    sheet.add_table(Table(displayName="Deck", ref="A1:C4"))


COSTS = "wolf.cost bear.cost owl.cost"


@pytest.mark.parametrize(
    ("formula", "cells"),
    [
        ("=B2&\"'My cards'!B2\"", ""),
        ("=LOG10('My cards'!$B$3)", "bear.cost"),
        ("=SUM('My cards'!B:B)", COSTS),
        ("=SUM('My cards'!B2:'My cards'!B4)", COSTS),
        ("=COUNTA('My cards'!4:4)", "owl.name owl.cost owl.text"),
        ("=SUM(costs)", "wolf.cost bear.cost"),
        ("=SUM(Deck[cost])", COSTS),
        ("=__xludf.DUMMYFUNCTION(\"UNIQUE('My cards'!B3:B)\")", "bear.cost owl.cost"),
    ],
)
def test_a_cell_that_a_formula_reads_is_locked(book, formula, cells):
    assert locked(book(_with_names, formula)) == set(cells.split())


def test_a_formula_that_is_filled_down_or_may_read_anything_locks_all_that_it_may(book):
    assert len(locked(book(formula='=INDIRECT("A"&1)'))) == 9
    path = book()
    shared = b'<c r="Z2"><f t="shared" ref="Z2:Z3" si="0">B2*2</f></c></row><row r="3"'
    path.write_bytes(
        rewritten(
            path.read_bytes(),
            "xl/worksheets/sheet1.xml",
            lambda xml: xml.replace(b'</row><row r="3"', shared),
        )
    )
    assert locked(path) == {"wolf.cost", "bear.cost"}
    assert "My cards!Z2" in row_of(path, "bear")["notes"]["cost"]


def test_rows_move_with_their_links_rules_and_tables(book):
    def change(sheet):
        sheet.add_table(Table(displayName="Deck", ref="A1:C4"))
        sheet["A4"].hyperlink = "#_sums!A1"
        sheet.add_data_validation(DataValidation(type="list", formula1='"1,2,3"', sqref="B2:B4"))

    def ranges():
        sheet = sheet_of(path)
        links = [cell.value for cell in sheet["A"] if cell.hyperlink]
        return sheet.tables["Deck"].ref, str(sheet.data_validations.dataValidation[0].sqref), links

    edit(path := book(change), {"do": "copy", "card": "wolf"})
    assert ranges() == ("A1:C5", "B2:B5", ["Owl"])
    delete(path, "bear")
    assert ranges() == ("A1:C4", "B2:B4", ["Owl"])
    edit(path, ADD)
    assert ranges()[0] == "A1:C5"
    assert [cell.value for cell in sheet_of(path)["B"]] == ["cost", 1, 1, 3, 4]


def test_rows_that_something_depends_on_do_not_move(book):
    with pytest.raises(Refusal, match="a comment"):
        delete(book(lambda sheet: setattr(sheet["A4"], "comment", Comment("Too strong", "Me"))), "wolf")
    with pytest.raises(Refusal, match="_sums!A1 depends"):
        edit(path := book(formula="='My cards'!B4"), {"do": "copy", "card": "wolf"})
    assert edit(path, ADD) == ["new_card"]
    with pytest.raises(Refusal, match=r"B5 cannot be changed.*out of date"):
        edit(book(formula="=SUM('My cards'!B:B)"), ADD)


def test_a_new_card_fills_a_row_that_was_numbered_ahead(tmp_path):
    rows = [["id", "name", "text", "cost"], [1, "Wolf", "Bites."], [2, "Bear", "Naps."], [3], [4], [5], [6]]
    (path := tmp_path / "cards.xlsx").write_bytes(xlsx({"My cards": [*rows, [7, None, None, 2]]}))

    def adding(name, **fields):
        return {"do": "add", "after": None, "fields": {"name": name, "text": "Runs.", **fields}}

    assert edit(path, adding("Elk")) == ["3"]
    assert edit(path, adding("Newt", id="5"), adding("Eft", id="50"), adding("Toad", id="6")) == [
        "5",
        "50",
        "6",
    ]
    assert [row[:2] for row in sheet_of(path).values][3:] == [
        *((3, "Elk"), (4, None), (5, "Newt"), (50, "Eft"), (6, "Toad"), (7, None))
    ]
    with pytest.raises(Refusal, match="An empty row, row 5 of 'My cards', has the id '4'"):
        set_field(path, "50", "id", "4")
    with pytest.raises(Refusal, match="not printed, row 9 of 'My cards', has the id '7'"):
        edit(path, adding("Asp", id="7"))


@pytest.mark.parametrize("name", ["~$cards.xlsx", ".~lock.cards.xlsx#"])
def test_a_workbook_that_is_open_elsewhere_is_locked(book, name):
    book().with_name(name).touch()
    with pytest.raises(Refusal, match="is open in"):
        set_field(book(), "wolf", "cost", "2")


def test_decks_that_share_a_workbook_each_edit_their_own_tab(tmp_path):
    (tmp_path / "all.xlsx").write_bytes(xlsx({"A": ROWS, "B": ROWS, "Clans": [["name"], ["Red"]]}))
    decks = "decks:\n  all: {}\n  foes: {source: all.xlsx, sheet: B}\ntables:\n  clans: {source: all.xlsx}"
    (tmp_path / "game.yaml").write_text(f"title: T\n{decks}")
    set_field(tmp_path, "wolf", "cost", "8", deck="foes")
    set_field(tmp_path, "bear", "cost", "9", deck="all")
    assert [row["values"]["cost"] for row in table_of(tmp_path, "all")["rows"]] == list("193823")


def test_an_ods_parts_a_run_of_cells_and_locks_what_formulas_read(tmp_path):
    twice = {"valuetype": "float", "value": 1, "text": "1", "numbercolumnsrepeated": 2}
    rows = [["name", "cost", "hp"], ["Wolf", twice], ["Bear", 2, 3], ["Owl", 3, 4]]
    total = {"formula": "of:=SUM([$'My cards'.C3:.C9])", "valuetype": "float", "value": 7, "text": "7"}
    (path := tmp_path / "cards.ods").write_bytes(ods({"My cards": rows, "_sums": [[total]]}))
    assert locked(path) == {"bear.hp", "owl.hp"}
    set_field(path, "wolf", "hp", "5")
    assert row_of(path, "wolf")["values"] == {"name": "Wolf", "cost": "1", "hp": "5", "count": ""}
    assert b'office:value="5"' in members(path.read_bytes())["content.xml"]
    with pytest.raises(Refusal, match="would move"):
        delete(path, "wolf")
