"""Work in a copy of the process. Each test has a Python of its own, since pytest's may have threads."""

import subprocess
import sys

import pytest

import generator
from generator.cores import available_cores
from tests.support.games import write_game

pytestmark = pytest.mark.skipif(sys.platform != "linux" or available_cores() < 2, reason="nothing is forked")


def printed_by(code):
    start = "import os, threading, time\nfrom generator.forked import meanwhile\nours = os.getpid()\n"
    command = [sys.executable, "-c", start + code]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout.split()


def test_the_work_is_done_by_a_copy_unless_there_are_other_threads():
    code = "with meanwhile(os.getpid) as result: print(result() == ours)\n"
    thread = "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
    assert printed_by(code + thread + code) == ["False", "True"]


def test_work_that_fails_in_the_copy_is_done_again_here():
    code = """
with meanwhile(lambda: "here" if os.getpid() == ours else os._exit(1)) as result: print(result())
try:
    with meanwhile(lambda: 1 / 0) as result: result()
except ZeroDivisionError: print("raised")
"""
    assert printed_by(code) == ["here", "raised"]


def test_a_copy_whose_result_is_not_taken_is_stopped():
    code = """
with meanwhile(lambda: time.sleep(100)): pass
try: os.wait()
except ChildProcessError: print("gone")
"""
    assert printed_by(code) == ["gone"]


def test_the_command_writes_a_large_deck_as_the_function_does(tmp_path):
    rows = "".join(f"Oar {number},Row {number} times.\n" for number in range(500))
    game = write_game(tmp_path, {"cards.csv": "name,text\n" + rows})
    subprocess.run([sys.executable, "-m", "generator", "build", game, "-o", tmp_path / "forked"], check=True)
    for file in generator.build(game, tmp_path / "plain"):
        assert (tmp_path / "forked" / "game" / file.name).read_bytes() == file.read_bytes()
