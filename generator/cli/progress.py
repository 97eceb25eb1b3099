"""A progress bar on standard error, on a terminal only."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from generator.progress import Advance

# Quick work shows no bar, and so never pays for importing one.
_DELAY_SECONDS = 0.4


def _show(label: str, total: int | None, steps: list[int], finished: threading.Event) -> None:
    """Draw the bar until the work is finished, if that takes long enough."""
    if finished.wait(_DELAY_SECONDS):
        return
    from rich import progress as bars
    from rich.console import Console

    columns: list[Any] = [bars.TextColumn("{task.description}", markup=False), bars.BarColumn()]
    columns += [bars.TaskProgressColumn(), bars.TimeElapsedColumn()]
    quiet = {"transient": True, "auto_refresh": False, "redirect_stdout": False, "redirect_stderr": False}
    with bars.Progress(*columns, console=Console(stderr=True), **quiet) as bar:  # type: ignore[arg-type]
        task = bar.add_task(label, total=total)
        while not finished.wait(0.1):
            bar.update(task, completed=sum(steps), refresh=True)


@contextmanager
def progress(label: str, total: int | None) -> Iterator[Advance]:
    steps: list[int] = []
    if not sys.stderr.isatty():
        yield steps.append
        return
    finished = threading.Event()
    thread = threading.Thread(target=_show, args=(label, total, steps, finished), daemon=True)
    thread.start()
    try:
        yield steps.append
    finally:
        finished.set()
        thread.join()
