"""Who may write, and what a write leaves on the disk."""

import json
import random
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from generator.preview.workshop import Site
from tests.support.browser import serving_in_a_thread, state_at
from tests.support.games import write_game
from tests.support.output import snapshot

CARDS = "name,text\nShip,Sail.\nPort,Rest.\n"


def setting(value, was="Sail.", card="ship"):
    return {
        "deck": "cards",
        "edits": [{"do": "set", "card": card, "field": "text", "was": was, "value": value}],
    }


def poster(address):
    """Gives a function that posts as the page does, and gives the status and the reply."""
    own = {"Origin": address.rstrip("/"), "X-Pressgang-Token": state_at(address)["token"]}

    def post(path, body=None, **headers):
        sent = {name: value for name, value in (own | headers).items() if value is not None}
        data = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        try:
            with urlopen(Request(f"{address}games/0/{path}", data, sent)) as reply:
                return reply.status, reply.read().decode()
        except HTTPError as refusal:
            return refusal.status, refusal.read().decode()

    return post


@contextmanager
def posting(game, **site):
    with serving_in_a_thread([game], site=Site(game.parent / "output", **site)) as address:
        yield poster(address)


def posted_paths():
    from generator.preview import server

    routes = (route.path for table in server._ROUTES for route in table if route.method != "GET")
    return [re.sub(r"\{\w+:(\w+)[^}]*\}", r"\1", path.split("/", 3)[3]) for path in routes]


def test_only_the_page_that_was_served_can_write(tmp_path):
    game = write_game(tmp_path, {"cards.csv": CARDS})
    before = snapshot(tmp_path)
    strangers = [
        {"Origin": "http://example.com"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": None},
        {"Host": "example.com", "Origin": "http://example.com"},
        {"X-Pressgang-Token": None},
        {"X-Pressgang-Token": "guessé"},
    ]
    with posting(game) as post:
        for path in posted_paths():
            assert {post(path, setting("Sink."), **headers)[0] for headers in strangers} == {403}, path
        assert snapshot(tmp_path) == before
        assert post("cards", setting("Sink."))[0] == 200
    assert (game / "cards.csv").read_text() == CARDS.replace("Sail", "Sink")


def test_read_only_draws_drafts_and_writes_nothing(tmp_path):
    game = write_game(tmp_path, {"cards.csv": CARDS})
    before = snapshot(tmp_path)
    with posting(game, is_read_only=True) as post:
        for path in posted_paths():
            assert post(path, setting("Sink."))[0] in (403, 409), path
        assert "--read-only" in post("cards", setting("Sink."))[1]
        _, reply = post("draft", {"item": "cards/ship", "fields": {"text": "Sink."}})
    assert (json.loads(reply)["piece"]["words"], snapshot(tmp_path)) == ("Ship Sink.", before)


def test_a_request_that_makes_no_sense_is_refused(tmp_path):
    game = write_game(tmp_path, {"cards.csv": CARDS})
    before = snapshot(game)
    with posting(game) as post:
        for path in posted_paths():
            for body in (
                b"{",
                b"[1]",
                b"[" * 5000,
                {"deck": 1, "item": [], "edits": [1], "fields": {"a": 1}},
            ):
                status, reply = post(path, body)
                assert status < 500, (path, body, reply)
    assert snapshot(game) == before


def test_what_another_program_saved_is_kept(tmp_path):
    file = write_game(tmp_path, {"cards.csv": CARDS}) / "cards.csv"
    with posting(file.parent) as post:
        file.write_text(theirs := CARDS.replace("Sail", "Row"))
        status, reply = post("cards", setting("Sink."))
        assert (status, json.loads(reply)["kind"], file.read_text()) == (409, "changed", theirs)
        assert post("cards", setting("Dock.", "Rest.", "port"))[0] == 200
        assert file.read_text() == theirs.replace("Rest", "Dock")
        file.write_text(CARDS)
        assert "changed by another program" in post("undo")[1]
    assert file.read_text() == CARDS


def test_a_killed_server_leaves_the_file_whole(tmp_path):
    rest = "".join(f"Wave {number},{'Splash. ' * 40}end\n" for number in range(300))
    file = write_game(tmp_path, {"cards.csv": CARDS + rest}) / "cards.csv"
    command = [sys.executable, "-m", "generator", "preview", str(file.parent), "--port", "0"]
    versions = {CARDS + rest, CARDS.replace("Sail", "Sink") + rest}
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            post, made = poster(re.search(r"http://\S+", server.stdout.readline())[0]), []
            post("cards", setting("Sink."))

            def write_on():
                with suppress(OSError, HTTPException):
                    while True:
                        made.append(post(("undo", "redo")[len(made) % 2])[0])

            writer = threading.Thread(target=write_on)
            writer.start()
            # What can be read at any moment is what a kill at that moment would leave.
            while len(made) < 30 and writer.is_alive():
                assert file.read_text() in versions
            time.sleep(random.Random(1).random() / 100)
        finally:
            server.kill()
    writer.join()
    assert (set(made), file.read_text() in versions) == ({200}, True)
