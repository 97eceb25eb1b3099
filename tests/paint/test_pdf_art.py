import io

import pikepdf
import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from generator.paths import FONTS
from tests.support.drawings import BLUE, RED, WHITE, colors, drawing_game, said
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels


def halves(font="", change=lambda pdf: None, **saving):
    """A page of 200 by 100, red on the left and blue on the right."""
    made, saved = io.BytesIO(), io.BytesIO()
    canvas = Canvas(made, (200, 100))
    for x, color in ((0, "red"), (100, "blue")):
        canvas.setFillColor(color)
        canvas.rect(x, 0, 100, 100, stroke=0, fill=1)
    if font:
        canvas.setFont(font, 20)
        canvas.drawString(10, 10, "Ahoy")
    canvas.save()
    with pikepdf.open(made) as pdf:
        change(pdf)
        pdf.save(saved, **saving)
    return saved.getvalue()


def page_with(**entries):
    def change(pdf):
        for key, value in entries.items():
            pdf.pages[0].obj[f"/{key}"] = value

    return change


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ({}, {(2, 2): RED, (198, 98): BLUE}),
        ({"Rotate": 90}, {(100, 10): RED, (100, 90): BLUE, (50, 50): WHITE}),
        ({"CropBox": [100, 25, 200, 75]}, {(2, 2): BLUE, (198, 98): BLUE}),
        ({"BleedBox": [80, 0, 180, 50], "TrimBox": [110, 9, 170, 40]}, {(30, 50): RED, (50, 50): BLUE}),
    ],
    ids=["plain", "turned", "cropped", "with bleed"],
)
def test_a_page_is_shown_as_a_reader_shows_it(tmp_path, entries, expected):
    game = drawing_game(tmp_path, halves(change=page_with(**entries)), "pdf")
    assert said(game) == []
    assert colors(game, expected) == expected


def test_it_stays_vectors_and_text(tmp_path):
    registerFont(TTFont("Embedded", FONTS / "PirataOne-Regular.ttf"))
    game = drawing_game(tmp_path, halves("Embedded"), "pdf")
    pdf = fronts_pdf(game)
    assert (said(game), page_texts(pdf), pages(pdf)[0].images) == ([], ["Ahoy"], [])


def rename_font(pdf):
    pdf.pages[0].Resources.Font.F1.BaseFont = pikepdf.Name.Papyrus


def hide_a_layer(pdf):
    layer = pdf.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Sketch"))
    pdf.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
    pdf.pages[0].Resources.Properties = {"/L": layer}


def add_a_huge_picture(pdf):
    huge = pdf.make_stream(b"", Subtype=pikepdf.Name.Image, Width=10_000, Height=9_000)
    pdf.pages[0].Resources.XObject = {"/I": huge}


def garble(pdf):
    pdf.pages[0].Contents.write(b"not deflated", filter=pikepdf.Name.FlateDecode)


@pytest.mark.parametrize(
    ("settings", "severity", "code"),
    [
        ({"font": "Helvetica", "change": rename_font}, "error", "unknown-font"),
        ({"font": "Helvetica"}, "warning", "art-differs"),
        ({"change": lambda pdf: pdf.add_blank_page()}, "warning", "art-differs"),
        ({"change": hide_a_layer}, "error", "bad-image"),
        ({"change": add_a_huge_picture}, "error", "limit-exceeded"),
        ({"change": garble}, "error", "bad-image"),
        ({"encryption": pikepdf.Encryption(user="secret", owner="secret")}, "error", "bad-image"),
    ],
)
def test_what_would_not_print_as_shown_is_told(tmp_path, settings, severity, code):
    assert said(drawing_game(tmp_path, halves(**settings), "pdf")) == [(severity, code)]


def test_it_is_found_as_art_and_as_an_icon_but_gives_way_to_a_picture_of_its_name(tmp_path):
    files = {
        "cards.csv": "name,image,icon\nA,Flag.PDF,\nB,,gem\nC,ship,\n",
        **dict.fromkeys(("art/sea/flag.pdf", "art/icons/gem.pdf", "art/ship.pdf"), halves()),
        "art/ship.png": picture((900, 900), "blue"),
    }
    pdf = fronts_pdf(write_game(tmp_path, files))
    assert [pixels(pdf, page).getpixel((250, 420)) for page in range(3)] == [RED, RED, BLUE]
