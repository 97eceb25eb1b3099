"""Noticing that a game's files were saved."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from watchfiles import Change, awatch

from generator.load.folder import entries

# An editor may empty a file and then fill it, so a save counts once this long has passed in quiet.
_QUIET_MS = 15
_LONGEST_BURST_MS = 400
_RETRY_SECONDS = 0.5
_NEVER_CONTENT = (".pdf", ".swp", ".swx", ".tmp", ".bak", ".part", ".crdownload", ".log", "~")


def _folders(path: Path) -> list[Path]:
    """A lone file may lie in a home folder, far too large to watch whole."""
    if path.is_dir():
        return [path]
    near = [path.parent, *entries(path.parent), *entries(path.parent / "art")]
    return [folder for folder in near if folder.is_dir()]


async def saves(path: Path) -> AsyncIterator[None]:
    """Yields once as soon as it is watching, and then after each save."""
    path = path.parent.resolve() / path.name if path.is_file() else path.resolve()
    root, must_poll = path if path.is_dir() else path.parent, False

    def matters(_: Change, changed: str) -> bool:
        steps = Path(changed).relative_to(root).parts if Path(changed).is_relative_to(root) else ()
        is_hidden = any(step.startswith((".", "~$", "#")) for step in steps)
        return not (is_hidden or steps[:1] == ("output",) or changed.endswith(_NEVER_CONTENT))

    while True:
        try:
            watched, is_new = (_folders(path), root.stat().st_ino), True
            async for changes in awatch(
                *watched[0],
                watch_filter=matters,
                step=_QUIET_MS,
                debounce=_LONGEST_BURST_MS,
                rust_timeout=round(_RETRY_SECONDS * 200),
                yield_on_timeout=True,
                recursive=root == path,
                force_polling=must_poll or None,
                ignore_permission_denied=True,
            ):
                if changes or is_new:
                    yield
                is_new = False
                # A new folder, or a game that was replaced as a whole, needs watching afresh.
                if changes and watched != (_folders(path), root.stat().st_ino):
                    break
        except OSError as failure:
            # The system may have run out of watches.
            must_poll = must_poll or not isinstance(failure, FileNotFoundError)
            await asyncio.sleep(_RETRY_SECONDS)
