"""The Pirate Days booklet's rulings on awkward cases, held against the engine."""

from random import Random

import pytest

from generator.systems.days.engine.board import Board
from generator.systems.days.engine.bots import RandomBot
from generator.systems.days.engine.match import play_game, play_match
from generator.systems.days.engine.moves import PASS, Move, legal_moves
from generator.systems.days.engine.rival import RivalBot
from generator.systems.days.engine.state import GameState
from tests.support.days import FRI, MON, SAT, SIX_DAYS, SUN, THU, WED, card, places, play, position, totals

ALL_BUT_WEDNESDAY = SIX_DAYS | {"wednesday": "", "sunday": "deckhand"}
NELL = RivalBot(["finish", "careful-character", "bonus", "attack", "nest", "draw"])


def friday(table, seat=0):
    """The ids of Friday's stack, bottom first, and of whoever is aloft."""
    day = table.boards[seat].days[FRI]
    return [each.card.id for each in day.stack], day.aloft and day.aloft.card.id


def with_third_player(table, week):
    table.boards.append(position(own=week).boards[0])
    table.hands.append([])
    return table


class Climber(RandomBot):
    """Makes every free move that it is offered, and counts the offers."""

    offers = 0

    def days_to_shift(self, board):
        self.offers += 1
        return board.shiftable_days()


def test_the_cat_lets_a_pirate_climb_and_then_scores_nothing():
    table = position(own={"friday": "bosun ships_cat crows_nest"})
    assert (totals(table)[0], table.boards[0].shiftable_days()) == (5, (FRI,))
    table.apply(Move("shift", day=FRI))
    assert totals(table)[0] == 3


def test_x_may_join_a_pirate_aloft_and_counts_once_for_the_day():
    table = position("x_marks_the_spot deckhand", {"friday": "bosun crows_nest"}, dice=[5])
    table.apply(Move("shift", day=FRI))
    play(table, "x_marks_the_spot")
    play(table, "x_marks_the_spot", seat=0)
    assert totals(table)[0] == 3 + 2
    play(table, "deckhand", day=FRI)
    table.apply(Move("shift", day=FRI))
    assert totals(table)[0] == 3 + 2 + 2


@pytest.mark.parametrize(("hand", "offers"), [("", 2), ("ships_cook", 1)])
def test_the_free_move_comes_before_and_after_even_a_pass_but_not_after_a_full_week(hand, offers):
    bots = [Climber(Random(0)), Climber(Random(0))]
    play_game(position(hand, SIX_DAYS | {"tuesday": "bosun crows_nest"}), bots)
    assert [bot.offers for bot in bots] == [offers, 0]


def test_the_owner_may_put_either_aloft_when_a_rival_adds_the_second():
    table = position("powder_monkey", rival={"friday": "bosun crows_nest"})
    play(table, "powder_monkey", seat=1, day=FRI)
    assert friday(table, 1) == (["powder_monkey"], "bosun")
    table.end_turn()
    table.apply(Move("shift", day=FRI))
    assert friday(table, 1) == (["bosun"], "powder_monkey")


def test_the_first_pirate_at_an_empty_nest_goes_below():
    table = position("deckhand", {"friday": "crows_nest"})
    play(table, "deckhand", day=FRI)
    assert friday(table) == (["deckhand"], None)


def test_a_nest_on_a_stack_takes_either_of_the_top_two_and_the_other_covers():
    table = position("crows_nest", {"friday": "deckhand old_salt stowaway"})
    play(table, "crows_nest", day=FRI)
    assert friday(table) == (["deckhand", "stowaway"], "old_salt")
    table.apply(Move("shift", day=FRI))
    assert (friday(table), totals(table)[0]) == ((["deckhand", "old_salt"], "stowaway"), 6)


def test_a_pirate_aloft_is_next_to_both_sides_and_not_to_its_own_day():
    table = position("bosun castaway", {"friday": "deckhand crows_nest"})
    table.apply(Move("shift", day=FRI))
    assert places(table, "bosun") == {(0, THU), (0, SAT)}
    assert (0, FRI) in places(table, "castaway")


def test_a_pirate_stays_when_its_neighbours_change():
    table = position("castaway deckhand")
    play(table, "castaway", day=SUN)
    play(table, "deckhand", day=SAT)
    assert totals(table)[0] == 4 + 2


def test_bonuses_go_on_the_top_pirate_and_may_share_it():
    table = position("parrot pieces_of_eight", {"friday": "deckhand mutineer"})
    play(table, "parrot")
    play(table, "pieces_of_eight")
    assert [each.value for each in table.boards[0].days[FRI].stack] == [2, 5 + 2 + 2]


def test_a_pirate_belongs_to_the_board_that_it_is_on():
    table = position("powder_monkey old_salt", rival_hand="old_salt")
    play(table, "powder_monkey", seat=1, day=MON)
    assert not places(table, "old_salt")
    table.end_turn()
    assert places(table, "old_salt") == {(1, MON)}


def test_a_stowaway_can_be_covered_in_turn():
    table = position("mutineer", {"monday": "navigator parrot stowaway"})
    play(table, "mutineer")
    assert totals(table)[0] == 5


