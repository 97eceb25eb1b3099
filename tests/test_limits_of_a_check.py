"""The limits past the readers, at their real sizes, in a process whose memory and time are capped."""

import json
import struct
import subprocess
import sys

import pytest

from generator.limits import (
    BOOK_CHARACTERS,
    BOOK_ELEMENTS,
    IMAGE_PIXELS,
    MARKS_ON_A_FACE,
    NESTING,
    PLAYERS,
    SVG_ELEMENTS,
    TEMPLATE_STEPS,
)
from generator.systems.scenarios import limits
from tests.support.games import write_game
from tests.support.layouts import picture
from tests.support.pictures import tiff

pytest.importorskip("resource")

CAPPED_CHECK = """
import json, resource, sys, time
import generator
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_DATA, (800_000_000, 800_000_000))
for path in sys.argv[1:]:
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + 30, resource.RLIM_INFINITY))
    print(json.dumps([found.message for found in generator.check(path)]), flush=True)
"""
USES = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(12))
TABLE = "table: {pieces: {rock: {size: 10mm}}}"


def art(name, data):
    return {"cards.yaml": f"- {{name: A, art: {name}}}", f"art/{name}": data}


def claiming(data, number):
    """A picture of 77 x 99 pixels whose header says that it has 12,000 each way."""
    for side in (77, 99):
        data = data.replace(struct.pack(number, side), struct.pack(number, 12_000))
    return data


def layout(elements):
    return {"cards.yaml": "- {name: A, layout: own}", "layouts/own.yaml": f"elements: {elements}"}


def scenario(keys, **files):
    return {"game.yaml": TABLE, "scenarios/a.yaml": f"name: A\n{keys}", **files}


def rolling(dice):
    return scenario(f"tables: [{{name: T, roll: {dice}, rows: [{{result: 1+, text: B}}]}}]")


def cases():
    chain = "".join(f'- {{name: c{n}, text: "{{{{ cards.c{n + 1}.text }}}}"}}\n' for n in range(999))
    hoard = {"coins.yaml": "- {id: hoard, coins: {1: 999999}}"}
    areas = ", ".join(["{pieces: [{kind: rock}]}"] * 99)
    nested = (
        "{for: a in range(999), group: [{for: b in range(999), group: [{for: c in range(999), fill: red}]}]}"
    )
    return [
        (IMAGE_PIXELS // 10**6, art("a.png", picture((10_000, 9_000), 0, mode="1"))),
        (IMAGE_PIXELS // 10**6, art("a.jpg", claiming(picture((77, 99), kind="JPEG"), ">H"))),
        (IMAGE_PIXELS // 10**6, art("a.tif", claiming(tiff([[(0.5,) * 3] * 77] * 99, 32, True), "<I"))),
        (SVG_ELEMENTS, art("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{USES}</svg>')),
        (MARKS_ON_A_FACE, layout("[{for: a in range(9999), fill: red}]")),
        (MARKS_ON_A_FACE, layout(f"[{nested}]")),
        (NESTING, {"cards.yaml": chain + "- {name: c999, text: B}"}),
        (limits.COINS_IN_PLAY, scenario("treasure: {set: hoard}", **hoard)),
        (limits.DICE_IN_A_ROLL, rolling("999d6")),
        (limits.SIDES_OF_A_DIE, rolling("d999")),
        (limits.PIECES_ON_A_MAP, scenario("map: {pieces: [{kind: rock, count: 9999}]}")),
        (limits.AREAS_OF_A_MAP, scenario(f"map: {{areas: [{areas}]}}")),
        (PLAYERS, scenario("players: {min: 2, max: 999999}")),
        (BOOK_CHARACTERS, {"rules.md": "word " * 1_000_000}),
        (BOOK_ELEMENTS, {"rules.md": "*a* " * 60_000}),
        (TEMPLATE_STEPS, {"rules.md": "{% for a in range(999) %}" * 3 + "{% endfor %}" * 3}),
    ]


def test_each_is_refused_by_its_figure(tmp_path):
    figures, contents = zip(*cases(), strict=True)
    games = [write_game(tmp_path, files, f"game{index}") for index, files in enumerate(contents)]
    run = subprocess.run([sys.executable, "-c", CAPPED_CHECK, *games], capture_output=True, text=True)
    said = [" ".join(json.loads(line)) for line in run.stdout.splitlines()]
    assert run.returncode == 0, f"Stopped at case {len(said)}: {run.stderr}"
    assert [
        (figure, words[:300])
        for figure, words in zip(figures, said, strict=True)
        if f"{figure:,}" not in words
    ] == []
