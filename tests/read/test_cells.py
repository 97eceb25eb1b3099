"""Cells as the designer sees them."""

import io
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

import generator
from generator import limits
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words
from tests.support.reading import places, read_deck
from tests.support.workbooks import ods, rewritten, xlsx

SHEET = "xl/worksheets/sheet1.xml"
ODS_STYLES = {
    "b": 'fo:font-weight="bold"',
    "i": 'fo:font-style="italic"',
    "u": 'style:text-underline-style="solid"',
    "strike": 'style:text-line-through-type="single"',
}


def rich_xlsx(*parts):
    """Each part is text, or a style and text."""
    runs = [
        part
        if isinstance(part, str)
        else TextBlock(InlineFont(**{part[0]: part[0] != "u" or "single"}), part[1])
        for part in parts
    ]
    return "cards.xlsx", xlsx({"Cards": [["name", "text"], ["Oak", CellRichText(runs)]]})


def rich_ods(*parts):
    spans = (
        p if isinstance(p, str) else f'<text:span text:style-name="{p[0]}">{p[1]}</text:span>' for p in parts
    )
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties {how}/></style:style>'
        for name, how in ODS_STYLES.items()
    )
    changes = {"HERE": "".join(spans), "<office:body>": f"{styles}<office:body>"}
    return "cards.ods", changed(ods({"Cards": [["name", "text"], ["Oak", "HERE"]]}), "content.xml", changes)


def changed(book, part, changes):
    for old, new in changes.items():
        book = rewritten(book, part, lambda xml, old=old, new=new: xml.replace(old.encode(), new.encode()))
    return book


def with_row(cells):
    book = xlsx({"Cards": [["name", "cost", "score"]]})
    return changed(book, SHEET, {"</sheetData>": f'<row r="2">{cells}</row></sheetData>'})


def saved(folder, name, content):
    return write_game(folder, {name: content}) / name


def underlines(pdf):
    return [shape for shape in [*pages(pdf)[0].rects, *pages(pdf)[0].curves] if 0 < shape["height"] < 1]


rich = pytest.mark.parametrize("write", [rich_xlsx, rich_ods])


@rich
def test_emphasis_within_a_cell_is_printed_and_the_value_stays_plain(tmp_path, write):
    file = saved(tmp_path, *write(("b", "Scrap: "), "draw 2*3 ", ("i", "cards"), " and ", ("u", "rest")))
    pdf = fronts_pdf(file)
    found = words(pdf)
    assert ["Bold" in found[word]["fontname"] for word in ("Scrap:", "draw", "2*3")] == [True, False, False]
    assert "Italic" in found["cards"]["fontname"]
    [line] = underlines(pdf)
    assert (line["x0"], line["x1"]) == pytest.approx((found["rest"]["x0"], found["rest"]["x1"]), abs=0.5)
    assert generator.load(file).decks[0].cards[0].fields["text"] == "Scrap: draw 2*3 cards and rest"


@rich
@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (("Draw ", ("strike", "3"), "2 cards."), "Draw 2 cards."),
        (("Draw ", ("strike", "three"), " two."), "Draw two."),
        (("Draw", ("strike", " three "), "two."), "Draw two."),
        (("Draw", ("strike", " twice"), "."), "Draw."),
    ],
)
def test_struck_out_words_are_left_out_and_named(tmp_path, write, parts, text):
    [card], [found] = read_deck(tmp_path, *write(*parts))
    assert (card["text"], found.severity, found.span.cell) == (text, "warning", "B2")


def test_the_font_of_a_whole_cell_is_the_sheets_but_a_strike_is_named(tmp_path):
    def dress(book):
        book["Cards"]["A2"].font = Font(strike=True)
        book["Cards"]["B2"].font = Font(bold=True)

    file = saved(tmp_path, "cards.xlsx", xlsx({"Cards": [["name", "text"], ["Oak", "Grow"]]}, dress))
    [found] = generator.check(file)
    assert (found.span.cell, "struck out" in found.message) == ("A2", True)
    assert "Bold" not in words(fronts_pdf(file))["Grow"]["fontname"]


def test_a_pasted_picture_is_its_rows_art_or_is_named(tmp_path):
    def paste(book):
        for cell in ("C3", "K20"):
            book["Cards"].add_image(Image(io.BytesIO(picture((900, 900), "red"))), cell)

    rows = [["name", "text"], ["Oak", "Grow."], ["Elm", "Shade."]]
    file = saved(tmp_path, "cards.xlsx", xlsx({"Cards": rows}, paste))
    pdf = fronts_pdf(file)
    assert [pixels(pdf, page).getpixel((317, 300)) == (255, 0, 0) for page in (0, 1)] == [False, True]
    assert [found.span.cell for found in generator.check(file) if found.severity == "warning"] == ["K20"]


def test_a_picture_that_is_a_cells_value_is_named(tmp_path):
    book = with_row('<c t="inlineStr"><is><t>Oak</t></is></c><c t="e" vm="1"><v>#VALUE!</v></c>')
    _, [found] = read_deck(tmp_path, "cards.xlsx", book)
    assert (found.severity, found.span.cell, "picture" in found.message) == ("warning", "B2", True)


