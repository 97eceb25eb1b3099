import io

import brotli
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.tables.S_V_G_ import SVGDocument
from fontTools.ttLib.tables.sbixGlyph import Glyph as BitmapGlyph
from fontTools.ttLib.tables.sbixStrike import Strike

import generator
from generator import limits
from tests.support.games import write_game
from tests.support.layouts import block_font, picture
from tests.support.pdf import page_texts, pages, pixels, words
from tests.support.text import card, ink_box, set_text

GEM = f"g{ord('💎')}"


def changed(data, change):
    font, saved = TTFont(io.BytesIO(data)), io.BytesIO()
    change(font)
    font.save(saved)
    return saved.getvalue()


def blank(name):
    return lambda font: font["glyf"].__setitem__(name, Glyph())


def with_layers(font):
    builder = FontBuilder(font=font)
    builder.setupCPAL([[(0, 0, 1, 1)] * 300 + [(1, 0, 0, 1)]])
    builder.setupCOLR({GEM: [("g97", 300)]})


def with_gradient(font):
    builder = FontBuilder(font=font)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    line = {"ColorStop": [(0, 0), (0.7, 0), (1, 1)]}
    fill = {"Format": 4, "ColorLine": line, "x0": 0, "y0": 0, "x1": 0, "y1": 800, "x2": 800, "y2": 0}
    builder.setupCOLR({GEM: {"Format": 10, "Glyph": "g97", "Paint": fill}})


def with_bitmap(font):
    font["sbix"], strike = newTable("sbix"), Strike(ppem=64, resolution=72)
    strike.glyphs[GEM] = BitmapGlyph(glyphName=GEM, graphicType="png ", imageData=picture((60, 50), "red"))
    font["sbix"].strikes[64] = strike
    blank(GEM)(font)


def with_svg(font):
    font["SVG "] = newTable("SVG ")
    font["SVG "].docList = [SVGDocument('<svg xmlns="http://www.w3.org/2000/svg" id="glyph1"/>', 1, 1)]


def as_woff2(font):
    font.flavor = "woff2"


def findings(folder, name, data):
    return generator.check(write_game(folder, {"cards.yaml": card("a"), f"fonts/{name}": data}))


def is_colorful(pdf):
    return any(max(color) - min(color) > 60 for _, color in pixels(pdf).getcolors(10**6))


@pytest.mark.parametrize("emoji", ["💎", "🪙", "⚡", "♥️", "👍🏽", "🇸🇪", "👩‍🚀", "1️⃣", "🛡"])
def test_an_emoji_prints_in_colour_as_one_picture_and_can_be_copied(tmp_path, emoji):
    pdf = set_text(tmp_path, f"**{emoji}**", "size: 20")
    left, _, right, _ = ink_box(pdf) or (0, 0, 0, 0)
    assert is_colorful(pdf) and right - left < 75
    assert [char["text"] for char in pages(pdf)[0].chars] == [emoji]


@pytest.mark.parametrize("sign", ["♥", "★", "⚔", "⚡\ufe0e", "⯃", "⸻", "𝐀"])
def test_a_plain_sign_keeps_the_colour_of_its_text(tmp_path, sign):
    pdf = set_text(tmp_path, sign, "size: 20")
    assert ink_box(pdf) and not is_colorful(pdf)


def test_more_emoji_than_one_pdf_font_holds(tmp_path):
    text = "".join(map(chr, [*range(0x1F400, 0x1F4FD), *range(0x1F600, 0x1F640)]))
    assert "".join(char["text"] for char in pages(set_text(tmp_path, text, "size: 4"))[0].chars) == text


@pytest.mark.parametrize("kind", [with_layers, with_gradient, with_bitmap])
def test_the_games_own_colour_font_is_used(tmp_path, kind):
    pdf = set_text(tmp_path, "💎", "size: 30", fonts__gems_ttf=changed(block_font("💎a"), kind))
    left, top, right, bottom = ink_box(pdf)
    assert pixels(pdf).getpixel(((left + right) // 2, bottom - 10)) == pytest.approx((255, 0, 0), abs=5)
    assert bottom - top == pytest.approx(84, abs=4) and page_texts(pdf) == ["💎"]


def test_a_font_with_colours_in_svg_is_named(tmp_path):
    outlined = changed(block_font("💎"), with_svg)
    for data, severity in ((outlined, "warning"), (changed(outlined, blank(GEM)), "error")):
        (found,) = findings(tmp_path / severity, "gems.ttf", data)
        assert (found.code, found.severity) == ("bad-font", severity)
        assert "gems.ttf" in found.message and "SVG" in found.message


def test_a_blank_glyph_counts_as_missing(tmp_path):
    font = changed(changed(block_font("a7海 "), blank("g55")), blank(f"g{ord('海')}"))
    found = words(set_text(tmp_path / "a", "a 7", "font: Blocks", fonts__blocks_ttf=font))
    assert "Alegreya" in found["7"]["fontname"]
    game = write_game(tmp_path / "b", {"cards.yaml": card("海"), "fonts/blocks.ttf": font})
    assert [each.code for each in generator.check(game)] == ["missing-glyph"]


def test_an_accent_that_its_font_does_not_place_is_lifted(tmp_path):
    def with_kerning_only(font):
        FontBuilder(font=font).addOpenTypeFeatures("feature kern { pos g113 g113 -10; } kern;")

    font = changed(block_font("q\u0301", side=400), with_kerning_only)
    pdf = set_text(tmp_path, "q\u0301", "font: Blocks, size: 20", fonts__blocks_ttf=font)
    left, top, right, bottom = ink_box(pdf)
    assert right - left == pytest.approx(28, abs=2) and bottom - top == pytest.approx(59, abs=2)


@pytest.mark.parametrize("truetype", [True, False])
def test_woff2_prints_as_the_plain_font_does(tmp_path, truetype):
    font = block_font("a", truetype=truetype)
    packed = set_text(tmp_path / "a", "a", "font: Blocks", fonts__blocks_woff2=changed(font, as_woff2))
    assert pixels(packed) == pixels(set_text(tmp_path / "b", "a", "font: Blocks", fonts__blocks_ttf=font))


def test_a_font_that_was_cut_short_is_named(tmp_path):
    for name, data in (("a.ttf", block_font("a")), ("a.woff2", changed(block_font("a"), as_woff2))):
        (found,) = findings(tmp_path / name, name, data[:-20])
        assert found.code == "bad-font" and name in found.message


def test_a_woff2_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ASSET_BYTES", 1_000_000)
    packed = brotli.compress(bytes(5_000_000), quality=1)
    header = b"wOF2" + bytes(16) + len(packed).to_bytes(4) + bytes(24)
    assert [found.code for found in findings(tmp_path, "a.woff2", header + packed)] == ["limit-exceeded"]


def test_a_family_may_have_a_file_for_each_script(tmp_path):
    files = {"fonts__cyrillic_ttf": block_font("ж"), "fonts__latin_ttf": block_font("e ")}
    found = words(set_text(tmp_path, "e ж", "font: Blocks", **files))
    assert [word["fontname"][7:] for word in found.values()] == ["Blocks", "Blocks"]


def test_an_emoji_that_a_text_font_has_as_a_plain_sign_matches_the_other_emoji(tmp_path):
    black, red = pages(set_text(tmp_path, "⚫🔴"))[0].chars
    assert black["fontname"] == red["fontname"]
