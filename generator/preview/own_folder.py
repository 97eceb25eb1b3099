"""The folder beside a lone cards file in which the page makes a game of it."""

from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path

from generator.model.content_files import GAME_FILE


def _folders(file: Path) -> Iterator[Path]:
    stem = file.stem.strip(". ") or "game"
    return (file.with_name(f"{stem}-{number}" if number > 1 else stem) for number in count(1))


def _is_taken(folder: Path) -> bool:
    return folder.exists() or folder.is_symlink()


def free_folder(file: Path) -> Path:
    return next(folder for folder in _folders(file) if not _is_taken(folder))


def game_made_from(file: Path) -> Path | None:
    """Find the latest game that holds a copy of a lone file."""
    taken = takewhile(_is_taken, _folders(file)) if file.is_file() else ()
    # Under some names, the copy would be read as something else, and is called `cards`.
    names = (file.name, f"cards{file.suffix}")
    games = [folder for folder in taken if (folder / GAME_FILE.pattern).is_file()]
    return next((game for game in games[::-1] if any((game / name).is_file() for name in names)), None)
