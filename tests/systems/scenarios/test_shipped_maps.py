"""Measures the shipped maps with plain geometry, against distances written out again here."""

import math
import os
import subprocess
import sys
from itertools import combinations

import pytest

from generator.paths import SHIPPED_GAMES
from generator.pipeline.reading import read_game
from generator.systems.scenarios.arithmetic.seating import player_counts
from generator.systems.scenarios.maps.setting import set_table

S, L, FOOT = 57.5, 83.8, 304.8
RADIUS = dict.fromkeys(["home", "wild", "goose", "paradise", "volcano"], 30)
ISLANDS = list(RADIUS)
RADIUS |= {"reef": 25, "fog": 35, "squall": 37.5, "whirlpool": 35, "fleet": 55}
GAME, _ = read_game(SHIPPED_GAMES / "pirates-scenarios")
MAPPED = {scenario.id: scenario for scenario in GAME.scenarios if not scenario.map.track}


class Table:
    def __init__(self, area):
        self.width, self.height = area.spec.table[:2]
        kinds = [group.written.kind for group in area.spec.groups for _ in group.members]
        self.pieces = [(kind, *centre) for kind, centre in zip(kinds, area.layout, strict=True)]
        self.figures = area.figures

    def all(self, *kinds):
        return [piece for piece in self.pieces if piece[0] in kinds]

    def has(self, feet, **counts):
        assert (self.width, self.height) == pytest.approx([side * FOOT for side in feet])
        assert {kind: len(self.all(kind)) for kind, _, _ in self.pieces} == counts

    def keeps(self, starts, ends, least=0, most=math.inf):
        for start in self.all(*starts):
            assert least <= min(gap(start, end) for end in self.all(*ends) if end is not start) <= most

    def loop_gaps(self, kind):
        """Between neighbours, going round."""
        loop = sorted(self.all(kind), key=bearing)
        return [gap(piece, loop[index - 1]) for index, piece in enumerate(loop)]

    def has_homes_outside_the_wild_islands(self):
        for _, x, y in self.all("home"):
            assert all(x * wx + y * wy < x * x + y * y for _, wx, wy in self.all("wild"))


def gap(a, b):
    return math.dist(a[1:], b[1:]) - RADIUS[a[0]] - RADIUS[b[0]]


def bearing(piece):
    return math.degrees(math.atan2(piece[2], piece[1]))


def usual(table, players, **more):
    table.has((3, 3), home=players, wild=2 * players, **more)
    table.keeps(ISLANDS, ISLANDS, 2 * L, 6 * L)


def el_dorado(players, table):
    table.has((3, 3) if players < 5 else (4, 4), home=players, wild=3 + players)
    table.keeps(ISLANDS, ISLANDS, 2 * L, 6 * L)


def thar_she_blows(players, table):
    table.has((3, 3), home=players)
    table.keeps(["home"], ["home"], 5 * L)


def midas_touch(players, table):
    usual(table, players)


def golden_goose(players, table):
    table.has((3, 3), goose=1, reef=2, fog=6, home=players, wild=players)
    assert table.all("goose") == [("goose", 0, 0)]
    table.keeps(["reef"], ["goose"], 0, 2)
    table.keeps(["fog"], ["goose"], 0, L)
    table.keeps(["home", "wild"], ["fog"], L)
    table.keeps(ISLANDS, ISLANDS, 2 * L, 6 * L)
    bearings = sorted(map(bearing, table.all("fog")))
    assert all(36 <= (each - bearings[index - 1]) % 360 <= 84 for index, each in enumerate(bearings))


def live_volcano(players, table):
    usual(table, players, volcano=1)
    assert table.all("volcano") == [("volcano", 0, 0)]


def paradise_island(players, table):
    usual(table, players, paradise=1)
    assert table.all("paradise") == [("paradise", 0, 0)]


