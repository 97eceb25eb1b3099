"""Coins, markers, rulers and token decks, from content to paper."""

import math
import re
from collections import Counter

import pytest

import generator
from generator.geometry import INCH, MM
from generator.pipeline.proof import proof
from tests.support.games import write_game
from tests.support.paper import read_pages
from tests.support.pdf import build_pdf, page_texts, pages

COINS = """
- {id: small, coins: {1: 3, 2: 1}}
- {id: large, coins: {2: 4, 17: 2}, uniques: ["*Midas*", "17"]}
"""


def tokens_of(game, **options):
    made = proof(game, with_books=False, **options)
    assert made.diagnostics == []
    return {component.item: component for component in made.components if component.kind.name == "tokens"}


def test_there_are_coins_enough_for_any_one_set(tmp_path):
    front, _ = pages(build_pdf(write_game(tmp_path, {"coins.yaml": COINS}), "tokens.pdf"))
    words = Counter(word["text"] for word in front.crop((0, 0, front.width, 400)).extract_words())
    assert words == {"1": 3, "2": 4, "17": 3, "*Midas*": 1}


@pytest.mark.parametrize("ink", ["full", "low"])
def test_every_coin_has_the_same_back(tmp_path, ink):
    coins = tokens_of(write_game(tmp_path, {"coins.yaml": COINS}), ink=ink).values()
    assert len({coin.front for coin in coins}) == 5
    assert len({coin.back for coin in coins}) == 1


def test_a_back_layout_cannot_give_a_coin_away(tmp_path):
    layout = "elements:\n  - text: '{{ coin.value }}'"
    (found,) = generator.check(write_game(tmp_path, {"coins.yaml": COINS, "layouts/coin-back.yaml": layout}))
    assert (found.code, found.line) == ("unknown-lookup", 2)


def test_six_and_nine_are_underlined_only_where_both_occur(tmp_path):
    def marks(values):
        game = write_game(tmp_path, {"coins.yaml": f"- {{id: set, coins: {values}}}"})
        return [len(coin.front.marks) for coin in tokens_of(game).values()]

    plain, alone = marks("{1: 1, 6: 1}")
    assert alone == plain
    assert marks("{1: 1, 6: 1, 9: 1}") == [plain, plain + 1, plain + 1]


def line_lengths(pdf):
    return Counter(round(math.dist(*line) / MM, 1) for line in read_pages(pdf)[0].lines)


@pytest.mark.parametrize(("shape", "side", "sides"), [("square", 30, 3), ("hex", 15, 5)])
def test_a_coin_has_a_cut_line_of_its_shape_and_size(tmp_path, shape, side, sides):
    files = {
        "game.yaml": f"coins: {{shape: {shape}, size: 30mm}}",
        "coins.yaml": "- {id: set, coins: {1: 1}}",
    }
    assert line_lengths(build_pdf(write_game(tmp_path, files), "tokens.pdf"))[side] >= sides


def test_rulers_are_printed_at_true_length(tmp_path):
    pdf = build_pdf(write_game(tmp_path, {"game.yaml": "measures: {S: 57.5mm, Move: 6in}"}), "tokens.pdf")
    assert {57.5, round(6 * INCH / MM, 1)} <= line_lengths(pdf).keys()
    assert re.search(r"S ?57\.5 mm.*Move ?6 in", page_texts(pdf)[0])


@pytest.mark.parametrize("backs", ["long-edge", "fold"])
def test_a_ruler_longer_than_the_paper_comes_in_parts_that_add_up(tmp_path, backs):
    rulers = tokens_of(write_game(tmp_path, {"game.yaml": "measures: {Range: 60cm}"}), backs=backs).values()
    assert [ruler.front.size.width / MM for ruler in rulers] == pytest.approx([200, 200, 200])
    assert [ruler.front.texts()[-1] for ruler in rulers] == [f"600 mm, part {n} of 3" for n in (1, 2, 3)]


