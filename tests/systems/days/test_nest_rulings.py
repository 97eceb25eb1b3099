"""The Pirate Days booklet's rulings on who is aloft, and when that may change, held against the engine."""

import pytest

from generator.systems.days.engine.moves import PASS, Move, legal_moves
from tests.support.days import FRI, play, position, totals
from tests.systems.days.test_rulings import NELL, friday

BOSUN_ALOFT = {"friday": "bosun crows_nest deckhand"}


def test_with_no_deck_a_move_at_the_nest_is_never_forced_and_may_come_before_a_pass():
    table = position("mutineer", {"friday": "bosun crows_nest"})
    assert PASS not in legal_moves(table.view())
    table.apply(Move("shift", day=FRI))
    assert legal_moves(table.view()) == [PASS]


def test_the_rivals_pirate_stays_aloft_when_a_higher_one_covers_the_one_below():
    table = position("mutineer", BOSUN_ALOFT)
    table.apply(NELL.choose(table.view()))
    assert friday(table) == (["deckhand", "mutineer"], "bosun")
    assert not NELL.days_to_shift(table.boards[0])


def test_the_rival_lifts_the_higher_of_the_top_two_when_a_pirate_takes_the_spare_place_over_a_stack():
    table = position("ships_cook", {"friday": "deckhand crows_nest mutineer"})
    table.apply(NELL.choose(table.view()))
    assert friday(table) == (["deckhand", "ships_cook"], "mutineer")


@pytest.mark.parametrize(
    ("below", "after"),
    [
        ("stowaway", (["bosun", "stowaway"], "seasick_sailor")),
        ("mutineer", (["bosun", "seasick_sailor"], "mutineer")),
    ],
)
def test_your_pirate_in_the_rivals_spare_place_goes_aloft_or_covers_the_rest_of_the_stack(below, after):
    table = position("seasick_sailor", rival={"friday": f"bosun crows_nest {below}"})
    play(table, "seasick_sailor", seat=1, day=FRI)
    assert friday(table, 1) == after


def test_with_both_places_taken_the_only_move_is_a_swap():
    table = position(own={"friday": "bosun stowaway crows_nest"})
    for after in [(["bosun"], "stowaway"), (["stowaway"], "bosun")]:
        table.apply(Move("shift", day=FRI))
        assert friday(table) == after


@pytest.mark.parametrize("action", ["cannon", "duel", "parley", "press_gang"])
def test_an_action_can_pick_a_pirate_that_scores_0(action):
    own, rival = {"wednesday": "deckhand crows_nest"}, {"wednesday": "bosun stowaway"}
    table = position(action, own, rival, dice=[4, 4])
    play(table, action, seat=1)
    assert totals(table)[1] == (2 if action == "parley" else 3)


def test_each_x_on_a_day_counts_once():
    table = position("x_marks_the_spot", {"friday": "bosun crows_nest deckhand x_marks_the_spot"}, dice=[5])
    play(table, "x_marks_the_spot")
    play(table, "x_marks_the_spot", seat=0)
    assert totals(table)[0] == 3 + 2 + 2 + 2


@pytest.mark.parametrize(
    ("aloft", "after"), [(False, (["navigator"], "bosun")), (True, (["deckhand"], "navigator"))]
)
def test_after_a_parley_each_pirate_has_the_others_place(aloft, after):
    table = position("parley", {"friday": "navigator"}, BOSUN_ALOFT)
    play(table, "parley", aloft=aloft)
    assert friday(table, 1) == after


def test_nobody_comes_down_when_the_pirate_below_is_lost():
    table = position("cannon", rival=BOSUN_ALOFT, dice=[4])
    play(table, "cannon", aloft=False)
    assert friday(table, 1) == ([], "bosun")


def test_the_rival_picks_your_pirate_first_and_then_its_own():
    table = position("parley", BOSUN_ALOFT, {"friday": "navigator crows_nest quartermaster"})
    move = NELL.choose(table.view())
    assert (move.aloft, move.own_aloft) == (True, False)
