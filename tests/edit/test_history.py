import os

import pytest

from generator import limits
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.edit.history import History
from tests.support.output import snapshot


@pytest.fixture
def cards(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/cards.csv").write_bytes(b"a")
    return tmp_path / "game/cards.csv"


def test_undo_and_redo_give_back_each_byte_and_file(cards):
    history, art, before = History(cards.parent), cards.parent / "art/a.png", snapshot(cards.parent)
    cards.chmod(0o640)
    history.apply("art", [Change(art, None, b"png"), Change(cards, b"a", b"b")])
    after = snapshot(cards.parent)
    assert (history.undo().label, snapshot(cards.parent)) == ("art", before)
    assert history.labels() == {"undo": "", "redo": "art"}
    history.redo()
    assert (snapshot(cards.parent), art.read_bytes(), cards.stat().st_mode & 0o777) == (after, b"png", 0o640)
    with pytest.raises(Refusal, match="nothing to redo"):
        history.redo()


def test_a_run_that_ends_where_it_began_is_no_step(cards):
    history, made = History(cards.parent), Change(cards.parent / "layouts/a.yaml", None, b"a")
    for change in (made, made.reversed()):
        history.apply("nudging", [change], "nudge")
    assert history.labels()["undo"] == ""


def test_a_run_is_one_step_unless_another_program_came_between(cards):
    history = History(cards.parent)
    for before, after in ((b"a", b"ab"), (b"ab", b"abc")):
        history.apply("typing", [Change(cards, before, after)], "text")
    history.undo()
    assert (cards.read_bytes(), history.labels()["undo"]) == (b"a", "")
    history.redo()
    cards.write_bytes(b"theirs")
    history.apply("typing", [Change(cards, b"theirs", b"theirs!")], "text")
    history.undo()
    with pytest.raises(ChangedMeanwhile):
        history.undo()
    assert cards.read_bytes() == b"theirs"


def test_an_edit_of_two_files_is_made_whole_or_not_at_all(cards):
    before, new = snapshot(cards.parent), Change(cards.with_name("game.yaml"), None, b"title: A")
    with pytest.raises(ChangedMeanwhile, match=r"cards\.csv"):
        History(cards.parent).apply("both", [new, Change(cards, b"older", b"b")])
    assert snapshot(cards.parent) == before


def test_a_full_disk_leaves_the_file_as_it_was(cards, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Refusal, match="No space left"):
        History(cards.parent).apply("text", [Change(cards, b"a", b"b")])
    assert [(path.name, path.read_bytes()) for path in cards.parent.iterdir()] == [("cards.csv", b"a")]


@pytest.mark.parametrize("name", ["../out.csv", "link/out.csv", "run.py", ".git/config.yaml", "cards.csv"])
def test_only_writable_content_inside_the_game_is_written(cards, tmp_path, name):
    (cards.parent / "link").symlink_to(tmp_path)
    cards.chmod(0o444)
    path = cards.parent / name
    with pytest.raises(Refusal, match="so it is not changed"):
        History(cards.parent).apply("text", [Change(path, b"a" if path == cards else None, b"b")])
    assert (cards.read_bytes(), path.exists()) == (b"a", path == cards)


def test_the_oldest_steps_are_forgotten(cards, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_BYTES", 4)
    history = History(cards.parent)
    for before, after in ((b"a", b"b"), (b"b", b"c"), (b"c", b"d")):
        history.apply("text", [Change(cards, before, after)])
    history.undo(), history.undo()
    assert (cards.read_bytes(), history.labels()["undo"]) == (b"b", "")
