"""Our rulings, our own cards, and the effects that only other games use."""

from random import Random

import pytest

from generator.systems.days.engine.bots import RandomBot
from generator.systems.days.engine.match import play_game
from generator.systems.days.engine.moves import DRAW, PASS, Move, legal_moves
from generator.systems.days.engine.state import deal
from tests.support.days import (
    CAT_DAYS,
    FRI,
    MON,
    SAT,
    SIX_DAYS,
    SUN,
    THU,
    TUE,
    WED,
    card,
    places,
    play,
    position,
    rules_of,
    totals,
)


def test_the_die_of_x_runs_from_monday_to_saturday():
    days = []
    for roll in range(1, 7):
        table = position("x_marks_the_spot", SIX_DAYS, dice=[roll])
        play(table, "x_marks_the_spot")
        days.append(table.rolled.day)
    assert days == [MON, TUE, WED, THU, FRI, SAT]


def test_x_may_be_held():
    assert DRAW in legal_moves(position("x_marks_the_spot", SIX_DAYS, pile="bosun").view())


def test_x_scores_without_a_pirate_and_the_cat_does_not():
    assert totals(position(own={"friday": "x_marks_the_spot"}, rival={"friday": "ships_cat"})) == [2, 0]


def test_a_nest_goes_on_your_own_board_and_one_to_a_day():
    assert places(position("crows_nest", {"friday": "crows_nest"}), "crows_nest") == {
        (0, day) for day in (TUE, WED, THU, SAT)
    }


def test_spare_nests_are_out_of_the_game():
    table = deal(rules_of(), 3, Random(0))
    assert (table.pile + [held for hand in table.hands for held in hand]).count(card("crows_nest")) == 3


def test_a_pirate_alone_in_the_nest_fills_the_day():
    table = position("deckhand", SIX_DAYS | {"friday": "bosun crows_nest"})
    table.apply(Move("shift", day=FRI))
    play(table, "deckhand", day=SUN)
    assert table.full_week


def test_a_pirate_aloft_cannot_be_covered_but_can_be_shot():
    table = position("mutineer cannon", {"friday": "bosun crows_nest"}, dice=[3])
    table.apply(Move("shift", day=FRI))
    assert (places(table, "mutineer"), places(table, "cannon")) == (set(), {(0, FRI)})


def test_a_bonus_is_covered_with_its_pirate_and_both_score_again_when_uncovered():
    table = position("cannon", rival={"friday": "bosun parrot stowaway"}, dice=[4])
    assert totals(table) == [0, 0]
    play(table, "cannon")
    assert totals(table) == [0, card("bosun").score + card("parrot").score]


@pytest.mark.parametrize(("seat", "left"), [(0, [2, 2, 2, 1, 1, 0]), (1, [2, 2, 1, 1, 1, 0])])
def test_the_cannon_misses_removes_or_clears_and_a_3_misses_for_whoever_went_first(seat, left):
    for roll, cards in enumerate(left, 1):
        table = position("cannon", rival={"friday": "deckhand mutineer"}, dice=[roll], rival_hand="cannon")
        table.seat = seat
        play(table, "cannon")
        assert len(table.boards[1].days[FRI].cards()) == cards


def test_a_duel_needs_two_pirates_on_one_day_and_the_challenger_wins_ties():
    table = position("duel", {"monday": "deckhand", "friday": "bosun"}, {"monday": "bosun"}, dice=[3, 3])
    assert places(table, "duel") == {(1, MON)}
    play(table, "duel")
    assert not table.boards[1].filled


def test_a_stolen_pirate_needs_room_brings_its_parrot_and_can_fill_the_week():
    rival = {"wednesday": "bosun parrot"}
    assert not places(position("press_gang", SIX_DAYS, rival), "press_gang")
    table = position("press_gang", SIX_DAYS | {"wednesday": "", "sunday": "deckhand"}, rival)
    play(table, "press_gang")
    assert (table.boards[0].days[WED].value, totals(table)[1], table.full_week) == (5, 0, True)


def test_neighbours_do_not_wrap_round_the_week():
    table = position("bosun castaway", {"monday": "deckhand"})
    assert places(table, "bosun") == {(0, TUE)}
    assert places(table, "castaway") == {(0, day) for day in (WED, THU, FRI, SAT, SUN)}


def test_with_no_deck_you_play_if_you_can_and_otherwise_pass():
    assert PASS not in legal_moves(position("deckhand").view())
    assert legal_moves(position("mutineer").view()) == [PASS]


def test_the_boards_are_scored_when_all_have_passed_in_a_row():
    table = play_game(position(rival_hand="deckhand deckhand"), [RandomBot(Random(0))] * 2)
    assert (table.turns, table.full_week, table.leaders()) == (6, False, [1])


def test_a_card_may_need_a_named_neighbour():
    table = position("mother_cat", {"monday": "tabby", "thursday": "kitten"}, folder=CAT_DAYS)
    assert places(table, "mother_cat") == {(0, WED), (0, FRI)}


def test_cards_may_be_for_rivals_only_and_score_below_zero():
    table = position("stray flea", {"monday": "tabby"}, folder=CAT_DAYS)
    assert {seat for seat, _ in places(table, "stray")} == {1}
    play(table, "stray", day=MON)
    play(table, "flea")
    assert totals(table) == [2, -3]


def test_remove_and_clear_need_no_die():
    rival = {"monday": "tabby lap_cat sardine", "sunday": "tabby"}
    table = position("vet bath_day", rival=rival, folder=CAT_DAYS)
    play(table, "vet")
    assert totals(table) == [0, 7]
    play(table, "bath_day", day=MON)
    assert totals(table) == [0, 2]
