"""What an edit does to one file, and why an edit may be refused."""

from pathlib import Path
from typing import NamedTuple


class Refusal(Exception):
    """An edit that is not made. The message says why, and what to do instead."""


class ChangedMeanwhile(Refusal):
    """An edit that would overwrite what another program has written."""


class TypedTotal(Refusal):
    """An edit that can be made only if a spreadsheet's row of typed totals is deleted with it."""


class Change(NamedTuple):
    path: Path
    # None is no file.
    before: bytes | None
    after: bytes | None

    def reversed(self) -> "Change":
        return Change(self.path, self.after, self.before)
