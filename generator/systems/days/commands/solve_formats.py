"""What `solve` found, as text and as JSON."""

from typing import Any

from generator.diagnostics import formats, plural
from generator.model.settings import FORMAT
from generator.systems.days.commands.solutions import Answer, SolveResults
from generator.systems.days.model.solo import RivalRecord, RivalRules


def as_plain(findings: SolveResults) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "challenges": [_plain_answer(answer) for answer in findings.answers],
        "rivals": [_plain_rival(rival, record) for rival, record in findings.rivals],
        "diagnostics": [formats.as_plain(found) for found in findings.report],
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


def as_text(findings: SolveResults) -> str:
    blocks = [
        *map(_told_answer, findings.answers),
        "\n".join(_told_rival(rival, record) for rival, record in findings.rivals),
        f"Stored in {findings.stored}" if findings.stored else "",
    ]
    return "\n\n".join(filter(None, blocks))


def _told_answer(answer: Answer) -> str:
    solved = answer.solved
    stars = ", ".join(map(str, answer.challenge.star_scores(answer.solution)))
    details = f"stars at {stars}; greedy play gets {solved.greedy}; {plural(solved.positions, 'position')}"
    turns = (f"  {number}. {turn}" for number, turn in enumerate(answer.turns, 1))
    return "\n".join([f"{answer.challenge.name}: par {solved.best} ({details})", *turns])


def _told_rival(rival: RivalRules, record: RivalRecord | None) -> str:
    if not record:
        return f"{rival.name}: no current win rates; --update measures them"
    competent, random = record.competent_wins / record.games, record.random_wins / record.games
    rates = f"the competent bot wins {competent:.0%} and the random bot {random:.0%}"
    return f"{rival.name}: of {record.games:,} matches, {rates}"
