import json
import re
import shlex

import pytest

import generator
from generator.systems.days import limits
from generator.systems.days.commands import solutions
from tests.support.days import CAT_DAYS, copy_game, edit, pressgang


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(solutions, "RIVAL_MATCHES", 10)
    return copy_game(tmp_path, CAT_DAYS)


def codes(game):
    return [found.code for found in generator.check(game)]


def files(game):
    return {path.name: path.read_bytes() for path in game.iterdir()}


def test_solve_gives_par_and_a_solution_and_writes_nothing(game):
    before = files(game)
    result = pressgang("solve", game)
    assert "Nap Time: par 22" in result.stdout
    assert "1. Draw Kitten.\n  2. Kitten on Thursday.\n  3. Mother Cat on Friday." in result.stdout
    assert (result.exit_code, files(game)) == (0, before)


def test_an_update_with_nothing_changed_changes_nothing(game):
    before = files(game)
    assert pressgang("solve", game, "--update").exit_code == 0
    assert files(game) == before


def test_an_update_mends_what_an_edit_broke(game):
    edit(game / "cards.csv", "Mother Cat,3,5", "Mother Cat,3,1")
    assert codes(game) == ["broken-challenge", "stale-rival"]
    found = json.loads(pressgang("solve", game, "--update", "--format", "json").stdout)
    assert (found["challenges"][0]["par"], found["rivals"][0]["games"]) == (20, 10)
    assert codes(game) == []


@pytest.mark.parametrize("folder", ["cat-days", "my cats"])
def test_the_commands_in_the_hint_print_the_cards_and_then_mend_the_game(game, folder, monkeypatch):
    monkeypatch.chdir(game.parent)
    game = game.rename(game.parent / folder)
    edit(game / "cards.csv", "Mother Cat,3,5", "Mother Cat,3,1")
    assert pressgang("build", folder).exit_code == 1
    mend, meanwhile = map(shlex.split, re.findall("`pressgang (.*?)`", generator.check(game)[0].hint))
    assert pressgang(*meanwhile).exit_code == 0
    assert [path.name for path in game.parent.rglob("*.pdf")] == ["cards.pdf"]
    assert pressgang(*mend).exit_code == 0
    assert pressgang("build", folder).exit_code == 0


@pytest.mark.parametrize(("old", "new"), [("Mother Cat,3,5", "Mother Cat,0,5"), ("Mother Cat,", "Mum,")])
def test_the_cards_still_print_when_a_challenge_loses_one(game, old, new, tmp_path):
    edit(game / "cards.csv", old, new)
    errors = [found for found in generator.check(game) if found.severity == "error"]
    assert errors and all("--only cards" in found.hint for found in errors)
    assert pressgang("build", game, "--only", "cards", "-o", tmp_path / "out").exit_code == 0


def test_an_update_replaces_a_damaged_file(game):
    (game / "solutions.yaml").write_text("<<<<<<< HEAD\nchallenges: [\n")
    assert pressgang("solve", game, "--update").exit_code == 0
    assert codes(game) == []


@pytest.mark.parametrize(
    ("new", "said"), [("turns: 1", "cannot be won"), ("turns: 3\n    stars: [1, 2, 23]", "best score is 22")]
)
def test_a_challenge_that_cannot_be_won_is_an_error(game, new, said):
    edit(game / "solo.yaml", "turns: 3", new)
    result = pressgang("solve", game, "--update")
    assert result.exit_code == 1
    assert said in result.output
    assert codes(game) == ["broken-challenge"]


def test_a_challenge_too_open_to_search_is_refused(game, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_MOVES", 5)
    (found,) = json.loads(pressgang("solve", game, "--format", "json").stdout)["diagnostics"]
    assert (found["code"], found["line"]) == ("limit-exceeded", 2)


def test_an_update_never_writes_through_a_link(game, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text("mine: true\n")
    (game / "solutions.yaml").unlink()
    (game / "solutions.yaml").symlink_to(outside)
    pressgang("solve", game, "--update")
    assert outside.read_text() == "mine: true\n"


def test_a_game_without_solo_play_has_nothing_to_solve(game):
    (game / "solo.yaml").unlink()
    assert pressgang("solve", game).exit_code == 2
