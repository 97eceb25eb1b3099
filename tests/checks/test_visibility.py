"""What hides a word, an icon or a picture gets a warning that names it and the cause. Nothing else does."""

import pytest

import generator
from generator.limits import OVERLAPS_ON_A_FACE
from generator.pipeline.proof import paint_faces, proof
from tests.checks.by_pixels import compare
from tests.checks.random_layouts import art_files
from tests.support.games import write_game
from tests.support.layouts import layout_game, picture

PLACE = "x: 10, y: 20, width: 44, height: 8"
WORDS = f"text: Sink two ships, size: 12, {PLACE}"
ICON = "icon: shield, x: 10, y: 20, width: 12, height: 12"
# Just round the word "two".
ON_TWO = "x: 17.6, y: 19, width: 7, height: 7"


def findings(folder, *elements, cards="- name: A", **options):
    layout = "elements:\n" + "".join(f"  - {{{element}}}\n" for element in elements)
    files = {"cards.yaml": cards, "layouts/default.yaml": layout, **art_files()}
    found = generator.check(write_game(folder, files), **options)
    return [each for each in found if each.code != "low-resolution"]


@pytest.mark.parametrize(
    ("cover", "cause"),
    [
        ("fill: navy", "a shape"),
        ("fill: navy, shape: circle", "a shape"),
        ("fill: white 85%", "a shape"),
        ("fill: [white, ivory]", "a shape"),
        ("shape: line, stroke: red, stroke_width: 5", "an outline"),
        ("image: slate.svg", "the picture 'slate.svg'"),
        ("image: day.jpg", "the picture 'day.jpg'"),
        ("icon: plain-square, color: red", "the icon 'plain-square'"),
        ("icon: coin", "the icon 'coin'"),
    ],
)
def test_a_covered_word_is_named_with_its_cover(tmp_path, cover, cause):
    (found,) = findings(
        tmp_path, WORDS, f"{cover}, {ON_TWO}", "shape: line, stroke_width: 0.05, y: 20, height: 4"
    )
    assert (found.code, found.severity, found.line) == ("text-overlap", "warning", 2)
    assert found.message == f"'two' in 'Sink two ships' is hidden by {cause} on 'A'."
    assert "line 3 of default.yaml" in found.hint


@pytest.mark.parametrize(
    ("elements", "code", "line", "words"),
    [
        ([f"image: slate.svg, {ON_TWO}", WORDS], "low-contrast", 3, "against the picture 'slate.svg'"),
        ([f"icon: plain-square, {ON_TWO}", WORDS], "low-contrast", 3, "'two' in"),
        ([f"fill: navy, {ON_TWO}", WORDS], "low-contrast", 3, "'two' in"),
        ([f"{WORDS}, halo: ink"], "low-contrast", 2, "against its halo"),
        ([f"{WORDS}, opacity: 0.1"], "low-contrast", 2, "at 10% opacity"),
        ([WORDS, f"text: Draw, {PLACE}"], "text-overlap", 3, "'Draw' is printed over 'Sink' in"),
        ([WORDS, WORDS], "text-overlap", 3, "is printed over"),
        ([f"clip: true, x: 0, width: 25, group: [{{{WORDS}}}]"], "text-overlap", 2, "'ships' in"),
        ([f"text: It is a {'w' * 60} of a long word for us, min_size: 1, margin: 9"], "too-small", 2, "'www"),
        ([f"text: אחת שתים שלוש, {PLACE}", "fill: red, x: 49, width: 9"], "text-overlap", 2, "'אחת' in"),
        ([f"text: Pay 💰, {PLACE}", "fill: red, x: 15.3, width: 9"], "text-overlap", 2, "'💰' in"),
        ([f"text: Sink, size: 1, {PLACE}"], "too-small", 2, "only 1.0 pt"),
        (
            ["text: neighbouring, margin: 9", "fill: white, x: 14, y: 8, width: 2, height: 6"],
            "text-overlap",
            2,
            "",
        ),
        (
            [f"{WORDS}, rotate: 90, align: center", "fill: red, y: 21, height: 4"],
            "text-overlap",
            2,
            "'two' in",
        ),
        ([ICON, "fill: gold, height: 80"], "hidden-art", 2, "'shield' is hidden by a shape"),
        ([f"{ICON}, color: white"], "low-contrast", 2, "can hardly be seen"),
        (["icon: shield, x: 58, width: 12"], "hidden-art", 2, "runs over the cut"),
        (["icon: shield, x: 100, width: 12"], "hidden-art", 2, "runs over the cut"),
        ([f"clip: true, x: 0, width: 14, group: [{{{ICON}}}]"], "hidden-art", 2, "cut off by a clip"),
        (["icon: shield, width: 0.5"], "too-small", 2, "only 0.5 mm"),
        (["column: [{icon: shield}, {height: 99}]"], "too-small", 2, "no room"),
        (["column: [{image: day.jpg}, {height: 99}]"], "too-small", 2, "no room"),
        (["image: day.jpg, x: 70, width: 9"], "hidden-art", 2, "runs over the cut"),
        (["image: day.jpg, margin: 9", "fill: red"], "hidden-art", 2, "hidden by a shape"),
        (["image: day.jpg, opacity: 0"], "hidden-art", 2, "0% opacity"),
        ([f"text: 'Pay :ghost:', {PLACE}"], "low-contrast", 2, "The icon 'ghost'"),
        ([f"text: 'Pay :shield:', {PLACE}", "fill: red, x: 15.3, width: 9"], "hidden-art", 2, "'shield'"),
    ],
)
def test_what_is_lost_is_reported_at_its_line(tmp_path, elements, code, line, words):
    (found,) = findings(tmp_path, *elements)
    assert (found.code, found.severity, found.line) == (code, "warning", line)
    assert words in found.message


