"""The folder beside a lone cards file in which the page makes a game of it."""

from collections.abc import Iterator
from contextlib import suppress
from filecmp import cmp
from itertools import count, takewhile
from pathlib import Path

from generator.model.content_files import GAME_FILE
from generator.read.folder import entries


def _folders(file: Path) -> Iterator[Path]:
    stem = file.stem.strip(". ") or "game"
    return (file.with_name(f"{stem}-{number}" if number > 1 else stem) for number in count(1))


def _is_taken(folder: Path) -> bool:
    return folder.exists() or folder.is_symlink()


def free_folder(file: Path) -> Path:
    return next(folder for folder in _folders(file) if not _is_taken(folder))


def _copy_in(folder: Path, file: Path) -> Path | None:
    # Under some names, the copy would be read as something else, and is called `cards`.
    copies = (folder / name for name in (file.name, f"cards{file.suffix}"))
    return next(filter(Path.is_file, copies), None) if (folder / GAME_FILE.pattern).is_file() else None


def game_made_from(file: Path) -> Path | None:
    """Find the latest game that holds a copy of a lone file."""
    taken = takewhile(_is_taken, _folders(file)) if file.is_file() else ()
    return next((folder for folder in [*taken][::-1] if _copy_in(folder, file)), None)


def newer_original(game: Path) -> tuple[Path, Path] | None:
    """Find the lone file that a game was made from, and its copy, if the file holds a later save."""
    game = game.resolve()
    for file in entries(game.parent):
        with suppress(OSError):
            copy = game_made_from(file) == game and _copy_in(game, file)
            if copy and file.stat().st_mtime > copy.stat().st_mtime and not cmp(file, copy, shallow=False):
                return file, copy
    return None
