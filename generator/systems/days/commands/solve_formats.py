"""Formats what `solve` found as text and as JSON."""

from typing import Any

from generator.diagnostics import formats, plural
from generator.model.settings import FORMAT
from generator.systems.days.commands.solutions import Answer, SolveResults
from generator.systems.days.model.solo import RivalRecord, RivalRules


def as_plain(results: SolveResults) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "challenges": [_plain_answer(answer) for answer in results.answers],
        "rivals": [_plain_rival(rival, record) for rival, record in results.rivals],
        "diagnostics": [formats.as_plain(found) for found in results.report],
    }


def _plain_answer(answer: Answer) -> dict[str, Any]:
    return {
        "id": answer.challenge.id,
        "name": answer.challenge.name,
        "par": answer.solved.best,
        "stars": list(answer.challenge.star_scores(answer.solution)),
        "greedy": answer.solved.greedy,
        "positions": answer.solved.positions,
        "solution": answer.turns,
    }


def _plain_rival(rival: RivalRules, record: RivalRecord | None) -> dict[str, Any]:
    rates = record.model_dump(exclude={"fingerprint"}) if record else {}
    return {"id": rival.id, "name": rival.name, **rates}


def as_text(results: SolveResults) -> str:
    blocks = [
        *map(_answer_text, results.answers),
        "\n".join(_rival_text(rival, record) for rival, record in results.rivals),
        f"Stored in {results.stored}" if results.stored else "",
    ]
    return "\n\n".join(filter(None, blocks))


def _answer_text(answer: Answer) -> str:
    solved = answer.solved
    stars = ", ".join(map(str, answer.challenge.star_scores(answer.solution)))
    details = f"stars at {stars}; greedy play gets {solved.greedy}; {plural(solved.positions, 'position')}"
    turns = (f"  {number}. {turn}" for number, turn in enumerate(answer.turns, 1))
    return "\n".join([f"{answer.challenge.name}: par {solved.best} ({details})", *turns])


def _rival_text(rival: RivalRules, record: RivalRecord | None) -> str:
    if not record:
        return f"{rival.name}: no current win rates; --update measures them"
    competent, random = record.competent_wins / record.games, record.random_wins / record.games
    rates = f"the competent bot wins {competent:.0%} and the random bot {random:.0%}"
    return f"{rival.name}: of {record.games:,} matches, {rates}"