@pytest.mark.parametrize(
    "elements",
    [
        [f"text: '1 :coin:', halo: yellow, {PLACE}"],
        ["text: 'Spend :coin::coin: to claim the next sector.', align: center, width: 30, height: auto"],
        [WORDS, "image: window.png, x: -10, y: -20, width: 84, height: 84"],
        [WORDS, "fill: white 15%"],
        ["fill: navy", f"text: 💰, {PLACE}"],
        [f"text: '~~Sink it~~ now', {PLACE}", "shape: line, stroke_width: 0.05, y: 20, height: 4"],
        [WORDS, f"shape: line, stroke_width: 0.1, {ON_TWO}"],
        [WORDS, "fill: navy, shape: circle, x: 29, y: 23, width: 30, height: 30"],
        ["image: busy.png", f"{WORDS}, halo: white"],
        ["image: slate.svg", f"{WORDS}, color: white"],
        [f"{WORDS}, color: white, halo: black, halo_width: 0.4pt"],
        [f"{WORDS}, halo: ink, halo_width: 0.25pt"],
        [f"{WORDS}, color: silver, padding: 0.3 0 0 0.3", WORDS],
        [f"{ICON}, color: gray, padding: 0.3 0 0 0.3", ICON],
        [f"{WORDS}, rotate: 45", f"{WORDS}, rotate: 45, padding: 4 0 0"],
        ["icon: anchor, opacity: 0.12", WORDS],
        ["icon: anchor, x: 30, width: 60"],
        ["fill: green", f"{ICON}, color: '#d00000'"],
        [ICON, "text: 7, style: number, color: white, x: 10, y: 20, width: 12, height: 12"],
        ["image: day.jpg, x: 40, width: 60"],
        ["image: day.jpg", "image: night.png"],
        ["clip: true, width: 9, height: 9, group: [{image: day.jpg, x: -18, y: -9, width: 90, height: 90}]"],
    ],
)
def test_what_can_be_seen_is_not_reported(tmp_path, elements):
    assert findings(tmp_path, *elements) == []


def test_a_frame_that_hides_a_cards_art_is_reported(tmp_path):
    cards, art = "- {name: A, art: day.jpg}", "image: '{{ card.art }}', margin: 9"
    assert findings(tmp_path, art, "image: window.png", cards=cards) == []
    (found,) = findings(tmp_path, art, "image: night.png", cards=cards)
    assert found.message == "The picture 'day.jpg' is hidden by the picture 'night.png' on 'A'."


def test_an_icon_with_no_room_is_reported_in_low_ink_too(tmp_path):
    (found,) = findings(tmp_path, "column: [{icon: shield}, {height: 99}]", ink="low")
    assert found.code == "too-small"


