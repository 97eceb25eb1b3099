"""Each of the readers' limits, in a process whose memory and processor time are capped."""

import json
import subprocess
import sys

import pytest

from generator import limits
from tests.support.workbooks import ods, rewritten, xlsx

pytest.importorskip("resource")

# One process reads every case, since starting one costs more than most of them do.
CAPPED_READER = """
import json, resource, sys, time
from pathlib import Path
from generator.pipeline.reading import read_game
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
for path in sys.argv[1:]:
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 10, resource.RLIM_INFINITY))
    print(json.dumps([(found.code, found.message) for found in read_game(Path(path))[1]]), flush=True)
"""
SHEET = "xl/worksheets/sheet1.xml"


def aliases(first):
    levels = "".join(f"  l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]\n" for n in range(12))
    return f"- name: A\n  l0: &l0 {first}\n{levels}"


def with_rows(rows):
    end = b"</sheetData>"
    return rewritten(xlsx({"Cards": [["name"]]}), SHEET, lambda xml: xml.replace(end, rows + end))


def far_cells():
    return with_rows(
        b"".join(b'<row r="%d"><c r="XFD%d"><v>1</v></c></row>' % (n, n) for n in range(2, 9999))
    )


def repeated_rows():
    row = b'<table:table-row table:number-rows-repeated="999999999">'
    return rewritten(
        ods({"C": [["name"]]}), "content.xml", lambda xml: xml.replace(b"<table:table-row>", row)
    )


CASES = {
    "file size": ("cards.csv", lambda: b"name\n" + b"a" * limits.FILE_BYTES, "20 MB"),
    "nesting in YAML": ("cards.yaml", lambda: "[" * 200_000, "40 levels"),
    "nesting in JSON": ("cards.json", lambda: "[" * 200_000, "40 levels"),
    "aliases": ("cards.yaml", lambda: aliases("[a, b]"), "1,000,000 values"),
    "aliases of long text": ("cards.yaml", lambda: aliases("a" * 9000), "1,000,000 values"),
    "copies": ("cards.csv", lambda: f"name,count\nA,{'9' * 30}\n", "1,000 copies"),
    "cards": ("cards.csv", lambda: "name\n" + "A\n" * 2_000_000, "50,000 cards"),
    "cards by their copies": ("cards.csv", lambda: "name,count\n" + "A,1000\n" * 51, "50,000 cards"),
    "combinations": ("cards.yaml", lambda: "- name: A\n  pg_each: {a: 1..999, b: 1..999}", "50,000 cards"),
    "a long range": ("cards.yaml", lambda: "- name: A\n  pg_each: {a: 1..999999999}", "50,000 cards"),
    "text": ("cards.yaml", lambda: f"- name: A\n  text: {'word ' * 3000}", "10,000"),
    "text in a cell": ("cards.csv", lambda: f"name,text\nA,{'word ' * 300_000}", "10,000"),
    "fields": ("cards.csv", lambda: f"name,{','.join(map(str, range(900_000)))}\nA", "500 fields"),
    "cells of a table": ("cards.csv", lambda: "name" + "," * 9_000_000, "5,000,000 cells"),
    "unpacked size": ("cards.xlsx", lambda: with_rows(b" " * limits.WORKBOOK_UNPACKED_BYTES), "100 MB"),
    "far-off cells": ("cards.xlsx", far_cells, "5,000,000 cells"),
    "repeated rows": ("cards.ods", repeated_rows, "5,000,000 cells"),
}


def test_input_past_each_limit_is_refused_by_name(tmp_path):
    paths = []
    for index, (name, content, _) in enumerate(CASES.values()):
        paths.append(tmp_path / f"{index}-{name}")
        made = content()
        paths[-1].write_bytes(made if isinstance(made, bytes) else made.encode())
    run = subprocess.run([sys.executable, "-c", CAPPED_READER, *paths], capture_output=True, text=True)
    said = dict(zip(CASES, run.stdout.splitlines(), strict=False))
    assert run.returncode == 0, f"Stopped at '{list(CASES)[len(said)]}': {run.stderr}"
    for case, (_, _, limit) in CASES.items():
        [(code, message)] = json.loads(said[case])
        assert (case, code, limit in message) == (case, "limit-exceeded", True)
