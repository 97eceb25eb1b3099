"""Books in other scripts and directions, and the fonts that they are set in."""

from io import BytesIO

import pdfplumber
import pikepdf
import pytest
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from generator.paths import FONTS
from tests.support.books import (
    books_of,
    findings,
    hide_pango,
    inside_text,
    page_image,
    page_texts,
    pixels_of,
    proof_of,
)

pytestmark = pytest.mark.needs_pango

HEBREW = {"game.yaml": "title: Test\nlanguage: he"}
TWEMOJI_BLUE = (93, 173, 236)


def letters(pdf, number=1):
    """The letters on a page, without its running head and number."""
    page = pdfplumber.open(BytesIO(pdf)).pages[number]
    return [each for each in page.chars if 45 < each["top"] < page.height - 50 and each["text"].strip()]


def left_to_right(pdf):
    return "".join(each["text"] for each in sorted(letters(pdf), key=lambda each: each["x0"]))


def fonts_in(pdf):
    return {each["fontname"].partition("+")[2] for each in letters(pdf)}


def pirata(change):
    font, saved = TTFont(FONTS / "PirataOne-Regular.ttf"), BytesIO()
    change(font)
    font.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("words", "font"),
    [
        ("اسحب **بطاقة**", "Arabic"),
        ("קח **קלף**", "Hebrew"),
        ("पत्ता **लीजिए**", "Devanagari"),
        ("จั่ว **ไพ่**", "Thai"),
    ],
)
def test_a_script_is_set_in_its_bundled_font(tmp_path, words, font):
    pdf = books_of(tmp_path, words)["rules.pdf"]
    assert fonts_in(pdf) == {f"Noto-Sans-{font}", f"Noto-Sans-{font}-Bold"}


@pytest.mark.parametrize(
    ("files", "typed", "seen"),
    [
        (HEBREW, "אב Sea **Chest** גד 12.", ".12דגSeaChestבא"),
        (HEBREW, "אב **גד Sea** Chest הו", "והSeaChestדגבא"),
        (HEBREW, "All in **English**!", "AllinEnglish!"),
        (HEBREW, "\\+3", "+3"),
        ({}, "We say אב **גד** here.", "Wesayדגבאhere."),
    ],
)
def test_mixed_directions_keep_their_order_across_emphasis(tmp_path, files, typed, seen):
    assert left_to_right(books_of(tmp_path, typed, files)["rules.pdf"]) == seen


@pytest.mark.parametrize("files", [HEBREW, {}], ids=["by language", "by letters"])
def test_a_right_to_left_book_is_mirrored_and_bound_on_the_right(tmp_path, files):
    rules = "- אא\n  - בב\n\n| גג | דד |\n|---|---|\n\n{{ page_break() }}\n\nהה"
    made = books_of(tmp_path, rules, files)
    across = {each["text"]: each["x0"] for each in letters(made["rules.pdf"])}
    assert across["•"] > across["א"] > across["ב"] > 300 and across["ג"] > across["ד"]
    with pikepdf.open(BytesIO(made["rules.pdf"])) as pdf:
        assert pdf.Root.ViewerPreferences.Direction == "/R2L"
    inside = {each["text"]: each["x0"] for each in letters(made["rules-booklet.pdf"])}
    assert inside["ה"] < 420 < inside["א"]


def test_a_right_to_left_handout_starts_in_the_right_column(tmp_path):
    scenario = "name: רוח\nrules: [אא, בב, גג, דד, הה, זז]"
    pdf = books_of(tmp_path, None, HEBREW | {"scenarios/wind.yaml": scenario})["handouts/wind.pdf"]
    across = {each["text"]: each["x0"] for each in letters(pdf, 0)}
    assert 0 < across["ז"] < 300 < across["א"]


def test_arabic_letters_stay_joined_across_emphasis(tmp_path):
    alone, joined = (
        letters(books_of(tmp_path / str(index), typed)["rules.pdf"])
        for index, typed in enumerate(["ب **ا**", "ب**ا**"])
    )
    assert max(each["width"] for each in joined) < 0.6 * max(each["width"] for each in alone)


def test_emphasis_is_slanted_only_where_the_font_has_no_italics(tmp_path):
    found = letters(books_of(tmp_path, "ก *ข x*")["rules.pdf"])
    assert {each["text"]: each["matrix"][2] > 0 for each in found} == {"ก": False, "ข": True, "x": False}


def test_emoji_print_in_colour_and_are_credited(tmp_path):
    pdf = books_of(tmp_path, "# Water 💧\n\nPay 2 💧 or a ♥.")["rules.pdf"]
    assert pixels_of(page_image(pdf, 1, scale=2), TWEMOJI_BLUE) > 400
    assert "♥" in page_texts(pdf)[1] and "Twemoji" in page_texts(pdf)[-1]


