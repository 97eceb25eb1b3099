"""Converts vector art in another process.

A small file can ask svg2pdf for any amount of time or memory, and it aborts when memory runs out.
Apart from us it can be stopped, and its end is only an error.
"""

import atexit
import marshal
import os
import threading
from hashlib import sha256

from generator import limits
from generator.assets.vector.job import FontsNeeded, Form, Job, Loss
from generator.cache import cached
from generator.child_process import ChildEnded, ChildProcess
from generator.diagnostics import MachineError, Mistake
from generator.geometry import Size

_REMEDY = "Simplify it, or export a PNG."


class _Converter:
    """One child process, which takes jobs one at a time until this process ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: ChildProcess | None = None
        atexit.register(self._stop)

    def run(self, job: Job) -> object:
        with self._lock:
            if not (self._child and self._child.is_alive):
                self._stop()
                # -P, since Python would import from the working folder, which may be a game's.
                self._child = ChildProcess(["-P", "-m", "generator.assets.vector.worker"], {})
            try:
                return self._child.answer(job, limits.DRAWING_SECONDS)
            except ChildEnded as end:
                raise _why_it_ended(job, end.status, end.is_late) from end

    def _stop(self) -> None:
        if self._child:
            self._child.stop()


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
    """Convert a file, or recall how it was converted before. Raises a Mistake, or FontsNeeded."""
    if job.fonts:
        return _converted(job)
    key = ("vector", job.name, sha256(job.data).hexdigest(), job.pixels)
    size, objects, losses, has_filters = marshal.loads(cached(key, lambda: _as_bytes(_converted(job))))
    return Form(Size(*size), objects, tuple(Loss(*loss) for loss in losses), has_filters)


def _as_bytes(form: Form) -> bytes:
    return marshal.dumps((tuple(form.size), form.objects, list(map(tuple, form.losses)), form.has_filters))


def _converted(job: Job) -> Form:
    converter = _converters.get(os.getpid()) or _converters.setdefault(os.getpid(), _Converter())
    answer = converter.run(job)
    if isinstance(answer, Form):
        return answer
    if isinstance(answer, FontsNeeded):
        raise answer
    assert isinstance(answer, tuple)
    raise Mistake(*answer)
