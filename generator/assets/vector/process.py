"""Converts vector art in another process.

A small file can ask svg2pdf for any amount of time or memory, and it aborts when memory runs out.
Apart from us it can be stopped, and its end is only an error.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from generator import limits
from generator.assets.vector.job import FontsNeeded, Form, Job
from generator.diagnostics import MachineError, Mistake

_REMEDY = "Simplify it, or export a PNG."


class _Converter:
    """One child process, which takes jobs one at a time until this process ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self._stop)

    def _start(self) -> subprocess.Popen[bytes]:
        paths = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path if entry)
        # -P, since Python would import from the working folder, which may be a game's.
        command = [sys.executable, "-P", "-m", "generator.assets.vector.worker"]
        pipe, settings = subprocess.PIPE, os.environ | {"PYTHONPATH": paths}
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=settings)

    def run(self, job: Job) -> object:
        with self._lock:
            if self._process and self._process.poll() is not None:
                self._stop()
            process = self._process = self._process or self._start()
            assert process.stdin and process.stdout
            timer = threading.Timer(limits.DRAWING_SECONDS, process.kill)
            timer.daemon = True
            timer.start()
            try:
                pickle.dump(job, process.stdin)
                process.stdin.flush()
                return pickle.load(process.stdout)
            except (EOFError, OSError, pickle.UnpicklingError) as failure:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)
                self._stop()
                raise _why_it_ended(job, process.returncode, timer.finished.is_set()) from failure
            except BaseException:
                # Its answer would be taken for the next job's.
                self._stop()
                raise
            finally:
                timer.cancel()

    def _stop(self) -> None:
        if self._process:
            # Leaving the block closes the pipes and waits.
            with suppress(OSError), self._process as process:
                process.kill()
            self._process = None


def _why_it_ended(job: Job, status: int, is_late: bool) -> Exception:
    if is_late:
        message = f"'{job.name}' takes more than the limit of {limits.DRAWING_SECONDS} seconds to draw."
        return Mistake("limit-exceeded", message, _REMEDY)
    if status == 1:
        return MachineError(
            "SVG and PDF art cannot be read here. Run `python -m generator.assets.vector.worker` to see why."
        )
    message = f"'{job.name}' takes more than the limit of {limits.DRAWING_BYTES // 10**6:,} MB to draw."
    return Mistake("limit-exceeded", message, _REMEDY)


# By process, since a forked one must not share its parent's pipes.
_converters: dict[int, _Converter] = {}


def convert(job: Job) -> Form:
    """Convert a file. Raises a Mistake, or FontsNeeded."""
    converter = _converters.get(os.getpid()) or _converters.setdefault(os.getpid(), _Converter())
    answer = converter.run(job)
    if isinstance(answer, Form):
        return answer
    if isinstance(answer, FontsNeeded):
        raise answer
    assert isinstance(answer, tuple)
    raise Mistake(*answer)
