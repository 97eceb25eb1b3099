"""Runs the checks, and settles which findings are reported."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from generator.checks.pointing import pointed
from generator.checks.registry import CheckGroup, check_packages, groups_in, module_of
from generator.checks.relevance import relevant, without_echoes
from generator.checks.silencing import unsilenced
from generator.diagnostics import Diagnostic
from generator.model.game import Game
from generator.model.options import Options

if TYPE_CHECKING:
    from generator.faces.component import Component


def check_game(game: Game, options: Options) -> list[Diagnostic]:
    modules = (module_of(at, code) for at, group in _groups(game, options) for code in group.on_game)
    return [found for module in modules for found in module.check(game)]


def check_components(
    game: Game, components: Sequence["Component"], options: Options | None = None
) -> list[Diagnostic]:
    groups = _groups(game, options or Options())
    modules = (module_of(at, code) for at, group in groups for code in group.on_faces)
    return [found for module in modules for found in module.check_faces(game, components)]


def settle(game: Game, options: Options, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """What the user sees: each finding once, in the order of the files."""
    kept = without_echoes(game, unsilenced(game, relevant(game, options, list(diagnostics))))
    distinct: dict[object, Diagnostic] = {}
    for found in pointed(game.settings.source, kept):
        distinct.setdefault((found.code, found.span, found.message), found)
    return sorted(
        distinct.values(), key=lambda found: (found.file, found.sheet or "", found.line, found.column)
    )


def _groups(game: Game, options: Options) -> Iterator[tuple[str, CheckGroup]]:
    return (
        (package, group)
        for package, group in groups_in(check_packages(game.systems))
        if group.applies(game, options)
    )
