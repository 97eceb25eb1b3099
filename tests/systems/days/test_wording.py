"""What is printed follows from the fields that the engine plays."""

import re

import pytest

from generator.pipeline.reading import read_game
from generator.systems.days.faces.extras import card_extras
from generator.systems.days.model.week import parse_days
from tests.support.days import CAT_DAYS, PIRATE_DAYS, copy_game, edit


def extras(folder, deck_id, card_id):
    game, _ = read_game(folder)
    deck = game.deck(deck_id)
    return card_extras(game.days, deck, next(card for card in deck.cards if card.id == card_id))


@pytest.mark.parametrize(
    ("folder", "card_id", "wording"),
    [
        (PIRATE_DAYS, "deckhand", "Play on an empty day of your own."),
        (
            PIRATE_DAYS,
            "first_mate",
            "Play on an empty day of your own, from Tuesday to Thursday, next to a pirate.",
        ),
        (PIRATE_DAYS, "powder_monkey", "Play on an empty day ON ANY BOARD."),
        (PIRATE_DAYS, "stowaway", "Play ON TOP OF a pirate ON ANY BOARD."),
        (PIRATE_DAYS, "old_salt", "Play ON your Deckhand or Powder Monkey."),
        (PIRATE_DAYS, "parrot", "Play on one of your pirates. It adds +2, and follows that pirate."),
        (CAT_DAYS, "mother_cat", "Play on an empty day of your own, next to a Kitten."),
        (CAT_DAYS, "flea", "Play on a rival’s cat. It adds −2, and follows that cat."),
        (CAT_DAYS, "vet", "Discard a rival’s cat on a day from Monday to Friday."),
    ],
)
def test_the_wording_is_made_from_the_fields(folder, card_id, wording):
    assert extras(folder, "cards", card_id)["wording"].replace("**", "") == wording


@pytest.mark.parametrize(
    ("card_id", "ours"),
    [
        ("x_marks_the_spot", ["1 is Monday, 6 is Saturday"]),
        ("ships_cat", ["Without one, it scores nothing."]),
        ("crows_nest", ["of your own", "for free"]),
        ("parrot", []),
        ("duel", []),
    ],
)
def test_only_the_parts_that_a_card_names_are_marked_as_house_rulings(card_id, ours):
    assert re.findall("<house>(.*?)</house>", extras(PIRATE_DAYS, "cards", card_id)["wording"]) == ours


def test_a_house_part_that_the_rule_lacks_is_an_error(tmp_path):
    game = copy_game(tmp_path)
    line = edit(game / "cards.yaml", "house: [alone]", "house: [roll]")
    assert [(found.code, found.line) for found in read_game(game)[1]] == [("contradictory-play", line)]


def test_a_duel_says_who_wins():
    wording = extras(PIRATE_DAYS, "cards", "duel")["wording"]
    assert all(words in wording for words in ("higher roll wins", "scores are not added", "you win ties"))


@pytest.mark.parametrize(
    ("misses", "rolls", "first_only"),
    [
        ("[3]", ["1–2", "3", "4–5", "6"], ["3"]),
        ("[2, 3, 4, 6]", ["1–2", "3–4", "5", "6"], ["3–4", "6"]),
        ("[]", ["1–2", "3–5", "6"], []),
    ],
)
def test_a_blast_lists_each_roll_once_and_says_which_miss_for_the_first_player(
    tmp_path, misses, rolls, first_only
):
    game = copy_game(tmp_path)
    edit(game / "cards.yaml", "first_misses: [3]", f"first_misses: {misses}")
    rows = extras(game, "cards", "cannon")["die"]
    assert [row["rolls"] for row in rows] == rolls
    assert [row["rolls"] for row in rows if "unless you went first" in row["text"]] == first_only


@pytest.mark.parametrize(
    ("folder", "deck", "card_id", "strip"),
    [
        (PIRATE_DAYS, "cards", "navigator", "M-W-F--"),
        (PIRATE_DAYS, "cards", "x_marks_the_spot", "MTWTFS-"),
        (CAT_DAYS, "week", "jeudi", "---T---"),
        (PIRATE_DAYS, "reference", "rules", ""),
    ],
)
def test_the_strip_shows_the_days_allowed(folder, deck, card_id, strip):
    days = extras(folder, deck, card_id)["strip"]
    assert "".join(day["letter"] if day["allowed"] else "-" for day in days) == strip


@pytest.mark.parametrize(
    "typed", ["Fri-Sun", "friday to sunday", "FRI, SAT or SUN", ["Sunday", "Friday", "Sat"], "Fri; weekend"]
)
def test_days_may_be_typed_in_many_ways(typed):
    assert parse_days(typed) == (4, 5, 6)


def test_a_range_of_days_may_run_over_the_weekend():
    assert parse_days("Saturday – Monday") == (0, 5, 6)