@pytest.mark.parametrize("held", ["cannon", "stowaway", "x_marks_the_spot", "ships_cook"])
def test_with_no_deck_you_must_play_even_to_your_cost(held):
    assert PASS not in legal_moves(position(held, SIX_DAYS).view())


def test_a_6_clears_the_day_on_one_board_only():
    table = position("cannon", {"friday": "bosun"}, {"friday": "bosun"}, dice=[6])
    play(table, "cannon", seat=1)
    assert totals(table) == [3, 0]


def test_with_three_players_any_rival_may_be_picked():
    table = position("duel", {"friday": "bosun"}, {"friday": "bosun"})
    assert places(with_third_player(table, {"friday": "bosun"}), "duel") == {(1, FRI), (2, FRI)}


def test_the_third_players_cannon_hits_on_a_3():
    table = with_third_player(position(own={"friday": "bosun"}, dice=[3]), {})
    table.seat, table.hands[2] = 2, [card("cannon")]
    play(table, "cannon")
    assert totals(table) == [0, 0, 0]


@pytest.mark.parametrize(("second", "winners"), [((1, 1, 2), {2}), ((1, 2, 2), {1, 2})])
def test_everyone_plays_again_after_a_tie_and_only_the_second_games_leaders_roll(second, winners):
    def ended(scores):
        boards = [Board() for _ in scores]
        for board, score in zip(boards, scores, strict=True):
            board.total = score
        return GameState(boards, [[], [], []], [], [], full_week=True)

    def winner(seed):
        games = iter([ended((2, 2, 1)), ended(second)])
        return play_match(games.__next__, [], Random(seed))

    assert set(map(winner, range(20))) == winners


def test_the_rival_takes_a_spare_place_that_comes_before_an_empty_day():
    table = position("ships_cook", {"friday": "bosun crows_nest"})
    assert NELL.choose(table.view()).day == FRI


def test_the_rival_rolls_for_x_with_an_empty_board_and_puts_it_on_yours():
    table = position("x_marks_the_spot", rival={"wednesday": "navigator"}, pile="bosun", dice=[3])
    table.apply(NELL.choose(table.view()))
    table.apply(NELL.choose(table.view()))
    assert totals(table) == [0, 4 + 2]


def test_the_rival_finishes_with_the_leftmost_pirate_that_would_win():
    table = position("powder_monkey deckhand captain_marrow", SIX_DAYS, SIX_DAYS | {"monday": "bosun"})
    assert NELL.choose(table.view()).card.id == "deckhand"


def test_the_rival_puts_the_cat_on_an_empty_friday():
    assert NELL.choose(position("ships_cat", {"saturday": "bosun"}).view()).day == FRI


@pytest.mark.parametrize(("held", "dice"), [("cannon", [3]), ("duel", [4, 4])])
def test_the_rival_hits_on_a_3_and_wins_ties_in_its_own_duels(held, dice):
    table = position(own={"friday": "bosun"}, rival={"friday": "deckhand"}, rival_hand=held, dice=dice)
    table.end_turn()
    table.apply(NELL.choose(table.view()))
    assert totals(table) == [0, 2]


def test_the_rival_plays_a_press_gang_that_loses_the_game():
    yours = dict.fromkeys(SIX_DAYS, "bosun parrot") | {"wednesday": "bosun"}
    table = position("press_gang", ALL_BUT_WEDNESDAY, yours, pile="bosun")
    move = NELL.choose(table.view())
    table.apply(move)
    assert (move.day, table.full_week, table.leaders()) == (WED, True, [1])


@pytest.mark.parametrize(
    ("held", "yours"), [("cannon", {}), ("stowaway", {"monday": "pirate_queen"})], ids=["cannon", "stowaway"]
)
def test_the_rival_passes_though_it_could_play(held, yours):
    view = position(held, {"friday": "bosun"}, yours).view()
    assert PASS not in legal_moves(view)
    assert NELL.choose(view) == PASS


@pytest.mark.parametrize(
    ("newcomer", "after"),
    [
        ("deckhand", (["deckhand"], "bosun")),
        ("ships_cook", (["bosun"], "ships_cook")),
        ("navigator", (["bosun"], "navigator")),
    ],
)
def test_the_rivals_nest_waits_for_two_and_takes_the_higher_or_the_later(newcomer, after):
    table = position("crows_nest", {"friday": "bosun"})
    table.apply(NELL.choose(table.view()))
    assert (friday(table), NELL.days_to_shift(table.boards[0])) == ((["bosun"], None), ())
    table.hands[0].append(card(newcomer))
    play(table, newcomer, day=FRI)
    assert friday(table) == after


def test_a_pirate_aloft_stays_there_when_a_higher_one_joins():
    table = position("navigator", {"friday": "bosun crows_nest"})
    table.apply(Move("shift", day=FRI))
    play(table, "navigator", day=FRI)
    assert friday(table) == (["navigator"], "bosun")


def test_a_card_that_names_what_it_covers_needs_that_pirate_on_top():
    table = position("old_salt", {"monday": "deckhand mutineer", "friday": "deckhand"})
    assert places(table, "old_salt") == {(0, FRI)}
