"""Writes files that must not exist yet."""

from contextlib import suppress
from pathlib import Path


def write_new(folder: Path, files: dict[str, bytes]) -> None:
    """Write all the files or none, and overwrite nothing."""
    made: list[Path] = []
    try:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        raise
