"""Runs the typesetter in other processes.

Its slow import and layout then overlap with the cards, a runaway stylesheet can be stopped,
and it can be started with none of the system's fonts in sight.
"""

import os
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue
from typing import TYPE_CHECKING

from generator.books.typesetting.choice import USUAL, Route, asked_for, choose, find_pango, wants_weasyprint
from generator.books.typesetting.job import Failure, Fallback, Typeset, TypesetJob
from generator.books.typesetting.typesetter import start
from generator.diagnostics import MachineError

if TYPE_CHECKING:
    from generator.model.game import Game
    from generator.model.options import Options


class _Seat:
    """One thread's typesetter, which is chosen when it is first needed and replaced if it is stopped."""

    def __init__(self) -> None:
        self.asked = asked_for()
        # Started here and now, since a thread would have to wait its turn.
        self._typesetter = start(USUAL) if wants_weasyprint(self.asked) else None
        self._is_new = True
        self._is_chosen = False
        self._fallback: Fallback | None = None

    def attempt(self, route: Route) -> str | Failure:
        if not (self._typesetter and self._is_new):
            self._typesetter = start(route)
        self._is_new = False
        return self._typesetter.greet()

    def choose(self) -> None:
        if not self._is_chosen:
            self._fallback, self._is_chosen = choose(self.asked, self.attempt), True

    def find_pango(self) -> bool:
        self._is_chosen = wants_weasyprint(self.asked) and not find_pango(self.attempt)
        return self._is_chosen

    def run(self, job: TypesetJob) -> Typeset:
        self.choose()
        if self._fallback and not self._fallback.browser:
            return Typeset(fallback=self._fallback)
        assert self._typesetter
        if not self._typesetter.is_alive and isinstance(
            failure := self.attempt(self._typesetter.route), Failure
        ):
            raise MachineError(f"{failure.cause}. {failure.remedy}")
        return replace(self._typesetter.run(job), fallback=self._fallback)


class TypesetterPool:
    """A queue of jobs, and up to two typesetters that share it."""

    def __init__(self) -> None:
        self.start_afresh()

    def start_afresh(self) -> None:
        self._jobs: SimpleQueue[tuple[TypesetJob, Future[Typeset]]] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def open(self, typesetters: int) -> None:
        while len(self._threads) < min(typesetters, 2, os.cpu_count() or 1):
            thread = threading.Thread(target=self._serve, args=(_Seat(), not self._threads), daemon=True)
            thread.start()
            self._threads.append(thread)

    def submit(self, job: TypesetJob) -> Future[Typeset]:
        self.open(1)
        result: Future[Typeset] = Future()
        self._jobs.put((job, result))
        return result

    def _serve(self, seat: _Seat, is_first: bool) -> None:
        # A failure here comes again with the first job, and is reported then.
        with suppress(MachineError):
            if is_first:
                seat.choose()
            elif not seat.find_pango():
                return  # One browser is enough.
        while True:
            job, result = self._jobs.get()
            try:
                result.set_result(seat.run(job))
            except Exception as failure:
                result.set_exception(failure)


TYPESETTERS = TypesetterPool()
if sys.platform != "win32":
    # A forked process has none of our threads, and would wait on them for ever.
    os.register_at_fork(after_in_child=TYPESETTERS.start_afresh)


def start_typesetters(game: "Game", options: "Options") -> None:
    """Start the typesetters that this run will need, so that they are ready when the text is."""
    TYPESETTERS.open(game.book_count(options.only))
