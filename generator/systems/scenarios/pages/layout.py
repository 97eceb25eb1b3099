"""A map's pieces and distances in words, so that the table can be set without copying the diagram."""

import re
from collections.abc import Iterator, Sequence

from generator.diagnostics import listed
from generator.model.game import Game
from generator.systems.scenarios.maps.names import gap_words, with_article
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.maps.spec import Group, Limit, Spec
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.page import PageItem
from generator.systems.scenarios.pages.text import spread

_ENDING = re.compile(r"(?<!per player) about evenly around .*$| per player$")


def map_steps(game: Game, scenario: Scenario, counts: Sequence[int]) -> Iterator[PageItem]:
    """Yield each area's setup steps: one for what is published and one for what is house material."""
    for area in zip(*(specs_for(game, scenario, players) for players in counts), strict=True):
        specs, name = dict(zip(counts, area, strict=True)), area[-1].name
        for house in (False, True):
            pieces = [
                _group_words(specs, index)
                for index, group in enumerate(area[-1].groups)
                if (group.written.origin == "house") == house
                and any(spec.groups[index].members for spec in area)
            ]
            gaps = _gap_clauses([limit for limit in area[-1].limits if limit.house == house])
            by_verb = {"Place": _share_endings(pieces), "Keep": gaps}
            if sentences := [_sentence(verb, clauses) for verb, clauses in by_verb.items() if clauses]:
                yield PageItem(name, " ".join(sentences), house, area[-1].span)
                name = ""


def _sentence(verb: str, clauses: list[str]) -> str:
    """Join clauses after a verb, with semicolons if any clause is a list itself."""
    is_nested = any("," in clause or " and " in clause for clause in clauses)
    return f"{verb} {'; '.join(clauses) if is_nested else listed(clauses)}."


def _share_endings(clauses: list[str]) -> list[str]:
    """Merge clauses that end alike, as in "1 home and 2 mines per player"."""
    heads: dict[str, list[str]] = {}
    for clause in clauses:
        match = _ENDING.search(clause)
        ending = match[0] if match and " plus " not in clause else clause
        heads.setdefault(ending, []).append(clause.removesuffix(ending))
    return [listed(each) + ending for ending, each in heads.items()]


def _gap_clauses(limits: list[Limit]) -> list[str]:
    """Put distances in words. Subjects that keep the same gaps share a clause."""
    relations: dict[str, list[str]] = {}
    for limit in limits:
        relations.setdefault(limit.subject, []).append(limit.relation)
    subjects: dict[tuple[str, ...], list[str]] = {}
    for subject, kept in relations.items():
        # Two groups that each stay apart need not stay apart from one another.
        is_own = any(relation.endswith(("apart", "each other", "neighbours")) for relation in kept)
        subjects.setdefault((subject if is_own else "", *kept), []).append(subject)
    return [f"{listed(alike)} {listed(kept)}" for (_, *kept), alike in subjects.items()]


def _group_words(specs: dict[int, Spec], index: int) -> str:
    spec = specs[max(specs)]
    group = spec.groups[index]
    counts = {players: len(each.groups[index].members) for players, each in specs.items()}
    words = [_counted(group, counts)]
    if group.arrange == "centre":
        words.append("at the centre")
    elif group.spacing and group.spacing.is_touching and len(group.members) <= 3:
        words.append("touching each other at the centre")
    elif group.spacing:
        words.append(f"in a central {group.arrange}, {gap_words(group.spacing, None)}")
    if group.written.numbered:
        words[-1] += f", numbered 1 to {spread(counts.values())}"
    if group.outside:
        words.append(f"outside the {spec.group_of(group.outside[0]).arrange}")
    if group.around:
        words.append(f"about evenly around {with_article(spec.group_of(group.around[0]).name())}")
    if group.zone:
        words.append(f"in the zone marked “{group.zone.written.name or group.zone.written.id}”")
    return " ".join(words)


def _counted(group: Group, counts: dict[int, int]) -> str:
    def named(count: int) -> str:
        name = group.name(count)
        return name if count == 1 and name[:1].isupper() else f"{count} {name}"

    (fewest, first), (most, last) = min(counts.items()), max(counts.items())
    if len(set(counts.values())) == 1:
        return named(first)
    each = (last - first) // (most - fewest)
    extra = first - each * fewest
    if each > 0 and extra >= 0 and all(count == each * players + extra for players, count in counts.items()):
        return f"{named(extra)} plus {each} per player" if extra else f"{named(each)} per player"
    return f"{spread(counts.values())} {group.name(2)}"
