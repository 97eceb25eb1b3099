"""Pirate Days as it was first released. It sets none of the later keys, so it holds their defaults."""

from pathlib import Path

import generator
from generator.systems.days.engine.batches import wins_against
from generator.systems.days.engine.challenge import as_step, set_up
from generator.systems.days.engine.solver import solve
from tests.support.days import days_of, play, position, rules_of, totals

FIRST_EDITION = Path(__file__).parent / "first-edition"


def test_it_builds_and_its_stored_results_are_still_current(tmp_path):
    assert generator.check(FIRST_EDITION, only="scenarios") == []
    written = {path.stem for path in generator.build(FIRST_EDITION, tmp_path)}
    assert {"cards", "scenario-cards", "rules"} <= written


def test_a_challenge_that_rests_on_the_nest_has_the_same_solution():
    days = days_of(FIRST_EDITION)
    challenge = next(each for each in days.solo.challenges if each.id == "room_for_two")
    solved = solve(set_up(rules_of(FIRST_EDITION), challenge), challenge.turns)
    assert tuple(map(as_step, solved.moves)) == days.solutions.challenges[challenge.id].steps


def test_the_bots_win_just_as_often_as_was_stored():
    days = days_of(FIRST_EDITION)
    rival = days.solo.rivals[-1]
    stored = days.solutions.rivals[rival.id]
    wins = wins_against(rules_of(FIRST_EDITION), rival, "competent", range(stored.games))
    assert wins == stored.competent_wins


def test_its_nest_always_lifts_from_a_stack():
    rival = {"friday": "deckhand old_salt mutineer crows_nest"}
    table = position("cannon", rival=rival, dice=[3], folder=FIRST_EDITION)
    play(table, "cannon", aloft=True)
    assert totals(table)[1] == 2 + 4
