from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.geometry import MM
from generator.text import breaks, direction
from tests.support.games import write_game
from tests.support.pdf import fronts_pdf, page_texts, pages, pixels, words
from tests.support.text import TEXT, card, ink_box, set_text


def from_left(pdf):
    """The characters of each line, as they stand on the card."""
    lines = {}
    for char in sorted(pages(pdf)[0].chars, key=lambda char: char["x0"]):
        lines.setdefault(round(char["matrix"][5]), []).append(char["text"])
    return ["".join(line).strip() for _, line in sorted(lines.items(), reverse=True)]


def in_language(folder, language, text, keys=""):
    settings = f"language: {language}\ndecks: {{cards: {{layout: own}}}}"
    files = {"game.yaml": settings, "cards.yaml": card(text), "layouts/own.yaml": TEXT.format(keys)}
    return fronts_pdf(write_game(folder, files))


@pytest.mark.parametrize(
    "text", ["किताबें क्षत्रिय हिन्दी", "ผู้เล่นที่มีน้ำ", "Ẹ́KỌ́ Ọ̀yọ́", "தமிழ் கொடு", "ខ្មែរ", "Take 3⁄4 of it"]
)
def test_shaped_text_can_be_copied_from_the_pdf(tmp_path, text):
    assert from_left(set_text(tmp_path, text)) == [text]


@pytest.mark.parametrize("word", ["שלום", "السلام", "بطاقات"])
def test_a_right_to_left_word_can_be_found_in_the_pdf(tmp_path, word):
    assert page_texts(set_text(tmp_path, word)) == [word]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("קח 25 זהב", "בהז 25 חק"),
        ("קח **Old Map** מיד!", "!דימ Old Map חק"),
        ("Say שלום עולם now", "Say םלוע םולש now"),
        ("קח 3-5, 10%", "10% ,3-5 חק"),
    ],
)
def test_words_of_both_directions_stand_in_their_order(tmp_path, text, shown):
    assert from_left(set_text(tmp_path, text)) == [shown]


def test_right_to_left_text_wraps_from_its_start_and_aligns_right(tmp_path):
    pdf = set_text(tmp_path, "ראשון " + "מילה " * 7 + "סוף\n12", "size: 11")
    found = words(pdf)
    assert found["ןושאר"]["x1"] == pytest.approx(50 * MM, abs=0.1) == found["12"]["x1"]
    assert found["ףוס"]["top"] > found["ןושאר"]["top"]


def test_a_right_to_left_list_hangs_on_the_right(tmp_path):
    found = words(set_text(tmp_path, "- אחד\n  - שניים"))
    assert found["•"]["x1"] == pytest.approx(50 * MM, abs=0.1)
    assert found["•"]["x0"] > found["דחא"]["x1"] > found["םיינש"]["x1"]


def test_an_icon_takes_its_place_in_a_right_to_left_line(tmp_path):
    found = words(set_text(tmp_path, "קח :plain-square: זהב", "size: 12"))
    assert found["חק"]["x0"] - found["בהז"]["x1"] == pytest.approx(12 * (1.2 + 2 * 0.27), abs=1)


def test_the_language_or_the_layout_settles_a_paragraph_that_starts_in_latin(tmp_path):
    assert from_left(set_text(tmp_path / "a", "HP של")) == ["HP לש"]
    assert from_left(set_text(tmp_path / "b", "HP של", "direction: rtl")) == ["לש HP"]
    assert from_left(in_language(tmp_path / "c", "he", "HP של")) == ["לש HP"]
    assert from_left(in_language(tmp_path / "d", "he", "+2")) == ["+2"]


def test_a_line_without_right_to_left_letters_keeps_its_order(tmp_path):
    assert from_left(set_text(tmp_path, "סחר\n2 → 1\n+3")) == ["רחס", "2 → 1", "+3"]


def test_brackets_face_their_words(tmp_path):
    backward = set_text(tmp_path / "a", "(", "direction: rtl, size: 30")
    assert pixels(backward) == pixels(set_text(tmp_path / "b", ")", "align: right, size: 30"))


@pytest.mark.parametrize(("text", "keys"), [("سسس", ""), ("س**س**س", ""), ("سسس", "tracking: 0.3")])
def test_arabic_letters_join(tmp_path, text, keys):
    pdf = set_text(tmp_path, text, f"size: 20, {keys}")
    left, top, right, bottom = ink_box(pdf)
    image = pixels(pdf).convert("L")
    assert all(image.crop((x, top, x + 1, bottom)).getextrema()[0] < 160 for x in range(left, right))


