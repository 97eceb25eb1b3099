import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

import generator
from generator.geometry import MM
from tests.support.games import write_game
from tests.support.layouts import block_font, drawn, faults, layout_game, variable_block_font
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words
from tests.support.text import TEXT, card, ink_box, set_text


@pytest.mark.parametrize(
    "text",
    [
        "If roll<score discard",
        "Spell & Trap &amp; <b>co</b> (a\\b)",
        "One *unclosed and <i>another",
        "Příliš žluťoučký kůň, zażółć gęślą",
        "Ελληνικά και Русский",
        "Tiếng Việt ượ",
        "★ → ♠ ♥ ⚀ ⚅ ≤ × ± ½ −",
        "office fluffy",
    ],
)
def test_text_is_printed_as_typed_and_harms_no_other_card(tmp_path, text):
    pdf = fronts_pdf(write_game(tmp_path, {"cards.yaml": card(text) + card("Later card")}))
    assert page_texts(pdf) == [f"Cannon {text}", "Cannon Later card"]
    assert "Regular" in words(pdf, 1)["Later"]["fontname"]


def test_decomposed_accents_and_invisible_characters_print_as_the_clean_text(tmp_path):
    assert set_text(tmp_path / "a", "Cafe\u0301\u00ad\ufeff\tbar ♥") == set_text(tmp_path / "b", "Café bar ♥")


def test_more_characters_than_one_pdf_font_holds(tmp_path):
    letters = [chr(code) for code in (*range(0xC0, 0x130), *range(0x410, 0x450), *range(0x1EA0, 0x1EFA))]
    text = " ".join(letters)
    assert page_texts(set_text(tmp_path, text, "size: 4, min_size: 3")) == [text]


def test_bold_and_italic_use_true_fonts(tmp_path):
    found = words(set_text(tmp_path, "a **b** *c* ***d***"))
    assert [found[word]["fontname"].split("-")[1] for word in "abcd"] == [
        "Regular",
        "Bold",
        "Italic",
        "BoldItalic",
    ]


def test_a_family_without_bold_still_shows_it(tmp_path):
    plain, bold = (
        pixels(set_text(tmp_path / t[0], t, "font: Pirata One, size: 20")) for t in ("Ho", "**Ho**")
    )
    assert sum(ImageOps.invert(bold).tobytes()) > 1.15 * sum(ImageOps.invert(plain).tobytes())


def test_list_items_hang(tmp_path):
    found = words(set_text(tmp_path, "Choose:\n- first and second Antidisestablishmentarianism"))
    assert found["•"]["x0"] == pytest.approx(found["Choose:"]["x0"])
    assert found["Antidisestablishmentarianism"]["x0"] == pytest.approx(found["first"]["x0"])
    assert found["first"]["x0"] > found["•"]["x1"]


def test_pairs_are_kerned(tmp_path):
    a, v = pages(set_text(tmp_path, "AV", "size: 30"))[0].chars
    assert v["x0"] < a["x1"] - 0.5


def test_digits_are_lining(tmp_path):
    heights = [ink_box(set_text(tmp_path / digit, digit, "size: 40"))[1::2] for digit in "069"]
    assert heights[0] == pytest.approx(heights[1], abs=4) and heights[0] == pytest.approx(heights[2], abs=4)


def test_an_icon_sits_in_its_line_and_wraps_as_a_word_does(tmp_path):
    pdf = set_text(tmp_path, "word " * 5 + "last :plain-square:", "align: right, size: 12")
    last, right_edge = words(pdf)["last"], 50 * MM
    assert last["top"] > words(pdf)["word"]["top"] - 1
    assert right_edge - last["x1"] == pytest.approx(1.2 * 12 + 2, abs=1)
    icon = pixels(pdf).getpixel((int((right_edge - 7) / MM * 10), int((last["top"] + 5) / MM * 10)))
    assert max(icon) < 60


def test_long_text_shrinks_and_then_is_an_error_that_says_by_how_much(tmp_path):
    sizes = {round(char["size"], 2) for char in pages(set_text(tmp_path / "a", "word " * 45))[0].chars}
    assert len(sizes) == 1 and 6 <= sizes.pop() < 9
    (found,) = generator.check(layout_game(tmp_path, TEXT.format("min_size: 7"), card("word " * 120)))
    assert (found.code, found.line) == ("text-overflow", 2)
    excess = re.fullmatch(
        r"The text of 'Cannon' is (.*) mm too tall for its box, even at 7 pt.", found.message
    )[1]
    roomier = TEXT.format("min_size: 7").replace("height: 20", f"height: {20.1 + float(excess)}")
    assert faults(layout_game(tmp_path, roomier, card("word " * 120))) == []


