"""A map's pieces and distances in words, so that the table can be set without copying the diagram."""

from collections.abc import Iterator, Sequence

from generator.faces.scenario_page import Item
from generator.faces.scenario_words.voice import sentence, spread
from generator.mechanics.maps.names import kind_name, with_article
from generator.mechanics.maps.plans import specs_for
from generator.mechanics.maps.spec import Group, Spec
from generator.model.game import Game
from generator.model.scenario import Scenario


def map_steps(game: Game, scenario: Scenario, counts: Sequence[int]) -> Iterator[Item]:
    """For each area, one step for what is published and one for what is house material."""
    for area in zip(*(specs_for(game, scenario, players) for players in counts), strict=True):
        specs, name = dict(zip(counts, area, strict=True)), area[-1].name
        for house in (False, True):
            pieces = [
                _group_words(specs, index)
                for index, group in enumerate(area[-1].groups)
                if (group.written.origin == "house") == house
                and any(spec.groups[index].members for spec in area)
            ]
            gaps = [limit.words for limit in area[-1].limits if limit.house == house]
            sentences = [
                sentence(clauses, lead) for clauses, lead in ((pieces, "Place"), (gaps, "Keep")) if clauses
            ]
            if sentences:
                yield Item(name, " ".join(sentences), house, area[-1].span)
                name = ""


def _group_words(specs: dict[int, Spec], index: int) -> str:
    spec = specs[max(specs)]
    group = spec.groups[index]
    words = [_counted(group, {players: len(each.groups[index].members) for players, each in specs.items()})]
    if group.arrange == "centre":
        words.append("at the centre")
    elif group.spacing:
        apart = "touching" if group.spacing.is_touching else f"{group.spacing.text} apart"
        words.append(f"in a central {group.arrange}, {apart}")
    if group.written.numbered:
        words[-1] += f", numbered 1 to {spread(len(each.groups[index].members) for each in specs.values())}"
    if group.outside:
        words.append(f"outside the {spec.group_of(group.outside[0]).arrange}")
    if group.around:
        hub = spec.group_of(group.around[0])
        words.append(
            f"about evenly around {with_article(kind_name(hub.written.kind, hub.kind, len(hub.members)))}"
        )
    if group.zone:
        words.append(f"in the zone marked “{group.zone.written.name or group.zone.written.id}”")
    return " ".join(words)


def _counted(group: Group, counts: dict[int, int]) -> str:
    def named(count: int) -> str:
        name = kind_name(group.written.kind, group.kind, count)
        return name if count == 1 and name[:1].isupper() else f"{count} {name}"

    (fewest, first), (most, last) = min(counts.items()), max(counts.items())
    if len(set(counts.values())) == 1:
        return named(first)
    each = (last - first) // (most - fewest)
    extra = first - each * fewest
    if each > 0 and extra >= 0 and all(count == each * players + extra for players, count in counts.items()):
        return f"{named(extra)} plus {each} per player" if extra else f"{named(each)} per player"
    return f"{spread(counts.values())} {kind_name(group.written.kind, group.kind, 2)}"
