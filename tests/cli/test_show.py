import json

from click.testing import CliRunner

from generator.cli.main import main
from tests.support.games import write_game

YAML = "- name: Café\n  score: +2\n  count: 2\n- name: No\n"
CSV = "Qty;Score;Title\n2;+2;Café\n;;No\n".encode("cp1252")


def show(path):
    return CliRunner().invoke(main, ["show", str(path)])


def test_equal_content_gives_equal_output(tmp_path):
    first = show(write_game(tmp_path, {"cards.yaml": YAML}, "one"))
    assert first.stdout == show(write_game(tmp_path, {"cards.csv": CSV}, "two")).stdout
    shown = json.loads(first.stdout)
    assert (shown["format"], shown["title"], shown["coin_sets"], shown["scenarios"]) == (
        1,
        "Test Game",
        [],
        [],
    )
    assert shown["decks"][0]["cards"] == [
        {"id": "café", "name": "Café", "count": 2, "score": "+2"},
        {"id": "no", "name": "No", "count": 1},
    ]
    assert [game["title"] for game in json.loads(show(tmp_path).stdout)["games"]] == ["Test Game"] * 2


def test_a_warning_keeps_out_of_the_json(tmp_path):
    result = show(write_game(tmp_path, {"cards.csv": "name,quanity\nA,2\n"}) / "cards.csv")
    assert (result.exit_code, json.loads(result.stdout)["decks"][0]["cards"][0]["count"]) == (0, 1)
    assert "misspelt-field" in result.stderr


def test_content_that_cannot_be_read_is_reported(tmp_path):
    result = show(write_game(tmp_path, {"cards.yaml": "- name: A: B\n"}))
    assert (result.exit_code, "cards.yaml:1:9" in result.output) == (1, True)
