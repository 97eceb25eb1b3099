"""Each single mistake in a shipped game gives one message, at its line."""

from pathlib import Path

import pytest

import generator
from tests.checks.single_edits import PIRATE_DAYS, SCENARIOS
from tests.support.games import copy_shipped

# For speed, little more is laid out than what the edits touch.
FEW_CARDS = {"only": ["cards"], "select": "card.id in ('deckhand', 'monday', 'rules')"}
CASES = [("pirate-days", FEW_CARDS, edit) for edit in PIRATE_DAYS]
CASES += [("pirates-scenarios", {"only": ["tokens"]}, edit) for edit in SCENARIOS]


def line_of(text, words):
    return text.count("\n", 0, text.index(words)) + 1


def make(folder, edit):
    """Applies the edit, and gives the file and line to blame."""
    path = folder / edit.file
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(edit.old, edit.new, 1), encoding="utf-8")
    if not edit.at:
        return path, line_of(text, edit.old) + edit.new.count("\n")
    name, _, words = edit.at.partition(": ")
    return folder / name, line_of((folder / name).read_text(encoding="utf-8"), words)


def test_there_are_enough_edits():
    assert len(CASES) >= 60


@pytest.mark.parametrize(("game", "options", "edit"), CASES, ids=[edit.code for _, _, edit in CASES])
def test_a_single_edit(tmp_path, game, options, edit):
    folder = copy_shipped(tmp_path, game)
    place = make(folder, edit)
    found = generator.check(folder, **({"only": [edit.only]} if edit.only else options))
    assert [(one.code, Path(one.file), one.line) for one in found] == [(edit.code, *place)], found
