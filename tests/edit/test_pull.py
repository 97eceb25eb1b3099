"""`pressgang pull`, against a stand-in that gets every request."""

import socket
import threading

import pytest

from generator import limits
from generator.edit.pull import pulled
from generator.pipeline.reading import read_game
from tests.support.commands import pressgang
from tests.support.sheets_stand_in import CONTENT_HOST, KEY, LINK, sheets_stand_in
from tests.support.workbooks import ods, rewritten, xlsx

OLD = "name,text\nWolf,Bites.\nBear,Sleeps.\n"
NEW = "name,text\r\nWolf,Howls.\r\nOwl,Hoots."
ROWS = [["name", "text"], ["Wolf", "Bites."]]
SHEET = f"https://docs.google.com/spreadsheets/d/{KEY}"
PUBLISHED = f"https://docs.google.com/spreadsheets/d/e/2PACX-{KEY}"


@pytest.fixture
def service(monkeypatch):
    """The stand-in. Looking up or connecting to anything else fails the test, and is not done."""
    connect = socket.socket.connect
    with sheets_stand_in(csv=NEW) as server:

        def only_to_it(self, address):
            assert address == server.server_address
            return connect(self, address)

        monkeypatch.setattr(socket.socket, "connect", only_to_it)
        monkeypatch.setattr(socket, "getaddrinfo", lambda *given, **_: pytest.fail(f"Looked up {given}"))
        yield server


def make(folder, link=LINK, source="cards.csv", content=OLD, more=""):
    (folder / "game.yaml").write_text(
        f"title: T\ndecks:\n  cards: {{source: {source}, link: '{link}'}}\n{more}"
    )
    if content:
        (folder / source).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_renews_the_file_says_what_changed_and_keeps_the_old_one(tmp_path, service):
    said = pressgang("pull", make(tmp_path))
    assert said.startswith("cards.csv: 1 card added (Owl), 1 changed (Wolf), 1 removed (Bear). ")
    assert (tmp_path / "cards.csv").read_bytes() == NEW.encode()
    assert (tmp_path / said.split()[-1].removesuffix(".")).read_text() == OLD
    service.files["csv"] += "\r\nNewt,Swims."
    pressgang("pull", tmp_path)
    assert len(list(tmp_path.glob(".pressgang-replaced/*"))) == 2
    service.requests.clear()
    assert KEY not in pressgang("show", tmp_path)
    pressgang("check", tmp_path, "--strict")
    assert not service.requests


@pytest.mark.parametrize(
    ("link", "source", "address"),
    [
        (LINK, "cards.csv", f"{SHEET}/export?format=csv"),
        (SHEET, "cards.tsv", f"{SHEET}/export?format=tsv"),
        (f"{SHEET}/edit?gid=1#gid=77", "cards.csv", f"{SHEET}/export?format=csv&gid=77"),
        (f"{SHEET}/edit#gid=77".replace("/d/", "/u/1/d/"), "cards.xlsx", f"{SHEET}/export?format=xlsx"),
        (f"{PUBLISHED}/pubhtml", "cards.ods", f"{PUBLISHED}/pub?output=ods"),
        (f"{PUBLISHED}/pub?gid=5&output=pdf", "cards.csv", f"{PUBLISHED}/pub?gid=5&single=true&output=csv"),
    ],
)
def test_a_first_pull_makes_the_file_in_its_format(tmp_path, service, link, source, address):
    service.files = {
        "csv": "name\nWolf",
        "tsv": "name\ttext\nWolf\tBites.",
        "xlsx": xlsx({"A": ROWS}),
        "ods": ods({"A": ROWS}),
    }
    assert "pressgang pull" in pressgang("check", make(tmp_path, link, source, None), status=1)
    assert pressgang("pull", tmp_path) == f"{source}: 1 card fetched.\n"
    assert service.requests[0] == address
    assert "Wolf" in pressgang("show", tmp_path)


def test_the_same_cells_in_other_bytes_write_nothing(tmp_path, service):
    book = xlsx({"A": ROWS})
    service.files = {
        "csv": OLD.replace("\n", "\r\n").strip(),
        "xlsx": rewritten(book, "docProps/core.xml", bytes.lower),
    }
    (tmp_path / "more.xlsx").write_bytes(book)
    before = files(make(tmp_path, more=f"  more: {{link: '{LINK}'}}"))
    assert pressgang("pull", tmp_path) == "cards.csv: unchanged.\nmore.xlsx: unchanged.\n"
    assert files(tmp_path) == before


def test_a_shared_workbook_is_fetched_once_and_must_serve_all_that_read_it(tmp_path, service):
    make(tmp_path, source="all.xlsx", content=None, more="tables:\n  clans: {source: all.xlsx}")
    service.files["xlsx"] = xlsx(
        {"Cards": ROWS, "Clans": [["name", "home"], ["Red", "Hill"], ["Blue", "Sea"]]}
    )
    assert pressgang("pull", tmp_path) == "all.xlsx: cards: 1 card fetched; clans: 2 rows fetched.\n"
    assert len(service.requests) == 2
    service.files["xlsx"] = xlsx({"Cards": ROWS})
    assert "There is no sheet 'clans'" in pressgang("pull", tmp_path, status=1)


