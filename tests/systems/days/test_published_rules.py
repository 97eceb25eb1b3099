"""One test for each published rule of Pirate Days, played with the shipped cards."""

from random import Random

import pytest

from generator.pipeline.reading import read_game
from generator.systems.days.engine.bots import RandomBot
from generator.systems.days.engine.match import play_game, play_match
from generator.systems.days.engine.moves import DRAW, Move, legal_moves
from generator.systems.days.engine.state import deal
from tests.support.days import (
    FRI,
    MON,
    PIRATE_DAYS,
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

FOLLOWERS = ["parrot", "pieces_of_eight"]
STAYERS = ["x_marks_the_spot", "ships_cat"]


def score(*ids):
    return sum(card(card_id).score for card_id in ids)


def test_a_box_holds_40_play_cards_14_day_cards_and_two_others():
    game, _ = read_game(PIRATE_DAYS)
    assert {deck.id: deck.total for deck in game.decks} == {"cards": 40, "days": 14, "reference": 2}


@pytest.mark.parametrize(("players", "boxes"), [(2, 1), (3, 2), (4, 2)])
def test_more_players_shuffle_more_decks_together(players, boxes):
    table = deal(rules_of(), players, Random(1))
    cards = table.pile + [held for hand in table.hands for held in hand]
    assert cards.count(card("parrot")) == boxes
    assert len(cards) == 38 * boxes + players


def test_each_player_starts_with_seven_empty_days_a_nest_and_four_cards():
    table = deal(rules_of(), 2, Random(1))
    assert [(len(hand), hand.count(card("crows_nest"))) for hand in table.hands] == [(5, 1), (5, 1)]
    assert [(len(board.days), board.filled) for board in table.boards] == [(7, 0), (7, 0)]


def test_the_nests_are_taken_out_before_the_deal():
    assert card("crows_nest") not in rules_of().deck(2)


def test_a_turn_is_exactly_one_action():
    table = deal(rules_of(), 2, Random(2))
    actors = []
    play_game(
        table, [RandomBot(Random(3))] * 2, lambda view, move: move.do != "place" and actors.append(view.seat)
    )
    assert actors == [turn % 2 for turn in range(table.turns)]


def test_drawing_takes_the_top_card():
    table = position(pile="bosun lookout")
    table.apply(DRAW)
    assert (table.hands[0], table.pile) == ([card("bosun")], [card("lookout")])


def test_hands_have_no_limit():
    assert DRAW in legal_moves(position("deckhand " * 30, pile="bosun").view())


def test_each_card_carries_its_own_rule():
    table = position("navigator ships_cook")
    assert places(table, "navigator") == {(0, MON), (0, WED), (0, FRI)}
    assert places(table, "ships_cook") == {(0, FRI), (0, SAT), (0, SUN)}


def test_by_default_a_card_goes_on_an_empty_day_of_your_own():
    assert places(position("deckhand", SIX_DAYS), "deckhand") == {(0, SUN)}


def test_on_any_board_opens_the_other_boards_too():
    assert places(position("powder_monkey", SIX_DAYS, SIX_DAYS), "powder_monkey") == {(0, SUN), (1, SUN)}


def test_on_top_of_obliges_you_to_cover():
    assert places(position("mutineer"), "mutineer") == set()
    assert places(position("mutineer", {"friday": "bosun"}, SIX_DAYS), "mutineer") == {(0, FRI)}


def test_on_obliges_you_to_cover_the_card_that_it_names():
    assert places(position("old_salt", {"monday": "bosun", "friday": "deckhand"}), "old_salt") == {(0, FRI)}


def test_a_covered_score_does_not_count():
    table = position("mutineer", {"monday": "pirate_queen"})
    play(table, "mutineer")
    assert totals(table) == [score("mutineer"), 0]


@pytest.mark.parametrize("bonus", FOLLOWERS)
def test_parrot_and_pieces_of_eight_add_two_to_a_pirate_of_your_own(bonus):
    table = position(bonus, {"friday": "bosun"}, {"monday": "bosun"})
    assert places(table, bonus) == {(0, FRI)}
    play(table, bonus)
    assert totals(table)[0] == score("bosun") + 2


@pytest.mark.parametrize("bonus", FOLLOWERS)
def test_parrot_and_pieces_of_eight_follow_a_swapped_pirate(bonus):
    table = position("parley", {"friday": "deckhand"}, {"friday": f"bosun {bonus}"})
    play(table, "parley")
    assert totals(table) == [score("bosun", bonus), score("deckhand")]


@pytest.mark.parametrize("bonus", FOLLOWERS)
def test_parrot_and_pieces_of_eight_follow_a_removed_pirate(bonus):
    table = position("cannon", rival={"friday": f"bosun {bonus}"}, dice=[4])
    play(table, "cannon")
    assert totals(table) == [0, 0]
    assert card(bonus) in table.discards


def test_x_marks_the_spot_adds_two_to_the_rolled_day_of_any_board_with_a_pirate_there():
    table = position("x_marks_the_spot", SIX_DAYS, {"wednesday": "bosun"}, dice=[3])
    play(table, "x_marks_the_spot")
    assert places(table, "x_marks_the_spot") == {(0, WED), (1, WED)}
    play(table, "x_marks_the_spot", seat=0)
    assert table.boards[0].days[WED].value == score("deckhand") + 2


def test_x_marks_the_spot_has_to_be_played_if_it_can_be():
    table = position("x_marks_the_spot deckhand", rival={"wednesday": "bosun"}, pile="bosun", dice=[3])
    play(table, "x_marks_the_spot")
    assert legal_moves(table.view()) == [Move("place", card("x_marks_the_spot"), 1, WED)]


def test_x_marks_the_spot_is_discarded_if_no_board_has_a_pirate_there():
    table = position("x_marks_the_spot", {"monday": "bosun"}, dice=[3])
    play(table, "x_marks_the_spot")
    assert (table.discards, table.rolled) == ([card("x_marks_the_spot")], None)


@pytest.mark.parametrize("bonus", STAYERS)
def test_x_and_the_cat_stay_when_their_pirate_is_swapped(bonus):
    table = position("parley", {"friday": f"deckhand {bonus}"}, {"friday": "bosun"})
    play(table, "parley")
    assert totals(table) == [score("bosun", bonus), score("deckhand")]


@pytest.mark.parametrize("bonus", STAYERS)
def test_x_and_the_cat_stay_when_their_pirate_is_removed(bonus):
    table = position("cannon", rival={"friday": f"bosun {bonus}"}, dice=[4])
    play(table, "cannon")
    assert table.boards[1].days[FRI].cards() == [card(bonus)]


def test_a_cannon_can_destroy_all_of_one_days_cards():
    day = "deckhand mutineer crows_nest parrot x_marks_the_spot ships_cat"
    table = position("cannon", rival={"friday": day, "monday": "bosun"}, dice=[6])
    play(table, "cannon", day=FRI, aloft=False)
    assert totals(table) == [0, score("bosun")]
    assert sorted(lost.id for lost in table.discards) == sorted(["cannon", *day.split()])


def test_the_cat_goes_on_your_own_friday_or_saturday_empty_or_not():
    assert places(position("ships_cat", {"friday": "bosun"}, SIX_DAYS), "ships_cat") == {(0, FRI), (0, SAT)}


def test_the_cat_adds_two_to_the_top_pirate_of_its_day():
    table = position("mutineer", {"friday": "deckhand ships_cat"})
    play(table, "mutineer")
    assert totals(table)[0] == score("mutineer") + 2


def test_the_cat_does_not_fill_its_day():
    table = position("deckhand", SIX_DAYS | {"saturday": "ships_cat"})
    assert places(table, "deckhand") == {(0, SAT), (0, SUN)}
    play(table, "deckhand", day=SUN)
    assert not table.over


def test_the_nest_goes_above_tuesday_to_saturday_empty_or_not():
    days = {day for _, day in places(position("crows_nest", {"friday": "bosun"}), "crows_nest")}
    assert days == {TUE, WED, THU, FRI, SAT}


def test_the_nest_costs_a_turn():
    table = position("crows_nest")
    play_game(table, [RandomBot(Random(0))] * 2)
    assert table.boards[0].nests
    assert table.turns == 1 + len(["pass", "pass"])


def test_the_owner_may_lift_a_pirate_into_a_new_nest():
    table = position("crows_nest", {"friday": "bosun"})
    play(table, "crows_nest", day=FRI)
    assert table.boards[0].shiftable_days() == (FRI,)
    table.apply(Move("shift", day=FRI))
    assert table.boards[0].days[FRI].aloft.card is card("bosun")


def test_the_owner_may_move_a_pirate_between_nest_and_ship_either_way():
    table = position(own={"friday": "bosun crows_nest"})
    seen = []
    for _ in range(2):
        table.apply(Move("shift", day=FRI))
        seen.append(table.boards[0].days[FRI].places())
    assert seen == [(True,), (False,)]


def test_a_second_pirate_may_join_the_day_of_a_nest_but_no_third():
    table = position("deckhand deckhand", {"friday": "bosun crows_nest"})
    play(table, "deckhand", day=FRI)
    assert totals(table)[0] == score("bosun", "deckhand")
    assert (0, FRI) not in places(table, "deckhand")


def test_the_owner_picks_which_of_two_pirates_is_aloft():
    table = position(own={"friday": "bosun crows_nest deckhand"})
    before = table.boards[0].days[FRI]
    table.apply(Move("shift", day=FRI))
    after = table.boards[0].days[FRI]
    assert (after.aloft, after.stack, after.value) == (before.stack[0], (before.aloft,), before.value)


def test_under_a_nest_the_top_two_of_a_stack_score_and_one_goes_aloft():
    table = position("crows_nest", {"friday": "deckhand old_salt mutineer"})
    play(table, "crows_nest", day=FRI)
    assert totals(table)[0] == score("old_salt", "mutineer")
    assert table.boards[0].days[FRI].places() == (False, True)


@pytest.mark.parametrize("bonus", [*FOLLOWERS, "x_marks_the_spot"])
def test_parrot_pieces_of_eight_and_x_may_be_with_the_pirate_aloft(bonus):
    table = position(own={"friday": f"bosun {bonus} crows_nest"})
    table.apply(Move("shift", day=FRI))
    assert totals(table)[0] == score("bosun") + 2


def test_the_cat_may_only_be_with_the_pirate_below():
    table = position(own={"friday": "bosun ships_cat crows_nest"})
    table.apply(Move("shift", day=FRI))
    assert totals(table)[0] == score("bosun")


@pytest.mark.parametrize(("dice", "left"), [([5, 2], [True, False]), ([2, 5], [False, True])])
def test_dice_settle_a_duel_against_an_opposing_pirate(dice, left):
    table = position("duel", {"monday": "deckhand"}, {"monday": "pirate_queen"}, dice=dice)
    play(table, "duel")
    assert [bool(board.filled) for board in table.boards] == left


@pytest.mark.parametrize("seat", [0, 1])
def test_play_stops_as_soon_as_one_board_has_a_pirate_on_all_seven_days(seat):
    table = position("powder_monkey parrot", SIX_DAYS, SIX_DAYS, pile="bosun")
    play(table, "powder_monkey", seat=seat)
    assert table.over


def test_the_highest_total_wins_which_need_not_be_whoever_finished():
    rival = {"monday": "pirate_queen", "friday": "quartermaster", "sunday": "captain_marrow"}
    table = position("deckhand", SIX_DAYS, rival)
    play(table, "deckhand")
    assert (table.over, table.leaders()) == (True, [1])


def test_a_tie_means_another_game():
    games = [position(), position(rival={"monday": "bosun"}), position(own={"monday": "bosun"})]
    assert play_match(lambda: games.pop(0), [RandomBot(Random(0))] * 2, Random(0)) == 1
    assert len(games) == 1


def test_after_a_second_tie_the_highest_die_wins():
    class Dice:
        rolls = iter([4, 4, 2, 5])

        def randint(self, low, high):
            return next(self.rolls)

    games = [position(), position()]
    assert play_match(games.pop, [RandomBot(Random(0))] * 2, Dice()) == 1
    assert not games
