"""A map's pieces and distances in words, so that the table can be set without copying the diagram."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.diagnostics import listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.ranges import parse_ranges
from generator.systems.scenarios.maps.measures import parse_table
from generator.systems.scenarios.maps.names import gap_words, with_article
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.maps.spec import Group, Limit, Spec
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.page import PageItem
from generator.systems.scenarios.pages.text import by_players
from generator.text.house import END, START, marked

_EACH = " per player"


class _Placement(NamedTuple):
    """The parts of a sentence that places one group: "Place <pieces> <where>, <gaps>."."""

    pieces: str
    where: str
    gaps: str
    is_house: bool


def table_sizes(game: Game, scenario: Scenario, players: int) -> list[str]:
    """The size of each play area. One that is the game's usual size is never house material."""
    settings, plan = content_of(game).table, scenario.map
    is_house = plan and any(area.origin == "house" for area in (plan, *plan.areas))
    usual = [settings.size] if isinstance(settings.size, str) else []
    for counts, size in settings.size.items() if isinstance(settings.size, dict) else ():
        usual += [size] if any(one.holds(players) for one in parse_ranges(counts) or ()) else []
    sizes = [parse_table(size, settings.at("size")).text for size in usual] if is_house else []
    texts = [spec.table.text for spec in specs_for(game, scenario, players)]
    return [marked(text.replace(" ", "\u00a0"), is_house and text not in sizes) for text in texts]


def map_steps(game: Game, scenario: Scenario, counts: Sequence[int]) -> Iterator[PageItem]:
    """Yield a step for each area. Its groups are placed in turn, each with its gaps to those before it."""
    for area in zip(*(specs_for(game, scenario, players) for players in counts), strict=True):
        specs = dict(zip(counts, area, strict=True))
        groups = [group for group in area[-1].groups if any(_members(spec, group.key) for spec in area)]
        waiting = _limits(area)
        placed: set[str] = set()
        placements = []
        for group in sorted(groups, key=lambda group: not group.is_rigid):
            placed.add(group.key)
            own = [one for one in waiting if one.starts == {group.key} and one.ends <= placed]
            waiting = [one for one in waiting if one not in own]
            placements.append(_placement(specs, group.key, own))
        if sentences := [*_place_sentences(placements), *_keep_sentences(waiting)]:
            text = " ".join(sentences).replace(f"{END}.", f".{END}").replace(f"{END} {START}", " ")
            yield PageItem(area[-1].name, text, False, area[-1].span)


class _Gap(NamedTuple):
    """A distance in words, with the keys of the groups at its two ends."""

    starts: frozenset[str]
    ends: frozenset[str]
    subject: str
    relation: str
    is_house: bool


def _group(spec: Spec, key: str) -> Group:
    return next(group for group in spec.groups if group.key == key)


def _members(spec: Spec, key: str) -> int:
    return len(_group(spec, key).members)


def _limits(area: Sequence[Spec]) -> list[_Gap]:
    """Each distance that ever applies, worded for the number of players at which it holds most pieces."""
    gaps = []
    for same in zip(*(spec.limits for spec in area), strict=True):
        pairs = [pair for pair in zip(area, same, strict=True) if pair[1].starts and pair[1].ends != ()]
        if pairs:
            gaps.append(_gap(*max(pairs, key=lambda pair: len(pair[1].starts) + len(pair[1].ends or ()))))
    return gaps


def _gap(spec: Spec, limit: Limit) -> _Gap:
    starts, ends = (
        frozenset(spec.group_of(piece).key for piece in pieces) for pieces in (limit.starts, limit.ends or ())
    )
    gap, nearest, target = limit.relation.partition("the nearest ")
    if nearest:
        singular = {group.name(2): group.name(1) for group in spec.groups}
        target = singular.get(target, target.removesuffix("s"))
    return _Gap(starts, ends, limit.subject, gap + nearest + target, limit.house)


