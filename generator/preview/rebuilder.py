"""Keeps one game's preview up to date.

After a save the edited cards are shown first, then the whole game with its checks, then the books.
A later save makes whatever is under way pointless, and its result is dropped.
"""

import asyncio
import gc
import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PIL.Image import Image as Pixels

from generator.books.all_books import Books
from generator.diagnostics import MachineError, UsageError
from generator.edit.change import Change
from generator.faces.face import Face
from generator.pipeline.proof import Proof, paint_faces, proof
from generator.preview.books import TypesetBooks, pages_of_books, with_books
from generator.preview.drafts import Draft, Drafts
from generator.preview.pace import Pace
from generator.preview.page_state import PageState, after_failure, state_of, with_problems
from generator.preview.pictures import PngCache, Sources
from generator.preview.pieces import Plain
from generator.preview.quick_redraw import QuickRedraw
from generator.preview.watching import OwnWrites, saves
from generator.progress import BETWEEN_FACES

Result = TypeVar("Result")
# Time for the page to fetch its pictures before slower work competes with that.
_AFTER_A_REDRAW = 0.08
_MOST_PASSING_PICTURES = 400


class Rebuilder:
    def __init__(
        self,
        path: Path,
        options: Mapping[str, Any],
        painter: Executor,
        open_items: Collection[str],
        announce: Callable[[], None],
        built: Path,
    ) -> None:
        """Follow the game at `path`. `painter` has one thread, in which everything is painted.

        `open_items` are redrawn first, and `announce` is called whenever the state changes.
        What is written in the folder `built` is no part of the game.
        """
        self._path, self._options, self._painter = path, options, painter
        self._open_items, self._announce, self._built = open_items, announce, built
        # Tells its saves from those that another rebuilder counted.
        self.start = secrets.token_hex(4)
        self._state, self._pictures = PageState(), PngCache()
        self._quick, self._own_writes = QuickRedraw(path, options, self._pictures), OwnWrites()
        self._sources: Sources = {}
        # Pictures that are in no state, such as those of a card that is being typed.
        self._passing: Sources = {}
        # The numbers of the last save that has been read, and of the last fully checked.
        self._redrawn, self._checked, self._stage = 0, 0, "checking"
        self._pace = Pace()
        self._to_redraw: asyncio.Queue[set[Path]] = asyncio.Queue()
        self._to_check: asyncio.Queue[int] = asyncio.Queue()
        self._to_typeset: asyncio.Queue[tuple[int, Proof | None]] = asyncio.Queue()
        # Each with the number of the save that it was made from.
        self._books: tuple[int, Books] | None = None
        self._book_pages = (0, TypesetBooks([], {}))

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for stage in (self._watch, self._redraw, self._check, self._typeset):
                tasks.create_task(stage())

    def state(self) -> Plain:
        title = self._state.game.title if self._state.game else self._path.resolve().name
        books = self._books and self._books[0]
        saves = {"start": self.start, "saves": self._redrawn, "checked": self._checked, "books": books}
        return self._state.plain() | saves | {"title": title, "stage": self._stage}

    def wrote(self, changes: Sequence[Change] = ()) -> int:
        """Follow an edit of our own, without waiting for the watcher. Gives the number of its save."""
        # A page that finds a save beside its own reads the file again.
        if shared := {change.path.resolve() for change in changes if not self._own_writes.add(change)}:
            self._saved(shared)
        if changes:
            self._saved({change.path.resolve() for change in changes})
        return self._pace.saves

    async def draft(self, item: str, fields: Mapping[str, str]) -> Draft | None:
        self._pace.note_typing()
        drawn = await self._paint(lambda: self._quick.typed(self._state, item, fields))
        self.offer(drawn.piece.sources if drawn else {})
        return drawn

    async def with_drafts(self, work: Callable[[Drafts], Result]) -> Result:
        """Run `work` in the painting thread, with the game's present layouts. Pictures wait for it."""
        return await self._paint(lambda: work(self._quick.drafts()))

    def offer(self, sources: Sources) -> None:
        """Let the page ask for these pictures, until many others have been offered."""
        others = [pair for pair in self._passing.items() if pair[0] not in sources]
        self._passing = dict(others[-_MOST_PASSING_PICTURES:]) | sources

    async def picture(self, key: str, dpi: int) -> bytes | None:
        source = self._sources.get(key) or self._passing.get(key) or self._book_pages[1].sources.get(key)
        return await self._paint(lambda: self._pictures.png(key, source, dpi)) if source else None

    async def documents(self) -> list[Plain]:
        """List the books' pages. Finishing the books takes a while, so it is put off until this call."""
        if self._books and self._books[0] != self._book_pages[0]:
            save, books = self._books
            self._book_pages = (save, await self._paint(lambda: pages_of_books(books)))
        return self._book_pages[1].documents

    async def _paint(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._painter, work)

    def _show(self, state: PageState, stage: str) -> None:
        # A request for a picture of the state before may still be on its way.
        self._sources = self._state.sources() | state.sources()
        self._state, self._stage = state, stage
        self._announce()

    def _saved(self, files: set[Path]) -> None:
        self._pace.saves += 1
        self._to_redraw.put_nowait(files)

    async def _watch(self) -> None:
        async for saved in saves(self._path, self._built):
            if not self._own_writes.explain(saved):
                self._saved(saved)

    async def _redraw(self) -> None:
        while True:
            saved = await self._to_redraw.get()
            while not self._to_redraw.empty():
                saved = saved | self._to_redraw.get_nowait()
            save, redrawn, items = self._pace.saves, None, set(self._open_items) - {""}
            with suppress(Exception):  # The full reading meets the same fault, and reports it.
                redrawn = await self._paint(partial(self._quick.redraw, self._state, saved, items))
            self._redrawn = save
            self._show(redrawn or self._state, "checking")
            delay = _AFTER_A_REDRAW if redrawn else 0
            asyncio.get_running_loop().call_later(delay, self._to_check.put_nowait, save)

    async def _check(self) -> None:
        while True:
            save = await self._to_check.get()
            with self._showing_failure(save):
                made, state, drafts = await self._pace.in_background(save, self._read)
                self._checked, self._quick.kept = save, drafts
                has_books = not state.is_broken and made.game.book_count(made.options.only) > 0
                self._show(state, "typesetting" if has_books else "done")
                self._to_typeset.put_nowait((save, made if has_books else None))

    async def _typeset(self) -> None:
        while True:
            save, made = await self._to_typeset.get()
            with self._showing_failure(save):
                await self._pace.lull(save)
                # Earlier readings are cleared away in this lull, so that it need not happen during a save.
                gc.collect()
                if made is None:
                    continue
                typeset = await self._pace.in_background(save, partial(with_books, made))
                # Pages are painted to see whether their words show.
                await self._paint(partial(getattr, typeset, "diagnostics"))
                self._pace.stop_if_saved_again(save)
                state = with_problems(self._state, typeset)
                if typeset.books and not state.is_broken:
                    self._books = (save, typeset.books)
                self._show(state, "done")

    def _read(self) -> tuple[Proof, PageState, Drafts | None]:
        def paint(faces: Sequence[Face], dpi: float) -> list[Pixels]:
            BETWEEN_FACES.get()()
            return self._painter.submit(paint_faces, faces, dpi).result()

        made = proof(self._path, with_books=False, paint=paint, **self._options)
        state = state_of(made, self._state)
        # The proof's own layouts go on to the books, in another thread.
        return made, state, None if made.game.damaged else Drafts(made.game, made.options).warmed()

    @contextmanager
    def _showing_failure(self, save: int) -> Iterator[None]:
        """Show on the page whatever goes wrong in the block, and carry on."""
        try:
            yield
        except Exception as failure:
            if save == self._pace.saves:
                message = f"Pressgang has met a fault of its own ({failure!r})."
                if isinstance(failure, UsageError | MachineError):
                    message = str(failure)
                self._checked = save
                self._show(after_failure(self._state, self._path, message), "done")