@pytest.mark.parametrize("length", ["0", "-5", "6", "900m"])
def test_a_measure_that_makes_no_ruler_is_named(tmp_path, length):
    (found,) = generator.check(write_game(tmp_path, {"game.yaml": f"measures:\n  S: 50\n  Move: {length}"}))
    assert (found.code, found.line) == ("bad-value", 3)


def test_a_short_ruler_may_have_a_long_name(tmp_path):
    assert (
        len(tokens_of(write_game(tmp_path, {"game.yaml": "measures: {Close combat range: 1in, S: 10mm}"})))
        == 2
    )


def test_markers_are_two_sided_and_numbered_as_on_the_map(tmp_path):
    files = {
        "game.yaml": "table:\n  pieces:\n    isle: {size: 40mm, look: land}",
        "scenarios/ring.yaml": "name: Ring\nmap:\n  pieces:\n    - {kind: isle, count: 3, numbered: true}",
    }
    markers = tokens_of(write_game(tmp_path, files), only="tokens").values()
    assert [marker.back.texts() for marker in markers] == [["1", "Isle"], ["2", "Isle"], ["3", "Isle"]]
    assert [marker.front.size for marker in markers] == [(40 * MM, 40 * MM)] * 3


def test_the_name_on_a_small_marker_can_be_read(tmp_path):
    files = {
        "game.yaml": "table:\n  pieces:\n    wolf: {size: 30mm}",
        "scenarios/hunt.yaml": "name: Hunt\nmarkers: {wolf: 1}",
    }
    front, _ = pages(build_pdf(write_game(tmp_path, files), "tokens.pdf"))
    (name,) = (word for word in front.extract_words() if word["text"] == "Wolf")
    assert name["height"] >= 7.5


TOKENS = """
- {name: Wound, icon: heart-minus, count: 3, color: firebrick}
- {name: Stunned, back_text: Ready}
- {name: Ore, icon: ore, score: 0, text: Sell at dawn.}
- {name: Guard, cost: 2, score: +1, hp: 4}
"""


@pytest.mark.parametrize(
    ("theme", "size"), [("default", "25mm"), ("pirate", "25mm"), ("default", "40 x 25 mm")]
)
@pytest.mark.parametrize("shape", ["round", "square", "hex"])
def test_a_token_deck_prints_all_its_fields(tmp_path, theme, size, shape):
    settings = f"theme: {theme}\ndecks: {{tokens: {{shape: {shape}, size: {size}}}}}"
    tokens = tokens_of(write_game(tmp_path, {"game.yaml": settings, "tokens.yaml": TOKENS})).values()
    assert [token.front.texts() + token.back.texts() for token in tokens] == [
        ["Wound"],
        ["Stunned", "Ready"],
        ["0", "Ore", "Sell at dawn."],
        ["2", "+1", "Guard", "Hp 4"],
    ]


@pytest.mark.parametrize(
    ("settings", "subject"),
    [
        ("decks:\n  tokens:\n    size: 30cm", "A token of 'tokens'"),
        ("coins:\n  shape: hex\n  size: 30cm", "Coin"),
    ],
)
def test_tokens_too_large_for_the_paper_are_one_error_at_their_size(tmp_path, settings, subject):
    game = write_game(tmp_path, {"game.yaml": settings, "tokens.yaml": TOKENS, "coins.yaml": COINS})
    (found,) = generator.check(game)
    assert (found.code, found.line, found.message[: len(subject)]) == ("too-large-for-paper", 3, subject)


def test_a_marker_can_have_numbers_round_its_edge(tmp_path):
    files = {
        "game.yaml": "title: Mist\ntable: {pieces: {fog: {size: 70mm, look: cloud, edge_numbers: 6}}}",
        "scenarios/mist.yaml": "name: Mist\nmarkers: {fog: 1}",
    }
    front, _ = pages(build_pdf(write_game(tmp_path, files), "tokens.pdf"))
    words = front.crop((0, 0, front.width, 400)).extract_words()
    assert sorted(word["text"] for word in words if word["text"].isdecimal()) == list("123456")
