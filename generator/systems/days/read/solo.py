"""Reads solo.yaml and solutions.yaml."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from generator.diagnostics import Report, Source
from generator.model.bundled_systems import SOLO_FILE, SOLUTIONS_FILE
from generator.model.card import Deck
from generator.read.columns.headings import default_id
from generator.read.folder import find_content
from generator.read.records import validate
from generator.read.yaml.file import read_yaml
from generator.systems.days import hints, limits
from generator.systems.days.model.solo import SOLO_ITEM, Challenge, RivalRules, SoloFile, Solutions, Week
from generator.systems.days.read.play import card_id, copy_with, unknown_card

# The item of a diagnostic about the solutions file.
SOLUTIONS_ITEM = "solo/solutions.yaml"
SoloEntry = TypeVar("SoloEntry", Challenge, RivalRules)


def read_solo(root: Path, deck: Deck, report: Report) -> SoloFile:
    """Read solo.yaml, keeping every challenge and rival that could be read in full."""
    found = Report()
    path = find_content(root, SOLO_FILE, found)
    read = read_yaml(path, found) if path else None
    solo = SoloFile()
    if read and read[0]:
        written = validate(SoloFile, *read, found)
        challenges = written.challenges if written else _valid_entries(Challenge, "challenges", *read)
        rivals = written.rivals if written else _valid_entries(RivalRules, "rivals", *read)
        for entries in (challenges, rivals):
            if len(entries) > limits.CHALLENGES:
                message = f"There are {len(entries):,} of these, over the limit of {limits.CHALLENGES}."
                found.error("limit-exceeded", entries[limits.CHALLENGES].at(), message)
                challenges = rivals = ()
        taken: set[str] = set()
        resolved = (
            _resolved(challenge, deck, root, found) for challenge in _with_ids(challenges, taken, found)
        )
        solo = SoloFile.model_construct(
            challenges=tuple(filter(None, resolved)), rivals=tuple(_with_ids(rivals, taken, found))
        )
    report.extend(replace(problem, item=problem.item or SOLO_ITEM) for problem in found)
    return solo


def read_solutions(root: Path, report: Report) -> Solutions | None:
    """Read solutions.yaml. None if the file is there but damaged."""
    found = Report()
    path = find_content(root, SOLUTIONS_FILE, found)
    read = read_yaml(path, found) if path else None
    solutions = validate(Solutions, *read, found) if read and read[0] else Solutions()
    if not found.has_errors:
        return solutions
    first, *_ = found
    hint = f"Run {hints.update(root)}, which writes this file afresh." if read else first.hint
    report.add(replace(first, hint=hint, item=SOLUTIONS_ITEM))
    return None


def _valid_entries(kind: type[SoloEntry], key: str, data: Any, source: Source) -> tuple[SoloEntry, ...]:
    entries = data.get(key) if isinstance(data, dict) else None
    if not isinstance(entries, list):
        return ()
    records = (validate(kind, one, source.find(key, index), Report()) for index, one in enumerate(entries))
    return tuple(filter(None, records))


def _with_ids(entries: Sequence[SoloEntry], taken: set[str], report: Report) -> Iterator[SoloEntry]:
    for entry in entries:
        entry_id = entry.id or default_id(entry.name) or "solo"
        if entry_id in taken:
            span = entry.at("id" if entry.id else "name")
            hint = "Solutions are stored by id, so give it a name or an `id` of its own."
            report.error("duplicate-id", span, f"The id '{entry_id}' is already used.", hint)
        else:
            taken.add(entry_id)
            yield copy_with(entry, id=entry_id)


def _resolved(challenge: Challenge, deck: Deck, root: Path, report: Report) -> Challenge | None:
    ids = dict.fromkeys(card.id for card in deck.cards)

    def as_ids(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(card_id(name, ids) for name in names)

    def week(typed: Week) -> Week:
        return copy_with(typed, **{day: as_ids(names) for day, names in typed.by_day()})

    if challenge.turns > limits.CHALLENGE_TURNS:
        message = f"{challenge.turns:,} turns is over the limit of {limits.CHALLENGE_TURNS}."
        report.error("limit-exceeded", challenge.at("turns"), message, "", challenge.item)
        return None
    board, rival = week(challenge.board), challenge.rival and week(challenge.rival)
    hand, pile = as_ids(challenge.hand), as_ids(challenge.pile)
    challenge = copy_with(challenge, board=board, rival=rival, hand=hand, pile=pile)
    unknown = [(path, name) for path, name in challenge.cards() if name not in ids]
    # A card lost from the deck is one mistake, and the deck's own count reports it.
    if deck.whole and deck.settings.expect in (None, deck.total):
        for path, name in unknown[:20]:
            fault = unknown_card(name, challenge.at(*path), ids, challenge.item)
            report.add(replace(fault, hint=f"{fault.hint} {hints.meanwhile(root)}"))
    return None if unknown else challenge
