"""Tells layouts that a designer wrote from copies and adjustments of the bundled ones."""

from contextlib import suppress
from pathlib import Path

from generator.model.content_files import LAYOUTS_FOLDER, YAML_SUFFIXES
from generator.paths import is_inside
from generator.read.folder import entries

COPY_MARK = b"# Copied by `pressgang layout`."
ADJUSTMENT_MARK = b"# Changes to a bundled layout."


def has_own_layouts(root: Path) -> bool:
    """Whether a game has layouts written for its columns. A copy needs them guessed, as its original did."""
    folder = root / LAYOUTS_FOLDER.stem
    if not folder.is_dir():
        return False
    files = [path for path in entries(folder) if path.suffix.lower() in YAML_SUFFIXES]
    return not all(is_copy(path, root) or is_adjustment(path, root) for path in files)


def is_copy(path: Path, root: Path) -> bool:
    return _is_marked(path, root, COPY_MARK)


def is_adjustment(path: Path, root: Path) -> bool:
    """Whether a file only changes some elements of the bundled layout that it extends."""
    return _is_marked(path, root, ADJUSTMENT_MARK)


def _is_marked(path: Path, root: Path, mark: bytes) -> bool:
    with suppress(OSError):
        if path.is_file() and is_inside(path, root):
            with path.open("rb") as file:
                return mark in file.read(2000)
    return False
