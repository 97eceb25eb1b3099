"""Raster pictures as artists deliver them, read back from the PDF."""

import io
import random
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

import generator
from generator.assets.raster.decoding import decode
from generator.assets.raster.png import png_file, simple_png
from generator.diagnostics import MachineError
from generator.pipeline.build import write_game as write_proof
from generator.pipeline.proof import proof
from tests.support.commands import pressgang
from tests.support.games import write_game
from tests.support.layouts import drawn, faults, layout_game, picture
from tests.support.pdf import build_pdf, pixels
from tests.support.pictures import (
    DISPLAY_P3,
    difference,
    ink_profile,
    painting,
    profile,
    saved,
    stored,
    tiff,
)

# At 300 dpi, 240 pixels.
SQUARE = "elements: [{image: '{{ card.art }}', x: 0, y: 0, width: 57.6pt, height: 57.6pt}]"


def printed(folder, data, suffix="png"):
    pdf = drawn(folder, SQUARE, f"- {{name: A, art: a.{suffix}}}", **{f"art__a_{suffix}": data})
    return pdf, pixels(pdf, dpi=300).crop((0, 0, 240, 240))


def gallery(folder, pictures, suffix="png", **more):
    files = {f"art/{number}.{suffix}": data for number, data in enumerate(pictures)}
    cards = "".join(f"- {{name: Card {number}, art: {file}}}\n" for number, file in enumerate(files))
    return write_game(
        folder, {"cards.yaml": cards, "game.yaml": "decks: {cards: {layout: image}}", **files, **more}
    )


def blocks(mode="RGB"):
    return (
        painting((8, 8)).resize((240, 240), Image.Resampling.NEAREST).convert(mode, dither=Image.Dither.NONE)
    )


@pytest.mark.parametrize(
    "data",
    [
        saved(blocks()),
        saved(blocks(), icc_profile=profile()),
        saved(blocks("L")),
        saved(blocks("1")),
        saved(blocks().quantize(200)),
        saved(blocks().quantize(11), bits=4),
        saved(blocks().quantize(3), bits=2),
    ],
    ids=["rgb", "srgb", "grey", "one bit", "palette", "four bits", "two bits"],
)
def test_a_plain_png_goes_in_untouched(tmp_path, data):
    pdf, shown = printed(tmp_path, data)
    assert stored(pdf) == [(240, "/FlateDecode", simple_png(data).rows)]
    middles = [
        each.resize((8, 8), Image.Resampling.NEAREST) for each in (shown, Image.open(io.BytesIO(data)))
    ]
    assert difference(middles[0], middles[1].convert("RGB")) == 0


@pytest.mark.parametrize(("mode", "options"), [("RGB", {}), ("L", {}), ("RGB", {"progressive": True})])
def test_a_plain_jpeg_goes_in_untouched(tmp_path, mode, options):
    data = picture((240, 240), "gray", "JPEG", mode, **options)
    pdf, shown = printed(tmp_path, data, "jpg")
    assert (stored(pdf), shown.getpixel((99, 99))) == ([(240, "/DCTDecode", data)], (128, 128, 128))


def with_chunk_at_end(data, chunk):
    return data[:-12] + struct.pack(">I", len(chunk) - 4) + chunk + zlib.crc32(chunk).to_bytes(4) + data[-12:]


def test_a_png_that_says_late_which_way_is_up_is_turned(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3
    _, shown = printed(tmp_path, with_chunk_at_end(saved(blocks()), b"eXIf" + exif.tobytes()[6:]))
    assert shown.getpixel((15, 15)) == blocks().getpixel((225, 225))


@pytest.mark.parametrize(
    ("mode", "color", "clear"), [("RGB", "red", (255, 0, 0)), ("L", 9, 9), ("P", 0, 0), ("I;16", 999, 999)]
)
def test_a_colour_that_stands_for_clear_is_clear(tmp_path, mode, color, clear):
    _, shown = printed(tmp_path, picture((240, 240), color, mode=mode, transparency=clear))
    assert shown.getpixel((99, 99)) == (255, 255, 255)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "AVIF", "TIFF"])
def test_what_is_see_through_shows_the_card(tmp_path, kind):
    _, shown = printed(tmp_path, picture((240, 240), (0, 0, 0, 128), kind, "RGBA"), kind.lower())
    assert shown.getpixel((99, 99)) == pytest.approx((127,) * 3, abs=2)


def test_an_alpha_channel_that_hides_nothing_is_dropped(tmp_path):
    pdf, shown = printed(tmp_path, saved(blocks("RGBA")))
    assert (len(stored(pdf)), shown.getpixel((45, 45))) == (1, blocks().getpixel((45, 45)))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "TIFF"])
