"""Spreads work over the machine's cores: in threads where a library lets go of Python, else in processes."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from threading import Thread
from typing import Generic, TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result")

# Each worker holds a picture or two, so their number bounds the memory.
_MOST_PICTURE_WORKERS = 4


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def picture_workers() -> int:
    return min(available_cores(), _MOST_PICTURE_WORKERS)


@cache
def _threads() -> Executor:
    return ThreadPoolExecutor(picture_workers())


if sys.platform != "win32":
    # A forked process has none of our threads, and would wait on them for ever.
    os.register_at_fork(after_in_child=_threads.cache_clear)


def _start(work: Callable[[Item], Result], item: Item, pool: Executor | None = None) -> Future[Result] | None:
    """Start work in the background. None where the system allows no more threads or processes."""
    try:
        return (pool or _threads()).submit(work, item)
    except (RuntimeError, OSError):
        return None


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], pool: Executor | None = None
) -> Iterator[Result]:
    """Yield `work` of each item, done in threads or in `pool`. Only a few results are held at a time."""
    started: deque[tuple[Item, Future[Result] | None]] = deque()

    def oldest() -> Result:
        item, future = started.popleft()
        return future.result() if future else work(item)

    try:
        for item in items:
            started.append((item, _start(work, item, pool)))
            if len(started) > picture_workers() + 1:
                yield oldest()
        while started:
            yield oldest()
    finally:
        for _, future in started:
            if future:
                future.cancel()


class Ahead(Generic[Key, Result]):
    """Does `work` for a key when it is asked, and meanwhile for the few that are expected next."""

    def __init__(self, work: Callable[[Key], Result]) -> None:
        self._work = work
        self._expected: list[Key] = []
        self._places: dict[Key, int] = {}
        self._started: dict[Key, Future[Result] | None] = {}

    def expect(self, keys: Iterable[Key]) -> None:
        for key in keys:
            if self._places.setdefault(key, len(self._expected)) == len(self._expected):
                self._expected.append(key)

    def get(self, key: Key) -> Result:
        place = self._places.get(key, len(self._expected))
        for each in self._expected[place : place + 2 * picture_workers() + 1]:
            if each not in self._started:
                self._started[each] = _start(self._work, each)
        future = self._started.get(key)
        return future.result() if future else self._work(key)


@contextmanager
def process_pool(processes: int, start_method: str | None = None) -> Iterator[Executor | None]:
    """Give a pool of processes. None for one process, and on a system without shared semaphores."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ExitStack() as stack:
        if not os.environ.get("PYTHONSAFEPATH"):
            # A new Python would import from the working folder, which may be a game's.
            os.environ["PYTHONSAFEPATH"] = "1"
            stack.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        pool = None
        if processes > 1:
            with suppress(OSError, NotImplementedError):
                pool = ProcessPoolExecutor(processes, get_context(start_method), initializer=_set_up_worker)
                stack.callback(pool.shutdown, cancel_futures=True)
        yield pool


def _set_up_worker() -> None:
    """Leave Ctrl-C for the parent to report, and exit if the parent is killed."""
    from multiprocessing import parent_process
    from multiprocessing.process import BaseProcess

    def end_with(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with, args=[parent_process()], daemon=True).start()
