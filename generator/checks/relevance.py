"""Leaves out findings that don't bear on this run, or that only repeat another."""

from collections import ChainMap
from pathlib import Path

from generator.diagnostics import Diagnostic, has_errors
from generator.model.game import Game
from generator.model.kinds import names_of
from generator.model.options import Options

_REFERENCES = {"unknown-lookup", "unknown-card", "unknown-deck", "nothing-to-print"}
# After one of these, the value that later stages see is a guess or is not the field that was meant.
_CAUSES = {"syntax-error", "text-cut-short", "misspelt-field", "bad-cell", "stray-cell"}
_SELF_EVIDENT = {*_CAUSES, "duplicate-key", "outside-game", "unknown-key", "unreadable-file", "wrong-type"}
# For a warning, the code that tells of the same fault if it is on the same line.
_TOLD_BY = {
    "misspelt-keyword": "unknown-icon",
    "unexplained-keyword": "misspelt-keyword",
    "unexplained-term": "misspelt-keyword",
    "similar-name": "misspelt-keyword",
    "same-name": "stray-row",
}
# For a code, the errors that put it in doubt. Systems add their own.
_FOLLOWS_FROM = {"nothing-to-print": frozenset({"syntax-error"})}


def relevant(game: Game, options: Options, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Keep the diagnostics that bear on the kinds that `--only` asks for."""
    every_kind = set(names_of(game.kinds))
    if options.only >= every_kind:
        return diagnostics
    by_stem = {file.stem: set(file.printed_in) for file in game.files}
    by_file: dict[str, set[str]] = {}
    by_deck: dict[str, set[str]] = {}
    for deck in game.decks:
        uses = deck.printed_in | {kind.name for system in game.systems for kind in system.shows_cards_in}
        by_deck[deck.id] = uses
        if deck.source.span.file != game.settings.source.span.file or deck.cards:
            by_file.setdefault(deck.source.span.file, set()).update(uses)

    def uses_of(found: Diagnostic) -> set[str]:
        path = Path(found.file)
        if found.code == "unknown-lookup" or not path.is_relative_to(game.root) or path == game.root:
            return every_kind
        part = Path(path.relative_to(game.root).parts[0]).stem.lower()
        return by_deck.get(found.item) or by_file.get(found.file) or by_stem.get(part) or every_kind

    return [found for found in diagnostics if options.only & uses_of(found)]


def without_consequences(game: Game, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Drop diagnostics that only follow from another. An error is only ever dropped for another error."""
    if newer := [found for found in diagnostics if found.code == "newer-format"]:
        return newer[:1]
    if game.settings.source.span.file == str(game.root):
        # game.yaml could not be read at all, so only what a file shows by itself is sure.
        sure = [d for d in diagnostics if d.code in _SELF_EVIDENT or Path(d.file).stem.lower() == "game"]
        diagnostics = sure if has_errors(sure) else diagnostics
    causes = {_line(found): found for found in diagnostics if found.code in _CAUSES}
    errors = {found.code for found in diagnostics if found.severity == "error"}
    lost_cards = "decks" in game.damaged and bool(errors - _REFERENCES)
    follows_from = ChainMap(_FOLLOWS_FROM, *(dict(system.follows_from) for system in game.systems))
    told = {(found.code, *_line(found)) for found in diagnostics}
    doubted = {_column(found) for found in diagnostics if found.code == "doubtful-count"}
    mistyped = {found.span for found in diagnostics if found.code == "wrong-type"}

    def is_consequence(found: Diagnostic) -> bool:
        if found.code in ("game-check", "stray-word") and found.span in mistyped:
            return True
        if (_TOLD_BY.get(found.code), *_line(found)) in told:
            return True
        if found.code == "stray-word" and _column(found) in doubted:
            return True
        if lost_cards and found.code in _REFERENCES:
            return True
        if errors.intersection(follows_from.get(found.code, ())):
            return True
        cause = causes.get(_line(found))
        if cause is None or found.code in _CAUSES or (found.severity == "error" != cause.severity):
            return False
        return cause.column <= found.column <= cause.column + cause.span.length + 2

    return [found for found in diagnostics if not is_consequence(found)]


def _column(found: Diagnostic) -> tuple[str, str | None, str]:
    return found.file, found.sheet, found.span.cell.rstrip("0123456789")


def _line(found: Diagnostic) -> tuple[str, str | None, int]:
    return found.file, found.sheet, found.line
