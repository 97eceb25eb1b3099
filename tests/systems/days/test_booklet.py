"""What the Pirate Days booklet says, held against the engine. test_rulings.py has the awkward cases."""

from itertools import pairwise
from random import Random

import pytest

import generator
from generator.systems.days.engine.bots import RandomBot
from generator.systems.days.engine.match import play_game
from generator.systems.days.engine.moves import Move
from generator.systems.days.engine.rival import RivalBot
from generator.systems.days.engine.state import deal
from tests.support.days import (
    FRI,
    MON,
    PIRATE_DAYS,
    SAT,
    WED,
    card,
    places,
    play,
    position,
    rules_of,
    totals,
)
from tests.support.pdf import page_texts


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    written = generator.build(PIRATE_DAYS, tmp_path_factory.mktemp("booklet"), only="rules")
    return page_texts(next(path for path in written if path.name == "rules.pdf").read_bytes())


@pytest.fixture(scope="module")
def booklet(pages):
    return " ".join(" ".join(pages).split())


# The card, both boards, the dice, the board that it is played on, the totals before and after.
TURNS = [
    ("mutineer", {"wednesday": "deckhand"}, {}, [], 0, [2, 0], [5, 0]),
    ("stowaway", {}, {"monday": "navigator parrot"}, [], 1, [0, 6], [0, 0]),
    ("crows_nest", {"saturday": "captain_marrow stowaway"}, {}, [], 0, [0, 0], [6, 0]),
    ("stowaway", {}, {"saturday": "captain_marrow crows_nest"}, [], 1, [0, 6], [0, 0]),
    ("deckhand", {"thursday": "lookout crows_nest"}, {}, [], 0, [3, 0], [5, 0]),
    ("cannon", {}, {"friday": "quartermaster parrot ships_cat"}, [4], 1, [0, 9], [0, 0]),
    ("duel", {"monday": "deckhand"}, {"monday": "pirate_queen"}, [4, 4], 1, [2, 6], [2, 0]),
    ("parley", {"wednesday": "powder_monkey"}, {"wednesday": "deckhand old_salt"}, [], 1, [1, 6], [6, 1]),
]


@pytest.mark.parametrize(("played", "own", "rival", "dice", "seat", "before", "after"), TURNS)
def test_each_pictured_turn(played, own, rival, dice, seat, before, after):
    table = position(played, own, rival, dice=dice)
    assert totals(table) == before
    play(table, played, seat=seat, day=table.boards[seat].filled.bit_length() - 1)
    assert totals(table) == after


@pytest.mark.needs_pango
@pytest.mark.parametrize(
    "figures",
    [
        "You lead by 19 to 9",
        "X still scores 2. The Cat scores 0",
        "trade up from 1 to 6",
        "your rival is left with 1",
        "this ship has 27",
        "13 challenges and 3 rivals",
    ],
)
def test_the_printed_figures(booklet, figures):
    assert figures in booklet


@pytest.mark.needs_pango
def test_the_solutions_keep_to_one_of_20_pages(pages):
    (page,) = (page for page in pages if "one shortest way" in page)
    assert "The Long Game" in page and "Glossary" not in page
    assert len(pages) == 20


@pytest.mark.needs_pango
def test_names_are_typed_with_straight_apostrophes_and_printed_with_curly_ones(booklet):
    assert card("ships_cat").name == "Ship's Cat"
    assert "Ship’s Cat" in booklet and "'" not in booklet


def test_a_pirate_who_covers_another_cannot_climb_but_a_newcomer_may_take_the_nest():
    table = position("deckhand", {"saturday": "captain_marrow crows_nest stowaway"})
    assert table.boards[0].shiftable_days() == ()
    play(table, "deckhand", day=SAT)
    assert totals(table)[0] == 2
    table.apply(Move("shift", day=SAT))
    assert (table.boards[0].days[SAT].aloft.card, totals(table)[0]) == (card("stowaway"), 2)


def test_nobody_moves_up_when_the_pirate_aloft_is_lost():
    table = position("cannon", rival={"saturday": "captain_marrow crows_nest stowaway deckhand"}, dice=[4])
    play(table, "cannon", aloft=True)
    assert totals(table)[1] == 0


def test_only_playing_the_nest_or_taking_a_pirate_away_ever_uncovers_one():
    def covered(boards):
        return [len(day.stack[:-1]) for board in boards for day in board.days]

    for seed in range(40):
        table, seen = deal(rules_of(), 2, Random(seed)), []
        play_game(table, [RandomBot(Random(seed))] * 2, lambda v, m, s=seen: s.append((covered(v.boards), m)))
        for (before, move), (after, _) in pairwise(seen):
            if any(now < then for then, now in zip(before, after, strict=True)):
                assert move.card.effect in ("nest", "blast", "duel", "steal")


def test_a_rivals_card_may_take_the_spare_place_of_a_filled_day():
    table = position("powder_monkey", rival={"friday": "bosun crows_nest"})
    assert table.boards[1].filled == 1 << FRI
    play(table, "powder_monkey", seat=1, day=FRI)
    assert totals(table)[1] == 3 + 1


def test_a_stolen_pirate_ignores_its_own_rule_and_may_take_the_spare_place():
    table = position("press_gang", {"wednesday": "lookout crows_nest"}, {"wednesday": "deckhand mutineer"})
    play(table, "press_gang")
    assert totals(table) == [3 + 5, 2]


@pytest.mark.parametrize("action", ["cannon", "duel", "parley", "press_gang"])
def test_an_action_needs_a_pirate_and_can_reach_one_aloft(action):
    assert not places(position(action, rival={"wednesday": "crows_nest x_marks_the_spot"}), action)
    table = position(action, {"wednesday": "bosun crows_nest"}, {"wednesday": "bosun crows_nest"})
    table.boards[1].put(WED, table.boards[1].days[WED].shifted())
    assert (1, WED) in places(table, action)


def test_x_and_the_cat_are_never_covered():
    table = position("stowaway", rival={"friday": "bosun x_marks_the_spot ships_cat"})
    play(table, "stowaway")
    assert totals(table)[1] == 2 + 2


def test_a_destroyed_day_loses_every_card():
    friday = "ships_cat deckhand crows_nest mutineer bosun parrot x_marks_the_spot"
    table = position("cannon", rival={"friday": friday}, dice=[6])
    play(table, "cannon", aloft=False)
    assert (table.boards[1].days[FRI].cards(), len(table.discards)) == ([], 8)


@pytest.mark.parametrize(("dice", "left"), [([5, 4], [2, 0]), ([4, 5], [0, 6])])
def test_the_higher_roll_wins_a_duel_whatever_the_scores(dice, left):
    table = position("duel", {"monday": "deckhand"}, {"monday": "pirate_queen"}, dice=dice)
    play(table, "duel")
    assert totals(table) == left


@pytest.mark.parametrize(("monday", "choice"), [("pirate_queen", ("cannon", MON)), ("", ("duel", FRI))])
def test_the_rival_attacks(monday, choice):
    table = position("duel cannon", {"friday": "deckhand"}, {"monday": monday, "friday": "bosun"})
    move = RivalBot(["attack"]).choose(table.view())
    assert (move.card.id, move.day) == choice


def test_the_solo_cards_that_it_pictures_are_drawn_though_it_was_typeset_first(pages):
    # Only the card itself says this, in spaced capitals.
    assert any("CHALLENGE1OF" in "".join(page.split()) for page in pages)
