"""Dice, formulas and distances."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.diagnostics import NOWHERE, Mistake
from generator.systems.scenarios.arithmetic import dice
from generator.systems.scenarios.arithmetic.formulas import work_out
from generator.systems.scenarios.maps.measures import parse_gap, parse_table
from generator.systems.scenarios.model.scenario import DiceTable, Row

MEASURES = {"S": 57.5, "L": 83.8}


def table(roll, **more):
    return DiceTable(roll=roll, rows=(), **more)


@given(st.integers(1, 3), st.integers(2, 8), st.integers(-3, 3), st.integers(-2, 2), st.integers(0, 12))
def test_odds_match_counting_every_throw(count, sides, bonus, modifier, lowest):
    throws = Counter(sum(faces) + bonus + modifier for faces in product(range(1, sides + 1), repeat=count))
    expected = Fraction(sum(ways for total, ways in throws.items() if total >= lowest), throws.total())
    assert (
        dice.odds(table(f"{count}d{sides}{bonus:+}"), Row(result=f"{lowest}+", text=""), modifier) == expected
    )


@pytest.mark.parametrize(
    ("result", "totals"),
    [
        ("3", {3}),
        ("2–4", {2, 3, 4}),
        ("2 to 4", {2, 3, 4}),
        ("2 or 3", {2, 3}),
        ("1, 3, or 5", {1, 3, 5}),
        ("5 or more", {5, 6}),
        ("0 or less", {-1, 0}),
        ("-1-1", {-1, 0, 1}),
        ("Even", {0, 2, 4, 6}),
    ],
)
def test_results_as_people_write_them(result, totals):
    assert dice.covers(Row(result=result, text=""), set(range(-1, 7))) == totals


def test_modifiers_apply_alone_and_together():
    assert dice.possible_totals(table("D6", modifiers=["+1", "+2", "-1"])) == set(range(10))


@pytest.mark.parametrize("roll", ["", "6", "0d6", "d1", "d6*2", "999d6", "d100000"])
def test_unreadable_or_huge_rolls_are_refused(roll):
    with pytest.raises(Mistake):
        dice.possible_totals(table(roll))


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("3 + players", 8),
        ("40 × (players - 1)", 160),
        ("players // 2", 2),
        ("min(players, 4)", 4),
        ({"2-3": "1", "4+": "2"}, 2),
    ],
)
def test_formulas(formula, value):
    assert work_out(formula, NOWHERE, {"players": 5}) == value


@pytest.mark.parametrize(
    "formula",
    [
        "9 ** 9 ** 9",
        "open('notes')",
        "players.real",
        "players / 2",
        "1 // 0",
        "1 - players",
        "2.5",
        "(" * 199,
        "1+" * 500,
        "\0",
    ],
)
def test_what_is_not_whole_number_arithmetic_is_refused(formula):
    with pytest.raises(Mistake):
        work_out(formula, NOWHERE, {"players": 5})


@pytest.mark.parametrize(
    ("gap", "least", "most"),
    [
        ("2L or more", 167.6, math.inf),
        ("At least L + 10mm", 93.8, math.inf),
        ("within L", 0, 83.8),
        ("2L to 6L", 167.6, 502.8),
        ("about S+S", 97.75, 132.25),
        ("S+S", 113, 117),
        ("touching", 0, 2),
        ("1.5 in or less", 0, 38.1),
    ],
)
def test_gaps(gap, least, most):
    assert parse_gap(gap, NOWHERE.span, MEASURES)[:2] == pytest.approx((least, most))


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("3 x 3 ft", (914.4, 914.4, "3 × 3 ft")),
        ("50cm", (500, 500, "50 × 50cm")),
        ("1.5m × 90 cm", (1500, 900, "1.5m × 90 cm")),
    ],
)
def test_tables(text, size):
    assert parse_table(text, NOWHERE.span) == size


@given(st.text("0123456789SLdx×+-.,() cmftoraeub", max_size=14))
def test_any_text_is_read_or_refused(text):
    readers = [
        lambda: parse_gap(text, NOWHERE.span, MEASURES),
        lambda: parse_table(text, NOWHERE.span),
        lambda: work_out(text, NOWHERE, {"players": 2}),
        lambda: dice.possible_totals(table(text)),
        lambda: dice.results_of(Row(result=text, text="")),
    ]
    for read in readers:
        try:
            assert read() is not None
        except Mistake as fault:
            assert fault.at().message
