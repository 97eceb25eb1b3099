"""Watches a game's files for saves."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

import watchfiles

from generator.edit.change import Change
from generator.model.content_files import DECK_SUFFIXES, YAML_SUFFIXES
from generator.paths import ART_SUFFIXES, FONT_SUFFIXES
from generator.read.folder import entries

# An editor may empty a file and then fill it, so a save counts once this long has passed in quiet.
_QUIET_MS = 15
_LONGEST_BURST_MS = 400
_FIRST_YIELD_MS = 100
_RETRY_SECONDS = 0.5
_ASSETS = (*ART_SUFFIXES, *YAML_SUFFIXES, *FONT_SUFFIXES)
_CONTENT = (*_ASSETS, *DECK_SUFFIXES, ".txt", ".md", ".css", ".html", ".po", "")


class OwnWrites:
    """The files that the preview has itself written, whose saves it need not follow a second time."""

    def __init__(self) -> None:
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._hashes: dict[Path, int] = {}

    def add(self, change: Change) -> bool:
        """Note a write. Gives whether it is surely all that has happened to the file since our last.

        The watcher reports another program's save, just before or after ours, as one with it.
        """
        file = change.path.resolve()
        follows_ours = self._hashes.get(file) == hash(change.before)
        # Stamped before it is read, so that a save at any moment shows in one or the other.
        self._stamps[file], self._hashes[file] = _stamp(file), hash(change.after)
        try:
            return follows_ours and file.read_bytes() == change.after
        except OSError:
            return False

    def explain(self, saved: set[Path]) -> bool:
        is_ours = bool(saved) and all(self._stamps.get(file) == _stamp(file) for file in saved)
        for file in () if is_ours else saved:
            self._stamps.pop(file, None)
        return is_ours


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        found = file.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns


def _matters(path: Path, root: Path, changed: Path) -> bool:
    """Whether a change is to the game. A log or a download must not start the reading over."""
    steps = changed.relative_to(root).parts if changed.is_relative_to(root) else ()
    if changed == path:
        return True
    if steps[:1] == ("output",) or any(step.startswith((".", "~$", "#")) for step in steps):
        return False
    if path == root:
        return changed.suffix.lower() in _CONTENT
    return changed.suffix.lower() in (*_ASSETS, ".po") or changed.is_dir()


def _is_built(root: Path, built: Path, changed: Path) -> bool:
    """Whether a change is to the folder that builds write within the game's, or to one on the way to it."""
    is_within = built != root and built.is_relative_to(root)
    return is_within and (changed.is_relative_to(built) or (changed != root and changed in built.parents))


def _watched(path: Path, root: Path) -> tuple[list[Path], int]:
    """The folders to watch, and the root's inode. A lone file may be in a home, too large to watch whole."""
    near = [] if path == root else [*entries(root), *entries(root / "art")]
    return [root, *filter(Path.is_dir, near)], root.stat().st_ino


async def saves(path: Path, built: Path) -> AsyncIterator[set[Path]]:
    """Yields once as soon as it is watching, and then the files of each save. `built` is its output."""
    path = path.parent.resolve() / path.name if path.is_file() else path.resolve()
    root, must_poll = path if path.is_dir() else path.parent, False
    built = built.resolve()

    def matters(_: watchfiles.Change, changed: str) -> bool:
        return _matters(path, root, Path(changed)) and not _is_built(root, built, Path(changed))

    while True:
        try:
            watched, is_new = _watched(path, root), True
            async for changes in watchfiles.awatch(
                *watched[0],
                watch_filter=matters,
                step=_QUIET_MS,
                debounce=_LONGEST_BURST_MS,
                rust_timeout=_FIRST_YIELD_MS,
                yield_on_timeout=True,
                recursive=root == path,
                force_polling=must_poll or None,
                ignore_permission_denied=True,
            ):
                if changes or is_new:
                    yield {Path(changed).resolve() for _, changed in changes}
                is_new = False
                # A new folder, or a game that was replaced as a whole, needs watching afresh.
                is_replaced = (watchfiles.Change.deleted, str(root)) in changes
                if changes and (is_replaced or watched != _watched(path, root)):
                    break
        except OSError as failure:
            # The system may have run out of watches.
            must_poll = must_poll or not isinstance(failure, FileNotFoundError)
            await asyncio.sleep(_RETRY_SECONDS)