def _placement(specs: dict[int, Spec], key: str, gaps: list[_Gap]) -> _Placement:
    counts = {players: _members(spec, key) for players, spec in specs.items()}
    spec = specs[max(counts, key=counts.__getitem__)]
    group = _group(spec, key)
    written, where = group.written, []
    if group.arrange == "centre":
        where.append("at the centre")
    elif group.spacing and group.spacing.is_touching and len(group.members) <= 3:
        where.append("at the centre, touching each other")
    elif group.spacing:
        where.append(f"in a central {group.arrange}, {gap_words(group.spacing, None)}")
    if written.outside and any(_members(each, written.outside) for each in specs.values()):
        where.append(f"outside the {_group(spec, written.outside).arrange}")
    relations = [gap.relation for gap in gaps]
    if written.around and (most := max(_members(each, written.around) for each in specs.values())):
        name = with_article(_group(spec, written.around).name(most))
        where.append(f"about evenly around {name}")
        relations = [re.sub(rf"{re.escape(name)}$", "it", each) if most == 1 else each for each in relations]
    if group.zone:
        where.append(f"in the zone marked “{group.zone.written.name or group.zone.written.id}”")
    is_house = written.origin == "house"
    published = [each for each, gap in zip(relations, gaps, strict=True) if is_house or not gap.is_house]
    ours = listed(each for each in relations if each not in published)
    clauses = [listed(published), marked(ours), "and number them from 1" if written.numbered else ""]
    return _Placement(
        _counted(group, counts), " and ".join(where), ", ".join(filter(None, clauses)), is_house
    )


def _place_sentences(placements: list[_Placement]) -> Iterator[str]:
    """Neighbours that are placed alike share a sentence, as in "Place 1 home and 2 mines per player"."""
    runs: list[list[_Placement]] = []
    for one in placements:
        last = runs[-1][-1] if runs else None
        is_alike = last and last[1:] == one[1:] and not _is_among_themselves(f"{one.where} {one.gaps}")
        if is_alike and not any(" plus " in each.pieces or "(" in each.pieces for each in (*runs[-1], one)):
            runs[-1].append(one)
        else:
            runs.append([one])
    for run in runs:
        pieces = [one.pieces for one in run]
        if all(each.endswith(_EACH) for each in pieces):
            pieces = [*(each.removesuffix(_EACH) for each in pieces[:-1]), pieces[-1]]
        elif len(pieces) > 1:
            pieces.sort(key=lambda each: not each.endswith(_EACH))
        _, where, gaps, is_house = run[0]
        yield marked(f"Place {listed(pieces)}{where and ' '}{where}{gaps and ', '}{gaps}.", is_house)


def _is_among_themselves(words: str) -> bool:
    """Two groups that each stay apart need not stay apart from one another, so they share no clause."""
    return any(each in words for each in ("apart", "each other", "neighbours", "number them"))


def _keep_sentences(gaps: list[_Gap]) -> Iterator[str]:
    relations: dict[tuple[bool, str], list[str]] = {}
    for gap in sorted(gaps, key=lambda gap: gap.is_house):
        relations.setdefault((gap.is_house, gap.subject), []).append(gap.relation)
    for (is_house, subject), kept in relations.items():
        yield marked(f"Keep {subject} {listed(kept)}.", is_house)


def _counted(group: Group, counts: dict[int, int]) -> str:
    def named(count: int) -> str:
        name = group.name(count)
        return name if count == 1 and name[:1].isupper() else f"{count} {name}"

    if len(set(counts.values())) == 1:
        return named(max(counts.values()))
    if rule := count_rule(counts):
        extra, each = rule
        return f"{named(extra)} plus {each}{_EACH}" if extra else f"{named(each)}{_EACH}"
    return f"the {group.name(2)} ({by_players({n: str(count or 'none') for n, count in counts.items()})})"


def count_rule(counts: dict[int, int]) -> tuple[int, int] | None:
    """Counts by number of players as a fixed part and a part for each player, if they grow like that."""
    (fewest, first), (most, last) = min(counts.items()), max(counts.items())
    each = (last - first) // (most - fewest or 1)
    extra = first - each * fewest
    is_even = all(count == each * players + extra for players, count in counts.items())
    return (extra, each) if each > 0 and extra >= 0 and is_even else None
