"""A booklet's inside pages are bare paper, unless the game asks for a tint."""

import pytest

from tests.support.books import books_of, page_image

pytestmark = pytest.mark.needs_pango


@pytest.mark.parametrize(("book", "color"), [("{}", (255, 255, 255)), ("{tint: true}", (255, 240, 224))])
def test_the_margin_of_an_inside_page(tmp_path, book, color):
    game = f"title: Tall Ships\npalette: {{paper: '#fff0e0'}}\nbook: {book}"
    pdf = books_of(tmp_path, "# Play\n\nSail.", {"game.yaml": game}, only=["rules"])["rules.pdf"]
    assert page_image(pdf, 1).getpixel((5, 300)) == pytest.approx(color, abs=1)
