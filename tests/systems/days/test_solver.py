from functools import cache
from random import Random

import pytest

from generator.systems.days import limits
from generator.systems.days.engine.challenge import as_step, replayed_score, score, set_up
from generator.systems.days.engine.moves import Move, legal_moves
from generator.systems.days.engine.solver import TooLarge, solve
from generator.systems.days.model.solo import Challenge, Week
from tests.support.days import SIX_DAYS, days_of, rules_of

RULES = rules_of()


def brute_force(table, turns, shifted=()):
    """Every score that can end the game: all sequences, with no memory and no pruning."""
    if table.full_week:
        return {score(table)}
    moves = legal_moves(table.view()) if turns or table.rolled else []
    if turns and not table.rolled:
        moves += [Move("shift", day=day) for day in table.boards[0].shiftable_days() if day not in shifted]
    scores = set()
    for move in moves:
        if move.do == "pass" or (move.do == "play" and move.card.dice_rolled > len(table.dice)):
            continue
        after = table.copy()
        after.apply(move)
        if move.do == "shift":
            scores |= brute_force(after, turns, (*shifted, move.day))
        else:
            scores |= brute_force(after, turns - (move.do != "place"))
    return scores


def random_challenge(random):
    def week(empty):
        days = {day: ["deckhand"] for day in random.sample(list(Week.model_fields), 7 - empty)}
        for extra in random.sample(["crows_nest", "ships_cat", "parrot", "mutineer"], 3):
            day = random.choice(sorted(days))
            if RULES.cards[extra].days >> list(Week.model_fields).index(day) & 1:
                days[day].append(extra)
        return days

    cards = [random.choice(["deckhand", "powder_monkey", "bosun"]), *random.sample(sorted(RULES.cards), 3)]
    random.shuffle(cards)
    return Challenge(
        name="Random",
        board=week(random.choice([1, 1, 2])),
        rival=week(random.choice([1, 4])) if random.random() < 0.7 else None,
        hand=cards[:3],
        pile=cards[3:],
        dice=random.choices(range(1, 7), k=random.randint(0, 3)),
        turns=3,
    )


def test_the_solver_agrees_with_brute_force_on_small_random_positions():
    random, solvable = Random(7), 0
    for _ in range(60):
        challenge = random_challenge(random)
        solved = solve(set_up(RULES, challenge), challenge.turns)
        assert set(solved.scores if solved else ()) == brute_force(set_up(RULES, challenge), challenge.turns)
        if solved:
            solvable += 1
            assert replayed_score(RULES, challenge, [as_step(move) for move in solved.moves]) == solved.best
            assert solved.greedy in solved.scores
    assert 30 < solvable < 60


def test_a_free_move_is_found_where_it_pays():
    board = SIX_DAYS | {"friday": ["stowaway", "crows_nest", "navigator", "ships_cat"]}
    challenge = Challenge(name="Shift", board=board, hand=["old_salt", "deckhand"], turns=2)
    plain = solve(set_up(RULES, challenge), 2)
    table = set_up(RULES, challenge.model_copy(update={"hand": ("mutineer", "deckhand")}))
    table.apply(Move("shift", day=4))
    solved = solve(table, 2)
    assert [move.do for move in plain.moves] == ["play", "play"]
    assert [move.do for move in solved.moves] == ["shift", "play", "play"]


def test_a_search_past_the_limit_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_MOVES", 50)
    with pytest.raises(TooLarge):
        solve(set_up(RULES, Challenge(name="Open", hand=["deckhand"] * 7, turns=7)), 7)


@cache
def shipped():
    return [(one, solve(set_up(RULES, one), one.turns)) for one in days_of().solo.challenges]


def test_the_stored_pars_of_the_shipped_challenges_are_the_true_best():
    assert len(shipped()) >= 12
    for challenge, solved in shipped():
        stored = days_of().solutions.challenges[challenge.id]
        assert (stored.best, stored.stars) == (solved.best, solved.stars())
        assert set(stored.stars) <= set(solved.scores)


def test_greedy_play_earns_three_stars_on_the_first_challenge_and_misses_them_on_the_harder_half():
    first = shipped()[0][1]
    assert first.greedy == first.best
    assert all(solved.greedy < solved.best for _, solved in shipped()[len(shipped()) // 2 :])