def test_a_devanagari_conjunct_is_formed_even_after_a_latin_letter(tmp_path):
    def width(text):
        (conjunct,) = (
            char for char in pages(set_text(tmp_path / text[0], text))[0].chars if char["text"] == "क्ष"
        )
        return conjunct["width"]

    assert width("Aक्ष") == pytest.approx(width("क्ष")) and width("क्ष") < 8


def test_accents_stand_clear_of_capitals(tmp_path):
    plain, marked = (ink_box(set_text(tmp_path / str(len(t)), t, "size: 40")) for t in ("Ẹ", "Ẹ́"))
    assert plain[1] - marked[1] > 15 and marked[2] <= plain[2] + 3


@pytest.mark.parametrize("font", ["Alegreya Sans", "Pirata One", "DejaVu Sans"])
def test_a_fraction_has_small_digits_in_any_font(tmp_path, font):
    numerator, _, denominator, _, whole = pages(set_text(tmp_path, "3⁄3 3", f"font: {font}"))[0].chars
    assert numerator["text"] == "3" and max(numerator["width"], denominator["width"]) < 0.9 * whole["width"]


def test_thai_breaks_between_its_words(tmp_path):
    lines = from_left(set_text(tmp_path, "ผู้เล่นต้องทิ้งการ์ด" * 3))
    assert len(lines) > 1 and all(line.endswith(("ผู้", "เล่น", "ต้อง", "ทิ้ง", "การ์ด")) for line in lines)


@pytest.mark.parametrize(
    ("language", "typed", "shown"), [("tr", "iki", "İKİ"), ("el", "ξίφος", "ΞΙΦΟΣ"), ("ka", "ქარი", "ქარი")]
)
def test_capitals_follow_the_language(tmp_path, language, typed, shown):
    assert page_texts(in_language(tmp_path, language, typed, "uppercase: true")) == [shown]


@pytest.mark.parametrize(
    ("text", "font"), [("海", "Noto Sans SC"), ("かな", "Noto Sans JP"), ("해적", "Noto Sans KR")]
)
def test_the_hint_names_a_font_for_east_asian_text(tmp_path, text, font):
    (found,) = generator.check(write_game(tmp_path, {"cards.yaml": card(text)}))
    assert found.code == "missing-glyph" and font in found.hint and "fonts/" in found.hint


@pytest.mark.parametrize(
    "parts",
    [
        ["+1/+1 ", "or ", "2–4"],
        ["well-", "known ", "x-ray"],
        ["Vite ! ", "« oui »"],
        ["ショー", "ト。", "あっ"],
    ],
)
def test_where_lines_may_break(parts):
    text = "".join(parts)
    assert [text[:end] for end in breaks.line_breaks(text, "en")] == [
        "".join(parts[: n + 1]) for n in range(len(parts))
    ]


@settings(max_examples=500)
@given(st.text("aaZZ1 .,:!?'+-·", min_size=1, max_size=8))
def test_plain_text_breaks_at_its_spaces_by_unicodes_rules_too(text):
    if breaks.is_plain(text):
        assert breaks.line_breaks(text, "en") == list(accumulate(map(len, breaks.plain_parts(text))))


@pytest.mark.parametrize(
    ("text", "base", "levels"),
    [
        ("א 1.5 b", 1, "1122212"),
        ("ا 1+2", 1, "11212"),
        ("a (א) b", 0, "0001000"),
        ("א a(b)", 1, "112222"),
        ("a\u2067b!\u2069c", 0, "002100"),
        ("\u202eab\u202cc", 0, "11100"),
    ],
)
def test_levels(text, base, levels):
    assert "".join(map(str, direction.levels(text, base))) == levels


@settings(max_examples=30)
@given(
    st.lists(
        st.sampled_from(["שלום", "سلام", "Deck", "12", "(א)", "**ب**", "कि", "น้ำ", "💎", "!"]),
        min_size=1,
        max_size=14,
    )
)
def test_any_mixture_is_printed_whole_inside_its_box(tmp_path_factory, typed):
    text = " ".join(typed)
    pdf = set_text(tmp_path_factory.mktemp("mixed"), text)
    assert sorted("".join(from_left(pdf)).replace(" ", "")) == sorted(text.replace(" ", "").replace("*", ""))
    left, _, right, _ = ink_box(pdf) or (100, 0, 500, 0)
    assert left >= 95 and right <= 505
