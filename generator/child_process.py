"""Another Python process that answers pickled jobs one at a time, and can be stopped at a time limit."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any


class ChildEnded(Exception):
    """The process ended, or was stopped for being late, without an answer."""

    def __init__(self, status: int, is_late: bool) -> None:
        self.status, self.is_late = status, is_late


def child_environment() -> dict[str, str]:
    """Give the environment in which another Python imports from where we do."""
    paths = os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path if entry)
    return {**os.environ, "PYTHONPATH": paths}


class ChildProcess:
    def __init__(
        self, arguments: Sequence[str], settings: Mapping[str, str], folder: Path | None = None
    ) -> None:
        """Start Python with these arguments and environment settings. It imports from where we do."""
        self._process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env={**child_environment(), **settings},
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def answer(self, job: object, seconds: float) -> Any:
        """Send a job and wait for its answer. Raises ChildEnded."""
        process = self._process
        assert process.stdin and process.stdout
        timer = threading.Timer(seconds, process.kill)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as failure:
            # Its own exit status says more than that of our kill.
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            self.stop()
            raise ChildEnded(process.returncode, timer.finished.is_set()) from failure
        except BaseException:
            # Its answer would be taken for the next job's.
            self.stop()
            raise
        finally:
            timer.cancel()

    def stop(self) -> None:
        # Leaving the block closes the pipes and waits.
        with suppress(OSError), self._process as process:
            process.kill()