def test_a_colour_font_gives_emoji_but_is_refused_for_letters(tmp_path):
    font = TTFont(FONTS / "TwemojiMozilla-Regular.ttf", lazy=True)
    font["CPAL"].palettes = [[color._replace(red=0, green=255, blue=0) for color in font["CPAL"].palettes[0]]]
    font["name"].setName("Limes", 1, 3, 1, 0x409)
    font.save(saved := BytesIO())
    files = {"fonts/limes.ttf": saved.getvalue(), "book/style.css": "main p { font-family: Limes }"}
    proved = proof_of(tmp_path, "Pay 2 💧.", files)
    assert [(each.code, "'Limes'" in each.message) for each in proved.diagnostics] == [("bad-font", True)]
    pdf = proved.books.files()["rules.pdf"]
    assert pixels_of(page_image(pdf, 1, scale=2), (0, 255, 0)) > 80 and "Pay 2" in page_texts(pdf)[1]


def test_without_pango_the_html_has_its_script_emoji_and_direction(tmp_path, monkeypatch):
    hide_pango(monkeypatch)
    html = proof_of(tmp_path, "קח קלף 💧", HEBREW).books.files()["rules.html"].decode()
    assert 'alt="💧"' in html and "pressgang:" not in html
    assert "  direction: rtl;" in html and '@font-face { font-family: "Noto Sans Hebrew"' in html


def test_a_woff2_font_sets_a_book(tmp_path):
    def pack(font):
        font.flavor = "woff2"

    files = {"fonts/web.woff2": pirata(pack), "book/style.css": 'main p { font-family: "web.woff2" }'}
    (font,) = fonts_in(books_of(tmp_path, "Ahoy", files)["rules.pdf"])
    assert "Alegreya" not in font and "DejaVu" not in font


def test_a_family_may_have_a_file_for_each_script(tmp_path):
    def part(letters):
        font, subsetter = TTFont(FONTS / "Alegreya-Regular.ttf"), Subsetter()
        subsetter.populate(text=letters)
        subsetter.subset(font)
        font["name"].setName("Split", 1, 3, 1, 0x409)
        font.save(saved := BytesIO())
        return saved.getvalue()

    files = {"fonts/cyrillic.ttf": part("ж"), "fonts/latin.ttf": part("e")}
    files["layouts/mine.yaml"] = "extends: base\nstyles: {body: {font: Split}}"
    pdf = books_of(tmp_path, "eж", files | {"game.yaml": "theme: mine"})["rules.pdf"]
    assert left_to_right(pdf) == "eж" and fonts_in(pdf) == {"Split", "Split-part1"}


def test_a_blank_glyph_is_taken_from_another_font_or_is_an_error(tmp_path):
    def blank(font):
        font["glyf"]["seven"] = Glyph()
        for table in font["cmap"].tables:
            if table.format == 4:
                table.cmap[ord("船")] = "seven"

    files = {"fonts/demo.ttf": pirata(blank), "book/style.css": 'main p { font-family: "Pirata One" }'}
    found = letters(books_of(tmp_path, "67", files)["rules.pdf"])
    assert ["Pirata" in each["fontname"] for each in found] == [True, False]
    assert findings(tmp_path, "One.\n\n船", files) == [("missing-glyph", "rules.md", 3)]


def test_words_are_divided_at_soft_hyphens_and_on_request(tmp_path):
    narrow = {"book/style.css": "main p { width: 22mm }"}
    text = "Die Schatz&shy;kammer&shy;wächterin\n\nDie Kartenrückseiten"
    for hyphenate, lines in (("false", ("Die", "Kartenr")), ("true", ("DieKartenrück‐", "seiten"))):
        game = {"game.yaml": f"language: de\nbook: {{hyphenate: {hyphenate}}}"}
        printed = "".join(
            each["text"] for each in letters(books_of(tmp_path, text, narrow | game)["rules.pdf"])
        )
        printed = printed.replace("\xad", "")
        assert "DieSchatz‐kammer" in printed and "".join(lines) in printed


def test_a_language_without_patterns_cannot_be_hyphenated(tmp_path):
    found = findings(tmp_path, "Text.", {"game.yaml": "language: yo\nbook:\n  hyphenate: true"})
    assert found == [("bad-value", "game.yaml", 3)]


def test_underline_strike_through_and_nested_lists(tmp_path):
    pdf = books_of(tmp_path, "- <u>a **b**</u>\n  - ~~c~~")["rules.pdf"]
    place = {each["text"]: each for each in letters(pdf)}
    under, _, through = sorted(line["top"] for line in pdfplumber.open(BytesIO(pdf)).pages[1].lines)
    assert place["a"]["top"] + 6 < under < place["c"]["top"] < through < place["c"]["bottom"] - 3
    assert place["c"]["x0"] > place["–"]["x0"] >= place["a"]["x0"]
    assert "1 <u> 2" in inside_text(tmp_path, "1 <u> 2")
