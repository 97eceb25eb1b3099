import asyncio
import shutil
import socket
from contextlib import asynccontextmanager
from io import BytesIO

import aiohttp
import pypdfium2
import pytest
from PIL import Image, ImageChops
from yarl import URL

from generator.paint.hairlines import fade_hairlines
from generator.paint.pixels import face_images
from generator.pipeline.proof import proof
from generator.preview.server import serving
from tests.support.commands import edit, pressgang
from tests.support.games import write_game
from tests.support.output import snapshot
from tests.support.pdf import build_pdf

CARDS = {"cards.yaml": "- {name: Ship, score: 1}\n- {name: Port, text: '{{ cards.ship.score }} berth'}\n"}


class Visitor:
    def __init__(self, client, live):
        self.client, self.live, self.pieces = client, live, {}

    async def until(self, holds=lambda state: True, stage="done"):
        async with asyncio.timeout(90):
            while True:
                state = await self.live.receive_json()
                state["pieces"] = [self.pieces[it] if isinstance(it, str) else it for it in state["pieces"]]
                self.pieces = {piece["item"]: piece for piece in state["pieces"]}
                if state["stage"] == stage and holds(state):
                    return state

    async def picture(self, key, dpi=72):
        reply = await self.client.get(f"/games/0/pictures/{key}-{dpi}.png", raise_for_status=True)
        return Image.open(BytesIO(await reply.read()))


@asynccontextmanager
async def visiting(*games, **options):
    async with (
        serving(games, 0, options) as address,
        aiohttp.ClientSession(address) as client,
        client.ws_connect("/games/0/live") as live,
    ):
        yield Visitor(client, live)


def in_a_loop(test):
    def run(tmp_path):
        asyncio.run(test(tmp_path))

    return run


def fronts(state):
    return [piece["front"] for piece in state["pieces"]]


def words(state):
    return [piece["words"] for piece in state["pieces"]]


@in_a_loop
async def test_pictures_are_those_of_the_pdf_and_nothing_is_written(tmp_path):
    game = write_game(tmp_path, CARDS)
    before = snapshot(tmp_path)
    async with visiting(game, paper="letter") as visitor:
        state = await visitor.until()
        sheet = await visitor.picture(state["sheets"][0]["pages"][0]["key"])
        card = await visitor.picture(fronts(state)[0])
    assert snapshot(tmp_path) == before
    page = pypdfium2.PdfDocument(build_pdf(game, paper="letter"))[0]
    fade_hairlines(page, 1)
    assert ImageChops.difference(sheet, page.render().to_pil().convert("RGB")).getbbox() is None
    assert card.tobytes() == next(face_images([proof(game).components[0].front], 72, 9)).tobytes()


@in_a_loop
async def test_the_edited_card_comes_first_and_then_what_follows_from_it(tmp_path):
    game = write_game(tmp_path, CARDS)
    async with visiting(game) as visitor:
        await visitor.until()
        edit(game / "cards.yaml", "score: 1", "score: 2")
        first = await visitor.until(lambda state: "2" in words(state)[0], "checking")
        whole = await visitor.until()
    assert (words(first), words(whole)) == (["Ship 2", "Port 1 berth"], ["Ship 2", "Port 2 berth"])
    assert fronts(first)[0] == fronts(whole)[0]


@in_a_loop
async def test_an_edition_follows_saves_of_its_columns_and_its_catalogue(tmp_path):
    entry = 'msgctxt "cards/port: name"\nmsgid "Port"\nmsgstr "Hafen"\n'
    game = write_game(
        tmp_path, {"cards.csv": "Name,Name DE\nShip,Schiff\nPort,\n", "translations/de.po": entry}
    )
    async with visiting(game, lang="de") as visitor:
        assert words(await visitor.until()) == ["Schiff", "Hafen"]
        edit(game / "cards.csv", "Schiff", "Boot")
        await visitor.until(lambda state: words(state) == ["Boot", "Hafen"])
        edit(game / "translations/de.po", "Hafen", "Kai")
        await visitor.until(lambda state: words(state) == ["Boot", "Kai"])


@in_a_loop
async def test_the_first_picture_is_the_final_one_save_after_save(tmp_path):
    game = write_game(tmp_path, CARDS | {"game.yaml": "palette: {primary: red}"})
    edits = [
        ("cards.yaml", "Port", "Dock"),
        ("cards.yaml", "score: 1", "score: 2"),
        ("cards.yaml", "berth", "bay"),
    ]
    async with visiting(game) as visitor:
        await visitor.until()
        for file, old, new in [*edits, ("game.yaml", "red", "blue"), ("cards.yaml", "bay", "cove")]:
            edit(game / file, old, new)
            first, whole = await visitor.until(stage="checking"), await visitor.until()
            if file == "cards.yaml":
                place = 0 if "score" in new else 1
                assert fronts(first)[place] == fronts(whole)[place]


