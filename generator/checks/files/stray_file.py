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
from generator.model.game import Game
from generator.paths import is_inside
from generator.read.folder import DECK_SUFFIXES, TABLE_SUFFIXES, YAML_SUFFIXES, entries, files_named
from generator.read.text import read_text

_EXPECTED = {
    "cards": DECK_SUFFIXES,
    "days": DECK_SUFFIXES,
    "tokens": DECK_SUFFIXES,
    "coins": YAML_SUFFIXES,
    "rules": (".md",),
    "scenarios": ("",),
    "layouts": ("",),
}
_MISTAKEN_SUFFIXES = (*DECK_SUFFIXES, ".xls", ".numbers", ".txt", ".md", ".markdown")
_LIST_OF_CARDS = re.compile(r"^ *- +\{? *name:|\A\s*\[\s*\{", re.MULTILINE)


def check(game: Game) -> Iterator[Diagnostic]:
    is_lone_deck = game.decks and game.settings.source.span == Span(game.decks[0].source.span.file)
    if is_lone_deck or game.damaged & {"settings", "decks"}:
        return
    read = {Path(deck.source.span.file) for deck in game.decks}
    for path in entries(game.root):
        if path not in read and (hint := _advice(game, path)):
            yield _stray(path, hint)
    for folder in files_named(game.root, "scenarios", [""]):
        for path in entries(folder) if is_inside(folder, game.root) else ():
            if path.suffix.lower() in ("", ".json", ".txt") and not path.name.startswith("_"):
                yield _stray(path, "A scenario is a .yaml file directly in scenarios/.")


def _stray(path: Path, hint: str) -> Diagnostic:
    return warning("stray-file", Span(str(path)), f"Nothing reads {path.name}, so it is not printed.", hint)


def _advice(game: Game, path: Path) -> str:
    stem, suffix = path.name.partition(".")[0].lower(), path.suffix.lower()
    if stem.startswith("_") or not is_inside(path, game.root):
        return ""
    for name, suffixes in _EXPECTED.items():
        if path.stem.lower() == name and suffix in suffixes:
            return ""
        alike = suffix == "" if suffixes == ("",) else suffix in _MISTAKEN_SUFFIXES
        if alike and is_slip(stem, name) and not files_named(game.root, name, suffixes):
            return f"Did you mean {name}{suffix if suffix in suffixes else suffixes[0]}?"
    is_list = suffix in (*YAML_SUFFIXES, ".json") and stem not in ("game", "solo", "solutions")
    if suffix in TABLE_SUFFIXES or (is_list and _LIST_OF_CARDS.search(read_text(path, Report()) or "")):
        return f"List it in game.yaml, as in `decks: {{{path.stem}: {{}}}}`, or start its name with _."
    return ""
