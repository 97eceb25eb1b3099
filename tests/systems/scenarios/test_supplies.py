"""The coins and markers that are printed, and combinations."""

from generator.diagnostics import Report
from generator.pipeline.reading import read_game
from generator.systems.scenarios.arithmetic.combinations import combined
from generator.systems.scenarios.arithmetic.seating import player_counts
from generator.systems.scenarios.supplies.markers import markers_to_print
from generator.systems.scenarios.supplies.treasure import coins_to_print
from tests.support.games import write_game

COINS = """
- {id: small, coins: {1: 2, 2: 1}, uniques: [Rum]}
- {id: large, coins: {1: 1, 5: 3}}
- {id: spare, coins: {7: 2}}
"""
SETTINGS = """
table:
  pieces:
    isle: {look: land}
    ship: {marker: false}
    beast: {size: 20mm}
    unused: {}
"""


def read(tmp_path, **scenarios):
    files = {f"scenarios/{name}.yaml": text for name, text in scenarios.items()}
    game, problems = read_game(write_game(tmp_path, {"game.yaml": SETTINGS, "coins.yaml": COINS, **files}))
    assert problems == []
    return game


def test_coins_suffice_for_any_one_scenario_and_not_all_at_once(tmp_path):
    game = read(
        tmp_path,
        a="{name: A, players: {max: 5}, treasure: {set: small, per_player: true}}",
        b="{name: B, treasure: {set: large, piles: [{set: large, copies: players - 2}]}}",
    )
    supply = coins_to_print(game, Report())[""]
    assert (supply.coins, supply.uniques) == ({1: 10, 2: 5, 5: 9, 7: 2}, {"Rum": 5})


def test_coins_are_not_left_out_silently(tmp_path):
    problems = Report()
    coins_to_print(read(tmp_path, a="{name: A, treasure: {set: lost}}"), problems)
    assert [found.code for found in problems] == ["unknown-coin-set"]


def test_markers_cover_numbers_variants_and_combinations(tmp_path):
    game = read(
        tmp_path,
        a="{name: A, map: {pieces: [{kind: isle, count: 2, numbered: true}, {kind: ship}]},"
        " variants: [{name: Wild Beasts, figures: [{kind: beast, stands_on: isle, each: true}]}]}",
        b="{name: B, map: {pieces: [{kind: isle, count: players + 1}]}, combines_with: [wild_beasts]}",
    )
    printed = [(marker.name, marker.label, marker.count) for marker in markers_to_print(game, Report())]
    assert printed == [("Isle", "1", 1), ("Isle", "2", 1), ("Isle", "", 3), ("Beast", "", 5)]


def test_a_combination_has_both_sets_of_rules_for_the_players_in_common(tmp_path):
    game = read(
        tmp_path,
        a="{name: A, players: {min: 2, max: 4}, rules: [First.], combines_with: [b]}",
        b="{name: B, players: {min: 3, max: 6}, rules: [Second.]}",
    )
    both = combined(game, game.scenarios[0], 0)
    assert (both.id, both.name, list(player_counts(game, both))) == ("a+b", "A with B", [3, 4])
    assert [rule.text for rule in both.rules] == ["First.", "Second."]
