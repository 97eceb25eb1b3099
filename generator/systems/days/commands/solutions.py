"""The work of `solve`: search each challenge, play each rival, and store what was found."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import yaml

from generator.checks.content import deck_count
from generator.diagnostics import ContentError, Report, UsageError
from generator.model.bundled_systems import SOLUTIONS_FILE
from generator.model.game import Game
from generator.read.folder import files_named
from generator.systems.days import hints, limits
from generator.systems.days.checks import bad_challenge, bad_rival, broken_challenge
from generator.systems.days.commands.simulation import read_days_game
from generator.systems.days.engine import fingerprints
from generator.systems.days.engine.batches import in_batches, wins_against
from generator.systems.days.engine.challenge import as_step, set_up
from generator.systems.days.engine.rules import Rules, compile_rules
from generator.systems.days.engine.solver import Solved, TooLarge, solve
from generator.systems.days.faces.narration import narrate
from generator.systems.days.model.game import DaysGame
from generator.systems.days.model.solo import Challenge, RivalRecord, RivalRules, Solution, Solutions
from generator.systems.days.read.solo import SOLUTIONS_ITEM
from generator.writing.output import write_files

# Enough to know a win rate to within about three points.
RIVAL_MATCHES = 1_000
_HEADING = "# Written by `pressgang solve --update`, and replayed by `pressgang check`. Do not edit.\n"


@dataclass(frozen=True)
class Answer:
    challenge: Challenge
    solved: Solved
    solution: Solution
    turns: list[str]


@dataclass
class SolveResults:
    answers: list[Answer] = field(default_factory=list)
    rivals: list[tuple[RivalRules, RivalRecord | None]] = field(default_factory=list)
    report: Report = field(default_factory=Report)
    stored: Path | None = None


def read_solo_game(path: Path | None) -> tuple[Game, DaysGame]:
    """Read a Days game, which must have challenges or rivals and be fit to solve."""
    game, days, errors = read_days_game(path)
    # A damaged solutions file is no obstacle: this is the command that replaces it.
    if errors := [found for found in errors if found.item != SOLUTIONS_ITEM]:
        raise ContentError(errors)
    # While the deck's count is wrong, a challenge that has lost a card is left out without a word.
    if not bad_challenge.solo_rules(game):
        raise ContentError(deck_count.check(game))
    if not days.solo.challenges and not days.solo.rivals:
        raise UsageError(f"{game.title} has no challenges or rivals. They go in solo.yaml.")
    return game, days


def solve_game(game: Game, days: DaysGame, update: bool, advance: Callable[[int], None]) -> SolveResults:
    """Solve each challenge. With `update`, also measure rivals with stale win rates, and store it all."""
    rules, results = compile_rules(days), SolveResults()
    for challenge in days.solo.challenges:
        faults = list(bad_challenge.faults(game, rules, challenge))
        results.report.extend(faults)
        if not faults and (answer := _answer(game, rules, challenge, results.report)):
            results.answers.append(answer)
        advance(1)
    for rival in days.solo.rivals:
        faults = list(bad_rival.faults(rival))
        results.report.extend(faults)
        record = fingerprints.current_record(days, rival)
        if update and not record and not faults:
            record = _measure(rules, rival)
        results.rivals.append((rival, record))
        advance(1)
    if update:
        results.stored = _store(game, results)
    return results


def _answer(game: Game, rules: Rules, challenge: Challenge, report: Report) -> Answer | None:
    try:
        solved = solve(set_up(rules, challenge), challenge.turns)
    except TooLarge:
        limit = f"{limits.SOLVER_MOVES:,} moves"
        message = f"{challenge.name} is too open to search: it passed the limit of {limit}."
        hint = "Give it fewer turns or fewer cards."
        report.error("limit-exceeded", challenge.at("name"), message, hint, challenge.item)
        return None
    if not solved:
        message = f"{challenge.name} cannot be won: no way of playing it fills a week in time."
        hint = f"Give it more turns, other cards, or a fuller board. {hints.meanwhile(game.root)}"
        report.error("broken-challenge", challenge.at("name"), message, hint, challenge.item)
        return None
    steps = tuple(map(as_step, solved.moves))
    stars, digest = solved.stars(), fingerprints.challenge_fingerprint(rules, challenge)
    solution = Solution.model_construct(best=solved.best, stars=stars, fingerprint=digest, steps=steps)
    report.extend(broken_challenge.out_of_reach(game, challenge, solved.best))
    return Answer(challenge, solved, solution, narrate(rules, challenge, steps)[0])


def _measure(rules: Rules, rival: RivalRules) -> RivalRecord:
    def wins(bot: str) -> int:
        return sum(won for _, won in in_batches(partial(wins_against, rules, rival, bot), RIVAL_MATCHES))

    competent, random = wins("competent"), wins("random")
    digest = fingerprints.rival_fingerprint(rules, rival)
    return RivalRecord(games=RIVAL_MATCHES, competent_wins=competent, random_wins=random, fingerprint=digest)


def _store(game: Game, results: SolveResults) -> Path:
    challenges = {answer.challenge.id: answer.solution for answer in results.answers}
    records = {rival.id: record for rival, record in results.rivals if record}
    solutions = Solutions.model_construct(challenges=challenges, rivals=records)
    plain = {"format": solutions.format, **solutions.model_dump(mode="json", exclude_defaults=True)}
    text = yaml.safe_dump(plain, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)
    existing = files_named(game.root, SOLUTIONS_FILE.stem, SOLUTIONS_FILE.suffixes)
    name = existing[0].name if existing else SOLUTIONS_FILE.pattern
    return write_files(game.root, {name: (_HEADING + text).encode()})[0]
