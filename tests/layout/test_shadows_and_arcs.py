"""Shadows, text on an arc, and hexagons."""

import math

import pytest

from generator.geometry import MM
from tests.support.layouts import drawn, faults, in_mm, layout_game
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels

BOX = "x: 10, y: 10, width: 20, height: 20, fill: white"


def greys(pdf):
    """Along a line that leaves the right of BOX, every half millimetre."""
    image = pixels(pdf)
    return [image.getpixel((x, 200))[0] for x in range(303, 380, 5)]


def test_a_hard_shadow_is_one_colour_and_a_soft_one_fades(tmp_path):
    shadow = "elements: [{%s, shadow: true, shadow_offset: 3 0, shadow_blur: %d}]"
    hard, soft = (drawn(tmp_path / str(blur), shadow % (BOX, blur)) for blur in (0, 3))
    assert len(set(greys(hard))) == 2 and greys(hard)[5] < 130 and greys(hard)[6] == 255
    assert greys(soft) == sorted(greys(soft)) and len(set(greys(soft))) > 8 and greys(soft)[-1] == 255
    assert pages(soft)[0].images == []


def test_low_ink_has_no_shadow(tmp_path):
    game = layout_game(tmp_path, f"elements: [{{{BOX}, shadow: black, shadow_offset: 3, shadow_blur: 0}}]")
    assert set(greys(fronts_pdf(game, ink="low"))) == {255}


def test_a_shadow_stays_within_its_parent_s_clip(tmp_path):
    inner = "{fill: white, shadow: black, shadow_offset: 3 0}"
    assert set(greys(drawn(tmp_path, f"elements: [{{{BOX}, clip: true, group: [{inner}]}}]"))) == {255}


@pytest.mark.parametrize("blur", [0, 1])
def test_shadows_darken_the_page_but_add_no_words_and_no_warnings(tmp_path, blur):
    layout = """
    elements:
      - {text: "Fire :anchor:", size: 20, margin: 6, height: 12, y: 0, shadow: %s, shadow_blur: BLUR}
      - {icon: anchor, width: 20, height: 20, shadow: %s, shadow_blur: BLUR}
    """.replace("BLUR", str(blur))
    games = [
        layout_game(tmp_path / str(n), layout % colors)
        for n, colors in enumerate([("none", "none"), ("black", "none"), ("black", "black")])
    ]
    whites = [pixels(fronts_pdf(game)).convert("L").histogram()[255] for game in games]
    assert whites[0] > whites[1] > whites[2]
    assert faults(games[2]) == [] and page_texts(fronts_pdf(games[2])) == ["Fire"]


def test_a_hard_shadow_that_hides_a_word_is_reported(tmp_path):
    layout = f"""
    elements:
      - {{text: Lost, x: 32, y: 15, width: 10, height: 6}}
      - {{{BOX}, shadow: black, shadow_offset: 15 0, shadow_blur: 0}}
    """
    assert [code for code, _, _ in faults(layout_game(tmp_path, layout))] == ["text-overlap"]


def arc_game(folder, keys, name="Harbour Master"):
    layout = f"elements:\n- {{text: '{{{{ card.name }}}}', size: 14, {keys}}}"
    return layout_game(folder, layout, f"- name: {name}", "shape: round, size: 50mm")


@pytest.mark.parametrize(("side", "sign"), [("top", -1), ("bottom", 1)])
def test_letters_follow_the_circle_in_order_and_are_found_as_words(tmp_path, side, sign):
    game = arc_game(tmp_path, f"arc: {side}, margin: 4, halo: gold")
    pdf = fronts_pdf(game)
    assert faults(game) == [] and page_texts(pdf) == ["Harbour Master"]
    places = [(char["matrix"][4] / MM - 25, 25 - char["matrix"][5] / MM) for char in pages(pdf)[0].chars]
    radii = [math.hypot(*place) for place in places]
    assert max(radii) - min(radii) < 0.2 and 16 < radii[0] < 21
    assert places == sorted(places) and all(y * sign > 0 for _, y in places)


def test_text_on_an_arc_shrinks_and_then_overflows(tmp_path):
    fitting = arc_game(tmp_path / "a", "arc: top, margin: 4", "Harbour Master of the Seven Southern Seas")
    assert all(char["matrix"][5] > 25 * MM - 1 for char in pages(fronts_pdf(fitting))[0].chars)
    long = arc_game(tmp_path / "b", "arc: top, margin: 4", "Harbour Master " * 8)
    assert faults(long) == [("text-overflow", "cards.yaml", 1)]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("arc: top, margin: 4, color: '#eeeeee'", "low-contrast"),
        ("arc: top, margin: 0.5", "outside-safe-zone"),
        ("arc: 120, width: 40, height: 2", "text-overflow"),
        ("arc: sideways", "bad-value"),
    ],
)
def test_text_on_an_arc_is_checked(tmp_path, keys, code):
    assert [found[0] for found in faults(arc_game(tmp_path, keys))] == [code]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("shape: hex, width: 34.64, height: 40", (0, 0, 34.6, 40)),
        ("shape: flat-hex, width: 40, height: 34.64", (0, 0, 40, 34.6)),
        ("shape: hex, width: 40, height: 40", (2.7, 0, 37.3, 40)),
    ],
)
def test_a_hex_is_the_largest_that_fits(tmp_path, keys, expected):
    (shape,) = pages(drawn(tmp_path, f"elements: [{{x: 0, y: 0, fill: red, {keys}}}]"))[0].curves
    assert in_mm(shape) == expected
