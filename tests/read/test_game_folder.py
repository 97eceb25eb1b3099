import os
from pathlib import Path

import pytest

from generator.diagnostics import UsageError
from generator.diagnostics.formats import render
from generator.pipeline.reading import read_game
from generator.read.games import find_games
from tests.support.games import write_game
from tests.support.reading import places, problems_of, read

CARDS = {"cards.yaml": "- name: A\n"}


def test_what_a_path_stands_for(tmp_path, monkeypatch):
    one, two = (write_game(tmp_path / "content", CARDS, name) for name in ("one", "two"))
    assert find_games(one) == find_games(one / "game.yaml") == [one]
    assert find_games(tmp_path / "content") == [one, two]
    assert find_games(one / "cards.yaml") == [one / "cards.yaml"]
    monkeypatch.chdir(tmp_path)
    assert find_games(None) == [Path("content/one"), Path("content/two")]
    monkeypatch.chdir(one)
    assert read_game(*find_games(None))[0].id == "one"


@pytest.mark.parametrize("name", ["absent", "empty", "cards.docx"])
def test_a_path_that_is_no_game(tmp_path, name):
    (tmp_path / "empty").mkdir()
    (tmp_path / "cards.docx").touch()
    with pytest.raises(UsageError, match=name):
        find_games(tmp_path / name)


def test_files_are_found_by_name_in_any_case(tmp_path):
    files = {
        "Game.YML": "decks:\n  events:\n  crew: {source: data\\people.csv}\nbox:\n",
        "Cards.CSV": "name\nA\n",
        "~$cards.xlsx": "an open editor's lock",
        "events.json": '[{"name": "B"}]',
        "data/people.csv": "name\nC\n",
        "tokens.yaml": "- name: D\n",
        "Scenarios/Fog.yml": "name: Thick Fog\n",
    }
    folder = write_game(tmp_path, files)
    (folder / "game.yaml").unlink()
    game, problems = read_game(folder)
    decks = [(deck.id, deck.cards[0].name, deck.settings.shape) for deck in game.decks]
    assert decks == [
        ("cards", "A", None),
        ("events", "B", None),
        ("crew", "C", None),
        ("tokens", "D", "round"),
    ]
    assert (problems, game.scenarios[0].id, game.settings.box is not None) == ([], "Fog", True)


def test_every_mistake_in_the_settings_is_named_once(tmp_path):
    settings = """
        titel: Example
        decks:
          cards:
            size: pokr
            expect: forty
        print: {backs: long-egde}
        credits: Me
        checks:
          - each: cards
          - {each: cards, asert: "true"}
        players: {min: 0}
    """
    problems = problems_of(tmp_path, {"game.yaml": settings, **CARDS})
    assert [(found.code, found.line, found.hint[:26]) for found in problems] == [
        ("unknown-key", 1, "Did you mean 'title'?"),
        ("bad-value", 4, "Write one of poker, bridge"),
        ("wrong-type", 5, "Write it in digits, as in "),
        ("bad-value", 6, "Did you mean 'long-edge'?"),
        ("wrong-type", 7, "Write [Me]."),
        ("missing-key", 9, "Add `assert:` with its val"),
        ("unknown-key", 10, "Did you mean 'assert'?"),
        ("bad-value", 11, "Write a number that is at "),
    ]


