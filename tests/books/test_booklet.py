import re
from io import BytesIO

import pdfplumber
import pikepdf
import pypdfium2
import pytest

from generator.books.typesetting import processes
from tests.support.books import books_of, inside_text, page_image, page_texts, pixels_of, png

pytestmark = pytest.mark.needs_pango

GAME = """
title: Tall Ships
subtitle: A game of wind
icon: anchor
credits: [Made on a rainy day.]
book: {facts: [2 players], back_text: Set sail tonight., cover_cards: [rat]}
"""
RULES = """
# Tall Ships

## Setting up

Deal {{ cards.total }} cards. Then read [how to score](#scoring), or [](#the-end),
on page {{ page("the-end") }}.
A ship that cannot move is {{ term("becalmed", "Without wind.") }}.

{{ page_break() }}

## Scoring

A {{ cards.sea_chest.name }} is worth {{ cards.sea_chest.score }}.

> [!HOUSE] Ties
> The youngest wins.

{{ card("sea_chest", caption="A chest.") }}
{{ page_break() }}

### The end

{{ card_reference("cards", notes={"rat": "Rats always count."}, width="15mm") }}

## Glossary

{{ glossary({"Hand": "The cards that you hold."}) }}
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return books_of(tmp_path_factory.mktemp("booklet"), RULES, {"game.yaml": GAME})


@pytest.fixture(scope="module")
def pages(files):
    return page_texts(files["rules.pdf"])


def test_the_covers_come_from_the_settings(pages):
    for words in ("Tall Ships", "A game of wind", "2 players", "Rat"):
        assert words in pages[0]
    for words in ("Set sail tonight.", "Made on a rainy day.", "game-icons.net", "Alegreya"):
        assert words in pages[-1]


def test_the_contents_give_each_heading_its_page(pages):
    listed = re.findall(r"(Tall Ships|Setting up|Scoring|The end|Glossary) ?(\d)", pages[1])
    assert listed == [("Setting up", "2"), ("Scoring", "3"), ("The end", "4"), ("Glossary", "4")]


def test_cross_references_give_the_page(pages):
    assert "read how to score (page 3), or The end (page 4), on page 4." in pages[1]


def test_running_heads_name_the_game_on_the_left_and_the_chapter_on_the_right(pages):
    assert "TALLSHIPS" in pages[1].replace(" ", "")
    assert "SCORING" in pages[2].replace(" ", "")


def test_figures_come_from_the_cards(pages):
    assert "Deal 6 cards." in pages[1]
    assert "A Sea Chest is worth +2." in pages[2]


def test_a_pictured_card_is_the_real_one_with_real_text(files, pages):
    assert "Worth +2 at the end." in pages[2]
    with pdfplumber.open(BytesIO(files["rules.pdf"])) as pdf:
        assert not [image for page in pdf.pages for image in page.images]


def test_the_reference_has_every_figure_and_mark(pages):
    assert "Score +2 · Copies 2" in pages[3]
    assert "Score -1 · Speed 4 · Copies 3" in pages[3]
    assert "Rats always count." in pages[3]
    assert pages[3].count("House") == 1


def test_the_glossary_is_sorted_and_points_to_each_definition(pages):
    assert "Becalmed. Without wind. (page 2) Hand. The cards that you hold." in pages[3]


def test_bookmarks_follow_the_headings(files):
    with pikepdf.open(BytesIO(files["rules.pdf"])) as pdf, pdf.open_outline() as outline:
        marks = {item.title: [child.title for child in item.children] for item in outline.root}
    assert marks == {"Contents": [], "Setting up": [], "Scoring": ["The end"], "Glossary": [], "Credits": []}


def test_every_font_is_bundled_and_embedded(files):
    with pikepdf.open(BytesIO(files["rules.pdf"])) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary) and "/FontName" in each]
        assert fonts
        assert all("Alegreya" in str(font.FontName) and "/FontFile2" in font for font in fonts)


def test_a_fresh_typesetter_writes_the_same_bytes(files, tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "TYPESETTERS", processes.TypesetterPool())
    assert books_of(tmp_path, RULES, {"game.yaml": GAME}) == files


def test_low_ink_leaves_the_cover_mostly_white(files, tmp_path):
    low = books_of(tmp_path, RULES, {"game.yaml": GAME}, ink="low")
    full, spared = (page_image(each["rules.pdf"], 0) for each in (files, low))
    area = full.width * full.height
    assert pixels_of(full, (255, 255, 255)) < 0.2 * area < 0.8 * area < pixels_of(spared, (255, 255, 255))


def test_text_with_no_contents_before_it_starts_after_the_cover(tmp_path):
    assert "Draw a card." in inside_text(tmp_path, "Draw a card.")


def test_page_breaks_make_no_empty_page(tmp_path):
    rules = (
        "{{ page_break() }}\n\nOne.\n\n{{ page_break() }}\n{{ page_break() }}\n\nTwo.\n\n{{ page_break() }}"
    )
    assert len(page_texts(books_of(tmp_path, rules)["rules.pdf"])) == 4


def test_no_word_is_left_alone_on_a_line_whatever_the_width(tmp_path):
    # WeasyPrint would do that at the widths where the text before the bold word fits exactly.
    text = (
        "Use no unique treasures. Lay coins along the outermost lane in the pattern coin, coin, empty. **Go**"
    )
    css = "".join(f"p:nth-child({n + 1}) {{ width: {170 + n}pt }}" for n in range(50))
    pdf = books_of(tmp_path, f"{text}\n\n" * 50, {"book/style.css": css})["rules.pdf"]
    lines = [
        line.split()
        for page in pypdfium2.PdfDocument(pdf)
        for line in page.get_textpage().get_text_range().splitlines()
    ]
    assert not [line for line in lines if len(line) == 1 and line[0].isalpha() and line[0].islower()]


def test_a_long_section_flows_on_and_loses_no_word(tmp_path):
    words = [f"w{number}x" for number in range(1500)]
    assert re.findall(r"w\d+x", inside_text(tmp_path, " ".join(words))) == words


def test_an_image_keeps_its_proportions(tmp_path):
    art = {"art/flag.png": png("red", (300, 100))}
    pdf = books_of(tmp_path, '{{ picture("flag.png", width="3in") }}\n\nText.', art)["rules.pdf"]
    assert pixels_of(page_image(pdf, 1), (255, 0, 0)) == pytest.approx(216 * 72, rel=0.03)


def test_an_icon_takes_the_colour_of_its_text(tmp_path):
    style = {"book/style.css": "em { color: lime; font-size: 60pt }"}
    pdf = books_of(tmp_path, "*:anchor:*", style)["rules.pdf"]
    assert pixels_of(page_image(pdf, 1), (0, 255, 0)) > 300


def test_the_books_own_words_can_be_translated(tmp_path):
    game = {"game.yaml": "title: Hra\nbook: {language: cs, words: {page: 'str.', Note: Poznámka}}"}
    text = inside_text(
        tmp_path, "# Příprava\n\nViz [](#příprava). Ελλάδα, Россия.\n\n> [!NOTE]\n> Ano.", game
    )
    assert "Viz Příprava (str. 2). Ελλάδα, Россия." in text
    assert "POZNÁMKA" in text.replace(" ", "")
