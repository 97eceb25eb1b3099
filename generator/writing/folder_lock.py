"""Locks a folder for one writer at a time. The system frees the lock when its holder dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.diagnostics import MachineError

PATIENCE_SECONDS = 60.0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (handle := _try_lock(folder)) is None:
        if time.monotonic() > deadline:
            raise MachineError(f"Another build is still writing to {folder}. Try again when it has ended.")
        time.sleep(0.02)
    try:
        yield
    finally:
        os.close(handle)


if sys.platform == "win32":

    def _try_lock(folder: Path) -> int | None:
        try:
            # O_TEMPORARY deletes the file as its handle closes, even if the process is killed.
            return os.open(folder / ".pressgang-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except FileExistsError:
            return None

else:
    import fcntl

    def _try_lock(folder: Path) -> int | None:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            return None
        except OSError:
            pass  # Some network drives have no locks. Each file is still swapped in whole.
        return handle
