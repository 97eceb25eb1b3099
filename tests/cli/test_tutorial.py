"""Follows docs/tutorial.md: saves its files, makes its edits, and compares each command's output."""

import re
import shlex
from pathlib import Path
from urllib.request import urlopen

from tests.support.browser import previewing
from tests.support.commands import edit, pressgang
from tests.support.pdf import page_texts

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"


def run(command, shown):
    program, *arguments = shlex.split(command)
    assert program == "pressgang"
    if arguments[0] == "preview":
        with previewing(Path(arguments[1]).resolve()) as address, urlopen(address) as reply:
            assert b"<title>Pressgang" in reply.read()
        return
    output = pressgang(*arguments, status=int("error[" in shown))
    assert re.fullmatch(re.escape(shown).replace(re.escape("...\n"), ".*"), output, re.DOTALL), output


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deck = Path("harbour.csv")
    for kind, block in re.findall(
        r"^```(\w+)\n(.*?)^```", TUTORIAL.read_text("utf-8"), re.DOTALL | re.MULTILINE
    ):
        if kind == "csv":
            deck.write_text(block)
        elif kind == "diff":
            edit(
                deck,
                *("".join(line[1:] for line in block.splitlines(True) if line[0] != sign) for sign in "+-"),
            )
        else:
            for step in block.split("$ ")[1:]:
                run(*step.split("\n", 1))
    fronts, _ = page_texts(Path("output/harbour/reprint.pdf").read_bytes())
    assert (fronts.count("Lobster"), fronts.count("Worth 4"), fronts.count("Gull")) == (3, 3, 1)
