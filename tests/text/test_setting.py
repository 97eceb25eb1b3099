import pytest

import generator
from generator.geometry import MM
from tests.support.games import write_game
from tests.support.layouts import faults, layout_game
from tests.support.pdf import fronts_pdf, pages, pixels, words
from tests.support.text import TEXT, card, set_text

LONG = "Raumstations\u00adverteidigungs\u00adanlage"


def lines(pdf):
    return pages(pdf)[0].extract_text(x_tolerance=1).splitlines()


def hyphenated(folder, language):
    layout = TEXT.format("size: 14, min_size: 14, hyphenate: true")
    settings = f"language: {language}\ndecks: {{cards: {{layout: own}}}}"
    cards = card("Die Verteidigungsanlagen halten")
    return write_game(folder, {"game.yaml": settings, "cards.yaml": cards, "layouts/own.yaml": layout})


def test_a_soft_hyphen_shows_only_where_the_line_breaks(tmp_path):
    assert lines(set_text(tmp_path / "a", LONG, "size: 14")) == ["Raumstations-", "verteidigungsanlage"]
    assert set_text(tmp_path / "b", LONG, "size: 7") == set_text(
        tmp_path / "c", LONG.replace("\u00ad", ""), "size: 7"
    )


def test_words_are_hyphenated_by_the_games_language(tmp_path):
    assert lines(fronts_pdf(hyphenated(tmp_path, "de"))) == ["Die Verteidigungs-", "anlagen halten"]


def test_a_language_without_hyphenation_is_refused_where_it_is_asked_for(tmp_path):
    (found,) = generator.check(hyphenated(tmp_path, "yo"))
    assert found.code == "bad-value" and "'yo'" in found.message and found.line


def test_one_long_word_shrinks_alone(tmp_path):
    long = LONG.replace("\u00ad", "")
    found = words(set_text(tmp_path, f"Build the {long} right now", "size: 11"))
    assert found["Build"]["size"] == found["now"]["size"] == pytest.approx(11)
    assert 6 < found[long]["size"] < 10 and found[long]["x1"] == pytest.approx(50 * MM, abs=0.2)


def test_a_title_shrinks_as_a_whole(tmp_path):
    found = words(set_text(tmp_path, "A Big Transformation Now", "size: 20, line_height: 0.9"))
    assert len({round(word["size"], 2) for word in found.values()}) == 1


def test_a_word_too_long_even_at_the_least_size_is_an_error(tmp_path):
    game = layout_game(tmp_path, TEXT.format("size: 11"), card(f"Build the {'m' * 40} right now"))
    assert faults(game) == [("text-overflow", "cards.yaml", 2)]


@pytest.mark.parametrize("length", [60, 250])
def test_a_very_long_word_can_be_broken_anywhere(tmp_path, length):
    found = lines(set_text(tmp_path, "é" * length, "break_words: true, min_size: 4"))
    assert len(found) > 1 and "".join(found) == "é" * length


def test_a_letter_under_a_heap_of_accents_is_refused(tmp_path):
    game = layout_game(tmp_path, TEXT.format(""), card("q" + "\u0301" * 500))
    assert faults(game) == [("limit-exceeded", "cards.yaml", 2)]


def test_justified_lines_fill_the_box_but_for_the_last(tmp_path):
    pdf = set_text(
        tmp_path, "Draw a card, then **discard** two of them and gain one gold piece now", "align: justify"
    )
    found = pages(pdf)[0].extract_text_lines()
    assert len(found) > 1 and all(line["x0"] == pytest.approx(10 * MM, abs=0.1) for line in found)
    assert [line["x1"] > 50 * MM - 0.3 for line in found] == [True] * (len(found) - 1) + [False]
    assert max(line["x1"] for line in found) < 50 * MM + 0.3


@pytest.mark.parametrize(
    ("text", "keys", "height"),
    [("a ~~nn nn~~ b", "", 0.27), ("nn nn", "strike: true", 0.27), ("nn nn", "underline: true", -0.14)],
)
def test_a_rule_runs_unbroken_through_or_under_its_words(tmp_path, text, keys, height):
    pdf = set_text(tmp_path, text, f"size: 20, {keys}")
    letters = [char for char in pages(pdf)[0].chars if char["text"] == "n"]
    y = round((pages(pdf)[0].height - letters[0]["matrix"][5] - height * 20) / MM * 10)
    left, right = round(letters[0]["x0"] / MM * 10), round(letters[-1]["x1"] / MM * 10)
    image = pixels(pdf).convert("L")
    assert image.crop((left + 1, y, right - 1, y + 1)).getextrema()[1] < 100
    assert image.getpixel((right + 6, y)) > 200


@pytest.mark.parametrize("text", ["~~ Act One ~~", "~~~", "a ~~b", "~1 and ~2"])
def test_tildes_that_strike_nothing_are_printed(tmp_path, text):
    assert lines(set_text(tmp_path, text)) == [text]


@pytest.mark.parametrize("indent", ["  ", "    ", "\t"])
def test_lists_nest(tmp_path, indent):
    found = words(set_text(tmp_path, f"1. Buy\n{indent}- pay\n{indent * 2}- now\n{indent}- refill\n2. Move"))
    assert (
        found["Buy"]["x0"]
        == found["Move"]["x0"]
        < found["pay"]["x0"]
        == found["refill"]["x0"]
        < found["now"]["x0"]
    )


@pytest.mark.parametrize(
    ("text", "is_doubted"),
    [
        ("- 2 gold\n+ 1 gem", True),
        ("Each turn:\n- 1 life", True),
        ("- 2 gold\n- Draw\n+ 1 gem", True),
        ("- 2 gold\n- Draw a card", False),
        ("* 2 gold\n* 1 gem", False),
        ("-2 gold\n+1 gem", False),
        ("- 2 gold", False),
    ],
)
def test_a_dash_that_may_be_a_minus_is_asked_about(tmp_path, text, is_doubted):
    found = generator.check(write_game(tmp_path, {"cards.yaml": card(text)}))
    assert [(each.code, each.severity, each.line) for each in found] == [
        ("minus-or-bullet", "warning", 2)
    ] * is_doubted
