"""Single edits to the shipped pack, each reported with its code at its line."""

import re
from pathlib import Path

import pytest

import generator
from generator.checks.run import check_game, final_diagnostics
from generator.model.options import Options
from generator.pipeline.reading import read_game
from tests.support.games import copy_shipped, write_game


def findings(folder):
    game, problems = read_game(folder)
    return final_diagnostics(game, Options(), [*problems, *check_game(game, Options())])


def edited(tmp_path, file, old, new):
    folder = copy_shipped(tmp_path, "pirates-scenarios")
    path = folder / (file if file.endswith(".yaml") else f"scenarios/{file}.yaml")
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return folder


def line_of(found):
    return Path(found.file).read_text(encoding="utf-8").splitlines()[found.line - 1]


RACE_COINS = "5: 3, 6: 2}\n  expect: {count: 36, gold: 98}"
HIGH_COINS = "7: 6}\n  expect: {count: 24, gold: 140}"
LAST_WHALING_ROW = "      - {result: 7, name: A whole pod, text: Load 2 coins.}\n"
EDITS = [
    (
        "coins.yaml",
        "{6: 1}\n  expect: {count: 1, gold: 6, origin: house}",
        "{6: 2}",
        "treasure-count",
        "midas_touch",
        "exactly: {6: 1}",
        "has 2",
    ),
    (
        "coins.yaml",
        "name: Golden eggs",
        "name: Golden eggs\n  uniques: [Rum]",
        "forbidden-treasure",
        "golden_goose",
        "forbid: [uniques]",
        "'Rum'",
    ),
    (
        "coins.yaml",
        RACE_COINS,
        "5: 3, 6: 1, 7: 1}",
        "forbidden-treasure",
        "pirates_race",
        "forbid: [7",
        "1 coin worth 7",
    ),
    (
        "coins.yaml",
        HIGH_COINS,
        "7: 5}",
        "not-enough-coins",
        "treasure_island_2",
        "at_least:",
        "24 coins for 6 players, but has 23",
    ),
    ("thar_she_blows", LAST_WHALING_ROW, "", "missing-result", "thar_she_blows", "rows:", "no result for 7"),
    (
        "pirates_race",
        "table: 4 x 4 ft",
        "table: 50 cm",
        "map-does-not-fit",
        "pirates_race",
        "table: 50 cm",
        "2–6 players",
    ),
    (
        "coins.yaml",
        "name: Crater hoard",
        "name: Crater hoard\n  uniques: [volcano]",
        "forbidden-treasure",
        "live_volcano",
        "forbid:",
        "volcano",
    ),
    (
        "coins.yaml",
        "{1: 2, 2: 2, 3: 2}",
        "{1: 2, 2: 2, 3: 3}",
        "coin-total",
        "coins",
        "expect: {count: 6",
        "7 coins worth 15",
    ),
    (
        "el_dorado",
        "value: 4}",
        "value: 7}",
        "not-enough-coins",
        "el_dorado",
        "place:",
        "63 coins for 6 players",
    ),
    ("el_dorado", "3 + players", "3 + playres", "bad-formula", "el_dorado", "playres", "playres"),
    ("el_dorado", "5-6: 4 x 4 ft", "6: 4 x 4 ft", "player-range", "el_dorado", "table:", "5 players"),
    ("el_dorado", "best: [3, 4]", "best: [3, 8]", "player-range", "el_dorado", "best:", "best with 8"),
    ("rain_squalls", "result: 2-3", "result: 2-4", "repeated-result", "rain_squalls", "result: 4-6", "for 4"),
    (
        "rain_squalls",
        "result: 4-6",
        "result: 4-7",
        "impossible-result",
        "rain_squalls",
        "result: 4-7",
        "7 cannot",
    ),
    ("rain_squalls", "roll: d6", "roll: six", "bad-roll", "rain_squalls", "roll: six", "six"),
    ("rain_squalls", "gold: 13", "gold: 25", "gold-goal", "rain_squalls", "gold: 25", "only 24"),
    ("rain_squalls", "Land {{ gold }} gold", "Land 99 gold", "gold-goal", "rain_squalls", "goal:", "99"),
    ("rain_squalls", "at_least: 18", "at_least: 25", "gold-goal", "rain_squalls", "Rainmaker", "rank"),
    (
        "rain_squalls",
        "set: standard",
        "set: standrad",
        "unknown-coin-set",
        "rain_squalls",
        "standrad",
        "standrad",
    ),
    ("rain_squalls", "gap: S or more", "gap: M or more", "bad-distance", "rain_squalls", "M or more", "'M'"),
    ("rain_squalls", "gap: S or more", "gap: 2", "bad-distance", "rain_squalls", "gap: 2,", "not a distance"),
    ("rain_squalls", "kind: squall", "kind: sqall", "unknown-piece", "rain_squalls", "sqall", "sqall"),
    ("rain_squalls", "based_on: usual", "based_on: usaul", "unknown-piece", "rain_squalls", "usaul", "usaul"),
    ("rain_squalls", "{wild: evenly}", "{wlid: evenly}", "unknown-piece", "rain_squalls", "wlid", "wlid"),
    (
        "rain_squalls",
        "min: 2, max: 4",
        "min: 4, max: 3",
        "player-range",
        "rain_squalls",
        "players:",
        "at most 3",
    ),
    (
        "rain_squalls",
        "count: players",
        "count: 1000 * players",
        "limit-exceeded",
        "rain_squalls",
        "1000",
        "pieces",
    ),
    (
        "pirates_race",
        "[7, uniques]",
        "[7, unique]",
        "bad-value",
        "pirates_race",
        "forbid:",
        "forbids nothing",
    ),
    (
        "other_world",
        "[lost_world]",
        "[lost_wrold]",
        "unknown-scenario",
        "other_world",
        "combines_with",
        "lost_wrold",
    ),
    ("convoy_command", "4+: 2}", "4+: 3}", "player-range", "convoy_command", "id: commanders", "add up to 5"),
    (
        "convoy_command",
        "zone: flanks",
        "zone: flank",
        "unknown-piece",
        "convoy_command",
        "zone: flank",
        "flank",
    ),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "blamed", "line", "words"), EDITS, ids=[edit[3] for edit in EDITS]
)
def test_edit_gives_one_error_at_its_line(tmp_path, file, old, new, code, blamed, line, words):
    (found,) = findings(edited(tmp_path, file, old, new))
    assert (found.code, found.severity, Path(found.file).stem) == (code, "error", blamed)
    assert line in line_of(found)
    assert words in found.message


