"""Runs one job at a time, and remembers each game's last and the files that jobs have written."""

import asyncio
import json
import pickle
import secrets
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

from generator.child_process import child_environment
from generator.edit.change import Refusal
from generator.preview.pieces import Plain
from generator.preview.printing.forms import title_of
from generator.preview.printing.work import Order
from generator.preview.printing.worker import GRACE_SECONDS
from generator.preview.workshop import Workshop

# Without -P, Python would import from the working folder, which may be a game's.
_COMMAND = (sys.executable, "-P", "-m", "generator.preview.printing.worker")
_LONGEST_ANSWER = 200_000_000


class Jobs:
    def __init__(self) -> None:
        self.last: dict[Workshop, Plain] = {}
        # By their paths within the output folder.
        self.files: dict[str, Path] = {}
        self._running: asyncio.Task[None] | None = None
        self._cancelled = asyncio.Event()

    def start(self, workshop: Workshop, order: Order) -> None:
        if self._running and not self._running.done():
            raise Refusal("Another job is still running. Wait for it, or cancel it.")
        self.last[workshop] = report = {
            "id": secrets.token_hex(4),
            "job": order.job,
            "title": title_of(order.job),
            "status": "running",
            "step": "Starting",
            # By these the page knows that the game has been edited since.
            "start": workshop.rebuilder.start,
            "save": workshop.rebuilder.wrote(),
        }
        self._cancelled = asyncio.Event()
        self._running = asyncio.create_task(self._run(order, report))

    async def cancel(self) -> None:
        """Stop the job that is running, if any, and wait for its process to end."""
        self._cancelled.set()
        if self._running:
            await asyncio.wait([self._running])

    async def _run(self, order: Order, report: Plain) -> None:
        outcome: Plain = {"status": "failed", "message": "It stopped short. Memory may have run out."}
        try:
            answer = await self._in_a_process(order, report)
            outcome = answer or ({"status": "cancelled"} if self._cancelled.is_set() else outcome)
            for file in outcome.get("files", ()):
                path = Path(file["path"])
                file["path"] = path.relative_to(order.output).as_posix()
                file["name"] = path.absolute().relative_to(outcome["folder"]).as_posix()
                self.files[file["path"]] = path
        except OSError as failure:
            outcome["message"] = f"It could not be started: {failure.strerror or failure}."
        finally:
            report.update(outcome)

    async def _in_a_process(self, order: Order, report: Plain) -> Plain | None:
        """Give the worker's outcome, and keep `report` up with its progress meanwhile."""
        process = await asyncio.create_subprocess_exec(
            *_COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=child_environment(), limit=_LONGEST_ANSWER
        )
        assert process.stdin and process.stdout
        process.stdin.write(pickle.dumps(order))
        stopper, outcome = asyncio.create_task(self._stop_if_cancelled(process)), None
        try:
            while not outcome and (line := await process.stdout.readline()).endswith(b"\n"):
                if "status" in (answer := json.loads(line)):
                    outcome = answer
                else:
                    report.update(answer)
            await process.wait()
        finally:
            stopper.cancel()
            process.stdin.close()
        return outcome

    async def _stop_if_cancelled(self, process: Process) -> None:
        assert process.stdin
        await self._cancelled.wait()
        process.stdin.write(b"!")
        await asyncio.sleep(GRACE_SECONDS + 1)
        with suppress(ProcessLookupError):
            process.kill()
