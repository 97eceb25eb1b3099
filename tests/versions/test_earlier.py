import hashlib
import json
from io import BytesIO

import pytest
from PIL import Image

from generator import limits
from tests.support.commands import commit_all, edit, git, pressgang
from tests.support.games import write_game

CARDS = {"cards.yaml": "- {name: Ship, score: 1}\n"}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "content", CARDS)


@pytest.fixture
def manifest(game, tmp_path):
    pressgang("build", game, "-o", tmp_path / "out")
    return tmp_path / "out/game/manifest.json"


def test_the_manifest_lists_what_was_printed(manifest):
    contents = json.loads(manifest.read_text())["contents"]
    (ship,) = contents["cards"]["items"]
    faces = {side: ship[side] for side in ("front", "back")}
    assert ship == {
        "item": "cards/ship",
        "name": "Ship",
        "count": 1,
        "fields": {"name": "Ship", "score": "1"},
        **faces,
    }
    assert all(len(bytes.fromhex(code)) == 8 for code in faces.values())
    assert contents["tokens"] == {"players": None, "items": []}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("}}\n", "", "not whole JSON"),
        ('"format": 1', '"format": 2', "newer Pressgang"),
        ('"format": 1', '"format": "x"', "damaged"),
        ('"contents"', '"icons"', "not a manifest that Pressgang wrote"),
        ('"count": 1', '"count": -1', "damaged"),
        ('"count": 1', '"count": "1"', "damaged"),
        ('"name": "Ship"', '"name": null', "damaged"),
        ('"items": [', '"items": [3, ', "damaged"),
        ('"items"', '"things"', "damaged"),
        ('"players": null', '"players": []', "damaged"),
        ('"contents": ', '"contents": [], "x": ', "damaged"),
        ('"score": "1"', f'"score": {"[" * 200}{"]" * 200}', "damaged"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_manifest_is_refused(game, manifest, old, new, said):
    manifest.write_text(manifest.read_text().replace(old, new))
    assert said in pressgang("diff", manifest, game, status=2)


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b'{"name": "A web app"}'], ids=range(5)
)
def test_a_foreign_manifest_is_refused(game, manifest, data):
    manifest.write_bytes(data)
    assert "Give the manifest.json of an earlier" in pressgang("check", game, "--since", manifest, status=2)


def test_a_huge_manifest_is_refused(game, manifest, monkeypatch):
    monkeypatch.setattr(limits, "MANIFEST_BYTES", 100)
    assert "over the limit" in pressgang("diff", manifest, game, status=2)


def test_another_games_manifest_is_refused_but_not_a_renamed_ones(game, manifest):
    edit(game / "game.yaml", "Test Game", "New Name")
    assert "1 changed" in pressgang(
        "diff", manifest.rename(manifest.with_name("printed.json")), game, "--only", "cards"
    )
    edit(game / "cards.yaml", "Ship", "Boat")
    assert "another game" in pressgang("diff", manifest.with_name("printed.json"), game, status=2)


def test_a_revision_may_be_of_a_folder_or_a_lone_file_anywhere_in_a_repository(game, tmp_path):
    commit_all(tmp_path)
    git(tmp_path, "tag", "-a", "printed", "-m", "Printed")
    edit(game / "cards.yaml", "1", "2")
    commit_all(tmp_path)
    for old, path in [("printed", game), ("HEAD~1", game / "cards.yaml")]:
        assert "Ship: score 1 to 2" in pressgang("diff", old, path)


def test_a_game_that_the_revision_lacks_is_all_new(game, tmp_path):
    commit_all(tmp_path)
    said = pressgang("diff", "HEAD", write_game(tmp_path / "content", CARDS, "later"))
    assert "+ Ship: added" in said
    assert "is not in HEAD" in said


def test_what_is_no_revision_is_named(game, tmp_path):
    assert "not in a git repository" in pressgang("diff", "HEAD", game, status=2)
    commit_all(game)
    for old in ("v9", "HEAD..HEAD", "HEAD:cards.yaml", "x" * 5000):
        assert "no such revision" in pressgang("diff", old, game, status=2)


def test_old_never_becomes_an_option_of_git(game, tmp_path):
    commit_all(game)
    for old in (f"--output={tmp_path / 'written'}", "--all", ""):
        assert "cannot be a git revision" in pressgang("check", game, f"--since={old}", status=2)
    assert not (tmp_path / "written").exists()


def test_the_repositorys_own_programs_are_not_run(game, tmp_path):
    (game / ".gitattributes").write_text("* filter=own\n")
    commit_all(game)
    for setting in ("core.fsmonitor", "filter.own.smudge"):
        git(game, "config", setting, f"touch {tmp_path / 'ran'}")
    assert "nothing has changed" in pressgang("diff", "HEAD", game)
    assert not (tmp_path / "ran").exists()


def test_a_link_in_a_revision_does_not_lead_out_of_the_game(game, tmp_path):
    (tmp_path / "private.yaml").write_text("- name: Secret\n")
    (game / "cards.yaml").unlink()
    (game / "cards.yaml").symlink_to(tmp_path / "private.yaml")
    commit_all(game)
    (game / "cards.yaml").unlink()
    write_game(game.parent, CARDS)
    said = pressgang("diff", "HEAD", game, status=2)
    assert "leads outside" in said
    assert "Secret" not in said


@pytest.mark.parametrize("in_lfs", [True, False])
def test_art_that_the_revision_does_not_hold(tmp_path, in_lfs):
    art = BytesIO()
    Image.new("RGB", (900, 900), "red").save(art, "PNG")
    digest = hashlib.sha256(art.getvalue()).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\n"
    game = write_game(
        tmp_path, {"cards.yaml": "- {name: Ship, art: a.png}", **({"art/a.png": pointer} if in_lfs else {})}
    )
    commit_all(game)
    write_game(tmp_path, {"art/a.png": art.getvalue()})
    assert ("nothing has changed" if in_lfs else "HEAD has 1 error") in pressgang("diff", "HEAD", game)


def test_a_huge_revision_is_refused(game, monkeypatch):
    commit_all(game)
    monkeypatch.setattr(limits, "REVISION_BYTES", 10)
    assert "more than the limit" in pressgang("diff", "HEAD", game, status=2)


def test_git_is_not_waited_on_for_ever(game, monkeypatch):
    commit_all(game)
    monkeypatch.setattr(limits, "GIT_SECONDS", 0)
    assert "git took more than the limit" in pressgang("diff", "HEAD", game, status=2)
