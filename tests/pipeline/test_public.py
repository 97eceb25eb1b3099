"""What Python callers rely on."""

import pickle
import subprocess
import sys

import generator
from generator.paths import SHIPPED_GAMES
from tests.support.games import write_game

STATE = """
import gc, logging, os, random, signal, sys, warnings
from PIL import Image
import generator

def state():
    return (
        gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), random.getstate(), os.getcwd(),
        dict(os.environ), sys.getrecursionlimit(), sys.getswitchinterval(), signal.getsignal(signal.SIGINT),
        list(warnings.filters), list(logging.root.handlers),
        Image.MAX_IMAGE_PIXELS,
    )

for switch in (gc.disable, gc.enable):
    switch()
    before = state()
    generator.load(sys.argv[1]), generator.check(sys.argv[1]), generator.build(sys.argv[1], sys.argv[2])
    assert state() == before, [(a, b) for a, b in zip(before, state()) if a != b]
"""


def test_the_public_functions_leave_global_state_as_they_found_it(tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>'
    game = write_game(tmp_path, {"cards.yaml": "- {name: Moon, art: moon.svg}", "art/moon.svg": art})
    ran = subprocess.run(
        [sys.executable, "-c", STATE, game, tmp_path / "out"], capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr


def test_every_loaded_game_has_the_attributes_of_both_bundled_systems(tmp_path):
    folder = write_game(tmp_path, {"cards.yaml": "- name: Sail"})
    for game in map(generator.load, (folder, folder / "cards.yaml")):
        assert (game.days, game.scenarios, game.coin_sets) == (None, (), ())
        assert (game.settings.days, game.settings.coins.size) == (None, "19mm")
        assert game.settings.table.model_fields_set == set()
    assert generator.load(SHIPPED_GAMES / "pirate-days").days.settings.character == "pirate"
    assert len(generator.load(SHIPPED_GAMES / "pirates-scenarios").scenarios) == 13


def test_a_loaded_game_can_be_pickled():
    game = pickle.loads(pickle.dumps(generator.load(SHIPPED_GAMES / "pirate-days")))
    assert (game.title, game.settings.days.character) == ("Pirate Days", "pirate")
    assert game.days.cards