def _redirect(to):
    return lambda request: request.reply(302, Location=to)


_CHUNKS = {"Content_Length": None, "Transfer_Encoding": "chunked"}
FAILURES = {
    "sign-in": _redirect("https://accounts.google.com/ServiceLogin"),
    "Anyone with the link": lambda request: request.reply(401),
    "no such sheet": lambda request: request.reply(404),
    "error 500": lambda request: request.reply(500, NEW),
    "error 206": lambda request: request.reply(206, NEW),
    "web page": lambda request: request.reply(200, "Sign in,to go on\na,b", Content_Type="text/html"),
    "a web page": lambda request: request.reply(200, "\n<!DOCTYPE html><p>name,text\na,b"),
    "cut off": lambda request: request.reply(200, NEW, Content_Length=999),
    "was cut off": lambda request: request.reply(200, f"{len(NEW):x}\r\n{NEW}\r\n", **_CHUNKS),
    "where it ends": lambda request: request.reply(200, NEW, Content_Length=None),
    "no rows": lambda request: request.reply(200, "name,text"),
    "does not read as": lambda request: request.reply(200, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    "none of its headings": lambda request: request.reply(200, "Month,Spent\nMay,3\nJune,4"),
    "no .csv file": lambda request: request.reply(200, xlsx({"A": ROWS})),
    "size limit": lambda request: request.reply(200, NEW * 1000),
    "more than 5 times": _redirect("/again"),
}


@pytest.mark.parametrize("why", FAILURES)
def test_any_failure_keeps_the_old_file_and_says_why(tmp_path, service, monkeypatch, why):
    monkeypatch.setattr(limits, "FILE_BYTES", 20_000)
    service.answer, before = FAILURES[why], files(make(tmp_path))
    assert why in pressgang("pull", tmp_path, status=1)
    assert files(tmp_path) == before


def test_an_answer_that_never_comes_is_given_up(tmp_path, service, monkeypatch):
    monkeypatch.setattr(limits, "PULL_SECONDS", 0.05)
    ended = threading.Event()
    service.answer = lambda _: ended.wait(10)
    assert "took over" in pressgang("pull", make(tmp_path), status=1)
    ended.set()


@pytest.mark.parametrize(
    "to",
    [
        "https://sheets.invalid/x",
        "//sheets.invalid/x",
        "http://docs.google.com/x",
        "https://docs.google.com:8443/x",
        "https://docs.google.com.invalid/x",
        "https://docs.google.com@sheets.invalid/x",
        "https://me@docs.google.com/x",
        f"https://{CONTENT_HOST}.invalid/x",
        "file:///cards.csv",
    ],
)
def test_a_redirect_elsewhere_is_not_followed(tmp_path, service, to):
    service.answer = _redirect(to)
    assert "not Google Sheets" in pressgang("pull", make(tmp_path), status=1)
    assert len(service.requests) == 1


@pytest.mark.parametrize(
    "link",
    [
        LINK.replace("https", "http"),
        LINK.replace(".com", ".com.invalid"),
        LINK.replace(".com", ".com@sheets.invalid"),
        LINK.replace("spreadsheets", "document"),
        f"https://sheets.invalid/{LINK}",
    ],
)
def test_a_link_elsewhere_is_a_mistake_in_the_game(tmp_path, service, link):
    said = pressgang("pull", make(tmp_path, link), status=1)
    assert "game.yaml:3" in said
    assert "is not a link to Google Sheets" in said
    assert not service.requests


def test_nothing_is_fetched_for_a_file_that_cannot_take_it(tmp_path, service):
    game = tmp_path / "game"
    game.mkdir()
    for source, content, more, why in [
        ("../cards.csv", None, "", "outside the game"),
        ("cards.yaml", "- name: Wolf", "", "such a `source`"),
        ("all.csv", OLD, f"  more: {{source: all.csv, link: '{LINK}#gid=2'}}", "different links"),
    ]:
        assert why in pressgang("pull", make(game, LINK, source, content, more), status=1)
    (game / "game.yaml").write_text("title: T")
    assert "No deck has a `link`" in pressgang("pull", game, status=2)
    assert not service.requests


def test_a_save_during_the_download_is_not_overwritten(tmp_path, service):
    def answer(request):
        (tmp_path / "cards.csv").write_text("name\nMine")
        request.reply(200, NEW)

    service.answer = answer
    assert "changed by another program" in pressgang("pull", make(tmp_path), status=1)
    assert (tmp_path / "cards.csv").read_text() == "name\nMine"


def test_one_deck_can_be_pulled_and_one_failure_stops_no_other(tmp_path, service):
    make(tmp_path, source="cards.tsv", content=None, more=f"  more: {{link: '{LINK}'}}")
    (result,) = pulled(read_game(tmp_path)[0], "more")
    assert [change.path.name for change in result.changes] == ["more.csv"]
    assert "more.csv: 2 cards fetched." in pressgang("pull", tmp_path, status=1)