def test_a_wide_gamut_profile_is_applied(tmp_path, kind):
    data = picture(
        (240, 240),
        (200, 100, 60),
        kind,
        icc_profile=profile(DISPLAY_P3),
        quality=98 if kind != "TIFF" else None,
    )
    _, shown = printed(tmp_path, data, kind.lower())
    # Worked out from the two spaces' matrices.
    assert shown.getpixel((99, 99)) == pytest.approx((215, 93, 46), abs=3)


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (picture((240, 240), 128, mode="L", icc_profile=profile((), gamma=1)), 188),
        (picture((240, 240), (128,) * 4, mode="RGBA", icc_profile=profile(gamma=1)), 221),
        (picture((240, 240), (255, 0, 0, 0), "JPEG", "CMYK", icc_profile=ink_profile()), 119),
        (picture((240, 240), (255, 0, 0, 0), "TIFF", "CMYK", icc_profile=ink_profile()), 119),
    ],
    ids=["grey", "see-through", "cmyk jpeg", "cmyk tiff"],
)
def test_profiles_of_other_kinds_of_pixel(tmp_path, data, expected):
    assert printed(tmp_path, data)[1].getpixel((99, 99)) == pytest.approx((expected,) * 3, abs=3)


@settings(max_examples=60)
@given(
    depth=st.sampled_from(
        [(4, 0), (8, 0), (10, 0), (12, 0), (16, 0), (24, 0), (32, 0), (64, 0), (16, 1), (32, 1), (64, 1)]
    ),
    samples=st.integers(1, 4),
    order=st.sampled_from("<>"),
    planar=st.booleans(),
    is_predicted=st.booleans(),
    tile=st.sampled_from([None, (16, 16)]),
)
def test_a_tiff_of_any_depth_and_arrangement(depth, samples, order, planar, is_predicted, tile):
    (bits, floats), dice = depth, random.Random(1)
    rows = [[tuple(dice.randrange(16) / 15 for _ in range(samples)) for _ in range(19)] for _ in range(5)]
    predictor = 2 + floats if is_predicted and bits % 8 == 0 else 1
    levels = bytes(round(share * 255) for row in rows for pixel in row for share in pixel)
    expected = Image.frombytes(("L", "LA", "RGB", "RGBA")[samples - 1], (19, 5), levels).convert("RGBA")
    data = tiff(rows, bits, floats, order, planar, predictor, tile)
    assert difference(decode(data).convert("RGBA"), expected) <= 1


@pytest.mark.parametrize(("bits", "floats"), [(16, False), (32, True)])
def test_a_linear_tiff_keeps_its_shadows(tmp_path, bits, floats):
    rows = [[(0.0015,) * 3, (0.5,) * 3]]
    shown = printed(tmp_path, tiff(rows * 2, bits, floats, icc=profile(gamma=1)), "tif")[1]
    assert [shown.getpixel((x, 99))[0] for x in (2, 237)] == pytest.approx([5, 188], abs=1)


def test_a_tiff_whose_colours_are_multiplied_by_alpha():
    found = decode(tiff([[(0.5, 0.25, 0, 0.5)]], 32, True, alpha=1)).getpixel((0, 0))
    assert found == pytest.approx((255, 128, 0, 128), abs=1)


@pytest.mark.parametrize(("mode", "level"), [("F", 0.5), ("F", 128), ("I", 32896), ("I", 2**30)])
def test_a_deep_grey_tiff_is_read_on_the_scale_that_it_uses(mode, level):
    assert decode(picture((4, 4), level, "TIFF", mode)).getpixel((0, 0))[0] == pytest.approx(128, abs=1)


def with_rows(data, change):
    chunk = b"IDAT" + zlib.compress(change(zlib.decompress(simple_png(data).rows)))
    return with_chunk_at_end(data[:33] + data[-12:], chunk)


@pytest.mark.parametrize(
    ("suffix", "data"),
    [
        ("png", with_rows(saved(painting()), lambda rows: b"\7" + rows[1:])),
        ("png", saved(painting())[:40]),
        ("jpg", saved(painting(), "JPEG")[:-900]),
        ("avif", saved(painting(), "AVIF", speed=10)[:-200]),
        ("tif", tiff([[(0.5,)] * 9] * 9, 32, True)[:30]),
    ],
    ids=["unknown predictor", "header alone", "jpeg", "avif", "tiff"],
)
def test_a_damaged_picture_among_sound_ones_is_placed_at_its_card_each_time(
    tmp_path, suffix, data, monkeypatch
):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    game = gallery(tmp_path, [*(picture((825, 1125), 255, mode="1") for _ in range(5)), data], suffix)
    assert faults(game) == faults(game) == [("bad-image", "cards.yaml", 6)]


def named_colours(primaries):
    data = saved(painting(), "AVIF", speed=10)
    at = data.index(b"colrnclx") + 9
    return data[:at] + bytes([primaries]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            saved(painting(), icc_profile=profile(DISPLAY_P3)[:200]),
            ["has a colour profile that cannot be used"],
        ),
        (picture((240, 240), 0, "JPEG", "CMYK"), ["is CMYK with no colour profile"]),
        (named_colours(12), ["has wide-gamut or HDR colours and no colour profile"]),
        (with_rows(saved(painting()), lambda rows: rows[: -9 * 721]), ["lacks its last 9 rows of pixels."]),
        (named_colours(1), []),
        (picture((240, 240), 9, mode="L", icc_profile=profile()), []),
    ],
    ids=["damaged profile", "cmyk", "p3 by number", "rows missing", "srgb by number", "grey once rgb"],
)
def test_a_picture_that_may_print_wrongly_is_warned_of(tmp_path, data, words):
    found = generator.check(layout_game(tmp_path, SQUARE, "- {name: A, art: a.png}", art__a_png=data))
    assert [(each.severity, each.message.partition(",")[0]) for each in found] == [
        ("warning", f"'a.png' {each}") for each in words
    ]