@in_a_loop
async def test_a_renamed_card_keeps_its_place_and_other_files_start_no_reading(tmp_path):
    game = write_game(tmp_path, {"cards.csv": "name\nShip\nPort\n"})
    async with visiting(game) as visitor:
        saves = (await visitor.until())["saves"]
        for name in ("nohup.out", ".cards.csv.swp", "cards.csv~"):
            (game / name).write_text("x")
        await asyncio.sleep(0.1)
        (game / ".saving").write_text("name\nRaft\nPort\n")
        (game / ".saving").replace(game / "cards.csv")
        first = await visitor.until(stage="checking")
    assert (words(first), first["saves"]) == (["Raft", "Port"], saves + 1)


@in_a_loop
async def test_the_last_of_many_quick_saves_is_the_one_shown(tmp_path):
    game = write_game(tmp_path, CARDS)
    async with visiting(game) as visitor:
        await visitor.until()
        for score in range(1, 9):
            edit(game / "cards.yaml", f"score: {score}", f"score: {score + 1}")
            await asyncio.sleep(0.03)
        assert (await visitor.until(lambda state: words(state) == ["Ship 9", "Port 9 berth"]))[
            "problems"
        ] == []


@in_a_loop
async def test_a_lone_file_is_followed_through_a_rename_and_new_art(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("name\nShip\n")
    async with visiting(deck) as visitor:
        await visitor.until()
        (tmp_path / ".saving").write_text("name,art\nShip,a.png\n")
        (tmp_path / ".saving").replace(deck)
        state = await visitor.until(lambda state: state["broken"])
        assert state["problems"][0]["place"] == "deck.csv:2, B2"
        (tmp_path / "art").mkdir()
        for color in ((255, 0, 0), (0, 0, 255)):
            Image.new("RGB", (900, 1200), color).save(tmp_path / "art/a.png")
            state = await visitor.until(
                lambda new, old=state: not new["broken"] and fronts(new) != fronts(old)
            )
            assert (await visitor.picture(fronts(state)[0])).getpixel((99, 99)) == color


@in_a_loop
async def test_it_outlasts_a_game_that_goes_and_comes_back(tmp_path):
    game = write_game(tmp_path, CARDS)
    async with visiting(game) as visitor:
        good = await visitor.until()
        shutil.rmtree(game)
        assert fronts(await visitor.until(lambda state: state["broken"])) == fronts(good)
        write_game(tmp_path, {"cards.yaml": "- name: Raft"})
        await visitor.until(lambda state: words(state) == ["Raft"])


@in_a_loop
async def test_the_booklet_and_handouts_with_their_errors(tmp_path):
    game = write_game(tmp_path, CARDS | {"rules.md": "# Play\n\nSail.\n", "scenarios/fog.yaml": "name: Fog"})
    async with visiting(game) as visitor:
        if any(problem["code"] == "no-pango" for problem in (await visitor.until())["problems"]):
            pytest.skip("Pango is not installed")
        documents = await (await visitor.client.get("/games/0/books")).json()
        assert [each["name"] for each in documents] == ["rules.pdf", "handouts/fog.pdf"]
        assert (await visitor.picture(documents[0]["pages"][0]["key"])).size == pytest.approx(
            (420, 595), abs=1
        )
        edit(game / "rules.md", "Sail.", "See [it](#nowhere).")
        (problem,) = (await visitor.until(lambda state: state["broken"]))["problems"]
        assert (problem["code"], problem["place"]) == ("broken-link", "rules.md:3")
        assert await (await visitor.client.get("/games/0/books")).json() == documents


@in_a_loop
async def test_each_of_several_games_has_its_own_page(tmp_path):
    games = [write_game(tmp_path, {"cards.yaml": f"- name: {name}"}, name) for name in ("one", "two")]
    async with visiting(*games) as visitor, visitor.client.ws_connect("/games/1/live") as live:
        state = await Visitor(visitor.client, live).until()
        names = await (await visitor.client.get("/games")).json()
    assert (names, words(state)) == (["one", "two"], ["two"])


@in_a_loop
async def test_it_serves_no_file_of_the_game_and_only_a_local_page(tmp_path):
    async with visiting(write_game(tmp_path, CARDS)) as visitor:
        key = fronts(await visitor.until())[0]

        async def status(path, **headers):
            return (await visitor.client.get(URL(path, encoded=True), headers=headers)).status

        for path in (
            "/cards.yaml",
            "/..%2fstarter%2fgame.yaml",
            "/games/1/books",
            "/games/0/pictures/abc-72.png",
            f"/games/0/pictures/{key}-9000.png",
        ):
            assert await status(path) == 404, path
        assert await status("/", Host="localhost:8000") == 200
        for path in ("/", f"/games/0/pictures/{key}-72.png", "/games/0/live"):
            for headers in (
                {"Host": "example.com"},
                {"Host": "localhost.example.com"},
                {"Origin": "http://example.com"},
            ):
                assert await status(path, **headers) == 403
        assert "default-src 'self'" in (await visitor.client.get("/")).headers["Content-Security-Policy"]


def test_a_busy_port_and_a_wrong_option_are_named(tmp_path):
    game = write_game(tmp_path, CARDS)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in pressgang("preview", game, "--port", port, status=2)
    assert "not a size" in pressgang("preview", game, "--paper", "huge", status=2)
