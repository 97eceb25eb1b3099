import io

import pytest
from PIL import Image

from tests.support.games import write_game
from tests.support.layouts import drawn, faults, layout_game
from tests.support.pdf import fronts_pdf, pixels, words

LAYOUT = "elements: [{{image: '{{{{ card.art }}}}', x: 10, y: 10, width: 20, height: 20, {}}}]"
COLORS = {(255, 0, 0): "r", (0, 255, 0): "g", (0, 0, 255): "b", (0, 0, 0): "k", (255, 255, 255): "-"}


def bands(width=600, height=1800):
    """Red, green and blue from top to bottom, with a black edge on the left."""
    image, saved = Image.new("RGB", (width, height), "lime"), io.BytesIO()
    image.paste("red", (0, 0, width, height // 3))
    image.paste("blue", (0, height * 2 // 3, width, height))
    image.paste("black", (0, 0, width // 5, height))
    image.save(saved, "PNG")
    return saved.getvalue()


def corners(pdf, page=0):
    """The colours at the box's top left, top right and bottom right."""
    image = pixels(pdf, page)
    return "".join(COLORS[image.getpixel(place)] for place in ((108, 108), (292, 108), (292, 292)))


@pytest.mark.parametrize(
    ("keys", "seen"),
    [
        ("", "kgg"),
        ("focus: top", "krr"),
        ("valign: bottom", "kbb"),
        ("focus: 50% 33%", "krg"),
        ("focus: [0.5, 0.67]", "kgb"),
        ("zoom: 2", "ggg"),
        ("zoom: 600%, focus: bottom left", "kkk"),
        ("flip: true", "gkk"),
        ("flip: vertical, focus: 50% 33%", "kgr"),
        ("flip: both, focus: top-right, zoom: 2", "rrr"),
        ("fit: contain, focus: right", "-rb"),
        ("fit: auto", "---"),
        ("fit: auto, focus: top", "krr"),
    ],
)
def test_a_layout_frames_an_image(tmp_path, keys, seen):
    pdf = drawn(tmp_path, LAYOUT.format(keys), "- {name: A, art: a.png}", art__a_png=bands())
    assert corners(pdf) == seen
    assert pixels(pdf).getpixel((200, 95)) == (255, 255, 255)


def test_a_card_frames_its_own_art_and_no_other_image(tmp_path):
    layout = LAYOUT.format("focus: top")[:-1] + ", {image: a.png, x: 10, y: 40, width: 20, height: 20}]"
    own = ("", "pg_focus: bottom", "pg_flip: yes", "pg_zoom: 2", "pg_fit: contain", "")
    cards = "".join(f"- {{name: C{n}, art: a.png, {keys}}}\n" for n, keys in enumerate(own))
    pdf = drawn(tmp_path, layout, cards, art__a_png=bands())
    assert [corners(pdf, page) for page in range(6)] == ["krr", "kbb", "rkk", "rrr", "---", "krr"]
    assert len({pixels(pdf, page).crop((0, 350, 400, 650)).tobytes() for page in range(6)}) == 1


@pytest.mark.parametrize("field", ["pg_focus: head", "pg_focus: top bottom", "pg_zoom: 0", "pg_flip: over"])
def test_a_bad_value_is_an_error_at_the_cards_line(tmp_path, field):
    game = layout_game(tmp_path, LAYOUT.format(""), f"- name: A\n  art: a.png\n  {field}", art__a_png=bands())
    assert faults(game) == [("bad-value", "cards.yaml", 3)]


def test_the_default_layout_crops_only_a_little_unless_it_has_a_focus(tmp_path):
    cards = "name,art,text,pg_focus\nA,tall.png,Go.,\nB,tall.png,Go.,top\nC,wide.png,Go.,\n"
    files = {"cards.csv": cards, "art/tall.png": bands(), "art/wide.png": bands(1400, 1000)}
    pdf = fronts_pdf(write_game(tmp_path, files))
    middles = [
        [pixels(pdf, page).crop((350, 160, 351, 530)).getpixel((0, y)) for y in (0, 369)] for page in (0, 1)
    ]
    assert [[COLORS[color] for color in each] for each in middles] == [["r", "b"], ["r", "r"]]
    assert [pixels(pdf, page).getpixel((52, 300)) == (0, 0, 0) for page in range(3)] == [False, True, True]


def test_a_long_cost_leaves_the_name_its_room(tmp_path):
    cards = (
        "name,cost,text\nCounterintelligence,2 wood and 1 stone,Go.\nCounterintelligence,,Go.\nFox,12,Go.\n"
    )
    pdf = fronts_pdf(write_game(tmp_path, {"cards.csv": cards}))
    long, none, short = (words(pdf, page) for page in range(3))
    assert long["Counterintelligence"]["size"] == none["Counterintelligence"]["size"]
    assert long["wood"]["top"] > long["Counterintelligence"]["bottom"]
    assert short["12"]["x1"] < short["Fox"]["x0"] and short["12"]["top"] < short["Fox"]["bottom"]


@pytest.mark.parametrize(("typed", "side"), [("end", "right"), ("justify", "center")])
def test_an_image_takes_the_alignments_of_text(tmp_path, typed, side):
    card, art = "- {name: A, art: a.png}", {"art__a_png": bands(1800, 600)}
    pdfs = [drawn(tmp_path / each, LAYOUT.format(f"align: {each}"), card, **art) for each in (typed, side)]
    assert pixels(pdfs[0]).tobytes() == pixels(pdfs[1]).tobytes()
