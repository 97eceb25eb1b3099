import json
from functools import cache
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from generator.cli.main import main
from generator.paths import SHIPPED_GAMES, TEMPLATES

FILES = {
    "game": [*SHIPPED_GAMES.glob("*/game.yaml")],
    "cards": [*SHIPPED_GAMES.glob("*/cards.yaml"), *SHIPPED_GAMES.glob("*/days.yaml")],
    "coins": [*SHIPPED_GAMES.glob("*/coins.yaml")],
    "scenario": [*SHIPPED_GAMES.glob("*/scenarios/*.yaml")],
    "solo": [*SHIPPED_GAMES.glob("*/solo.yaml")],
    "layout": [*SHIPPED_GAMES.glob("*/layouts/*.yaml"), *TEMPLATES.glob("layouts/*.yaml")],
}


class Yaml12(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """Editors follow YAML 1.2, where `on` and `no` are words."""


Yaml12.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: {"true": True, "false": False}.get(node.value, node.value)
)


@cache
def validator(*kind):
    return Draft202012Validator(json.loads(CliRunner().invoke(main, ["schema", *kind]).stdout))


def complaints(text, *kind):
    as_an_editor_sees_it = json.loads(json.dumps(yaml.load(text, Yaml12)))
    errors = validator(*kind).iter_errors(as_an_editor_sees_it)
    return [inner.message[:200] for outer in errors for inner in outer.context]


def test_it_is_a_valid_schema_that_fits_any_file():
    Draft202012Validator.check_schema(validator().schema)
    assert complaints("title: 1066\nbox:\n") == complaints("- {name: No, score: +2}") == []


@pytest.mark.parametrize("kind", FILES)
def test_shipped_files_fit_it(kind):
    assert FILES[kind]
    for path in FILES[kind]:
        assert (path.name, complaints(path.read_text(encoding="utf-8"), kind)) == (path.name, [])


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("game", "titel: A"),
        ("game", "print: {backs: long}"),
        ("cards", "- {name: A, count: two}"),
        ("cards", "- {nmae: A}"),
        ("scenario", "name: A\ntables: [{roll: d6}]"),
        ("layout", "elements: [{row: [{txet: A}]}]"),
    ],
)
def test_mistakes_do_not(kind, text):
    assert complaints(text, kind)


def test_the_pre_commit_hook_runs_a_command_that_exists(tmp_path, monkeypatch):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    (tmp_path / "game.yaml").write_text("titel: A\n")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, hook["entry"].split()[1:])
    assert (result.exit_code, "unknown-key" in result.stdout, hook["pass_filenames"]) == (1, True, False)
