"""The pictures of Pirate Days, which its layouts stack from shared parts."""

import re
from itertools import combinations

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

import generator
from generator.paths import SHIPPED_GAMES
from tests.support.days import edit
from tests.support.games import copy_shipped
from tests.support.pdf import fronts_pdf, page_texts, pixels

GAME = SHIPPED_GAMES / "pirate-days"
TABLE = (GAME / "layouts" / "pictures.yaml").read_text()
MM = 72 / 25.4
SURGEON = "\n- {name: Surgeon, score: 3, icon: bone-knife, origin: house}\n"


def picture(pdf, page=0):
    """The middle of a card's picture, at a pixel to the millimetre."""
    return pixels(pdf, page, dpi=25.4).crop((5, 19, 58, 51))


def distance(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


@pytest.fixture(scope="module")
def play_cards():
    """Each play card's page, and the PDF."""
    pdf = fronts_pdf(GAME, only="cards")
    # PDFium drops some of the narrow spaces of small italics.
    texts = [text.replace(" ", "") for text in page_texts(pdf)]
    flavors = {
        card.id: card.fields["flavor"].replace(" ", "") for card in generator.load(GAME).decks[0].cards
    }
    return {
        name: next(n for n, text in enumerate(texts) if flavor in text) for name, flavor in flavors.items()
    }, pdf


@pytest.fixture
def with_surgeon(tmp_path):
    game = copy_shipped(tmp_path, "pirate-days")
    with (game / "cards.yaml").open("a") as cards:
        cards.write(SURGEON)
    edit(game / "game.yaml", "expect: 40", "expect: 41")
    return game


def surgeon(game):
    return fronts_pdf(game, select="card.id == 'surgeon'")


def test_every_play_and_day_card_is_in_the_table_and_every_part_is_used():
    ids = {card.id for deck in generator.load(GAME).decks[:2] for card in deck.cards}
    assert ids <= set(re.findall(r"^    (\w+):$", TABLE, re.M))
    parts = {part for row in re.findall(r"\{parts: ([^,}]+)", TABLE) for part in row.split()}
    assert parts == {f"{file.parent.name}/{file.stem}" for file in (GAME / "art").glob("*/*.svg")}


def test_no_two_play_cards_look_alike(play_cards):
    places, pdf = play_cards
    pictures = {name: picture(pdf, page) for name, page in places.items()}
    assert [(a, b) for a, b in combinations(pictures, 2) if distance(pictures[a], pictures[b]) < 20] == []


def test_the_top_12_mm_of_a_play_card_have_its_name_and_both_scores(play_cards):
    places, pdf = play_cards
    document = pypdfium2.PdfDocument(pdf)
    for card in generator.load(GAME).decks[0].cards:
        page, score = document[places[card.id]], str(card.fields.get("score", ""))
        top = page.get_textpage().get_text_bounded(bottom=page.get_height() - 12 * MM)
        name = card.fields["name"].replace("'", "’")
        assert sorted(top.split()) == sorted(f"{score} {name} {score}".split())


def test_an_added_card_shows_its_icon_until_it_has_a_picture(with_surgeon):
    with_icon = surgeon(with_surgeon)
    assert "Surgeon" in page_texts(with_icon)[0]
    edit(with_surgeon / "cards.yaml", "bone-knife", "anchor")
    assert distance(picture(with_icon), picture(surgeon(with_surgeon))) > 5

    row = "  pictures:\n    surgeon: [{parts: heads/round, x: 120, y: 90, size: 200, skin: 4}]\n"
    edit(with_surgeon / "layouts" / "pictures.yaml", "  pictures:\n", row)
    assert pixels(surgeon(with_surgeon)).getpixel((320, 260)) == (0xA9, 0x68, 0x3F)


def test_a_cards_own_art_replaces_its_picture(with_surgeon):
    red = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1h-1z" fill="red"/></svg>'
    )
    (with_surgeon / "art" / "red.svg").write_text(red)
    edit(with_surgeon / "cards.yaml", "icon: bone-knife", "icon: bone-knife, art: red.svg")
    assert picture(surgeon(with_surgeon)).getcolors() == [(53 * 32, (255, 0, 0))]
