import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.faces.face import Text
from generator.pipeline.proof import proof
from generator.text.dividing import DivisibleText
from generator.text.markup import parse
from tests.support.commands import edit, pressgang
from tests.support.games import write_game
from tests.support.pdf import build_pdf, page_texts

LAYOUT = "elements: [{{text: '{{{{ card.text }}}}', {}}}]"


def story(sentences):
    return " ".join(f"Ship {number} sails at dawn with all of its crew." for number in range(sentences))


def game_of(folder, text, deck="overflow: card", more=None, files=None, name="game"):
    cards = [{"name": "Saga", "count": 2, "text": text, **(more or {})}, {"name": "Note", "text": "Short."}]
    own = {"game.yaml": f"decks: {{cards: {{{deck}}}}}", "cards.yaml": json.dumps(cards, indent=1)}
    return write_game(folder, own | (files or {}), name)


def components(game, **options):
    made = proof(game, **options)
    assert made.diagnostics == []
    return made.components


def said(face):
    return " ".join(face.texts())


def letters(text):
    """Each printed letter, with its style."""
    runs = (run for paragraph in parse(text) for run in paragraph.runs)
    return [(letter, *run[1:]) for run in runs for letter in run.text if letter not in " \u2060"]


WORDS = [
    "ship ",
    "Crew. ",
    "a",
    " ",
    "**",
    "*",
    "_",
    "~~",
    "[",
    "]{.red}",
    ":cat:",
    "\n",
    "\n\n",
    "\n- ",
    "\n  1. ",
]
WORDS += ["- ", "2. ", "\\*", "海賊。", "(or) ", "Go:"]


@given(st.lists(st.sampled_from(WORDS), max_size=40).map("".join), st.integers(2, 4))
def test_no_letter_is_lost_and_none_changes_its_style(text, count):
    whole = f"Start\n{text}\nEnd"
    for parts in DivisibleText(whole, "en").divisions(count):
        assert len(parts) == count
        assert [each for part in parts for each in letters(f"\u2060\n{part}\n\u2060")] == letters(whole)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("One two three. Four five.\nSix seven. Eight nine ten eleven twelve.", "One two three. Four five."),
        ("One two three four. Five six e.g. Seven eight nine ten", "One two three four."),
        ("One two three four. Five six\nseven eight nine ten", "One two three four."),
        ("Draw a card and rest.\nChoose one:\n- Sail far away\n- Stay", "Draw a card and rest."),
    ],
)
def test_a_paragraph_is_preferred_to_a_sentence_and_that_to_a_word(text, first):
    assert next(DivisibleText(text, "en").divisions(2))[0].strip() == first


@pytest.mark.parametrize("seed", range(4))
def test_every_word_is_printed_once_and_large_enough(tmp_path, seed):
    chance = random.Random(seed)
    words = [f"w{number}x" for number in range(chance.randrange(250, 500))]
    text = "".join(word + chance.choice([" "] * 12 + [". ", ".\n", ".\n\n"]) for word in words)
    *parts, _ = components(game_of(tmp_path, text))
    printed = [word.strip(".") for part in parts for word in said(part.front).split() if word[0] == "w"]
    texts = [mark for part in parts for mark in part.front.walk() if type(mark) is Text]
    assert printed == words
    assert min(mark.block.size for mark in texts if "continued" in mark.block.plain) >= 8


def test_further_cards_have_the_count_and_the_back_of_the_first(tmp_path):
    game = game_of(tmp_path, story(32), "overflow: card, expect: 3", {"flavor": "The end."})
    first, second, note = components(game)
    assert [(each.item, each.count) for each in (first, second)] == [("cards/saga", 2), ("cards/saga/2", 2)]
    assert first.back is second.back
    assert ["The end." in said(each.front) for each in (first, second)] == [False, True]
    assert "continued" not in said(note.front)
    fronts = page_texts(build_pdf(game))[0]
    assert (fronts.count("crew. (continued, 1/2)"), fronts.count("(continued, 2/2) Ship")) == (2, 2)


def test_the_back_takes_the_rest(tmp_path):
    saga, note = components(game_of(tmp_path, story(32), "overflow: back, continued: suite"))
    assert ("(suite, 1/2)" in said(saga.front), "Ship 31 " in said(saga.back)) == (True, True)
    assert "Ship" not in said(note.back)


@pytest.mark.parametrize(("more", "options"), [({}, {"backs": "none"}), ({"back_text": "Act I"}, {})])
def test_a_back_that_is_not_free_gives_way_to_a_second_card(tmp_path, more, options):
    _, second, _ = components(game_of(tmp_path, story(32), "overflow: back", more), **options)
    assert "Ship 31 " in said(second.front)


@pytest.mark.parametrize(
    "place", ["margin: 6", "margin: 6, size: 6.5, bottom: 0, height: 40", "margin: 6, y: 30, height: auto"]
)
def test_in_a_layout_of_the_games_own(tmp_path, place):
    files = {"layouts/own.yaml": LAYOUT.format(place)}
    *parts, _ = components(game_of(tmp_path, story(40), "overflow: card, layout: own", files=files))
    assert (len(parts) > 1, sum(said(part.front).count("Ship") for part in parts)) == (True, 40)


def test_a_long_field_of_another_name_continues(tmp_path):
    *parts, _ = components(game_of(tmp_path, "Read on.", more={"history": story(40)}))
    assert (len(parts) > 1, sum(said(part.front).count("Ship") for part in parts)) == (True, 40)


@pytest.mark.parametrize("deck", ["", "overflow: back"])
def test_text_that_still_does_not_fit_is_an_error_that_names_the_key(tmp_path, deck):
    found = generator.check(game_of(tmp_path, story(200), deck))
    assert {(each.code, each.line, "`overflow: card`" in each.hint) for each in found} == {
        ("text-overflow", 5, True)
    }


def test_a_reprint_has_only_the_part_that_changed_and_exports_have_both(tmp_path):
    old, new = (game_of(tmp_path, story(32), name=name) for name in ("old", "new"))
    edit(new / "cards.yaml", "Ship 31", "Boat 31")
    printed = pressgang("build", new, "--since", old, "-o", tmp_path / "out")
    assert ("2 x Saga (2) (cards/saga/2)" in printed, "(cards/saga)" in printed) == (True, False)
    pressgang("export", "png", new, "--dpi", "72", "-o", tmp_path / "out")
    assert {"saga-front.png", "saga_2-front.png"} <= {path.name for path in (tmp_path / "out").rglob("*.png")}


def test_the_box_shows_no_further_card(tmp_path):
    settings = {"game.yaml": "box: {}\ndecks: {cards: {overflow: card, size: mini}}"}
    *cards, box = components(game_of(tmp_path, story(40), files=settings))
    assert len(cards) > 4
    assert f"1/{len(cards) - 1}" in said(box.front) and "continued, 2/" not in said(box.front)
