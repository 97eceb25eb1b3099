"""The process that does a job. It reads a pickled `Order`, and answers in lines of JSON.

Anything more on its standard input, or the end of that, stops it. So it cannot outlive the server.
"""

import gc
import json
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from generator.diagnostics import ContentError, MachineError, UsageError
from generator.preview.pieces import Plain, problems_of
from generator.preview.printing.work import Order, carry_out
from generator.progress import Advance

# Time to take back what is half written.
GRACE_SECONDS = 3
_SECONDS_BETWEEN_REPORTS = 0.05


class _Answers:
    def __init__(self, pipe: TextIO) -> None:
        self._pipe, self._lock = pipe, threading.Lock()

    def send(self, answer: Plain) -> None:
        with self._lock:
            self._pipe.write(json.dumps(answer) + "\n")
            self._pipe.flush()

    @contextmanager
    def progress(self, label: str, total: int | None) -> Iterator[Advance]:
        done, reported = 0, 0.0

        def advance(steps: int) -> None:
            nonlocal done, reported
            done += steps
            if done == total or time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                reported = time.monotonic()
                self.send({"step": label, "done": done, "total": total})

        advance(0)
        yield advance


def _stop_when_told() -> None:
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(GRACE_SECONDS)
    os._exit(1)


def _outcome(order: Order, answers: _Answers) -> Plain:
    try:
        return {"status": "done", **carry_out(order, answers.progress)}
    except ContentError as failure:
        root = order.path if order.path.is_dir() else order.path.parent
        return {"status": "failed", "problems": problems_of(failure.diagnostics, root)}
    except (UsageError, MachineError) as failure:
        message = str(failure)
    except OSError as failure:
        message = f"{failure.filename or 'A file'} cannot be used: {failure.strerror or failure}."
    except Exception as failure:
        message = f"Pressgang has met a fault of its own ({failure!r})."
    return {"status": "failed", "message": message}


def main() -> None:
    answers = _Answers(os.fdopen(os.dup(1), "w"))
    # What a library prints must not be taken for an answer.
    os.dup2(2, 1)
    # Unbuffered, so that a stop which follows at once is left to be read.
    order = pickle.load(os.fdopen(0, "rb", buffering=0, closefd=False))
    # A server that was started in the background has this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform != "win32":
        os.nice(5)  # Typing in the page comes first.
    gc.disable()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        threading.Thread(target=_stop_when_told, daemon=True).start()
        answers.send(_outcome(order, answers))
    gc.freeze()


if __name__ == "__main__":
    main()