@pytest.mark.needs_pango
def test_a_picture_in_a_books_style_sheet_gets_its_true_colours(tmp_path):
    art = picture((9, 9), (200, 100, 60), "TIFF", icc_profile=profile(DISPLAY_P3))
    files = {
        "rules.md": "# Rules\n\nPlay.",
        "book/style.css": "@page { background: url(a.tif) }",
        "book/a.tif": art,
    }
    shown = pixels(build_pdf(write_game(tmp_path, files), "rules.pdf"), page=1)
    assert shown.getpixel((20, 900)) == pytest.approx((215, 93, 46), abs=3)


def test_a_picture_that_changes_after_the_check_is_not_printed(tmp_path):
    game = gallery(tmp_path, [picture((825, 1125))])
    checked = proof(game)
    (game / "art/0.png").write_bytes(b"half saved")
    with pytest.raises(MachineError, match=r"0\.png changed"):
        write_proof(checked, tmp_path / "out")
    assert list((tmp_path / "out/game").iterdir()) == []


def test_text_on_a_png_is_checked_against_its_colours(tmp_path):
    layout = "elements: [{image: '{{ card.art }}'}, {text: '{{ card.name }}', color: black, margin: 9}]"
    art = {f"art__{name}_png": picture((750, 1050), name) for name in ("white", "black")}
    game = layout_game(tmp_path, layout, "- {name: A, art: white.png}\n- {name: B, art: black.png}", **art)
    assert {found.item for found in generator.check(game)} == {"cards/b"}


def test_memory_does_not_grow_with_the_art(tmp_path):
    one = saved(
        Image.frombytes("RGB", (825, 1125), random.Random(1).randbytes(825 * 1125 * 3)), compress_level=0
    )
    checked = proof(gallery(tmp_path, [one + bytes([number]) for number in range(40)]))
    tracemalloc.start()
    try:
        pdf = write_proof(checked, tmp_path / "out").files[0]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 2 * peak < 40 * len(one) < pdf.stat().st_size * 1.05 < 44.2 * len(one)


def test_quality_trades_size_for_detail(tmp_path):
    art = painting((825, 1125))
    game = gallery(tmp_path, [saved(art, compress_level=1), picture((825, 1125), "red")])
    full, high, small = (build_pdf(game, quality=quality) for quality in ("full", "high", "small"))
    assert len(full) > 3 * len(high) > 9 * len(small)
    # Flat art gains nothing as a JPEG.
    assert [each[:2] for each in stored(high)] == [(825, "/DCTDecode"), (825, "/FlateDecode")]
    assert [each[:2] for each in stored(small)] == [(413, "/DCTDecode"), (413, "/FlateDecode")]
    assert (
        max(ImageStat.Stat(ImageChops.difference(Image.open(io.BytesIO(stored(high)[0][2])), art)).mean) < 3
    )


def test_quality_is_a_flag_and_a_setting(tmp_path):
    settings_file = "print: {quality: small}\ndecks: {cards: {layout: image}}"
    game = gallery(tmp_path, [picture((825, 1125))], **{"game.yaml": settings_file})
    pressgang("build", game, "-o", tmp_path / "out", "--quality", "full")
    assert [
        stored(pdf)[0][0] for pdf in (build_pdf(game), (tmp_path / "out/game/cards.pdf").read_bytes())
    ] == [413, 825]


@pytest.mark.needs_pango
@pytest.mark.parametrize(("css", "width"), [("", 283), (".entry > img { transform: scale(2) }", 565)])
def test_a_book_has_art_at_the_size_that_it_shows(tmp_path, css, width):
    files = {"rules.md": '# Cards\n\n{{ card_reference("cards") }}', "book/style.css": css}
    files["game.yaml"] = "book: {cover_cards: []}\ndecks: {cards: {layout: image}}"
    game = gallery(tmp_path, [saved(painting((825, 1125)), compress_level=1)], **files)
    assert [each[0] for each in stored(build_pdf(game, "rules.pdf", only="rules"))] == [
        pytest.approx(width, abs=3)
    ]


@given(
    mode=st.sampled_from(["RGB", "RGBA"]),
    size=st.tuples(st.integers(1, 60), st.integers(1, 60)),
    blur=st.booleans(),
)
def test_a_png_that_we_write_holds_its_pixels(mode, size, blur):
    noise = Image.frombytes(mode, size, random.Random(2).randbytes(size[0] * size[1] * len(mode)))
    image = noise.resize((4 * size[0], size[1])) if blur else noise
    Image.open(io.BytesIO(png_file(image))).verify()
    assert Image.open(io.BytesIO(png_file(image))).tobytes() == image.tobytes()
