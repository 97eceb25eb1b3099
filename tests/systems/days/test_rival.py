"""The rival does what each line of its card says."""

from itertools import pairwise
from random import Random

import pytest

from generator.systems.days.engine.batches import wins_against
from generator.systems.days.engine.match import play_game
from generator.systems.days.engine.moves import DRAW, PASS, legal_moves
from generator.systems.days.engine.results import Share
from generator.systems.days.engine.rival import RivalBot, deal_solo
from tests.support.days import (
    CAT_DAYS,
    FRI,
    MON,
    PIRATE_DAYS,
    SIX_DAYS,
    SUN,
    TUE,
    WED,
    days_of,
    play,
    position,
    rules_of,
)


def choice(priorities, table):
    move = RivalBot(priorities.split()).choose(table.view())
    return (move.card.id, move.seat, move.day) if move.card else move


def test_it_does_the_first_thing_on_its_list_that_it_can():
    table = position("parrot deckhand", {"friday": "bosun"}, pile="bosun")
    assert choice("nest bonus character draw", table) == ("parrot", 0, FRI)
    assert choice("nest character bonus draw", table) == ("deckhand", 0, MON)
    assert choice("nest draw", table) == DRAW
    assert choice("nest draw", position("deckhand")) == PASS


def test_it_plays_its_highest_character_and_of_equals_the_leftmost_on_the_earliest_day():
    assert choice("character", position("deckhand master_gunner navigator")) == ("master_gunner", 0, TUE)


def test_it_covers_only_a_lower_character_of_its_own():
    table = position("mutineer", {"monday": "pirate_queen", "tuesday": "bosun parrot", "friday": "bosun"})
    assert choice("character", table) == ("mutineer", 0, FRI)


def test_it_finishes_only_to_win():
    level = SIX_DAYS | {"friday": "navigator"}
    assert choice("finish careful-character", position("deckhand", SIX_DAYS, level)) == PASS
    assert choice("finish", position("deckhand ships_cook", SIX_DAYS, level)) == ("ships_cook", 0, SUN)
    assert choice("character", position("deckhand", SIX_DAYS, level)) == ("deckhand", 0, SUN)


def test_it_aims_at_your_highest_character_within_reach():
    yours = {"monday": "deckhand", "wednesday": "bosun parrot", "friday": "navigator"}
    assert choice("attack", position("cannon", {"monday": "pirate_queen"}, yours)) == ("cannon", 1, WED)


@pytest.mark.parametrize("action", ["duel", "parley"])
def test_it_swaps_or_duels_only_with_a_lower_character(action):
    yours = {"monday": "navigator", "friday": "bosun"}
    table = position(action, {"monday": "navigator", "friday": "deckhand"}, yours)
    assert choice("attack", table) == (action, 1, FRI)


def test_it_puts_its_nest_over_a_character():
    assert choice("nest", position("crows_nest", {"monday": "bosun"})) == PASS
    assert choice("nest", position("crows_nest", {"friday": "bosun"})) == ("crows_nest", 0, FRI)


def test_it_dumps_its_lowest_character_but_never_on_your_last_day():
    assert choice("dump", position("seasick_sailor powder_monkey")) == ("powder_monkey", 1, MON)
    assert choice("dump", position("powder_monkey", rival=SIX_DAYS)) == PASS


def test_it_places_a_rolled_bonus_on_its_own_board_if_it_can():
    table = position(own=SIX_DAYS, rival=SIX_DAYS, rival_hand="x_marks_the_spot", dice=[2])
    table.end_turn()
    play(table, "x_marks_the_spot")
    assert choice("draw", table) == ("x_marks_the_spot", 1, TUE)


@pytest.mark.parametrize("folder", [PIRATE_DAYS, CAT_DAYS])
def test_it_never_breaks_a_rule(folder):
    def inspect(view, move):
        assert move == PASS or move in legal_moves(view)

    for rival in days_of(folder).solo.rivals:
        for seed in range(15):
            table = deal_solo(rules_of(folder), rival, Random(seed))
            assert len(table.hands[1]) - len(table.hands[0]) == rival.extra_cards
            play_game(table, [RivalBot(rival.priorities)] * 2, inspect)


def test_the_three_levels_are_measurably_different_and_in_order():
    rivals = days_of().solo.rivals
    fresh = [Share.of(wins_against(rules_of(), rival, "competent", range(250)), 250) for rival in rivals]
    assert len(fresh) == 3
    assert all(easier.low > harder.high for easier, harder in pairwise(fresh))
    for rival, share in zip(rivals, fresh, strict=True):
        stored = days_of().solutions.rivals[rival.id]
        assert stored.competent_wins / stored.games == pytest.approx(share.value, abs=0.08)
