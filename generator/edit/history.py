"""Puts edits on the disk, each whole or not at all, and takes them back."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.diagnostics import plural
from generator.edit.change import Change, ChangedMeanwhile, Refusal
from generator.edit.tables.kept_rows import among_other_rows
from generator.edit.tables.lock_files import why_open_elsewhere
from generator.model.content_files import DECK_SUFFIXES, WORKBOOK_SUFFIXES
from generator.paths import ART_SUFFIXES, is_inside

_CONTENT = (*DECK_SUFFIXES, ".txt", *ART_SUFFIXES)
# Files and folders whose names start so are our own, and are never read as content.
_OURS = ".pressgang"
_CLOSE_IT = "If it is open in another program, close it."


class Step(NamedTuple):
    label: str
    changes: tuple[Change, ...]
    # Steps that follow one another under one such name are undone together, as the letters of a word are.
    run: str = ""


class History:
    """The edits made to the game in `root`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._done: list[Step] = []
        self._undone: list[Step] = []

    def labels(self) -> dict[str, str]:
        stacks = {"undo": self._done, "redo": self._undone}
        return {name: steps[-1].label if steps else "" for name, steps in stacks.items()}

    def apply(self, label: str, changes: Sequence[Change], run: str = "") -> Step:
        """Write the changes, if each file still holds what it was read with. Raises Refusal."""
        step = Step(label, tuple(change for change in changes if change.before != change.after), run)
        if step.changes:
            self._write(step.changes)
            joined = _joined(self._done[-1], step) if self._done and not self._undone else None
            self._done[len(self._done) - bool(joined) :] = [joined or step]
            # A run that ends where it began leaves nothing to undo.
            if joined and all(change.before == change.after for change in joined.changes):
                self._done.pop()
            self._undone.clear()
            while self._done[1:] and sum(map(_size, self._done)) > limits.UNDO_BYTES:
                del self._done[0]
        return step

    def undo(self) -> Step:
        return self._move(self._done, self._undone, "undo")

    def redo(self) -> Step:
        return self._move(self._undone, self._done, "redo")

    def _move(self, source: list[Step], target: list[Step], verb: str) -> Step:
        if not source:
            raise Refusal(f"There is nothing to {verb}.")
        for change in source[-1].changes:
            if change.path.suffix.lower() in WORKBOOK_SUFFIXES and (why := why_open_elsewhere(change.path)):
                raise Refusal(why)
        step = _reversed(source[-1])
        if path := _changed_file(step):
            raise ChangedMeanwhile(f"{_changed(path)} {_drop_blocked(source, verb)}")
        self._write(step.changes)
        source.pop()
        target.append(step)
        return step

    def _write(self, changes: Sequence[Change]) -> None:
        for change in changes:
            self._refuse_if_not_content(change.path)
        written: list[Change] = []
        try:
            for change in changes:
                _swap(change)
                written.append(change)
        except BaseException:
            for change in reversed(written):
                with suppress(Refusal):
                    _swap(change.reversed())
            raise

    def _refuse_if_not_content(self, path: Path) -> None:
        if not is_inside(path, self._root):
            raise Refusal(f"{path.name} lies outside the game's folder, so it is not changed.")
        real = path.resolve()
        steps = real.relative_to(self._root.resolve()).parts
        is_hidden = any(step.startswith(".") and not step.startswith(_OURS) for step in steps)
        if is_hidden or real.suffix.lower() not in _CONTENT:
            raise Refusal(f"{path.name} is not among the game's content, so it is not changed.")


def _reversed(step: Step) -> Step:
    """Give the step that takes one back. If that is to one CSV file, it keeps others' rows as they are."""
    first, *others = (change.reversed() for change in reversed(step.changes))
    now = _content(first.path)
    if not others and now and now != first.before and (merged := among_other_rows(first, now)):
        first = Change(first.path, now, merged)
    return Step(step.label, (first, *others))


def _changed_file(step: Step) -> Path | None:
    # A file that a step changes twice must hold what the first change starts from.
    expected = {change.path: change.before for change in reversed(step.changes)}
    return next((path for path, before in expected.items() if _content(path) != before), None)


def _drop_blocked(steps: list[Step], verb: str) -> str:
    """Forget the last step, and those next to it that cannot be taken either, and say so."""
    label, others = steps.pop().label, 0
    while steps and _changed_file(_reversed(steps[-1])):
        steps.pop()
        others += 1
    more = f", and {plural(others, 'more step')}" if others else ""
    then = f" Next it will {verb} {steps[-1].label}." if steps else ""
    return f"{verb.title()} has had to skip {label}{more}.{then}"


def _changed(path: Path) -> str:
    return f"{path.name} has been changed by another program, so it is left as it is."


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.exists() else None
    except OSError as failure:
        raise Refusal(f"{path.name} cannot be read: {failure.strerror or failure}. {_CLOSE_IT}") from failure


def _size(step: Step) -> int:
    return sum(len(change.before or b"") + len(change.after or b"") for change in step.changes)


def _joined(first: Step, second: Step) -> Step | None:
    """Make one step of two in a run, if nothing else touched their files in between."""
    ends = [(change.path, change.after) for change in first.changes]
    if not first.run or first.run != second.run or ends != [change[:2] for change in second.changes]:
        return None
    pairs = zip(first.changes, second.changes, strict=True)
    return second._replace(changes=tuple(old._replace(after=new.after) for old, new in pairs))


def _swap(change: Change) -> None:
    """Replace a file in one step, so that a kill at any moment leaves it whole."""
    path = change.path.resolve()
    staged = path.with_name(f"{_OURS}-editing-{os.getpid()}")
    try:
        # Renaming over it would get round its owner's wish.
        if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            raise Refusal(f"{path.name} is read-only, so it is not changed.")
        if change.after is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("xb") as file:
                file.write(change.after)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, staged)
        # As late as can be, since the write above takes a while.
        if _content(path) != change.before:
            raise ChangedMeanwhile(_changed(path))
        if change.after is None:
            path.unlink()
        else:
            staged.replace(path)
    except OSError as failure:
        raise Refusal(
            f"{path.name} cannot be written: {failure.strerror or failure}. {_CLOSE_IT}"
        ) from failure
    finally:
        with suppress(OSError):
            staged.unlink()