def test_only_the_card_whose_words_reach_a_cover_is_reported_unless_it_is_silenced(tmp_path):
    elements = f"text: '{{{{ card.name }}}}', size: 12, {PLACE}", f"fill: navy, {ON_TWO}"
    cards = "- name: Sink\n- {name: Sink one, pg_ignore: text-overlap}\n- name: Run\n- name: Sink two\n"
    (found,) = findings(tmp_path, *elements, cards=cards)
    assert found.item == "cards/sink_two"


def test_what_covers_a_bundled_layouts_text_is_reported_in_the_games_own(tmp_path):
    (found,) = generator.check(layout_game(tmp_path, "extends: default\nelements: [{fill: gold}]"))
    assert (found.code, found.file.endswith("own.yaml"), found.line) == ("text-overlap", True, 2)


def test_a_face_past_the_limit_on_overlaps_says_so(tmp_path):
    (found,) = findings(
        tmp_path,
        "for: n in range(600), fill: white",
        "for: n in range(20), icon: anchor, x: '{{ 3 * n }}', width: 2",
    )
    assert (found.code, found.severity) == ("limit-exceeded", "warning")
    assert f"{OVERLAPS_ON_A_FACE:,}" in found.message


def plates_painted(game):
    plates = []

    def paint(faces, dpi):
        plates.extend(faces)
        return paint_faces(faces, dpi)

    assert proof(game, paint=paint).diagnostics == []
    return len(plates)


def test_ordinary_cards_and_art_without_text_are_not_painted(tmp_path):
    cards = """
        - {name: Cannon, score: 3, cost: 2, type: Gun, icon: cannon, text: "Fire :anchor: at **will**."}
        - {name: Cove, art: a.png, icon: anchor, text: Hide., flavor: Shh., range: 2}
        - {name: Sea, art: a.png, layout: image}
    """
    assert plates_painted(write_game(tmp_path, {"cards.yaml": cards, "art/a.png": picture((900, 1200))})) == 0


def test_a_picture_under_every_cards_text_is_painted_once(tmp_path):
    layout = "elements: [{image: a.png}, {text: '{{ card.name }}', margin: 5}]"
    cards = "".join(f"- name: Card {number}\n" for number in range(30))
    game = layout_game(tmp_path, layout, cards, art__a_png=picture((900, 1200), "ivory"))
    assert plates_painted(game) == len(["on black", "on white"])


def test_random_layouts_get_the_warnings_that_their_pixels_call_for(tmp_path):
    counts, wrong = compare(range(30), tmp_path)
    assert wrong == []
    assert min(counts["gone"], counts["plain"]) >= 5


MINUS = "text: -2 gold, x: 14, y: 8, height: 6, size: 12"
BADGE = "shape: circle, fill: ink, x: 5.4, y: 5.5, width: 10, height: 10"
HEARTS = "x: 9, y: 9, height: 8, row: [{{for: 'n in range({})', icon: hearts, color: {}, width: 8}}]"
PATTERN = "margin: 4, columns: 4, row: [{for: 'n in range(24)', icon: anchor}]"


@pytest.mark.parametrize(
    ("elements", "codes"),
    [
        ([MINUS, BADGE], ["text-overlap"]),
        ([BADGE, MINUS], ["low-contrast"]),
        ([f"text: Heal 2 ❤️, color: white, fill: crimson, {PLACE}"], ["low-contrast"]),
        ([f"text: Trump ♠️, color: white, fill: '#333', {PLACE}"], ["low-contrast"]),
        ([f"text: Heal ❤️ 💎 🦜, color: white, fill: navy, {PLACE}"], []),
        ([f"text: Pay ⚪ ⚫ 🔴 ☁️ 💀, {PLACE}"], []),
        (['text: "One\\nTwo", line_height: 0.5, margin: 9'], ["text-overlap"]),
        (['text: "ONE\\nTWO", line_height: 0.8, margin: 9'], []),
        ([HEARTS.format(5, "grey"), HEARTS.format(3, "red")], []),
        ([PATTERN, "fill: white, x: 10, y: 30, width: 44, height: 22"], []),
    ],
)
def test_signs_emoji_lines_and_patterns(tmp_path, elements, codes):
    assert [found.code for found in findings(tmp_path, *elements)] == codes
