"""game.yaml."""

from pathlib import Path

from generator.diagnostics import Mistake, Report
from generator.model.settings import FORMAT, GameSettings
from generator.read.folder import YAML_SUFFIXES, find_file
from generator.read.records import salvage
from generator.read.yaml.file import read_yaml


def read_settings(root: Path, report: Report) -> tuple[GameSettings | None, bool]:
    """As much as could be read, and whether that is all. A newer format is refused outright."""
    path = find_file(root, "game", YAML_SUFFIXES, report)
    read = read_yaml(path, report) if path else None
    if read is None:
        return None, False
    data, source = read
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, str) and version.isdecimal() and int(version[:9]) > FORMAT:
        message = f"This game is in format {version}, and this Pressgang reads up to format {FORMAT}."
        raise Mistake("newer-format", message, "Run `pip install --upgrade pressgang`.", source.at("format"))
    return salvage(GameSettings, data, source, report)