def test_a_long_name_is_an_error_too(tmp_path):
    (found,) = generator.check(
        write_game(tmp_path, {"cards.yaml": f"- text: Hi\n  name: {'Long Name ' * 400}"})
    )
    assert (found.code, found.line, found.message[:11]) == ("text-overflow", 2, "The name of")


@settings(max_examples=40)
@given(
    st.lists(st.text("aWm.é", min_size=1, max_size=22), min_size=1, max_size=45),
    st.sampled_from(["left", "center", "right"]),
)
def test_text_is_printed_whole_inside_its_box_or_refused(tmp_path_factory, typed, align):
    game = layout_game(tmp_path_factory.mktemp("fit"), TEXT.format(f"align: {align}"), card(" ".join(typed)))
    if found := faults(game):
        assert found == [("text-overflow", "cards.yaml", 2)]
        return
    letters = [char for char in pages(fronts_pdf(game))[0].chars if char["text"] != " "]
    assert "".join(char["text"] for char in letters) == "".join(typed)
    assert all(char["x0"] >= 10 * MM - 0.5 and char["x1"] <= 50 * MM + 1 for char in letters)
    assert all(char["top"] >= 10 * MM - 1 and char["bottom"] <= 30 * MM + 3 for char in letters)
    assert min(char["size"] for char in letters) >= 5.99


def test_a_missing_character_is_named_with_the_way_to_add_a_font(tmp_path):
    (found,) = generator.check(write_game(tmp_path, {"cards.yaml": card("A 海 here")}))
    assert (found.code, found.line) == ("missing-glyph", 2)
    assert "'海' (U+6D77" in found.message and "fonts/" in found.hint


@pytest.mark.parametrize("file", ["fonts__blocks_ttf", "fonts__blocks_otf"])
def test_chinese_wraps_between_characters_in_the_games_own_font(tmp_path, file):
    text, font = "海賊船長寶藏。" * 5, block_font("海賊船長寶藏。", truetype=file.endswith("ttf"))
    pdf = set_text(tmp_path, text, "size: 8.5", **{file: font})
    lines = pages(pdf)[0].extract_text().splitlines()
    assert "".join(lines) == text and len(lines) == 3
    assert not any(line.startswith("。") for line in lines)
    assert max(pixels(pdf).getpixel((115, 115))) < 60


def test_two_fonts_of_one_postscript_name_stay_apart(tmp_path):
    texts = "{text: a, font: Big, size: 40}, {text: a, font: small.ttf, size: 40}"
    layout = f"elements: [{{margin: 10, column: [{texts}]}}]"
    fonts = {
        "fonts__big_ttf": block_font("a ", "Big"),
        "fonts__small_ttf": block_font("a ", "Tiny", side=200),
    }
    image = pixels(drawn(tmp_path, layout, **fonts)).convert("L")
    upper, lower = (ImageOps.invert(image.crop((0, top, 630, top + 440))).getbbox() for top in (0, 440))
    assert upper[2] - upper[0] > 3 * (lower[2] - lower[0])


def test_a_character_past_the_basic_plane_can_be_copied_from_the_pdf(tmp_path):
    assert pages(set_text(tmp_path, "A 🂡 B"))[0].extract_text() == "A 🂡 B"


def test_a_variable_font_gives_a_regular_and_a_bold(tmp_path):
    pdf = set_text(tmp_path, "a\n**a**", "font: Blocks, size: 20", fonts__blocks_ttf=variable_block_font())
    image = ImageOps.invert(pixels(pdf).convert("L")).point(lambda level: 255 * (level > 100))
    widths = [box[2] - box[0] for box in (image.crop((0, y, 600, y + 80)).getbbox() for y in (100, 182))]
    assert widths == pytest.approx([20 / MM * 10 * share for share in (0.4, 0.7)], abs=2)


def test_a_font_that_forbids_embedding_is_refused_by_check(tmp_path):
    game = write_game(
        tmp_path, {"cards.yaml": card("a"), "fonts/locked.otf": block_font("a", truetype=False, rights=2)}
    )
    (found,) = generator.check(game)
    assert found.code == "bad-font" and "licence" in found.message
