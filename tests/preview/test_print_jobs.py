import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import pytest

from generator.export.targets import TARGETS
from generator.preview.printing.forms import fields_of, options_of
from generator.preview.printing.work import Order, carry_out
from generator.preview.server import serving
from generator.preview.workshop import Site
from generator.progress import silent
from tests.support.commands import edit, pressgang
from tests.support.games import write_game
from tests.support.output import snapshot

CARDS = {"cards.yaml": "- {name: Ship, count: 2}\n- {name: Port, text: A berth}\n"}
MANY = {"cards.csv": "name\n" + "".join(f"Card {number}\n" for number in range(200))}


class Printer:
    def __init__(self, client, live):
        self.client, self.live = client, live

    async def state(self, holds=lambda state: True):
        while not ((state := await self.live.receive_json())["stage"] == "done" and holds(state)):
            pass
        self.headers = {"X-Pressgang-Token": state["token"], "Origin": self.origin}
        return state

    async def post(self, path, **body):
        reply = await self.client.post(f"/games/0/print/{path}", json=body, headers=self.headers)
        return reply.status, await reply.json()

    async def until(self, holds):
        while not holds(job := (await (await self.client.get("/games/0/print/job")).json())["job"]):
            await asyncio.sleep(0.02)
        return job

    async def run(self, job, **options):
        assert (await self.post("job", job=job, options=options))[0] == 200
        return await self.until(lambda job: job["status"] != "running")


@asynccontextmanager
async def connected(address):
    async with (
        asyncio.timeout(180),
        aiohttp.ClientSession(address) as client,
        client.ws_connect("/games/0/live") as live,
    ):
        printer = Printer(client, live)
        printer.origin = address.removesuffix("/")
        printer.first = await printer.state()
        yield printer


@asynccontextmanager
async def printing(game, site, **options):
    async with serving([game], 0, options, site) as address, connected(address) as printer:
        yield printer


def test_a_build_in_the_games_folder_is_the_commands_and_starts_no_new_reading(tmp_path):
    game = write_game(tmp_path, CARDS)
    output = game / "made" / "here"

    async def use():
        async with printing(game, Site(output), paper="a3", ink="low") as printer:
            job = await printer.run("build", paper="letter", backs="fold")
            assert job["files"][0]["name"] == "cards.pdf"
            assert job["folder"] == str(output / game.name)
            assert "Letter" in job["advice"][0]
            edit(game / "cards.yaml", "berth", "dock")
            state = await printer.state(lambda state: state["checked"] > printer.first["checked"])
            assert state["saves"] == printer.first["saves"] + 1

            pdf = await printer.client.get(f"/games/0/output/{game.name}/cards.pdf")
            assert await pdf.read() == (output / game.name / "cards.pdf").read_bytes()
            assert pdf.content_type == "application/pdf"
            (output / game.name / "notes.txt").write_text("not listed")
            (output / game.name / "cards.pdf").rename(tmp_path / "cards.pdf")
            (output / game.name / "cards.pdf").symlink_to(tmp_path / "cards.pdf")
            for name in ("notes.txt", "cards.pdf", "..%2F..%2F..%2Fcards.yaml"):
                assert (await printer.client.get(f"/games/0/output/{game.name}/{name}")).status == 404

    pressgang("build", game, "-o", tmp_path / "typed", "--paper", "letter", "--backs", "fold", "--ink", "low")
    asyncio.run(use())
    (output / game.name / "notes.txt").unlink()
    assert snapshot(output) == snapshot(tmp_path / "typed")


