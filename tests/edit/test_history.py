import os
import random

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


def test_steps_that_another_program_has_overtaken_are_skipped_once(cards):
    history, game = History(cards.parent), cards.with_name("game.yaml")
    history.apply("the theme", [Change(game, None, b"theme: neon")])
    for before, after in ((b"a", b"b"), (b"b", b"c")):
        history.apply("the paste", [Change(cards, before, after)])
    cards.write_bytes(b"theirs")
    with pytest.raises(
        ChangedMeanwhile, match=r"skip the paste, and 1 more step\. Next it will undo the theme"
    ):
        history.undo()
    assert (history.undo().label, game.exists(), cards.read_bytes()) == ("the theme", False, b"theirs")
    game.write_bytes(b"theirs")
    with pytest.raises(ChangedMeanwhile, match="Redo has had to skip the theme"):
        history.redo()
    assert (history.labels(), game.read_bytes()) == ({"undo": "", "redo": ""}, b"theirs")


def test_undo_and_redo_keep_what_another_program_did_to_other_rows(cards):
    def rows_of(*edits):
        done = {row: kind for edit in edits for row, kind in edit.items()}
        kinds = {"": "{0},1,{1}", "set": "{0},2,{1}", "add": "{0},1,{1}{0}b,3,{1}", "delete": ""}
        rows = (kinds[done.get(row, "")].format(f"Bär {row}", '"One\nTwo"\r\n') for row in range(8))
        return ("name,cost,text\r\n" + "".join(rows)).encode(encoding)

    for seed in range(18):
        rng, history = random.Random(seed), History(cards.parent)
        encoding, rows = rng.choice(["utf-8-sig", "utf-16", "cp1252"]), rng.sample(range(8), 4)
        ours = {row: rng.choice(["set", "add", "delete"]) for row in rows[:2]}
        # A row that comes back needs the one above it.
        theirs = {row: rng.choice(["set", "delete"]) for row in rows[2:] if ours.get(row + 1) != "delete"}
        cards.write_bytes(rows_of())
        history.apply("paste", [Change(cards, rows_of(), rows_of(ours))])
        cards.write_bytes(rows_of(ours, theirs))
        history.undo()
        assert cards.read_bytes() == rows_of(theirs)
        history.redo()
        assert cards.read_bytes() == rows_of(ours, theirs)


@pytest.mark.parametrize(
    "theirs",
    [
        b"name,cost,hp\nWolf,1,2\nOwl,5,7\n",
        b"name,hp,cost\nWolf,1,2\nOwl,5,6\n",
        b"name,cost,hp\nWolf,1,2\nOwl,5,6\nOwl,5,6\n",
        b"name,cost,hp\nWolf,1,2\nOwl,5,6\nB\xc3\xa4r,3,4\n",
        b"name,cost,hp\nW\xf6lf,1,2\nOwl,5,6\n",
        b'name,cost,hp\nWolf,1,"2\nOwl,5,6\n"\n',
    ],
    ids=["our row", "headings", "a twin", "put back", "encoding", "within a cell"],
)
def test_undo_leaves_a_table_alone_where_the_other_change_is_not_clear_of_its_own(cards, theirs):
    history, before = History(cards.parent), "name,cost,hp\nWolf,1,2\nBär,3,4\n".encode()
    cards.write_bytes(before)
    history.apply("paste", [Change(cards, before, b"name,cost,hp\nWolf,1,2\nOwl,5,6\n")])
    cards.write_bytes(theirs)
    with pytest.raises(ChangedMeanwhile):
        history.undo()
    assert cards.read_bytes() == theirs


def test_undo_and_redo_wait_for_an_open_workbook_to_be_closed(cards):
    history, book, lock = History(cards.parent), cards.with_name("a.xlsx"), cards.with_name("~$a.xlsx")
    history.apply("the pull", [Change(book, None, b"PK")])
    for move in (history.undo, history.redo):
        lock.touch()
        with pytest.raises(Refusal, match="open in Excel"):
            move()
        lock.unlink()
        assert move().label == "the pull"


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
