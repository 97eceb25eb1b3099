"""Does one piece of work in a copy of this process, on another core."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TypeVar

from generator.cores import available_cores

Result = TypeVar("Result")


@contextmanager
def meanwhile(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Start `work`, and give a function to call once for its result. Whatever else it changes is lost.

    Where there can be no copy, or the copy fails, that function does the work, and raises what it raises.
    """
    # A copy has none of our other threads, and could wait on them for ever. macOS's libraries start some.
    if sys.platform != "linux" or threading.active_count() > 1 or available_cores() < 2:
        yield work
        return
    reading, writing = os.pipe()
    child = None
    with suppress(OSError):
        child = os.fork()
    if child == 0:
        _answer(work, reading, writing)
    os.close(writing)

    def result() -> Result:
        try:
            answer: Result = pickle.load(pipe)
        except (EOFError, pickle.UnpicklingError):
            pass
        else:
            return answer
        return work()

    try:
        with os.fdopen(reading, "rb") as pipe:
            yield result
    finally:
        if child:
            # It is gone already if whatever started us ignores SIGCHLD.
            with suppress(ProcessLookupError, ChildProcessError):
                if not os.waitpid(child, os.WNOHANG)[0]:
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)


def _answer(work: Callable[[], object], reading: int, writing: int) -> NoReturn:
    try:
        os.close(reading)  # So that writing fails, and does not wait, if the parent has gone.
        with os.fdopen(writing, "wb") as pipe:
            pickle.dump(work(), pipe)
    finally:
        os._exit(0)
