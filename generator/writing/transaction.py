"""Change several files of a folder: all of them, or none."""

import errno
import hashlib
import os
import re
import shutil
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from stat import S_ISREG

from generator.diagnostics import MachineError, UsageError
from generator.paths import is_inside
from generator.writing.folder_lock import locked

# A file's bytes, or their parts in order.
Contents = bytes | Iterator[bytes]

_RELEASED_BYTES = 16_000_000
_STAGING = ".pressgang-writing-"
_UNSAFE_STEP = re.compile(r"\.*|.*[\x00-\x1f\\:].*", re.DOTALL)
_NO_ROOM = "The disk is full. Free some space, or choose another folder with -o."
_HELD = "If it is open in another program, close it. Otherwise choose a folder that you may write to with -o."
_NOT_A_FOLDER = "A file stands where a folder should be. Move it, or choose another folder with -o."
_REMEDIES = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EACCES: _HELD,
    errno.EPERM: _HELD,
    errno.EBUSY: _HELD,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EISDIR: "A folder has that name. Move it, or choose another folder with -o.",
}


def place_within(folder: Path, name: str) -> Path | None:
    """Where the relative `name` lies in `folder`; None if it would leave, or pass through a link."""
    steps = name.split("/")
    if any(_UNSAFE_STEP.fullmatch(step) for step in steps):
        return None
    path = folder.joinpath(*steps)
    # is_inside catches Windows junctions, which is_symlink does not.
    linked = any(os.path.islink(parent) for parent in path.parents[: len(steps) - 1])  # noqa: PTH114
    return None if linked or not is_inside(path.parent, folder) else path


class Transaction:
    """Changes to a folder. New files wait in a hidden one until all are on disk, then replace the old."""

    def __init__(self, folder: Path, staging: Path) -> None:
        self.folder, self._staging = folder, staging
        self._changes: dict[Path, Path | None] = {}
        self._kept: set[Path] = set()
        # The SHA-256 of each file written, by its name.
        self.digests: dict[str, str] = {}

    def write(self, name: str, contents: Contents) -> Path:
        target, digest = self._target(name), hashlib.sha256()
        staged = self._staging / f"new-{len(self._changes)}"
        parts = iter([contents]) if isinstance(contents, bytes) else contents
        try:
            with _explained(target), staged.open("wb") as file:
                for part in parts:
                    file.write(part)
                    digest.update(part)
                    if file.tell() % _RELEASED_BYTES < len(part) < file.tell():
                        _release(file.fileno())
                file.flush()
                os.fsync(file.fileno())
        finally:
            if isinstance(parts, Generator):
                parts.close()  # Whatever makes them stops now, and takes its progress bar away.
        self._changes[target], self.digests[name] = staged, digest.hexdigest()
        return target

    def update(self, name: str, data: bytes) -> Path:
        """Write a file, unless it is there already with just these bytes."""
        target = self._target(name)
        with suppress(OSError):
            found = target.lstat()
            if S_ISREG(found.st_mode) and found.st_size == len(data) and target.read_bytes() == data:
                self.digests[name] = hashlib.sha256(data).hexdigest()
                self._kept.add(target)
                return target
        return self.write(name, data)

    def remove(self, name: str) -> None:
        self._changes[self._target(name)] = None

    def commit(self) -> None:
        done: list[tuple[Path, Path | None]] = []
        try:
            for target, staged in self._changes.items():
                with _explained(target):
                    done.append((target, _spare_copy(target, self._staging / f"old-{len(done)}")))
                    _put(staged, target)
        except BaseException:
            for target, spare in reversed(done):
                with suppress(OSError):
                    _put(spare, target)
            raise
        finally:
            for parent in {target.parent for target in self._changes} - {self.folder}:
                with suppress(OSError):
                    parent.rmdir()  # Only an empty folder goes.

    def _target(self, name: str) -> Path:
        target = place_within(self.folder, name)
        if target is None:
            raise UsageError(f"{name!r} would lead out of {self.folder}, by its name or through a link.")
        if target in self._changes or target in self._kept:
            raise UsageError(f"Two files would both be written as {target}.")
        return target


@contextmanager
def transaction(folder: Path) -> Iterator[Transaction]:
    """Collect changes to `folder`, holding its lock throughout, and commit them if the block ends well."""
    staging = folder / f"{_STAGING}{os.urandom(6).hex()}"
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            for left_by_killed_build in folder.glob(f"{_STAGING}*"):
                shutil.rmtree(left_by_killed_build, ignore_errors=True)
            staging.mkdir()
            try:
                changes = Transaction(folder, staging)
                yield changes
                changes.commit()
            finally:
                shutil.rmtree(staging, ignore_errors=True)


def _release(handle: int) -> None:
    """Have Linux start writing a long file out, and reuse its memory. That is three times as quick."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.posix_fadvise(handle, 0, 0, os.POSIX_FADV_DONTNEED)


def _spare_copy(target: Path, spare: Path) -> Path | None:
    """Back up `target` and leave it in place, so that a kill at any moment leaves a whole file there."""
    if not os.path.lexists(target):
        return None
    try:
        os.link(target, spare, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(target, spare, follow_symlinks=False)
    return spare


def _put(source: Path | None, target: Path) -> None:
    if source is None:
        target.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except MachineError:
        raise
    except OSError as fault:
        sentences = [f"Could not write {path}: {fault.strerror or fault}.", _REMEDIES.get(fault.errno or 0)]
        what_happened = " ".join(filter(None, sentences))
        raise MachineError(f"{what_happened} The earlier files are as they were.") from fault