def test_a_newer_format_is_all_that_is_said(tmp_path):
    files = {"game.yaml": "holograms: true\nformat: 2\n", "cards.yaml": "- nonsense"}
    assert places(problems_of(tmp_path, files)) == [("newer-format", 2)]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"game.yaml": "decks:\n  evnts: {}\n", "events.csv": "name\nB"}, ("missing-file", 2)),
        ({"game.yaml": "decks:\n  ../up: {}\n"}, ("bad-value", 2)),
        ({"game.yaml": "- title: A\n"}, ("wrong-type", 1)),
        ({"scenarios/a.yaml": "name: A\nid: ../../up\n"}, ("bad-value", 2)),
        ({"scenarios/a.yaml": "name: A\n", "scenarios/b.yaml": "name: B\nid: A\n"}, ("duplicate-id", 2)),
        ({"scenarios/a.yaml": "nmae: A\n"}, ("unknown-key", 1)),
        ({"scenarios/a.yaml": "icon: cat\nname:\n"}, ("missing-key", 2)),
        ({"scenarios/a.yaml": ""}, ("missing-key", 1)),
        ({"coins.yaml": "- {id: a, coins: {1: 1}}\n- {name: A, coins: {1: 1}}\n"}, ("duplicate-id", 2)),
        ({"coins.yaml": "- id: a\n  coins:\n    one: 2\n"}, ("wrong-type", 3)),
        ({"scenario/a.yaml": "name: A\n"}, ("stray-file", 1)),
        ({"scenarios/a.yaml.txt": "name: A\n"}, ("stray-file", 1)),
        ({"coins.csv": "id\na\n"}, ("stray-file", 1)),
        ({"rule.md": "# Rules\n"}, ("stray-file", 1)),
    ],
)
def test_one_mistake_in_a_folder(tmp_path, files, expected):
    assert places(problems_of(tmp_path, CARDS | files)) == [expected]


def test_a_repositorys_other_files_are_not_strays(tmp_path):
    others = {"README.md": "", "mkdocs.yml": "site_name: A", "package.json": "{}", "_ideas.csv": "name\nB"}
    assert problems_of(tmp_path, CARDS | others) == []


@pytest.mark.parametrize(
    "name", ["game.yaml", "cards.csv", "coins.yaml", "rules.md", "scenarios", "scenarios/a.yaml", "linked"]
)
def test_a_link_out_of_the_folder_is_neither_read_nor_quoted(tmp_path, name):
    outside = write_game(tmp_path, {"a.yaml": "name: SECRET\n"}, "outside")
    folder = write_game(tmp_path, {"days.yaml": "- name: A\n"})
    if name == "linked":
        (folder / "game.yaml").write_text("decks: {crew: {source: linked/a.yaml}}")
    link = folder / name
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(outside / "a.yaml" if link.suffix else outside)
    shown, problems = read(folder)
    assert [found.code for found in problems] == ["outside-game"]
    assert "SECRET" not in f"{shown}{render(problems)}"


@pytest.mark.parametrize("source", ["../outside/a.yaml", "..\\outside\\a.yaml", "{}/outside/a.yaml"])
def test_a_source_out_of_the_folder_is_refused(tmp_path, source):
    write_game(tmp_path, {"a.yaml": "- name: SECRET\n"}, "outside")
    settings = f"decks:\n  cards:\n    source: {source.format(tmp_path)}\n"
    assert places(problems_of(tmp_path, {"game.yaml": settings})) == [("outside-game", 3)]


def test_a_link_within_the_folder_is_followed(tmp_path):
    folder = write_game(tmp_path, {"data/v2.csv": "name\nA\n"})
    (folder / "cards.csv").symlink_to("data/v2.csv")
    shown, problems = read(folder)
    assert (shown["decks"][0]["cards"][0]["name"], problems) == ("A", [])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_does_not_hang_the_reader(tmp_path):
    folder = write_game(tmp_path, {})
    os.mkfifo(folder / "cards.csv")
    assert places(read(folder)[1]) == [("unreadable-file", 1)]


@pytest.mark.parametrize(("line", "home"), [("paper: letter", "under `print`"), ("size: tarot", "`decks`")])
def test_a_setting_outside_its_section_is_sent_there(tmp_path, line, home):
    (found,) = problems_of(tmp_path, {"game.yaml": f"title: A\n{line}", "cards.yaml": "- name: A"})
    assert (found.code, found.line, home in found.hint) == ("unknown-key", 2, True)
