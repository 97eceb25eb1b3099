"""Keeps the results of slow work between runs, in the user's cache folder.

An entry is named by all that its work depends on, Pressgang's own code and libraries included, and holds
its own checksum. So one that is stale is never asked for, and one that is damaged is never believed.
No failure here is reported: the work is just done again.
"""

import os
import platform
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

MOST_BYTES = 2_000_000_000
# Entries are spread over this many folders. Each is bounded alone, so a write never lists the whole cache.
_FOLDERS = 16
# What the smallest entry counts as, which bounds their number too.
_LEAST_BYTES = 32_000
_CHECKSUM_BYTES = 32
_OUR_FILES = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{12})?")

_lock = threading.Lock()
# The bytes in each folder that this process has written to.
_held: dict[Path, int] = {}


def cache_folder() -> Path | None:
    """Where the cache is. None if it is switched off, or the user has no home."""
    if chosen := os.environ.get("PRESSGANG_CACHE"):
        return None if chosen == "off" else Path(chosen).absolute()
    variable, usual = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_CACHE_HOME", "Library/Caches"),
    }.get(sys.platform, ("XDG_CACHE_HOME", ".cache"))
    with suppress(RuntimeError):
        named = Path(os.environ.get(variable, ""))
        return (named if named.is_absolute() else Path.home() / usual) / "pressgang"
    return None


def cached(key: tuple[object, ...], work: Callable[[], bytes]) -> bytes:
    """Return what `work` gave for `key` before, or else do it and keep the result."""
    if (data := recall(key)) is None:
        keep(key, data := work())
    return data


def holds(key: tuple[object, ...]) -> bool:
    """Whether there is an entry for `key`. It may yet prove damaged, or be gone when it is asked for."""
    return (path := _path_of(key)) is not None and os.path.isfile(path)  # noqa: PTH113


def recall(key: tuple[object, ...]) -> bytes | None:
    if (path := _path_of(key)) is None:
        return None
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES // _FOLDERS:
            return None
        with path.open("rb") as file:
            checksum, data = file.read(_CHECKSUM_BYTES), file.read()
    except OSError:
        return None
    if checksum != _checksum(path, data):
        return None
    with suppress(OSError):
        os.utime(path)  # The entries that have lain unused for longest are the first to go.
    return data


def keep(key: tuple[object, ...], data: bytes) -> None:
    if (path := _path_of(key)) is None or len(data) > MOST_BYTES // _FOLDERS // 2:
        return
    # It gets its name only once it is whole, so two builds at once need no lock.
    unfinished = path.with_suffix(f".{os.urandom(6).hex()}")
    try:
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        _make_room(path.parent, max(len(data) + _CHECKSUM_BYTES, _LEAST_BYTES))
        with unfinished.open("wb") as file:
            file.writelines([_checksum(path, data), data])
        unfinished.replace(path)
    except OSError:
        with suppress(OSError):
            unfinished.unlink()


def _path_of(key: tuple[object, ...]) -> Path | None:
    if (folder := cache_folder()) is None:
        return None
    with _lock:
        name = sha256(_program() + ascii(key).encode()).hexdigest()
    return folder / name[0] / name


def _checksum(path: Path, data: bytes) -> bytes:
    checksum = sha256(path.name.encode())
    checksum.update(data)
    return checksum.digest()


@cache
def _program() -> bytes:
    """A digest of Pressgang's code, the versions of the installed libraries, and the kind of machine."""
    program = sha256(f"{sys.version} {sys.platform} {platform.machine()}".encode())
    # Paths stay strings, which takes a third of the time for so many files.
    for folder, _, names in sorted(os.walk(Path(__file__).parent)):
        for name in sorted(name for name in names if name.endswith(".py")):
            with suppress(OSError), open(f"{folder}/{name}", "rb", buffering=0) as source:  # noqa: PTH123
                program.update(source.read())
    for folder in filter(lambda folder: folder.endswith("-packages"), sys.path):
        with suppress(OSError):
            program.update(ascii(sorted(each.name for each in Path(folder).glob("*-info"))).encode())
    return program.digest()


def _make_room(folder: Path, needed: int) -> None:
    """Count `needed` more bytes in a folder, and delete its oldest entries if that would overfill it."""
    room = MOST_BYTES // _FOLDERS
    with _lock:
        if _held.get(folder, room) + needed > room:
            entries = sorted(_entries(folder), reverse=True)
            _held[folder] = sum(size for _, size, _ in entries)
            # A little more than is needed, so that the next write need not list the folder again.
            while entries and _held[folder] + needed > room * 0.9:
                _, size, path = entries.pop()
                with suppress(OSError):
                    Path(path).unlink(missing_ok=True)
                    _held[folder] -= size
        _held[folder] += needed


def _entries(folder: Path) -> list[tuple[float, int, str]]:
    entries = []
    with os.scandir(folder) as files:
        for file in filter(lambda file: _OUR_FILES.fullmatch(file.name), files):
            with suppress(OSError):  # Another build may have deleted it.
                entries.append((file.stat().st_mtime, max(file.stat().st_size, _LEAST_BYTES), file.path))
    return entries
