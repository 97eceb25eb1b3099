"""Keeps one game's look up to date.

After a save the edited cards are shown first, then the whole game with its checks, then the books.
A later save makes whatever is under way pointless, and its result is dropped.
"""

import asyncio
import gc
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from generator.diagnostics import MachineError, UsageError
from generator.pipeline.proof import Proof, proof
from generator.preview.books import TypesetBooks, pages_of_books, with_books
from generator.preview.page_state import PageState, after_failure, state_of, with_problems
from generator.preview.pictures import PngCache, Sources
from generator.preview.pieces import Plain
from generator.preview.quick_redraw import QuickRedraw
from generator.preview.watching import saves
from generator.progress import Advance

if TYPE_CHECKING:
    from generator.books.all_books import Books

Result = TypeVar("Result")
# Time for the page to fetch its pictures before slower work competes with that.
_AFTER_A_GLANCE, _BEFORE_THE_BOOKS = 0.08, 0.6


class _Overtaken(Exception):
    """The files were saved again."""


async def _in_background(work: Callable[[], Result]) -> Result:
    """In a thread that Ctrl+C need not wait for."""
    result: Future[Result] = Future()
    result.set_running_or_notify_cancel()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as failure:
            result.set_exception(failure)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)


class Rebuilder:
    def __init__(self, path: Path, options: Mapping[str, Any], painter: Executor) -> None:
        """`painter` has one thread, in which everything is painted."""
        self._path, self._options, self._painter = path, options, painter
        self._look, self._pictures = PageState(), PngCache()
        self._sources: Sources = {}
        self._saves, self._stage = 0, "checking"
        self._to_check: asyncio.Queue[int] = asyncio.Queue()
        self._to_finish: asyncio.Queue[tuple[int, Proof | None]] = asyncio.Queue()
        self._books: tuple[int, Books] | None = None
        self._shelf = (0, TypesetBooks([], {}))
        # Set, and replaced, whenever there is news.
        self.news = asyncio.Event()

    async def run(self) -> None:
        await asyncio.gather(self._watch(), self._check(), self._finish())

    def state(self) -> Plain:
        title = self._look.game.title if self._look.game else self._path.resolve().name
        about = {
            "title": title,
            "saves": self._saves,
            "stage": self._stage,
            "books": self._books and self._books[0],
        }
        return self._look.plain() | about

    async def picture(self, key: str, dpi: int) -> bytes | None:
        source = self._sources.get(key) or self._shelf[1].sources.get(key)
        return await self._paint(lambda: self._pictures.png(key, source, dpi)) if source else None

    async def documents(self) -> list[Plain]:
        """Finishing the books takes a while, so it waits until somebody looks at them."""
        if self._books and self._books[0] != self._shelf[0]:
            save, books = self._books
            self._shelf = (save, await self._paint(lambda: pages_of_books(books)))
        return self._shelf[1].documents

    async def _paint(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._painter, work)

    def _show(self, look: PageState, stage: str) -> None:
        # A request for a picture of the look before may still be on its way.
        self._sources = self._look.sources() | look.sources()
        self._look, self._stage = look, stage
        news, self.news = self.news, asyncio.Event()
        news.set()

    async def _watch(self) -> None:
        glancer = QuickRedraw(self._path, self._options, self._pictures)
        async for saved in saves(self._path):
            self._saves += 1
            glanced = None
            with suppress(Exception):  # The full reading meets the same fault, and reports it.
                glanced = await self._paint(partial(glancer.glance, self._look, saved))
            self._show(glanced or self._look, "checking")
            await asyncio.sleep(_AFTER_A_GLANCE if glanced else 0)
            self._to_check.put_nowait(self._saves)

    async def _check(self) -> None:
        while True:
            save = await self._to_check.get()
            with self._attempt(save):
                made, look = await _in_background(partial(self._read, save))
                self._stop_if_overtaken(save)
                has_books = not look.is_broken and bool(made.game.rules_file or made.game.handout_count)
                self._show(look, "typesetting" if has_books else "done")
                self._to_finish.put_nowait((save, made if has_books else None))

    async def _finish(self) -> None:
        while True:
            save, made = await self._to_finish.get()
            with self._attempt(save):
                await asyncio.sleep(_BEFORE_THE_BOOKS)
                self._stop_if_overtaken(save)
                # Earlier readings are cleared away in this lull, so that it need not happen during a save.
                gc.collect()
                if made is None:
                    continue
                typeset = await _in_background(partial(with_books, made))
                self._stop_if_overtaken(save)
                look = with_problems(self._look, typeset)
                if typeset.books and not look.is_broken:
                    self._books = (save, typeset.books)
                self._show(look, "done")

    def _read(self, save: int) -> tuple[Proof, PageState]:
        @contextmanager
        def progress(label: str, total: int | None) -> Iterator[Advance]:
            self._stop_if_overtaken(save)
            yield lambda steps: self._stop_if_overtaken(save)

        made = proof(self._path, progress, with_books=False, **self._options)
        self._stop_if_overtaken(save)
        return made, state_of(made, self._look)

    def _stop_if_overtaken(self, save: int) -> None:
        if save != self._saves:
            raise _Overtaken

    @contextmanager
    def _attempt(self, save: int) -> Iterator[None]:
        """Whatever goes wrong, the preview says so and carries on."""
        try:
            yield
        except Exception as failure:
            if save == self._saves:
                is_explained = isinstance(failure, UsageError | MachineError)
                message = (
                    str(failure) if is_explained else f"Pressgang has met a fault of its own ({failure!r})."
                )
                self._show(after_failure(self._look, self._path, message), "done")
