"""Valid files, damaged at random, give diagnostics or a clean pass: never a traceback."""

import json
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.diagnostics.formats import render
from generator.paths import SHIPPED_GAMES
from tests.support.games import write_game
from tests.support.generated import MANUALS
from tests.support.reading import read
from tests.support.workbooks import ods, rewritten, xlsx

ROWS = [["Name", "Qty", "score", "text"], ["Café", 2, 1.5, 'Say "ahoy", twice.'], ["Cat", 1, "+2", "Score 3"]]
CSV = b'name,count,text,pg_each\nA,2,"x, ""y""\nz",\n{{ n }},1,HP 3,"n: 1..3; s: a, b"\n'
DECKS = {
    "cards.csv": CSV,
    "cards.json": json.dumps(
        [{"name": "Café", "count": 2, "tags": ["a", {"b": None}]}] * 2, indent=1
    ).encode(),
    "cards.yaml": b"- &a {name: A, n: 1}\n- <<: *a\n  text: |\n    x\n  pg_each: {s: [a, {s: b}], n: 1..2}\n",
    "cards.xlsx": xlsx({"Cards": ROWS}),
    "cards.ods": ods({"Cards": ROWS}),
}
SCRAPS = [
    *(bytes([sign]) for sign in b"\0\t\n\r \"'#&*!,:;-.0[]{}<>|\\/%?\xff"),
    *(b": ", b"- ", b"{{", b"}}", b"\n  ", b"---\n", b"<<: ", b"null", b"[]", b"{}", b"-1", b"1e999", b"nan"),
    *(b"999999999999999999999", "²٣é海\u2028".encode(), b"\\ud800", b'"\\0"', b"../"),
]
CODES = MANUALS
edits = st.lists(
    st.tuples(st.integers(0, 10**6), st.integers(0, 7), st.sampled_from(SCRAPS)), min_size=1, max_size=3
)


def damaged(content, edits):
    for place, how, scrap in edits:
        # Hypothesis favours small numbers; this spreads them over the file.
        at = place * 7919 % (len(content) + 1)
        start, end = content.rfind(b"\n", 0, at) + 1, (content + b"\n").find(b"\n", at) + 1
        key = content[start:end].partition(b": ")[0]
        content = [
            content[:at] + scrap + content[at:],
            content[:at] + scrap + content[at + 1 :],
            content[:at] + content[at + len(scrap) :],
            content[:at],
            content[:start] + content[end:],
            content[:end] + content[start:],
            content[:start] + key + b": " + scrap + b"\n" + content[end:],
            content[:start] + key + b":\n" + content[end:],
        ][how]
    return content


def assert_diagnosed(files):
    with tempfile.TemporaryDirectory() as folder:
        shown, problems = read(write_game(Path(folder), files))
        assert json.dumps(shown)
        for found in problems:
            assert found.code in CODES
            assert found.file.startswith(folder)
            assert found.message and found.line >= 1 and found.column >= 1
        for name in ("text", "json", "github"):
            render(problems, name).encode()


def shipped(game, *patterns):
    folder = SHIPPED_GAMES / game
    paths = [path for pattern in patterns for path in sorted(folder.glob(pattern))]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("name", DECKS)
@settings(max_examples=30)
@given(edits=edits)
def test_a_damaged_deck(name, edits):
    assert_diagnosed({name: damaged(DECKS[name], edits)})


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods"])
@settings(max_examples=15)
@given(edits=edits, part=st.integers(0, 99))
def test_a_workbook_damaged_inside(name, edits, part):
    names = zipfile.ZipFile(BytesIO(DECKS[name])).namelist()
    parts = [one for one in names if one.startswith(("xl/", "content")) and "theme" not in one]
    assert_diagnosed(
        {name: rewritten(DECKS[name], parts[part % len(parts)], lambda xml: damaged(xml, edits))}
    )


@settings(max_examples=15)
@given(edits=edits, name=st.sampled_from(["game.yaml", "cards.yaml", "days.yaml"]))
def test_a_damaged_days_game(name, edits):
    files = shipped("pirate-days", "game.yaml", "cards.yaml", "days.yaml", "reference.yaml")
    assert_diagnosed(files | {name: damaged(files[name], edits)})


@settings(max_examples=30)
@given(edits=edits, scenario=st.integers(0, 99), part=st.sampled_from([2, 2, 1, 0]))
def test_a_damaged_scenario_game(edits, scenario, part):
    scenarios = list(shipped("pirates-scenarios", "scenarios/*.yaml").items())
    files = shipped("pirates-scenarios", "game.yaml", "coins.yaml") | dict(
        [scenarios[scenario % len(scenarios)]]
    )
    name = list(files)[part]
    assert_diagnosed(files | {name: damaged(files[name], edits)})
