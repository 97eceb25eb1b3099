"""The examples in docs/scenarios.md, put together as one game, build."""

import re
from pathlib import Path

import generator
from tests.support.games import write_game

MANUAL = Path(__file__).parents[3] / "docs" / "scenarios.md"


def test_the_examples_build_without_a_warning(tmp_path):
    files = {}
    for block in re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL):
        name = re.match(r"# (\S+)", block)
        file = name[1] if name else "scenarios/squalls.yaml"
        files[file] = files.get(file, "") + block
    folder = write_game(tmp_path, files)
    assert [found for found in generator.check(folder) if found.severity != "note"] == []
    written = {Path(path).stem for path in generator.build(folder, tmp_path / "out")}
    assert written >= {"squalls", "race", "scenario-cards", "tokens"}
