"""Games written on the spot."""

import shutil
from textwrap import dedent

from generator.paths import SHIPPED_GAMES


def write_game(parent, files, name="game"):
    """A game folder holding `files` (name: text or bytes), with a game.yaml if none is given."""
    folder = parent / name
    for file, content in {"game.yaml": "title: Test Game\n", **files}.items():
        path = folder / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def copy_shipped(parent, name):
    return shutil.copytree(SHIPPED_GAMES / name, parent / name)