def test_unedited_pack_is_clean(tmp_path):
    assert findings(copy_shipped(tmp_path, "pirates-scenarios")) == []


def test_the_table_that_a_hint_offers_works(tmp_path):
    (found,) = findings(edited(tmp_path / "small", "pirates_race", "table: 4 x 4 ft", "table: 50 cm"))
    assert "impossible" in found.message and "oval of 12 wild islands" in found.message
    offer = re.search(r"table: (\d+) x (\d+) cm", found.hint)
    assert int(offer[1]) * int(offer[2]) < 122 * 122
    assert findings(edited(tmp_path / "offered", "pirates_race", "table: 4 x 4 ft", offer[0])) == []


def test_a_rule_about_coins_points_to_the_coins(tmp_path):
    folder = edited(tmp_path, "coins.yaml", RACE_COINS, "5: 3, 6: 1, 7: 1}")
    (found,) = findings(folder)
    line = int(re.search(r"coins.yaml, line (\d+)", found.hint)[1])
    assert "7: 1" in (folder / "coins.yaml").read_text(encoding="utf-8").splitlines()[line - 1]


def test_unreadable_coins_are_not_blamed_on_every_scenario(tmp_path):
    found = findings(edited(tmp_path, "coins.yaml", "{1: 2, 2: 2, 3: 2}", "{1: two}"))
    assert [Path(each.file).name for each in found] == ["coins.yaml"]


def test_a_coin_that_breaks_a_scenarios_rule_is_reported_there_as_well_as_at_expect(tmp_path):
    found = findings(edited(tmp_path, "coins.yaml", "coins: {6: 1}", "coins: {6: 2}"))
    assert [(each.code, Path(each.file).stem) for each in found] == [
        ("coin-total", "coins"),
        ("treasure-count", "midas_touch"),
    ]


@pytest.mark.parametrize("typed", ["davys_locker", "davy_s_locker"])
def test_a_variant_has_the_id_that_a_card_of_its_name_would(tmp_path, typed):
    scenario = f"name: Calm\nvariants: [{{name: Davy's Locker, rules: [Sink.]}}]\ncombines_with: [{typed}]"
    game = write_game(tmp_path, {"scenarios/calm.yaml": scenario, "cards.yaml": "- name: Davy's Locker"})
    assert generator.load(game).decks[0].cards[0].id == "davys_locker"
    assert generator.check(game, only="tokens") == []
