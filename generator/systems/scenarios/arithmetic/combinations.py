"""A scenario played together with another, or with a variant."""

import re
from typing import Any, TypeVar

from generator.diagnostics import Mistake, did_you_mean
from generator.model.game import Game
from generator.model.record import Record
from generator.read.columns.headings import default_id
from generator.systems.scenarios.arithmetic.seating import player_counts
from generator.systems.scenarios.model.content import content_of
from generator.systems.scenarios.model.scenario import PlayerRange, Scenario, Variant

R = TypeVar("R", bound=Record)


def altered(record: R, **changes: Any) -> R:
    """A copy that still knows where the original was written."""
    copy = record.model_copy(update=changes)
    object.__setattr__(copy, "_source", record.source)
    return copy


def variant_id(variant: Variant) -> str:
    return default_id(variant.id or variant.name)


def earlier_id(variant: Variant) -> str:
    """The id that format 1 also accepts, in which an apostrophe parts words: `davy_s_locker`."""
    return default_id(re.sub("['’]", " ", variant.id or variant.name))


def partner(game: Game, scenario: Scenario, index: int) -> tuple[Scenario, Variant | None]:
    """What entry `index` of `combines_with` names: a scenario, or a variant and its scenario."""
    known: dict[str, tuple[Scenario, Variant | None]] = {
        variant_id(variant): (other, variant)
        for other in content_of(game).scenarios
        for variant in other.variants
    }
    known |= {other.id: (other, None) for other in content_of(game).scenarios if other.id != scenario.id}
    name = scenario.combines_with[index]
    by_earlier_id = {earlier_id(found[1]): found for found in known.values() if found[1]}
    if name not in known.keys() | by_earlier_id.keys():
        message = f"There is no other scenario or variant '{name}'."
        raise Mistake(
            "unknown-scenario", message, did_you_mean(name, known), scenario.at("combines_with", index)
        )
    return (by_earlier_id | known)[name]


def combined(game: Game, scenario: Scenario, index: int) -> Scenario:
    """The first scenario sets the table and ends the game; its partner adds rules, tables and figures."""
    other, variant = partner(game, scenario, index)
    guests: list[Scenario | Variant] = [] if other.id == scenario.id else [other]
    guests += [variant] if variant else []
    counts = sorted(set(player_counts(game, scenario)) & set(player_counts(game, other)))
    if not counts:
        message = f"'{scenario.name}' and '{other.name}' have no number of players in common."
        raise Mistake("player-range", message, span=scenario.at("combines_with", index))
    own = scenario.players or PlayerRange()
    figures = other.map.figures if other.map and other.id != scenario.id else ()
    if variant and variant.figures:
        figures = variant.figures
    kept = scenario.map.figures if scenario.map and not (other.id == scenario.id and figures) else ()
    taken = {number.id for number in scenario.numbers}
    last = guests[-1]

    def joined(part: str, everyone: bool = True) -> tuple[Any, ...]:
        # A variant's own `bring` and `setup` stand in for those of the scenario that it varies.
        givers = guests if everyone or not getattr(last, part) else [last]
        return tuple(entry for giver in (scenario, *givers) for entry in getattr(giver, part))

    return altered(
        scenario,
        id=f"{scenario.id}+{scenario.combines_with[index]}",
        name=f"{scenario.name} with {last.name}",
        number=None,
        story=" ".join(filter(None, [scenario.story, *(guest.story for guest in guests)])),
        players=altered(own, min=counts[0], max=counts[-1], best=tuple(n for n in own.best if n in counts)),
        numbers=(*scenario.numbers, *(number for number in other.numbers if number.id not in taken)),
        map=scenario.map and altered(scenario.map, figures=(*kept, *figures)),
        bring=joined("bring", everyone=False),
        setup=joined("setup", everyone=False),
        rules=joined("rules"),
        tables=joined("tables"),
        pages=scenario.pages if other.id == scenario.id else scenario.pages + other.pages,
        variants=(),
        combines_with=(),
        solo=None,
    )
