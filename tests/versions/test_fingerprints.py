import os
import subprocess
import sys
from io import BytesIO
from math import nextafter

import pytest
from PIL import Image

from generator.assets.colors import BLACK
from generator.faces.face import Face, Shape
from generator.faces.fingerprint import Fingerprints
from generator.geometry import Box, Size
from generator.geometry.outlines import rectangle
from generator.paths import FONTS
from generator.pipeline.proof import proof
from tests.support.commands import edit
from tests.support.games import write_game


def picture(color):
    saved = BytesIO()
    Image.new("RGB", (300, 300), color).save(saved, "PNG")
    return saved.getvalue()


FILES = {
    "game.yaml": "title: T\ndecks: {cards: {layout: own}}\n",
    "cards.yaml": "- {name: Ship, text: 'Sail *far* :anchor:', art: a.png}\n- {name: Port, text: Rest}\n",
    "layouts/own.yaml": """
        elements:
          - {fill: [navy, teal], gradient: 90, height: 10, y: 0, stroke: red, stroke_width: 1, dash: 2 1}
          - {text: "{{ card.name }}", y: 12, height: 10, font: Mine, size: 12, color: black, tracking: 0}
          - {text: "{{ card.text }}", y: 24, height: 10, halo: white, rotate: 2, align: left}
          - {image: "{{ card.art }}", y: 40, width: 20, height: 20, opacity: 0.9, radius: 1}
          - {icon: anchor, y: 64, height: 10, color: green}
    """,
    "art/a.png": picture("red"),
    "fonts/Mine.ttf": (FONTS / "PirataOne-Regular.ttf").read_bytes(),
}


def front(game):
    return next(entry.front for entry in proof(game).version().entries if entry.name == "Ship")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        *(
            ("cards.yaml", *pair)
            for pair in [("Sail", "Sial"), ("*far*", "far"), (":anchor:", ":parrot-head:")]
        ),
        *(
            ("layouts/own.yaml", *pair)
            for pair in [
                ("teal", "plum"),
                ("gradient: 90", "gradient: 80"),
                ("stroke: red", "stroke: blue"),
                ("stroke_width: 1", "stroke_width: 1.1"),
                ("dash: 2 1", "dash: 2 2"),
                ("y: 12", "y: 12.1"),
                ("size: 12", "size: 11.5"),
                ("color: black", "color: navy"),
                ("tracking: 0", "tracking: 0.02"),
                ("halo: white", "halo: yellow"),
                ("rotate: 2", "rotate: 3"),
                ("align: left", "align: right"),
                ("opacity: 0.9", "opacity: 0.8"),
                ("radius: 1", "radius: 2"),
                ("icon: anchor", "icon: cannon"),
                ("color: green", "color: olive"),
            ]
        ),
    ],
)
def test_whatever_shows_changes_it(tmp_path, file, old, new):
    game = write_game(tmp_path, FILES)
    before = front(game)
    edit(game / file, old, new)
    assert front(game) != before


@pytest.mark.parametrize(
    "files",
    [{"art/a.png": picture("blue")}, {"fonts/Mine.ttf": (FONTS / "Alegreya-Bold.ttf").read_bytes()}],
    ids=["art", "font"],
)
def test_it_follows_the_bytes_of_art_and_fonts(tmp_path, files):
    assert front(write_game(tmp_path, FILES, "a")) != front(write_game(tmp_path, FILES | files, "b"))


def test_lines_order_format_and_file_names_play_no_part(tmp_path):
    moved = {name: data for name, data in FILES.items() if name not in ("cards.yaml", "art/a.png")}
    moved |= {
        "cards.csv": "art,text,name\n,Rest,Port\nb.png,Sail _far_ :anchor:,Ship\n",
        "art/b.png": picture("red"),
    }
    moved["layouts/own.yaml"] = "\n        # A comment.\n" + FILES["layouts/own.yaml"]
    assert front(write_game(tmp_path, moved, "b")) == front(write_game(tmp_path, FILES, "a"))


def test_it_is_the_same_in_another_process(tmp_path):
    game = write_game(tmp_path, FILES)
    command = [sys.executable, "-m", "generator", "build", game, "-o", tmp_path / "out"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "77"}, check=True, capture_output=True)
    assert f'"front": "{front(game)}"' in (tmp_path / "out/game/manifest.json").read_text()


@pytest.mark.parametrize("x", [0.0, 1.0005, 2.5, 12.345])
def test_the_last_bit_of_a_float_plays_no_part(x):
    sides = (nextafter(x, -1), x, nextafter(x, 99))
    faces = [Face(Size(9, 9), (Shape(rectangle(Box(side, 0, 5, 5)), BLACK),)) for side in sides]
    assert len({Fingerprints().of(face) for face in faces}) == 1


def test_its_definition_stays_as_it_is():
    """Otherwise every card would count as changed against a manifest of an earlier release."""
    face = Face(Size(180, 252), (Shape(rectangle(Box(1, 2, 3, 4)), BLACK),))
    assert Fingerprints().of(face) == "093cf8d24ceda092"
