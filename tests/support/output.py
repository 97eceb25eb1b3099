"""An output folder, for tests of what a build does to it."""

from generator.model.game import Game
from generator.model.settings import GameSettings
from tests.support.games import write_game


def empty_game(parent, name="game"):
    return Game(name, write_game(parent / "content", {}), GameSettings())


def snapshot(folder):
    """Every file below `folder`, hidden ones too, with its bytes."""
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