@pytest.mark.parametrize(
    ("job", "chosen", "typed"),
    [
        ("pack", {"quality": "small"}, "pack --quality small --paper letter"),
        ("png", {"dpi": 40, "rounded": True}, "export png --dpi 40 --rounded"),
        ("cutter", {"machine": "laser"}, "export cutter --machine laser --paper letter"),
        ("tts", {"dpi": 30, "base_url": "https://a.test/"}, "export tts --dpi 30 --base-url https://a.test/"),
        ("screentop", {"dpi": 30}, "export screentop --dpi 30"),
        ("gamecrafter", {"upload_names": True}, "export gamecrafter --upload-names"),
        ("mpc", {}, "export mpc"),
        ("pdf", {}, "export pdf"),
    ],
)
def test_each_export_writes_what_its_command_does(tmp_path, job, chosen, typed):
    game = write_game(tmp_path, {"cards.yaml": "- {name: Ship}\n"})
    options = options_of(job, {"paper": "letter", "ink": None, "theme": None}, chosen)
    outcome = carry_out(Order(job, game, tmp_path / "page", options), silent)
    pressgang(*typed.split(), game, "-o", tmp_path / "typed")
    assert outcome["files"]
    assert snapshot(tmp_path / "page") == snapshot(tmp_path / "typed")


def test_every_target_has_a_form():
    assert all("players" in fields_of(target) for target in TARGETS)
    assert {"maker", "standard"} <= set(fields_of("press"))


def test_only_the_forms_own_choices_are_taken_and_none_with_read_only(tmp_path):
    game, output = write_game(tmp_path, CARDS), tmp_path / "output"

    async def use():
        async with printing(game, Site(output)) as printer:
            for job, options, why in [
                ("init", {}, "no job"),
                ("reprint", {}, "no build"),
                ("build", {"since": "HEAD"}, "does not apply"),
                ("press", {"profile": "a.icc"}, "does not apply"),
                ("build", {"paper": "--strict"}, "cannot be"),
                ("build", {"players": True}, "from 1 to"),
                ("png", {"dpi": 99999}, "from 1 to"),
            ]:
                status, reply = await printer.post("job", job=job, options=options)
                assert status == 409
                assert why in reply["message"]
        async with printing(game, Site(output, is_read_only=True)) as printer:
            assert (await printer.post("job", job="build"))[0] == 403

    asyncio.run(use())
    assert not output.exists()


def test_a_drawing_is_only_downloaded_and_a_cancelled_job_leaves_nothing(tmp_path):
    game, output = write_game(tmp_path, CARDS), tmp_path / "output"

    async def use():
        async with printing(game, Site(output)) as printer:
            job = await printer.run("cutter", machine="laser")
            drawing = next(file["path"] for file in job["files"] if file["name"].endswith(".svg"))
            headers = (await printer.client.get(f"/games/0/output/{drawing}")).headers
            assert headers["Content-Type"] == "application/octet-stream"
            assert headers["Content-Disposition"].startswith("attachment")
            assert headers["Content-Security-Policy"].endswith("sandbox")

            before = snapshot(output)
            await printer.post("job", job="png", options={"dpi": 2400})
            assert "still running" in (await printer.post("job", job="build"))[1]["message"]
            await printer.until(lambda job: job["step"].startswith("Exporting"))
            assert (await printer.post("cancel"))[1]["job"]["status"] == "cancelled"
            assert snapshot(output) == before

    asyncio.run(use())


def _descendants(process):
    lists = Path(f"/proc/{process}/task").glob("*/children")
    children = [int(child) for file in lists for child in file.read_text().split()]
    return children + [each for child in children for each in _descendants(child)]


def _is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="needs /proc")
def test_a_job_ends_with_a_server_that_is_killed(tmp_path):
    game, output = write_game(tmp_path, MANY), tmp_path / "output"
    command = [sys.executable, "-m", "generator", "preview", game, "--port", "0", "-o", output]

    async def use(server):
        async with connected(server.stdout.readline().split()[4]) as printer:
            await printer.post("job", job="png", options={"dpi": 200})
            await printer.until(lambda job: job["step"].startswith("Exporting") and job["done"])
            started = _descendants(server.pid)
            server.kill()
            assert started
            while any(map(_is_running, started)):
                await asyncio.sleep(0.02)

    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            asyncio.run(use(server))
        finally:
            server.kill()
    assert [name for name in snapshot(output) if ".pressgang-writing" not in name] == []
