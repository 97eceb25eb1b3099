"""`solve`: search each challenge, play each rival, and store what was found."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import yaml

from generator import limits
from generator.checks.days import bad_challenge, broken_challenge
from generator.diagnostics import Diagnostic, error
from generator.faces.days.narration import narrate
from generator.load.folder import YAML_SUFFIXES, files_named
from generator.mechanics.days.batches import in_batches, wins_against
from generator.mechanics.days.challenge import as_step, set_up
from generator.mechanics.days.fingerprints import challenge_fingerprint, current_record, rival_fingerprint
from generator.mechanics.days.rules import Rules, compile_rules
from generator.mechanics.days.solver import Solved, TooLarge, solve
from generator.model.days import DaysGame
from generator.model.game import Game
from generator.model.solo import Challenge, Rival, RivalRecord, Solution, Solutions
from generator.pipeline.output import write_files

# Enough to know a win rate to within about three points.
RIVAL_MATCHES = 1_000
_HEADING = "# Written by `pressgang solve --update`, and replayed by `pressgang check`. Do not edit.\n"


@dataclass(frozen=True)
class Answer:
    challenge: Challenge
    solved: Solved
    solution: Solution
    turns: list[str]


def solve_challenges(
    days: DaysGame, problems: list[Diagnostic], advance: Callable[[int], None]
) -> list[Answer]:
    rules = compile_rules(days)
    answers = []
    for challenge in days.solo.challenges:
        faults = list(bad_challenge.faults(rules, challenge))
        problems += faults
        if not faults and (answer := _answer(rules, challenge, problems)):
            answers.append(answer)
        advance(1)
    return answers


def _answer(rules: Rules, challenge: Challenge, problems: list[Diagnostic]) -> Answer | None:
    try:
        solved = solve(set_up(rules, challenge), challenge.turns)
    except TooLarge:
        message = (
            f"{challenge.name} is too open to search: it passed the limit of {limits.SOLVER_MOVES:,} moves."
        )
        hint = "Give it fewer turns or fewer cards."
        problems.append(error("limit-exceeded", challenge.at("name"), message, hint, challenge.item))
        return None
    if not solved:
        message = f"{challenge.name} cannot be won: no way of playing it fills a week in time."
        hint = "Give it more turns, other cards, or a fuller board."
        problems.append(error("broken-challenge", challenge.at("name"), message, hint, challenge.item))
        return None
    steps = tuple(map(as_step, solved.moves))
    fingerprint = challenge_fingerprint(rules, challenge)
    solution = Solution.model_construct(
        best=solved.best, stars=solved.stars(), fingerprint=fingerprint, steps=steps
    )
    problems += broken_challenge.out_of_reach(challenge, solved.best)
    return Answer(challenge, solved, solution, narrate(rules, challenge, steps)[0])


def rival_records(days: DaysGame, jobs: int | None, advance: Callable[[int], None]) -> dict[str, RivalRecord]:
    """A rival's matches are played again only if it or the cards have changed."""
    rules = compile_rules(days)
    records = {}
    for rival in days.solo.rivals:
        records[rival.id] = current_record(days, rival) or _measure(rules, rival, jobs)
        advance(1)
    return records


def _measure(rules: Rules, rival: Rival, jobs: int | None) -> RivalRecord:
    def wins(bot: str) -> int:
        return sum(
            won for _, won in in_batches(partial(wins_against, rules, rival, bot), RIVAL_MATCHES, jobs)
        )

    fingerprint = rival_fingerprint(rules, rival)
    return RivalRecord(
        games=RIVAL_MATCHES,
        competent_wins=wins("competent"),
        random_wins=wins("random"),
        fingerprint=fingerprint,
    )


def store(game: Game, answers: list[Answer], records: dict[str, RivalRecord]) -> Path:
    challenges = {answer.challenge.id: answer.solution for answer in answers}
    solutions = Solutions.model_construct(challenges=challenges, rivals=records)
    plain = {"format": solutions.format, **solutions.model_dump(mode="json", exclude_defaults=True)}
    text = yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)
    name = next((path.name for path in files_named(game.root, "solutions", YAML_SUFFIXES)), "solutions.yaml")
    return write_files(game.root, {name: (_HEADING + text).encode()})[0]
