"""What a build removes, keeps and refuses to touch."""

import hashlib
import json
import os
from dataclasses import replace

import pytest

from generator.diagnostics import UsageError
from generator.model.options import Options
from generator.writing.output import output_folder, write_build, write_export, write_files
from tests.support.output import empty_game, snapshot

FULL = {"cards.pdf": b"cards", "tokens.pdf": b"tokens", "rules.pdf": b"rules", "handouts/fog.pdf": b"fog"}


@pytest.fixture
def game(tmp_path):
    return empty_game(tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def manifest(out):
    return json.loads((out / "game/manifest.json").read_text())


def forge_manifest(out, files):
    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    (out / "game").mkdir(parents=True, exist_ok=True)
    (out / "game/manifest.json").write_text(json.dumps({"format": 1, "files": digests}))


def test_a_build_writes_its_files_and_a_manifest_and_nothing_else(game, out):
    written = write_build(game, out, FULL, Options().only)
    assert written == [out / "game" / name for name in [*FULL, "manifest.json"]]
    assert set(snapshot(out / "game")) == {*FULL, "manifest.json"}
    assert manifest(out)["format"] == 1
    assert manifest(out)["files"]["cards.pdf"] == hashlib.sha256(b"cards").hexdigest()


def test_stale_files_go_with_their_empty_folder(game, out):
    write_build(game, out, FULL, Options().only)
    write_build(game, out, {"cards.pdf": b"new"}, Options().only)
    assert sorted(path.name for path in (out / "game").iterdir()) == ["cards.pdf", "manifest.json"]
    assert list(manifest(out)["files"]) == ["cards.pdf"]


def test_files_that_someone_added_or_changed_stay(game, out):
    write_build(game, out, FULL, Options().only)
    theirs = {
        "notes.txt": b"mine",
        "handouts/mine.pdf": b"mine",
        "box.pdf": b"mine",
        "rules.pdf": b"annotated",
    }
    for name, data in theirs.items():
        (out / "game" / name).write_bytes(data)
    write_build(game, out, {}, Options().only)
    assert snapshot(out / "game").items() >= theirs.items()
    assert not (out / "game/handouts/fog.pdf").exists()


def test_a_partial_build_tidies_only_its_kinds_and_forgets_no_other(game, out):
    old = dict.fromkeys(("cards", "tokens", "scenarios"), '["old"]')
    write_build(game, out, FULL, Options().only, lambda: old)
    write_build(game, out, {"cards.pdf": b"new"}, {"cards", "tokens"}, lambda: {"cards": '["new"]'})
    assert set(snapshot(out / "game")) == {"cards.pdf", "rules.pdf", "handouts/fog.pdf", "manifest.json"}
    assert manifest(out)["contents"] == {"cards": ["new"], "scenarios": ["old"]}
    write_build(game, out, {"cards.pdf": b"new"}, Options().only)
    assert set(snapshot(out / "game")) == {"cards.pdf", "manifest.json"}


def test_a_partial_build_of_the_same_content_changes_no_byte(game, out):
    write_build(game, out, FULL, Options().only, lambda: {"tokens": "1", "cards": "2"})
    before = snapshot(out)
    write_build(game, out, {"cards.pdf": b"cards"}, {"cards"}, lambda: {"cards": "2"})
    assert snapshot(out) == before


def test_a_selection_leaves_the_manifest_alone_and_outlives_a_build(game, out):
    write_build(game, out, FULL, Options().only)
    before = snapshot(out)
    write_files(output_folder(game, out), {"selection.pdf": b"some"})
    write_build(game, out, FULL, Options().only)
    assert snapshot(out) == {**before, "game/selection.pdf": b"some"}


def test_an_export_tidies_its_own_files_only(game, out):
    write_build(game, out, FULL, Options().only)
    write_export(game, out, "png", [("a.png", b"a"), ("b.png", b"b")])
    (out / "game/png/mine.png").write_bytes(b"mine")
    write_export(game, out, "png", [("b.png", b"b")])
    assert sorted(path.name for path in (out / "game/png").glob("*.png")) == ["b.png", "mine.png"]
    assert (out / "game/cards.pdf").exists()


@pytest.mark.parametrize(
    "text",
    ["", "not json", "[]", '{"files": 3}', '{"files": {"cards.pdf": []}, "contents": []}', "[" * 100_000],
)
def test_a_damaged_manifest_is_replaced(game, out, text):
    forge_manifest(out, {})
    (out / "game/manifest.json").write_text(text)
    write_build(game, out, {"rules.pdf": b"rules"}, Options().only)
    assert list(manifest(out)["files"]) == ["rules.pdf"]


def test_an_edited_manifest_removes_nothing_that_a_build_could_not_have_written(game, out, tmp_path):
    victims = [tmp_path / "victim.pdf", out / "game/notes.txt"]
    names = [
        "../../victim.pdf",
        str(victims[0]),
        "handouts/..\\..\\..\\victim.pdf",
        "handouts/\0.pdf",
        "notes.txt",
    ]
    forge_manifest(out, dict.fromkeys(names, b"precious"))
    for victim in victims:
        victim.write_bytes(b"precious")
    write_build(game, out, {}, Options().only)
    assert all(victim.exists() for victim in victims)
    assert manifest(out)["files"] == {}


def test_an_edited_export_list_removes_nothing_outside(game, out):
    write_build(game, out, FULL, Options().only)
    write_export(game, out, "png", [])
    listed = {"../cards.pdf": manifest(out)["files"]["cards.pdf"]}
    (out / "game/png/.pressgang-files.json").write_text(json.dumps({"files": listed}))
    write_export(game, out, "png", [])
    assert (out / "game/cards.pdf").exists()


@pytest.mark.parametrize(
    "name", ["../x.pdf", "/x.pdf", "handouts/../../x.pdf", "a\\..\\x.pdf", "C:x.pdf", "a\n", ""]
)
def test_a_name_that_leads_out_is_refused_before_anything_is_written(game, out, name):
    with pytest.raises(UsageError, match="would lead out"):
        write_build(game, out, {"cards.pdf": b"cards", name: b"x"}, Options().only)
    assert snapshot(out) == {}


def test_a_game_named_by_dots_is_refused(game, out):
    with pytest.raises(UsageError):
        write_build(replace(game, id=".."), out, FULL, Options().only)


def test_two_files_of_one_name_are_refused(game, out):
    with pytest.raises(UsageError, match="both be written"):
        write_export(game, out, "png", [("a.png", b"1"), ("a.png", b"2")])


def test_the_games_own_folder_is_no_place_for_output(game):
    before = snapshot(game.root)
    with pytest.raises(UsageError, match="holds a game's content"):
        write_build(game, game.root.parent, FULL, Options().only)
    assert snapshot(game.root) == before


def test_nor_is_another_games(game, tmp_path):
    other = empty_game(tmp_path / "other")
    with pytest.raises(UsageError, match="holds a game's content"):
        write_export(game, other.root.parent, "png", [("a.png", b"a")])


def test_output_may_lie_inside_the_game(game):
    write_build(game, game.root / "output", FULL, Options().only)
    assert (game.root / "output/game/cards.pdf").read_bytes() == b"cards"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
class TestLinks:
    @pytest.fixture
    def elsewhere(self, tmp_path):
        folder = tmp_path / "elsewhere"
        folder.mkdir()
        (folder / "fog.pdf").write_bytes(b"precious")
        yield folder
        assert snapshot(folder) == {"fog.pdf": b"precious"}

    @pytest.mark.parametrize("link", ["game", "game/handouts"])
    def test_a_linked_folder_is_not_written_through(self, game, out, elsewhere, link):
        (out / link).parent.mkdir(parents=True)
        (out / link).symlink_to(elsewhere)
        with pytest.raises(UsageError):
            write_build(game, out, FULL, Options().only)

    def test_nor_tidied_through(self, game, out, elsewhere):
        forge_manifest(out, {"handouts/fog.pdf": b"precious"})
        (out / "game/handouts").symlink_to(elsewhere)
        write_build(game, out, {}, Options().only)

    @pytest.mark.parametrize("name", ["cards.pdf", "manifest.json"])
    def test_a_linked_file_is_replaced_and_its_target_spared(self, game, out, elsewhere, name):
        (out / "game").mkdir(parents=True)
        (out / "game" / name).symlink_to(elsewhere / "fog.pdf")
        write_build(game, out, FULL, Options().only)
        assert not (out / "game" / name).is_symlink()

    def test_a_game_cannot_bring_its_own_link_named_output(self, game, elsewhere):
        (game.root / "output").symlink_to(elsewhere)
        with pytest.raises(UsageError, match="link out of the game"):
            write_build(game, game.root / "output", FULL, Options().only)

    def test_the_users_own_output_folder_may_be_a_link(self, game, out, tmp_path):
        (tmp_path / "real").mkdir()
        out.symlink_to(tmp_path / "real")
        write_build(game, out, FULL, Options().only)
        assert (tmp_path / "real/game/cards.pdf").exists()
