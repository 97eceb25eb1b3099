"""Starts a game from the starter, a shipped game or a cards file, with completion set up for editors."""

import json
import os
import re
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, UsageError, did_you_mean, listed
from generator.model import bundled_systems
from generator.model.content_files import GAME_FILE
from generator.paths import SHIPPED_GAMES, TEMPLATES
from generator.pipeline.overrides import theme_called, with_theme
from generator.pipeline.reading import read_game
from generator.pipeline.schema import content_schema
from generator.pipeline.starter_from_file import files_from_cards
from generator.read.folder import entries
from generator.read.games import is_game
from generator.read.lone_file import lone_settings
from generator.writing.new_files import write_new

_STARTER = TEMPLATES / "starter"
_STARTER_TITLE = b"title: My Game"
# What is sure to fit on a card's back, in letters that the bundled fonts have.
_PRINTABLE_TITLE = re.compile(r"[A-Za-zÀ-ÖØ-öø-ž][A-Za-zÀ-ÖØ-öø-ž0-9 ]{0,27}")


def start_game(folder: Path, origin: str | None = None, **given: Any) -> tuple[list[str], list[Diagnostic]]:
    """Write a new game in `folder`. Nothing is written unless all its files are new.

    Returns the names of the game's files, and what was found in reading a cards file.
    """
    found: list[Diagnostic] = []
    if origin is not None and (Path(origin).is_file() or Path(origin).suffix):
        files, found = files_from_cards(Path(origin), _title(folder), given)
        if folder.is_dir() and folder.samefile(Path(origin).parent):
            present = {name for name in files if name != GAME_FILE.pattern and (folder / name).exists()}
            files = {name: data for name, data in files.items() if name not in present}
    elif lone_settings(given):
        raise UsageError("--column, --sheet, --size and --markup go with --from and a cards file.")
    elif given.get("icons") == "auto":
        raise UsageError("--icons goes with --from and a cards file. These cards have icons already.")
    else:
        source = _STARTER if origin is None else _shipped(origin)
        files = _starter(folder) if origin is None else _files_of(source)
        if given.get("theme") is not None:
            files[GAME_FILE.pattern] = _themed(files[GAME_FILE.pattern], source, given["theme"])
    _refuse_if_taken(folder, files)
    # The folder may be a project already, with settings of its own.
    extras = {name: data for name, data in _editor_files().items() if _is_free(folder, name)}
    write_new(folder, files | extras)
    return list(files), found


def _shipped(name: str) -> Path:
    games = {path.name: path for path in entries(SHIPPED_GAMES) if is_game(path)}
    if game := games.get(Path(name).name.lower().replace("_", "-")):
        return game
    raise UsageError(f"There is no shipped game '{name}'. {did_you_mean(name, games)}")


def _files_of(source: Path) -> dict[str, bytes]:
    names = (path.relative_to(source).as_posix() for path in sorted(source.rglob("*")) if path.is_file())
    return {name: (source / name).read_bytes() for name in names if not name.startswith((".", "output/"))}


def _starter(folder: Path) -> dict[str, bytes]:
    files = _files_of(_STARTER)
    if title := _title(folder):
        name = GAME_FILE.pattern
        files[name] = files[name].replace(_STARTER_TITLE, f'title: "{title}"'.encode())
    return files


def _themed(settings: bytes, source: Path, theme: str) -> bytes:
    """Rewrite the game.yaml of the bundled game in `source` for another theme."""
    game = read_game(source)[0]
    new = with_theme(game, theme_called(theme, source)).settings
    text = re.sub(r"(?m)^theme:.*\n", "", settings.decode())
    text = re.sub(r"(?m)^title:.*\n", lambda title: f"{title[0]}theme: {new.theme}\n", text, count=1)
    if source == _STARTER:
        # The starter's own layout and colours would hide the theme's.
        text = re.sub(r"(?m)^( +)(layout|primary|accent):", r"\1# \2:", text)
    if kept := [name for name in new.palette if name not in game.settings.palette]:
        before, _, after = text.partition("\npalette:\n")
        colors = "".join(f"  {name}: {json.dumps(new.palette[name])}\n" for name in kept)
        text = f"{before}\npalette:\n{colors}{after}"
    return text.encode()


def _title(folder: Path) -> str:
    """The folder's name as a title, or nothing if it might not print."""
    words = re.split(r"[\s_-]+", folder.resolve().name)
    title = " ".join(word[:1].upper() + word[1:] for word in words).strip()
    return title if _PRINTABLE_TITLE.fullmatch(title) and max(map(len, words)) <= 14 else ""


def _editor_files() -> dict[str, bytes]:
    patterns: dict[str, list[str]] = {}
    for file in (file for file in bundled_systems.FILES if file.schema):
        patterns.setdefault(file.schema, []).append(file.pattern)
    files: dict[str, object] = {".schema/pressgang.json": content_schema()}
    files |= {f".schema/{kind}.json": {"$ref": f"pressgang.json#/$defs/{kind}"} for kind in patterns}
    schemas = {f"./.schema/{kind}.json": names for kind, names in patterns.items()}
    files[".vscode/settings.json"] = {"yaml.schemas": schemas}
    texts = {name: json.dumps(content, indent=2) + "\n" for name, content in files.items()}
    return {name: text.encode() for name, text in (texts | {".gitignore": "/output/\n"}).items()}


def _is_free(folder: Path, name: str) -> bool:
    return not os.path.lexists(folder / name.partition("/")[0])


def _refuse_if_taken(folder: Path, files: dict[str, bytes]) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Name a new folder for the game.")
    # cards.csv beside a new cards.yaml would not be overwritten, but would be in its way.
    ours = {Path(name.partition("/")[0]).stem for name in files}
    if taken := [path.name for path in entries(folder) if path.stem.casefold() in ours]:
        names = listed(taken, most=4)
        raise UsageError(f"{folder} already has {names}, so nothing was written. Name a new folder.")