def test_errors_and_booleans_go_by_their_stored_type(tmp_path):
    book = with_row('<c t="inlineStr"><is><t>Oak</t></is></c><c t="e"><v>#NEWFANGLED!</v></c>')
    assert places(read_deck(tmp_path, "cards.xlsx", book)[1]) == [("bad-cell", 2)]
    no = {"valuetype": "boolean", "booleanvalue": "false", "text": "FAUX"}
    book = ods({"Cards": [["name", "rare", "cost"], ["Oak", no], ["Elm", no, "Oups"]]})
    marked = {"><text:p>Oups": ' calcext:value-type="error" office:value-type="string"><text:p>Oups'}
    cards, problems = read_deck(tmp_path, "cards.ods", changed(book, "content.xml", marked))
    assert (cards[0]["rare"], places(problems)) == ("FALSE", [("bad-cell", 3)])


@pytest.mark.parametrize(
    ("cell", "is_error"),
    [
        *((one, True) for one in ("#BEZUG!", "#¿NOMBRE?", "#Н/Д", "Fehler:502")),
        ("#1!", False),
        ("#WIN!", False),
    ],
)
def test_errors_in_csv_in_other_languages(tmp_path, cell, is_error):
    assert (
        places(read_deck(tmp_path, "cards.csv", f"name;cost\nA;{cell}\n")[1]) == [("bad-cell", 2)] * is_error
    )


def test_a_cell_with_no_address_follows_the_one_before_and_is_read_once(tmp_path):
    book = with_row(
        '<c r="A2" t="inlineStr"><v>Oak</v><is><t>Oak</t></is></c><c r="B2" s="0"/><c><v>5</v></c>'
    )
    assert read_deck(tmp_path, "cards.xlsx", book) == (
        [{"id": "oak", "name": "Oak", "count": 1, "score": "5"}],
        [],
    )


def test_parts_are_found_by_their_links(tmp_path):
    moved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(xlsx({"Cards": [["name"], ["Oak"]]}))) as old,
        zipfile.ZipFile(moved, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name.removeprefix("xl/"), old.read(name).replace(b"xl/", b""))
    assert read_deck(tmp_path, "cards.xlsx", moved.getvalue())[0][0]["name"] == "Oak"


def test_a_count_is_its_stored_number_however_it_is_shown(tmp_path):
    def dress(book):
        book["Cards"]["B2"].number_format = "0;-0;;@"
        book["Cards"]["B3"].number_format = '0" copies"'

    cards, problems = read_deck(
        tmp_path, "cards.xlsx", xlsx({"Cards": [["name", "qty"], ["A", 0], ["B", 3]]}, dress)
    )
    assert ([card["count"] for card in cards], problems) == ([0, 3], [])


def test_the_cell_limit_counts_cells_and_not_tags(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 8)
    assert read_deck(tmp_path, *rich_xlsx(*[("b", "a"), "b"] * 20))[1] == []
    _, [found] = read_deck(tmp_path, "cards.xlsx", xlsx({"Cards": [["name"], *[["A"]] * 8]}))
    assert found.code == "limit-exceeded"


MARKED = (
    r"name,text"
    + "\n"
    + r"Lamp,Draw.\nPay &amp; go.<BR/>Then <i>rest</i>.%n<u>End</u> <img src=x>"
    + "\nWick,<b>Burn</b>\n"
)


def test_other_tools_markup_gets_one_warning_and_prints_as_typed(tmp_path):
    file = saved(tmp_path, "cards.csv", MARKED)
    [found] = generator.check(file)
    assert (found.code, found.line, "--markup html" in found.hint) == ("foreign-markup", 2, True)
    assert "<b>Burn</b>" in page_texts(fronts_pdf(file))[1]
    assert generator.check(file, markup="none") == []


def test_markup_html_sets_its_closed_list_and_nothing_else(tmp_path):
    file = saved(tmp_path, "cards.csv", MARKED)
    assert generator.check(file, markup="html") == []
    pdf = fronts_pdf(file, markup="html")
    found = words(pdf)
    assert page_texts(pdf)[0] == "Lamp Draw. Pay & go. Then rest. End <img src=x>"
    assert found["Draw."]["top"] < found["Pay"]["top"] < found["Then"]["top"] < found["End"]["top"]
    assert ("Italic" in found["rest"]["fontname"], len(underlines(pdf))) == (True, 1)
    assert "Bold" in words(pdf, 1)["Burn"]["fontname"]


@pytest.mark.parametrize(
    "text", [r"Go \textbf{far \emph{away}}\newline home", "Go [b]far [i]away[/i][/b]</br>home"]
)
def test_latex_and_bbcode_are_warned_of_or_set(tmp_path, text):
    file = saved(tmp_path, "cards.csv", f"name,text\nLamp,{text}\n")
    assert [(found.code, "html" in found.hint) for found in generator.check(file)] == [
        ("foreign-markup", True)
    ]
    pdf = fronts_pdf(file, markup="html")
    found = words(pdf)
    assert (page_texts(pdf), found["away"]["top"] < found["home"]["top"]) == (["Lamp Go far away home"], True)
    assert ("Bold" in found["far"]["fontname"], "BoldItalic" in found["away"]["fontname"]) == (True, True)


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        (r"Pay \coin{2}", 1),
        ("<span size=9>Pay</span>", 1),
        ("[color=red]Pay[/color]", 1),
        ("[b] <Gold> 1<2", 0),
    ],
)
def test_markup_that_cannot_be_set_is_warned_of(tmp_path, text, warnings):
    problems = generator.check(saved(tmp_path, "cards.csv", f"name,text\nLamp,{text}\n"))
    assert [found.hint[:12] for found in problems] == ["Take it out."] * warnings
