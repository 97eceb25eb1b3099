"""Finds a game's files by name, in any letter case."""

from collections.abc import Collection
from pathlib import Path

from generator.diagnostics import Report, Span
from generator.model.content_files import ContentFile
from generator.paths import is_inside


def entries(folder: Path) -> list[Path]:
    """List what a folder holds, without hidden files and the lock files of open editors."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$", "#")))
    except OSError:
        return []


def files_named(folder: Path, stem: str, suffixes: Collection[str]) -> list[Path]:
    named = (path for path in entries(folder) if path.stem.casefold() == stem.casefold())
    return [path for path in named if path.suffix.lower() in suffixes]


def has_content(root: Path, file: ContentFile) -> bool:
    return bool(files_named(root, file.stem, file.suffixes))


def stays_inside(path: Path, root: Path, report: Report, named_at: Span | None = None) -> bool:
    if is_inside(path, root):
        return True
    message = f"'{path.name}' leads outside the game's folder."
    report.error("outside-game", named_at or Span(str(root)), message, "Copy it into the game's folder.")
    return False


def find_content(root: Path, file: ContentFile, report: Report) -> Path | None:
    """Find the one file of this name. None if there is none or, with an error, if it can't be used."""
    found = files_named(root, file.stem, file.suffixes)
    if not found or not all(stays_inside(path, root, report) for path in found):
        return None
    if len(found) > 1:
        message = f"Both {found[0].name} and {found[1].name} are here, and only one can be used."
        hint = "Delete or rename one. For a deck, `source:` in game.yaml can also choose."
        report.error("ambiguous-file", Span(str(found[1])), message, hint)
        return None
    return found[0]
