import os

import pytest

from generator.export import renderer
from generator.paint.pixels import face_images
from generator.pipeline.proof import proof
from tests.support.commands import edit, pressgang
from tests.support.games import write_game

CARDS = "".join(
    f"- {{name: Ship {number}, icon: anchor, text: Sail {number} leagues.}}\n" for number in range(7)
)


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("PRESSGANG_CACHE", "off")
    return write_game(tmp_path, {"cards.yaml": CARDS})


def exported(game, out="out"):
    pressgang("export", "png", game, "-o", game.parent / out, "--dpi", "60")
    return {path.name: path for path in (game.parent / out).rglob("*.png")}


def contents(paths):
    return {name: path.read_bytes() for name, path in paths.items()}


def share_any_work(monkeypatch):
    monkeypatch.setattr(renderer, "_WORTH_PROCESSES", 0)
    monkeypatch.setattr(renderer, "picture_workers", lambda: 2)
    monkeypatch.setattr("generator.paint.pixels._PIXELS_AT_ONCE", 60_000)


def test_other_processes_draw_the_same_and_import_nothing_from_the_working_folder(game, monkeypatch):
    alone = contents(exported(game))
    share_any_work(monkeypatch)
    (game / "multiprocessing.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(game)
    # This process can no longer draw.
    monkeypatch.setattr("generator.export.png_files.png_file", None)
    assert contents(exported(game, "shared")) == alone
    assert "PYTHONSAFEPATH" not in os.environ


def test_a_system_that_allows_no_threads_or_processes_does_the_work_itself(game, monkeypatch):
    def refuse(*_, **__):
        raise RuntimeError("can't start new thread")

    alone = contents(exported(game))
    share_any_work(monkeypatch)
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor.submit", refuse)
    assert contents(exported(game, "shared")) == alone


def test_a_file_that_would_be_the_same_is_left_alone_and_a_spoilt_one_is_mended(game):
    paths = exported(game)
    before = contents(paths)
    paths["ship_2-front.png"].write_bytes(before["ship_2-front.png"][::-1])
    for path in paths.values():
        os.utime(path, (0, 0))
    edit(game / "cards.yaml", "Sail 1", "Row 1")
    written = {name for name, path in exported(game).items() if path.stat().st_mtime}
    assert written == {"ship_1-front.png", "ship_2-front.png"}
    assert paths["ship_2-front.png"].read_bytes() == before["ship_2-front.png"]


def test_a_face_has_the_same_pixels_whatever_it_is_drawn_with(tmp_path):
    cards = "name,text\nÉlan,Ångström façade\nStack,q̃ x̣́ **q̃**\nPlain,The quick fox\nسلام,مرحبا بالعالم\n"
    faces = [each.front for each in proof(write_game(tmp_path, {"cards.csv": cards})).components]
    alone = [next(face_images([face], 150)).tobytes() for face in faces]
    assert [image.tobytes() for image in face_images(faces, 150)] == alone