def ted_the_t_rex(players, table):
    usual(table, players)
    ((kind, _, (piece,)),) = table.figures
    assert (kind, table.pieces[piece][0]) == ("dinosaur", "wild")


def rain_squalls(players, table):
    usual(table, players, squall=players)
    table.keeps(["squall"], ISLANDS, S)
    table.keeps(["squall"], ["squall"], 2 * L)


def other_world(players, near, far):
    near.has((2.5, 2.5), home=players, whirlpool=players)
    near.keeps(["home"], ["home"], 3 * L)
    near.keeps(["whirlpool"], ["home"], 2 * L, 4 * L)
    near.keeps(["whirlpool"], ["whirlpool"], 2 * L)
    far.has((2.5, 2.5), wild=2 * players, whirlpool=players)
    far.keeps(["wild"], ["wild"], 2 * L, 6 * L)
    far.keeps(["whirlpool"], ["wild"], S)
    far.keeps(["whirlpool"], ["whirlpool"], 2 * L)


def pirates_race(players, table):
    table.has((4, 4), wild=12, home=players)
    assert table.loop_gaps("wild") == pytest.approx([2 * S] * 12, rel=0.15)
    spokes = [math.hypot(x, y) for _, x, y in table.all("wild")]
    assert max(spokes) > 1.1 * min(spokes)
    table.has_homes_outside_the_wild_islands()
    table.keeps(["home"], ["wild"], 2 * L)
    table.keeps(["home"], ["home"], 3 * L)


def convoy_command(players, table):
    table.has((4.5, 3), fleet=players - (1 if players < 4 else 2))
    assert all(table.height / 2 - abs(y) - RADIUS["fleet"] < 10 for _, _, y in table.pieces)


def treasure_island_2(players, table):
    table.has((3, 3) if players < 5 else (4, 4), wild=6, reef=3, home=players)
    assert table.loop_gaps("wild") == pytest.approx([2 * S] * 6, abs=0.3)
    assert [math.hypot(x, y) for _, x, y in table.all("wild")] == pytest.approx([2 * S + 60] * 6, abs=0.3)
    assert all(gap(a, b) <= 2 and math.hypot(*a[1:]) < 35 for a, b in combinations(table.all("reef"), 2))
    table.has_homes_outside_the_wild_islands()
    table.keeps(["home"], ISLANDS, 2 * L, 6 * L)


@pytest.mark.parametrize(
    ("name", "players"),
    [(name, players) for name, scenario in MAPPED.items() for players in player_counts(GAME, scenario)],
)
def test_map_meets_its_scenario_and_is_fair(name, players):
    tables = [Table(area) for area in set_table(GAME, MAPPED[name], players)]
    globals()[name](players, *tables)
    for table in tables:
        for kind, x, y in table.pieces:
            assert abs(x) + RADIUS[kind] <= table.width / 2 and abs(y) + RADIUS[kind] <= table.height / 2
        assert all(gap(a, b) >= 0 for a, b in combinations(table.pieces, 2))
        for kind, ranks in [
            ("home", 1),
            ("wild", 2),
            ("whirlpool", 2),
            ("goose", 1),
            ("paradise", 1),
            ("volcano", 1),
        ]:
            reaches = [
                sorted(gap(home, other) for other in table.all(kind) if other is not home)[:ranks]
                for home in table.all("home")
            ]
            assert all(max(alike) - min(alike) <= 30 for alike in zip(*reaches, strict=True))


def test_another_process_lays_out_the_same_maps():
    script = (
        "from generator.pipeline.reading import read_game; from generator.paths import SHIPPED_GAMES;"
        "from generator.systems.scenarios.maps.setting import set_table;"
        "game, _ = read_game(SHIPPED_GAMES / 'pirates-scenarios');"
        "print([area.layout for scenario in game.scenarios for area in set_table(game, scenario, 3)])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == str(
        [area.layout for each in GAME.scenarios for area in set_table(GAME, each, 3)]
    )
