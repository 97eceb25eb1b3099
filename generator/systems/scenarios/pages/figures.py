"""A scenario's figures: those that hold for any number of players, and a table of the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Span, listed
from generator.model.game import Game
from generator.systems.scenarios.arithmetic.ranges import runs
from generator.systems.scenarios.arithmetic.seating import player_counts, side_points
from generator.systems.scenarios.maps.names import capitalised
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.model.scenario import Scenario
from generator.systems.scenarios.pages.page import PageItem, PageTable, PageTableRow
from generator.systems.scenarios.pages.text import ScenarioText, spread


class _FigureColumn(NamedTuple):
    name: str
    values: list[str]
    span: Span
    house: bool = False

    @property
    def varies(self) -> bool:
        return len(set(self.values)) > 1


def facts_and_table(
    game: Game, scenario: Scenario, texts: ScenarioText
) -> tuple[tuple[PageItem, ...], PageTable | None]:
    columns = [*_points(scenario, texts), *_tables(game, scenario, texts)]
    for number in (number for number in scenario.numbers if number.name):
        values = [str(names[number.id]) for names in texts.figures.values()]
        columns.append(_FigureColumn(number.name, values, number.at("value"), number.origin == "house"))
    facts = [_players(game, scenario, texts)]
    facts += [PageItem(one.name, one.values[0], one.house, one.span) for one in columns if not one.varies]
    varying = [column for column in columns if column.varies]
    if not varying:
        return tuple(facts), None
    varying += [column for column in _pieces(game, scenario, texts) if column.varies]
    rows: dict[tuple[str, ...], list[int]] = {}
    for index, players in enumerate(texts.figures):
        rows.setdefault(tuple(column.values[index] for column in varying), []).append(players)
    house = [f"“{column.name}”" for column in varying if column.house]
    return tuple(facts), PageTable(
        name="By number of players",
        head=("Players", *(column.name for column in varying)),
        rows=tuple(PageTableRow((", ".join(runs(counts)), *cells)) for cells, counts in rows.items()),
        span=varying[0].span,
        note=f"The figures under {listed(house)} are house rules." if 0 < len(house) < len(varying) else "",
        house=len(house) == len(varying),
    )


def _players(game: Game, scenario: Scenario, texts: ScenarioText) -> PageItem:
    whole, own = spread(player_counts(game, scenario)), scenario.players
    shown = spread(texts.figures)
    text = whole if shown == whole else f"{shown} (of {whole})"
    if own and own.best:
        best = sorted(own.best)
        is_open = len(best) > 2 and best == list(range(best[0], player_counts(game, scenario).stop))
        text += f", best with {f'{best[0]} or more' if is_open else listed(best, 'or')}"
    return PageItem("Players", text, bool(own and own.origin == "house"), scenario.at("players"))


def _points(scenario: Scenario, texts: ScenarioText) -> Iterator[_FigureColumn]:
    rows = list(texts.figures.values())
    if scenario.points is not None:
        yield _FigureColumn("Build points", [str(names["points"]) for names in rows], scenario.at("points"))
    for side in scenario.sides:
        name = side.name or capitalised(side.id.replace("_", " "))
        yield _FigureColumn(name, [str(names[side.id]) for names in rows], side.at("players"))
        if side.points is not None:
            points = [side_points(scenario, players)[side.id] for players in texts.figures]
            values = [f"{each} {'in all' if side.shared else 'each'}" for each in points]
            possessive = f"{name}’" if name.endswith("s") else f"{name}’s"
            yield _FigureColumn(f"{possessive} points", values, side.at("points"))


def _tables(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[_FigureColumn]:
    areas = [specs_for(game, scenario, players) for players in texts.figures]
    if scenario.map and areas[0]:
        sizes = [[spec.table.text for spec in specs] for specs in areas]
        values = [
            f"{len(each)} areas of {each[0]}" if len(each) > len(set(each)) == 1 else listed(each)
            for each in sizes
        ]
        house = any(area.origin == "house" for area in (scenario.map, *scenario.map.areas))
        yield _FigureColumn("Table", values, areas[0][0].table_span, house)


def _pieces(game: Game, scenario: Scenario, texts: ScenarioText) -> Iterator[_FigureColumn]:
    """Yield a column for each group whose counts repeat neither the number of players nor a side's."""
    ids = ["players", *(side.id for side in scenario.sides)]
    known = [[names[key] for names in texts.figures.values()] for key in ids]
    for area in zip(*(specs_for(game, scenario, players) for players in texts.figures), strict=True):
        for same in zip(*(spec.groups for spec in area), strict=True):
            if (counts := [len(group.members) for group in same]) not in known:
                written, name = same[0].written, capitalised(same[0].name(2))
                values = [str(count) for count in counts]
                yield _FigureColumn(name, values, written.at("count"), written.origin == "house")
