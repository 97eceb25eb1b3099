"""Reads a game's fonts and art, and nothing outside its folder."""

from pathlib import Path

from generator import limits
from generator.diagnostics import Mistake
from generator.paths import is_inside


def files_in(folder: Path, suffixes: tuple[str, ...], depth: int = 2) -> list[Path]:
    """List files by name, down to `depth` folders below. Hidden names and linked folders are left out."""
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError:
        return []
    found = [entry for entry in entries if entry.suffix.lower() in suffixes and not entry.is_dir()]
    for entry in entries if depth else ():
        if entry.is_dir() and not entry.is_symlink():
            found += files_in(entry, suffixes, depth - 1)
    return found


def refuse_outside(path: Path, root: Path, name: str) -> None:
    if not is_inside(path, root):
        hint = "Copy the file into the game's folder, and name it from there."
        raise Mistake("outside-game", f"'{name}' leads outside the game's folder.", hint)


def read_asset(path: Path, root: Path, code: str) -> bytes:
    refuse_outside(path, root, path.name)
    try:
        if not path.is_file():
            raise Mistake(code, f"'{path.name}' is not an ordinary file.")
        if path.stat().st_size > limits.ASSET_BYTES:
            message = f"'{path.name}' is over the limit of {limits.ASSET_BYTES // 10**6} MB."
            raise Mistake("limit-exceeded", message, "Save a smaller copy.")
        return path.read_bytes()
    except OSError as failure:
        raise Mistake(code, f"'{path.name}' cannot be read: {failure.strerror}.") from failure
