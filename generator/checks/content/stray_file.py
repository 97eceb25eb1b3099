"""A file looks like content, but nothing reads it.

Files are found by name: `cards`, `days`, `tokens`, `coins.yaml`, `rules.md` and `scenarios/*.yaml`.
List any other deck under `decks` in game.yaml. A name that starts with `_` is passed over.

Fails:

    # cards.yaml
    - name: Cannon
    # events.yaml
    - name: Storm

Passes:

    # game.yaml
    decks: {events: {}}
"""

import re
from collections.abc import Iterator
from pathlib import Path

from generator.diagnostics import Diagnostic, Report, Span, warning
from generator.diagnostics.spelling import is_slip
from generator.model.content_files import DECK_SUFFIXES, FOLDER, GAME_FILE, TABLE_SUFFIXES, YAML_SUFFIXES
from generator.model.game import Game
from generator.paths import is_inside
from generator.read.folder import entries, files_named
from generator.read.text import read_text

_MISTAKEN_SUFFIXES = (*DECK_SUFFIXES, ".xls", ".numbers", ".txt", ".md", ".markdown")
_LIST_OF_CARDS = re.compile(r"^ *- +\{? *name:|\A\s*\[\s*\{", re.MULTILINE)


def check(game: Game) -> Iterator[Diagnostic]:
    is_lone_deck = game.decks and game.settings.source.span == Span(game.decks[0].source.span.file)
    if is_lone_deck or game.damaged & {"settings", "decks"}:
        return
    read = {Path(deck.source.span.file) for deck in (*game.decks, *game.tables)}
    for path in entries(game.root):
        if path not in read and (hint := _advice(game, path)):
            yield _stray(path, hint)
    for file in (file for file in game.files if file.stray_hint):
        for folder in files_named(game.root, file.stem, FOLDER):
            for path in entries(folder) if is_inside(folder, game.root) else ():
                if path.suffix.lower() in ("", ".json", ".txt") and not path.name.startswith("_"):
                    yield _stray(path, file.stray_hint)


def _stray(path: Path, hint: str) -> Diagnostic:
    return warning("stray-file", Span(str(path)), f"Nothing reads {path.name}, so it is not printed.", hint)


def _advice(game: Game, path: Path) -> str:
    stem, suffix = path.name.partition(".")[0].lower(), path.suffix.lower()
    if stem.startswith("_") or not is_inside(path, game.root):
        return ""
    not_decks = {file.stem for file in game.files if file.needs_section} | {GAME_FILE.stem}
    for name, suffixes in (file[:2] for file in game.files if file.stem not in not_decks):
        if path.stem.lower() == name and suffix in suffixes:
            return ""
        alike = suffix == "" if suffixes == FOLDER else suffix in _MISTAKEN_SUFFIXES
        if alike and is_slip(stem, name) and not files_named(game.root, name, suffixes):
            return f"Did you mean {name}{suffix if suffix in suffixes else suffixes[0]}?"
    is_list = suffix in (*YAML_SUFFIXES, ".json") and stem not in not_decks
    if suffix in TABLE_SUFFIXES or (is_list and _LIST_OF_CARDS.search(read_text(path, Report()) or "")):
        return f"List it in game.yaml, as in `decks: {{{path.stem}: {{}}}}`, or start its name with _."
    return ""
