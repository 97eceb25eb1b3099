"""The solver, the verifier and what is said when a map does not fit, on maps written here."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.pipeline.reading import read_game
from generator.systems.scenarios.maps.fitting import impossibility
from generator.systems.scenarios.maps.plans import specs_for
from generator.systems.scenarios.maps.solver import solve
from generator.systems.scenarios.maps.verifier import breaches
from generator.systems.scenarios.soundness import soundness_of
from tests.support.games import write_game

SETTINGS = """
measures: {L: 80mm}
table:
  size: 80 x 80 cm
  pieces:
    camp: {size: 40mm, role: home}
    mine: {size: 40mm, role: goal}
    rock: {size: 40mm}
"""


def game_with(parent, plan, players=2):
    scenario = f"name: Test\nplayers: {{min: {players}, max: {players}}}\nmap:\n"
    scenario += "".join(f"  {line}\n" for line in plan)
    game, problems = read_game(write_game(parent, {"game.yaml": SETTINGS, "scenarios/test.yaml": scenario}))
    assert problems == []
    return game


def spec_of(parent, *plan, players=2):
    game = game_with(parent, plan, players)
    return specs_for(game, game.scenarios[0], players)[0]


def faults_of(parent, *plan):
    game = game_with(parent, plan)
    return soundness_of(game, game.scenarios[0]).faults


TWO_ROCKS = "pieces: [{kind: rock, count: 2}]"
SQUARE = [(100, 0), (0, 100), (-100, 0), (0, -100)]
RING = "{kind: rock, count: 4, arrange: ring, spacing: about 10cm}"


@pytest.mark.parametrize(
    ("plan", "right", "wrong", "words"),
    [
        ([TWO_ROCKS], [(0, 0), (41, 0)], [(0, 0), (39, 0)], "clear of each other"),
        ([TWO_ROCKS], [(0, 0), (379, 0)], [(0, 0), (381, 0)], "on the table"),
        (
            [TWO_ROCKS, "distances: [{from: rock, to: rock, gap: L to 2L}]"],
            [(0, 0), (121, 0)],
            [(0, 0), (119, 0)],
            "rocks L to 2L from",
        ),
        (
            [TWO_ROCKS, "distances: [{from: rock, to: rock, gap: L to 2L}]"],
            [(0, 0), (199, 0)],
            [(0, 0), (201, 0)],
            "rocks L to 2L from",
        ),
        (
            ["pieces: [{kind: rock}]", "distances: [{from: rock, to: edge, gap: within L}]"],
            [(0, 301)],
            [(0, 299)],
            "of the edge",
        ),
        (["pieces: [{kind: rock, arrange: centre}]"], [(0, 0)], [(1, 0)], "at the centre"),
        ([f"pieces: [{RING}]"], SQUARE, [(105, 0), *SQUARE[1:]], "the ring"),
        (
            [f"pieces: [{RING}, {{kind: mine, outside: rock}}]"],
            [*SQUARE, (200, 0)],
            [*SQUARE, (5, 0)],
            "outside",
        ),
        (
            ["pieces: [{kind: mine}, {kind: rock, count: 2, around: mine}]"],
            [(0, 0), (99, 0), (-99, 9)],
            [(0, 0), (99, 0), (0, 99)],
            "evenly",
        ),
        (
            ["zones: [{id: z, edges: [top], depth: L}]", "pieces: [{kind: rock, zone: z}]"],
            [(0, -341)],
            [(0, -339)],
            "zone",
        ),
        (
            ["pieces: [{kind: camp, count: 2}, {kind: mine}]"],
            [(-300, 0), (300, 0), (14, 0)],
            [(-300, 0), (300, 0), (16, 0)],
            "equally far",
        ),
    ],
)
def test_verifier_tells_right_from_just_wrong(tmp_path, plan, right, wrong, words):
    spec = spec_of(tmp_path, *plan)
    assert breaches(spec, right) == []
    (breach,) = breaches(spec, wrong)
    assert words in breach.words
    assert solve(spec) is not None


@settings(max_examples=25)
@given(players=st.integers(1, 6), mines=st.integers(0, 10), least=st.integers(1, 12), seed=st.integers(0, 99))
def test_roomy_maps_are_solved(tmp_path_factory, players, mines, least, seed):
    spec = spec_of(
        tmp_path_factory.mktemp("map"),
        f"seed: {seed}",
        "table: 120 x 100 cm",
        f"pieces: [{{kind: camp, count: players}}, {{kind: mine, count: {mines}}}]",
        "distances:",
        f"- {{from: mine, to: mine, gap: {least}cm or more}}",
        "- {from: camp, to: mine, gap: L or more}",
        players=players,
    )
    layout = solve(spec)
    assert all(math.dist(a, b) - 40 >= least * 10 for a, b in combinations(layout[players:], 2))
    assert all(math.dist(camp, mine) - 40 >= 80 for camp in layout[:players] for mine in layout[players:])


def test_a_seed_gives_the_same_layout_on_every_machine_and_another_seed_another(tmp_path):
    plan = [
        "pieces: [{kind: camp, count: 3}, {kind: mine, count: 4}]",
        "distances: [{from: mine, to: camp, gap: 2L or more}]",
    ]
    layout = solve(spec_of(tmp_path, *plan))
    assert layout[:4] == ((-241.7, 255.9), (-100.7, -337.3), (342.5, 81.4), (272.5, -274.5))
    assert solve(spec_of(tmp_path, *plan, "seed: 2")) != layout


def test_failure_without_a_proof_is_not_called_impossible(tmp_path):
    # The corners leave gaps of 72 cm, so there is no layout, but no bound shows it.
    plan = [
        "table: 80 x 80 cm",
        "pieces: [{kind: rock, count: 4}]",
        "distances: [{from: rock, to: rock, gap: 74cm or more}]",
    ]
    (fault,) = faults_of(tmp_path, *plan)
    assert fault.message.startswith("No layout found") and "rocks 74cm or more apart" in fault.message
    assert "85 x 85 cm" in fault.hint


def test_a_layout_that_only_just_fits_is_not_called_impossible(tmp_path):
    spec = spec_of(tmp_path, TWO_ROCKS, "distances: [{from: rock, to: rock, gap: 103cm or more}]")
    assert impossibility(spec) is None and solve(spec)


def test_constraints_at_odds_are_blamed_and_not_the_table(tmp_path):
    rules = [
        "distances:",
        "- {from: rock, to: rock, gap: 2L or more}",
        "- {from: rock, to: rock, gap: within L}",
    ]
    (fault,) = faults_of(tmp_path, TWO_ROCKS, *rules)
    assert fault.line in (6, 7) and "No larger table" in fault.hint


def test_each_mistake_in_a_map_is_reported(tmp_path):
    rules = ["distances:", "- {from: rock, to: rock, gap: 2X or more}", "- {from: rock, to: rokc, gap: L}"]
    assert [fault.code for fault in faults_of(tmp_path, TWO_ROCKS, *rules)] == [
        "bad-distance",
        "unknown-piece",
    ]
