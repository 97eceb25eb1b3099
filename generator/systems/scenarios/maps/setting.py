"""A scenario's table as it is finally set: every area laid out, with its figures in place."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import Mistake
from generator.model.game import Game
from generator.systems.scenarios.maps.fitting import layout_of, misfit
from generator.systems.scenarios.maps.plans import kind_of, specs_for
from generator.systems.scenarios.maps.spec import Positions, Spec
from generator.systems.scenarios.maps.verifier import Tape
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.model.table import PieceKind


class Standing(NamedTuple):
    """A kind of figure, and the pieces that it stands on."""

    key: str
    kind: PieceKind
    pieces: Sequence[int]


class SetArea(NamedTuple):
    spec: Spec
    layout: Positions
    figures: list[Standing]


def set_table(game: Game, scenario: Scenario, players: int) -> list[SetArea]:
    areas = []
    for spec in specs_for(game, scenario, players):
        if fault := misfit(scenario.name, {players: spec}):
            raise Mistake(fault.code, fault.message, fault.hint, fault.span)
        areas.append(SetArea(spec, layout_of(spec) or (), []))
    for figure in scenario.map.figures if scenario.map else ():
        kind = kind_of(game, figure.kind, figure.at("kind"))
        hosts = [
            (area, group.members)
            for area in areas
            for group in area.spec.groups
            if group.key == figure.stands_on and group.members
        ]
        for area, pieces in hosts[: None if figure.each else 1]:
            area.figures.append(
                Standing(figure.kind, kind, pieces if figure.each else [_fairest(area, pieces)])
            )
    return areas


def _fairest(area: SetArea, pieces: range) -> int:
    """The piece whose distances from the homes are most alike."""
    tape = Tape(area.spec, area.layout)

    def unfairness(piece: int) -> float:
        gaps = [tape.gap(home, piece) for home in area.spec.homes] or [0]
        return max(gaps) - min(gaps)

    return min(pieces, key=unfairness)
