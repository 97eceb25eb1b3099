"""Reads game.yaml."""

from collections.abc import Callable, Collection
from pathlib import Path

from generator.diagnostics import Mistake, Report
from generator.model.content_files import GAME_FILE
from generator.model.settings import FORMAT, GameSettings
from generator.read.folder import find_content
from generator.read.records import validate_part
from generator.read.yaml.file import read_yaml


def read_settings(
    root: Path, type_for: Callable[[Collection[str] | None], type[GameSettings]], report: Report
) -> tuple[GameSettings | None, bool]:
    """Read as much as can be read, and say whether that is all. A newer format is refused outright.

    `type_for` is given the file's keys, if it has any, and gives a type with their systems' sections.
    """
    path = find_content(root, GAME_FILE, report)
    read = read_yaml(path, report) if path else None
    if read is None:
        return None, False
    data, source = read
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > FORMAT:
        message = f"This game is in format {version}, and this Pressgang reads up to format {FORMAT}."
        raise Mistake("newer-format", message, "Run `pip install --upgrade pressgang`.", source.at("format"))
    return validate_part(type_for(data if isinstance(data, dict) else None), data, source, report)
