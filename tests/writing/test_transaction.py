"""Whatever goes wrong while writing, the earlier files stay whole."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator.diagnostics import MachineError
from generator.model.options import Options
from generator.writing import folder_lock
from generator.writing.output import write_build, write_files
from generator.writing.transaction import transaction
from tests.support.output import empty_game, snapshot

OLD = {"cards.pdf": b"old cards", "tokens.pdf": b"old tokens", "rules.pdf": b"old rules"}
NEW = {"handouts/fog.pdf": b"new fog", "cards.pdf": b"new cards", "rules.pdf": b"new rules"}


@pytest.fixture
def built(tmp_path):
    """A game, its output folder after one build, and what that holds."""
    game, out = empty_game(tmp_path), tmp_path / "out"
    write_build(game, out, OLD, Options().only)
    return game, out, snapshot(out)


def write_in_child(folder, sabotage):
    program = (
        "import os, sys, pathlib\nfrom generator.writing.output import write_files\n"
        f"{sabotage}\nwrite_files(pathlib.Path(sys.argv[1]), {NEW!r})"
    )
    return subprocess.run(
        [sys.executable, "-c", program, folder], capture_output=True, text=True, check=False
    )


def hold_open(monkeypatch, name):
    """As Windows treats a PDF that a viewer has open: it can be neither replaced nor removed."""

    def refusing(real):
        def call(*paths, **options):
            if Path(paths[-1]).name == name:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*paths, **options)

        return call

    monkeypatch.setattr(os, "replace", refusing(os.replace))
    monkeypatch.setattr(os, "unlink", refusing(os.unlink))


@pytest.mark.parametrize("name", ["cards.pdf", "rules.pdf", "tokens.pdf", "manifest.json"])
@pytest.mark.parametrize("hard_links", [True, False])
def test_a_locked_file_undoes_the_whole_build(built, monkeypatch, name, hard_links):
    game, out, before = built
    hold_open(monkeypatch, name)
    if not hard_links:
        monkeypatch.setattr(os, "link", raising(NotImplementedError()))
    with pytest.raises(MachineError, match=rf"{name}: Access is denied.*open in another program"):
        write_build(game, out, NEW, Options().only)
    assert snapshot(out) == before
    assert not (out / "game/handouts").exists()


def raising(fault):
    def call(*arguments, **options):
        raise fault

    return call


def test_a_full_disk_is_named(built, monkeypatch):
    game, out, before = built
    monkeypatch.setattr(os, "fsync", raising(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(MachineError, match="The disk is full"):
        write_build(game, out, NEW, Options().only)
    assert snapshot(out) == before


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on file size")
def test_a_write_that_the_system_cuts_short_harms_nothing(built):
    _, out, before = built
    ended = write_in_child(out / "game", "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))")
    assert "cards.pdf: File too large" in ended.stderr
    assert snapshot(out) == before


def test_a_folder_in_a_files_place_is_named_and_kept(built):
    game, out, _ = built
    (out / "game/box.pdf").mkdir()
    (out / "game/box.pdf/mine.txt").write_text("mine")
    before = snapshot(out)
    with pytest.raises(MachineError, match=r"box\.pdf"):
        write_build(game, out, {**NEW, "box.pdf": b"box"}, Options().only)
    assert snapshot(out) == before


def test_a_file_in_the_output_folders_place_is_named(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(MachineError, match="Could not write"):
        write_files(tmp_path / "out/game", NEW)
    assert (tmp_path / "out").read_text() == "mine"


def test_a_failure_or_ctrl_c_while_making_files_changes_nothing(built):
    _, out, before = built
    with pytest.raises(KeyboardInterrupt), transaction(out / "game") as changes:
        changes.write("cards.pdf", b"new")
        raise KeyboardInterrupt
    assert snapshot(out) == before


@pytest.mark.parametrize(("call", "survived"), [("fsync", 1), ("replace", 1), ("replace", 2)])
def test_a_killed_build_leaves_whole_files_and_the_next_one_clears_up(built, call, survived):
    game, out, before = built
    sabotage = (
        f"lives = [os.{call}] * {survived}\nos.{call} = lambda *a: lives.pop()(*a) if lives else os._exit(9)"
    )
    assert write_in_child(out / "game", sabotage).returncode == 9
    for name, old in OLD.items():
        assert (out / "game" / name).read_bytes() in (old, NEW.get(name))
    write_build(game, out, OLD, Options().only)
    assert {name: data for name, data in snapshot(out).items() if "handouts" not in name} == before


def test_builds_at_once_never_mix_their_files(built):
    game, out, _ = built

    def build(number):
        files = dict.fromkeys(OLD, bytes([number]) * 50_000)
        write_build(game, out, files, Options().only, lambda: {"cards": str(number)})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(build, range(8)))
    after = snapshot(out)
    build(after["game/cards.pdf"][0])
    assert snapshot(out) == after


def test_partial_builds_at_once_both_reach_the_manifest(tmp_path):
    game = empty_game(tmp_path)
    with ThreadPoolExecutor(3) as pool:
        list(
            pool.map(
                lambda k: write_build(game, tmp_path, {f"{k}.pdf": b""}, {k}), ["cards", "tokens", "box"]
            )
        )
    assert (tmp_path / "game/manifest.json").read_text().count(".pdf") == 3


def test_a_build_that_waits_too_long_says_why(built, monkeypatch):
    game, out, before = built
    monkeypatch.setattr(folder_lock, "PATIENCE_SECONDS", 0)
    with transaction(out / "game"), pytest.raises(MachineError, match="Another build is still writing"):
        write_build(game, out, NEW, Options().only)
    assert snapshot(out) == before
