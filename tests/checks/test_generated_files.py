import re
from pathlib import Path

import pytest

import generator
from tests.support.generated import DOCS, GENERATED, MANUALS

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
    assert raised - MANUALS.keys() == set()


def test_every_check_is_listed():
    written = [path for path in SOURCE.rglob("*.py") if "\nFails:\n" in path.read_text(encoding="utf-8")]
    assert {path.stem.replace("_", "-") for path in written} <= MANUALS.keys()


@pytest.mark.parametrize("path", sorted(SOURCE.rglob("explanations.md")), ids=lambda path: path.parent.name)
def test_a_code_is_explained_in_a_folder_that_raises_it(path):
    source = "".join(file.read_text(encoding="utf-8") for file in path.parent.rglob("*.py"))
    codes = re.findall(r"^## (\S+)", path.read_text(encoding="utf-8"), re.MULTILINE)
    assert codes
    assert [code for code in codes if f'"{code}"' not in source] == []
