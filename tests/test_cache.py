"""The cache changes nothing but the time."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from generator import cache
from generator.assets.raster import files as raster_files
from generator.export import renderer
from generator.paint import picture_data
from tests.support.commands import edit, pressgang
from tests.support.layouts import layout_game
from tests.support.pictures import painting, saved

LAYOUT = """
elements:
  - {image: '{{ card.art }}', x: 5, y: 5, width: '{{ card.side }}', height: '{{ card.side }}'}
  - {text: '{{ card.name }}', y: 50, margin: 5}
"""
CARDS = "".join(f"- {{name: Ship {n}, art: {'ab'[n % 2]}.png, side: {8 + 2 * n}}}\n" for n in range(6))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRESSGANG_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path):
    faded = painting(seed=1)
    faded.putalpha(Image.linear_gradient("L").resize(faded.size))
    return layout_game(tmp_path, LAYOUT, CARDS, art__a_png=saved(painting()), art__b_png=saved(faded))


def files_in(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()
    }


def outputs(game):
    out = game.parent / "out"
    pressgang("build", game, "-o", out)
    for target in ("png", "tts"):
        pressgang("export", target, game, "-o", out, "--dpi", "100")
    return files_in(out)


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or real(*given))
    return calls


def swap(entries):
    contents = [path.read_bytes() for path in entries]
    for path, data in zip(entries, contents[1:] + contents[:1], strict=True):
        path.write_bytes(data)


DAMAGE = {
    "none": lambda entries: None,
    "cut short": lambda entries: [path.write_bytes(path.read_bytes()[:-1]) for path in entries],
    "emptied": lambda entries: [path.write_bytes(b"") for path in entries],
    "a bit changed": lambda entries: [
        path.write_bytes(bytes(b ^ (i == 36) for i, b in enumerate(path.read_bytes()))) for path in entries
    ],
    "mixed up": swap,
    "half deleted": lambda entries: [path.unlink() for path in entries[::2]],
    "folders in their place": lambda entries: [(path.unlink(), path.mkdir()) for path in entries],
}


def test_no_damage_to_the_cache_changes_a_byte(game, folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PRESSGANG_CACHE", "off")
        without = outputs(game)
    assert not folder.exists()
    assert outputs(game) == without
    for name, damage in DAMAGE.items():
        damage(sorted(folder.glob("*/*")))
        assert outputs(game) == without, name
    shutil.rmtree(folder)
    folder.write_text("A file where the folder should be.")
    assert outputs(game) == without


def test_a_cache_that_cannot_be_written_is_still_read(folder, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    cache.keep(("old",), b"kept")
    monkeypatch.setattr(os, "utime", refuse)
    monkeypatch.setattr(Path, "replace", refuse)
    assert [cache.cached((key,), lambda: b"made") for key in ("old", "new")] == [b"kept", b"made"]
    assert len(files_in(folder)) == 1


def test_only_what_an_edit_changed_is_done_again(game, monkeypatch):
    before = outputs(game)
    measured, converted = (
        counted(monkeypatch, raster_files, "measure"),
        counted(monkeypatch, picture_data, "_converted"),
    )
    rendered = counted(monkeypatch, renderer, "png_files")
    edit(game / "cards.yaml", "name: Ship 1,", "name: Wreck,")
    after = outputs(game)
    assert (measured, converted, [len(order.has_stencil) for (order,) in rendered]) == ([], [], [1])
    assert after != before
    # That face was rendered alone, and the others beside larger uses of their pictures.
    monkeypatch.setenv("PRESSGANG_CACHE", "off")
    assert outputs(game) == after


def test_a_picture_is_known_by_its_bytes_and_not_by_its_size_or_date(game, monkeypatch):
    art = game / "art/a.png"
    art.write_bytes(saved(Image.new("RGB", (240, 240), "red"), compress_level=0))
    before, stamp = outputs(game), art.stat()
    art.write_bytes(saved(Image.new("RGB", (240, 240), "blue"), compress_level=0))
    os.utime(art, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    after = outputs(game)
    monkeypatch.setenv("PRESSGANG_CACHE", "off")
    assert before != after == outputs(game)


def test_another_version_of_the_program_has_entries_of_its_own(monkeypatch):
    cache.keep(("key",), b"old")
    monkeypatch.setattr(cache, "_program", lambda: b"a later one")
    assert cache.recall(("key",)) is None


def test_it_is_bounded_drops_the_oldest_and_deletes_only_its_own(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 4_000_000)
    (folder / "a").mkdir(parents=True)
    (folder / "a/notes.txt").write_text("Mine.")
    for number in range(300):
        cache.keep((number,), bytes(50_000))
        os.utime(cache._path_of((number,)), (number, number))
        assert cache.recall((0,))
    assert 2_000_000 < sum(map(len, files_in(folder).values())) <= 4_000_000
    assert [cache.holds((number,)) for number in (0, 1, 299)] == [True, False, True]
    assert (folder / "a/notes.txt").exists()


def test_two_builds_at_once(game, tmp_path):
    command = [sys.executable, "-m", "generator", "build", game, "-o"]
    builds = [subprocess.Popen([*command, tmp_path / name], stdout=subprocess.DEVNULL) for name in "xy"]
    assert [build.wait() for build in builds] == [0, 0]
    pressgang("build", game, "-o", tmp_path / "z")
    assert files_in(tmp_path / "x") == files_in(tmp_path / "y") == files_in(tmp_path / "z")


@pytest.mark.parametrize(
    ("platform", "place"), [("linux", ".cache"), ("darwin", "Library/Caches"), ("win32", "AppData/Local")]
)
def test_its_usual_place(monkeypatch, platform, place):
    for name in ("PRESSGANG_CACHE", "XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    assert cache.cache_folder() == Path.home() / place / "pressgang"
