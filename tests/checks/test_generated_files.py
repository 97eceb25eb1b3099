import re
from pathlib import Path

import pytest

import generator
from generator.checks.registry import all_codes, codes_of, groups
from tests.support.generated import DOCS, GENERATED

SOURCE = Path(generator.__file__).parent


@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_file_is_not_stale(name):
    fresh = (DOCS / name).read_text(encoding="utf-8") == GENERATED[name]()
    assert fresh, "Run `python -m tests.support.generated`."


def test_every_code_that_is_raised_has_a_manual():
    call = re.compile(r'\b(?:error|warning|note|Diagnostic|Mistake)\(\s*"([a-z]+(?:-[a-z]+)+)"')
    raised = {
        code for path in SOURCE.rglob("*.py") for code in call.findall(path.read_text(encoding="utf-8"))
    }
    assert len(raised) > 30
    assert raised - all_codes().keys() == set()


def test_every_manual_is_listed_once():
    written = [
        path for path in SOURCE.rglob("checks/**/*.py") if "\nFails:\n" in path.read_text(encoding="utf-8")
    ]
    listed = [code for group in groups() for code in codes_of(group)]
    assert sorted(path.stem.replace("_", "-") for path in written) == sorted(listed)
