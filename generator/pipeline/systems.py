"""Finds the game systems that a game uses, and imports no others."""

import copyreg
import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import create_model

from generator import limits
from generator.diagnostics import Report
from generator.diagnostics.spelling import is_slip
from generator.model import bundled_systems
from generator.model.game import Game
from generator.model.settings import GameSettings
from generator.read.folder import has_content
from generator.read.text import read_text
from generator.system import GameSystem

Systems = tuple[GameSystem[Any], ...]
_ENTRY_POINTS = "pressgang.systems"
_IN_A_TAG = re.compile(r"\{[{%](?:(?![}%]\}).){0,2000}", re.DOTALL)


def bundled() -> Systems:
    return tuple(_load(one.package) for one in bundled_systems.SYSTEMS)


def all_systems() -> Systems:
    """The bundled systems, then those of installed packages."""
    from importlib.metadata import entry_points

    return (*bundled(), *(entry.load() for entry in sorted(entry_points(group=_ENTRY_POINTS), key=str)))


def systems_called_for(root: Path, rules_file: Path | None) -> Systems:
    """The bundled systems whose files are in the game's folder, or whose names its rules use or misspell."""
    rules = read_text(rules_file, Report()) if rules_file else ""
    # Longer rules are refused later, and must not be slow to refuse.
    named = set(re.findall(r"\w+", " ".join(_IN_A_TAG.findall((rules or "")[: limits.BOOK_CHARACTERS]))))
    return tuple(
        _load(one.package)
        for one in bundled_systems.SYSTEMS
        if any(word == name or is_slip(word, name) for word in named for name in one.book_names)
        or any(has_content(root, file) for file in one.files if not file.needs_section)
    )


def systems_to_read(keys: Collection[str] | None, also: Systems) -> Systems:
    """The systems needed for a game.yaml with these keys: all of them if a key, or its shape, is unknown."""
    known = {*GameSettings.model_fields, *(name for one in bundled_systems.SYSTEMS for name in one.sections)}
    if keys is None or not known.issuperset(keys):
        return all_systems()
    wanted = {*keys, *(name for system in also for name in system.sections)}
    return tuple(_load(one.package) for one in bundled_systems.SYSTEMS if wanted.intersection(one.sections))


@cache
def settings_type(systems: Systems) -> type[GameSettings]:
    """GameSettings with these systems' sections."""
    if not systems:
        return GameSettings
    sections = {name: section for system in systems for name, section in system.sections.items()}
    extended = create_model("GameSettings", __base__=GameSettings, **sections)
    fields = extended.model_fields
    fields |= {name: fields.pop(name) for name in bundled_systems.LAST_SECTIONS if name in fields}
    # pickle could not find this class by its name.
    reduce: Any = lambda settings: (_blank_settings, (systems,), settings.__getstate__())  # noqa: E731
    copyreg.pickle(extended, reduce)
    return extended


def _blank_settings(systems: Systems) -> GameSettings:
    return settings_type(systems).model_construct()


def systems_of(game: Game) -> Iterator[tuple[GameSystem[Any], Any]]:
    """Each system that the game uses, with its content."""
    return ((system, content) for system, content in game.systems.items() if isinstance(system, GameSystem))


def _load(package: str) -> GameSystem[Any]:
    system: GameSystem[Any] = import_module(f"{package}.system").SYSTEM
    return system
