"""A scenario's table as it is finally set: every area laid out, with its figures in place."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import Mistake
from generator.model.game import Game
from generator.systems.scenarios.maps.fitting import fit_error, layout_of
from generator.systems.scenarios.maps.plans import kind_of, specs_for
from generator.systems.scenarios.maps.spec import Positions, Spec
from generator.systems.scenarios.maps.verifier import Verifier
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.model.table import PieceKind


class PlacedFigure(NamedTuple):
    """A kind of figure, and the pieces that it stands on."""

    key: str
    kind: PieceKind
    pieces: Sequence[int]


class SetArea(NamedTuple):
    spec: Spec
    layout: Positions
    figures: list[PlacedFigure]


def set_table(game: Game, scenario: Scenario, players: int) -> list[SetArea]:
    areas = []
    for spec in specs_for(game, scenario, players):
        if fault := fit_error(scenario.name, {players: spec}):
            raise Mistake(fault.code, fault.message, fault.hint, fault.span)
        areas.append(SetArea(spec, layout_of(spec) or (), []))
    for figure in scenario.map.figures if scenario.map else ():
        kind = kind_of(game, figure.kind, figure.at("kind"))
        candidates = [
            (area, group.members)
            for area in areas
            for group in area.spec.groups
            if group.key == figure.stands_on and group.members
        ]
        for area, pieces in candidates[: None if figure.each else 1]:
            chosen = pieces if figure.each else [_fairest(area, pieces)]
            area.figures.append(PlacedFigure(figure.kind, kind, chosen))
    return areas


def _fairest(area: SetArea, pieces: range) -> int:
    """The piece whose distances from the homes are most alike."""
    verifier = Verifier(area.spec, area.layout)

    def unfairness(piece: int) -> float:
        gaps = [verifier.gap(home, piece) for home in area.spec.homes] or [0]
        return max(gaps) - min(gaps)

    return min(pieces, key=unfairness)
