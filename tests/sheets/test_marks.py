"""Bleed, crop marks and labels, as they come out on paper."""

import io
import math

import pikepdf
import pytest

from generator.geometry import CARD_SIZES, MM, PAPERS, Box, Size
from tests.support.paper import BACK, FRONT, ink_of, marked_component, read_pages
from tests.support.pdf import page_texts, pages, pixels
from tests.support.sheets import planned, printed_pages, sheets_pdf

POKER = CARD_SIZES["poker"]
DPI = 100


def cards(count, size=POKER, **keys):
    return [marked_component(number, size, **keys) for number in range(1, count + 1)]


def shows(picture, x, y, ink):
    seen = picture.getpixel((int(x * DPI / 72), int(y * DPI / 72)))
    return seen == pytest.approx([255 * part for part in ink[:3]], abs=2)


def beside_each_edge(box, distance):
    x, y = box.centre
    return [
        (x, box.y - distance),
        (x, box.bottom + distance),
        (box.x - distance, y),
        (box.right + distance, y),
    ]


@pytest.mark.parametrize(("bleed", "count"), [("butted", 9), ("butted", 5), ("full", 7)])
def test_bleed_covers_every_free_edge_and_no_neighbour(bleed, count):
    pdf = sheets_pdf(cards(count), bleed=bleed, backs="short-edge")
    front_page, back_page = read_pages(pdf)
    for number, side, faces in ((0, FRONT, front_page.fronts), (1, BACK, back_page.backs)):
        picture = pixels(pdf, number, DPI)
        for face in faces:
            ink = ink_of(face.number, side)
            assert all(shows(picture, *point, ink) for point in beside_each_edge(face.box, -0.5 * MM))
            outside = beside_each_edge(face.box, 2.7 * MM)
            free = [point for point in outside if not any(other.box.holds(*point) for other in faces)]
            assert all(shows(picture, *point, ink) for point in free)
            assert bleed == "butted" or len(free) == 4


def test_a_round_token_bleeds_in_a_ring_and_leaves_room_for_a_punch():
    pdf = sheets_pdf(cards(2, Size(19 * MM, 19 * MM), shape="round"))
    first, second = (face.box for face in read_pages(pdf)[0].fronts)
    picture = pixels(pdf, 0, DPI)
    assert second.x - first.right == pytest.approx(6.35 * MM, abs=0.01)
    assert all(shows(picture, *point, ink_of(1, FRONT)) for point in beside_each_edge(first, 2.7 * MM))
    assert shows(picture, first.x - 1 * MM, first.y - 1 * MM, (1, 1, 1))


def crosses(page, x, y):
    """Whether a short upright mark and a short level one both pass through the point."""
    short = [line for line in page.lines if math.dist(*line) < 3 * MM]
    through = [
        (a, b) for a, b in short if math.dist(a, (x, y)) + math.dist(b, (x, y)) < math.dist(a, b) + 0.01
    ]
    return {abs(a[0] - b[0]) < 0.01 for a, b in through} == {True, False}


@pytest.mark.parametrize("options", [{}, {"paper": PAPERS["letter"]}, {"bleed": "full"}, {"backs": "fold"}])
def test_every_corner_keeps_a_mark_once_the_margins_are_cut_away(options):
    page = printed_pages(cards(5), **options)[0]
    assert all(crosses(page, *corner) for face in page.fronts for corner in face.corners)


@pytest.mark.parametrize("options", [{}, {"bleed": "full"}, {"backs": "fold"}])
def test_no_mark_lies_inside_a_front_or_near_a_back(options):
    for page in printed_pages(cards(7), **options):
        assert page.lines
        clear = [face.box.inset(0.01) for face in page.fronts] + [
            face.box.inset(-1 * MM) for face in page.backs
        ]
        for (x1, y1), (x2, y2) in page.lines:
            line = Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
            assert not any(line.overlaps(box) for box in clear)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize(
    "options", [{}, {"bleed": "full"}, {"backs": "fold"}], ids=["butted", "full", "fold"]
)
def test_label_and_scale_bar_are_printable_and_off_the_cards(paper, size, options):
    (plan, _) = planned([marked_component(1, CARD_SIZES[size], 18)], paper=PAPERS[paper], **options)
    del plan.impositions["cards.pdf"].sheets[1:]
    pdf = b"".join(plan.files()["cards.pdf"])
    page, letters = read_pages(pdf)[0], pages(pdf)[0].chars
    printable = Box(0, 0, *PAPERS[paper]).inset(6.3 * MM)
    assert "".join(letter["text"] for letter in letters).startswith("Test Game")
    assert any(math.dist(*line) == pytest.approx(50 * MM, abs=0.01) for line in page.lines)
    for letter in letters:
        box = Box(letter["x0"], letter["top"], letter["width"], letter["height"])
        assert all(printable.holds(*corner) for corner in box.corners())
        assert not any(box.overlaps(face.box) for face in [*page.fronts, *page.backs])


def test_each_page_names_its_game_sheet_and_side():
    texts = page_texts(sheets_pdf(cards(10)))
    assert all("Test Game · cards.pdf" in text for text in texts)
    for text, label in zip(
        texts, ["1 of 2, front", "1 of 2, back", "2 of 2, front", "2 of 2, back"], strict=True
    ):
        assert f"sheet {label}" in text


@pytest.mark.parametrize(
    ("title", "label"),
    [
        ("*Star* <b> :skull: (a) \\ {{ x }}", "*Star* <b> :skull: (a) \\ {{ x }}"),
        ("Two\nlines", "Two lines"),
        ("Пираты", "Пираты"),
        ("海賊", "test"),
        ("Long " * 100, "Long Long… ·"),
    ],
)
def test_any_title_gives_a_label(title, label):
    assert label in page_texts(sheets_pdf(cards(1), title=title))[0]


def test_narrow_paper_has_a_label_but_no_scale_bar():
    (text,) = page_texts(sheets_pdf(cards(1), paper=Size(100 * MM, 148 * MM), backs="none"))
    assert "sheet 1 of 1" in text
    assert "50 mm" not in text


@pytest.mark.parametrize(
    ("backs", "duplex"),
    [("long-edge", "/DuplexFlipLongEdge"), ("short-edge", "/DuplexFlipShortEdge"), ("fold", "/Simplex")],
)
def test_the_pdf_asks_for_its_printer_settings(backs, duplex):
    with pikepdf.open(io.BytesIO(sheets_pdf(cards(1), backs=backs))) as pdf:
        assert (pdf.Root.ViewerPreferences.PrintScaling, pdf.Root.ViewerPreferences.Duplex) == (
            "/None",
            duplex,
        )


def test_marks_and_a_page_of_equal_backs_are_stored_once():
    def forms(copies):
        with pikepdf.open(io.BytesIO(sheets_pdf([marked_component(1, POKER, copies)]))) as pdf:
            streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
            assert len(pdf.pages[-1].Contents.read_bytes()) < 500
            return sum(stream.get("/Subtype") == "/Form" for stream in streams)

    assert forms(180) == forms(18)
