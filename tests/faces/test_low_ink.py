import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

import generator
from tests.support.games import copy_shipped, write_game
from tests.support.pdf import build_pdf, fronts_pdf, page_texts, pixels, words


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return copy_shipped(tmp_path_factory.mktemp("ink"), "pirate-days")


def ink_used(pdf):
    images = (page.render(scale=1).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return sum(sum(ImageStat.Stat(ImageOps.invert(image)).sum) for image in images)


def test_low_ink_uses_under_a_third_and_says_the_same(game):
    full, low = (build_pdf(game, only="cards", ink=ink) for ink in ("full", "low"))
    assert ink_used(low) < ink_used(full) / 3
    assert page_texts(low) == page_texts(full)


def test_all_low_ink_text_can_be_read(game):
    assert generator.check(game, only="cards,scenarios,box", ink="low") == []


def test_the_day_strip_reads_in_low_ink_and_in_grey(game):
    for ink in ("full", "low"):
        pdf = fronts_pdf(game, ink=ink, select='card.id == "ships_cat"')
        grey, found = pixels(pdf, dpi=288).convert("L"), words(pdf)
        solid = [
            day
            for day in ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
            if grey.getpixel((found[day]["x0"] * 4 + 12, found[day]["top"] * 4 - 6)) < 128
        ]
        assert solid == ["FRI", "SAT"]


def test_stacked_drawings_fade_as_one_picture(tmp_path):
    square = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1h-1z" fill="{}"/></svg>'
    )
    files = {
        "game.yaml": "title: Stack\ndecks: {cards: {layout: stack}}\n",
        "cards.yaml": "- name: One\n",
        "layouts/stack.yaml": "elements: [{image: red, y: 10, height: 40}, {image: blue, y: 30, height: 40}]",
        "art/red.svg": square.format("red"),
        "art/blue.svg": square.format("blue"),
    }
    card = pixels(fronts_pdf(write_game(tmp_path, files), ink="low"))
    red, both, blue = (card.getpixel((300, down)) for down in (200, 400, 600))
    assert both == blue == pytest.approx((178, 178, 255), abs=2)
    assert red == pytest.approx((255, 178, 178), abs=2)
