"""A game read, laid out, checked and placed: all of a build but the painting and writing."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.checks.run import check_components, check_game, settle
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.composer import Composer
from generator.load.game import read_game
from generator.model.game import Game
from generator.model.options import Options
from generator.pipeline.components import components_of
from generator.pipeline.options import options_for
from generator.pipeline.progress import Progress, silent
from generator.pipeline.sheet_files import SheetFiles, plan_sheets

if TYPE_CHECKING:
    from generator.books.library import Books


@dataclass(frozen=True)
class Proof:
    game: Game
    options: Options
    composer: Composer
    # Those of the kinds asked for. One with a count of 0 is checked, and not printed.
    components: list[Component]
    sheets: SheetFiles
    books: "Books | None"

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Waits for the books, which are typeset in the background."""
        from_books = self.books.diagnostics if self.books else []
        return settle(self.game, self.options, [*self.composer.problems, *from_books])


def proof(path: Path, progress: Progress = silent, with_books: bool = True, **given: Any) -> Proof:
    game, problems = read_game(path)
    options = options_for(game, given)
    is_whole_build = options.select is None and options.since is None
    with_books = with_books and is_whole_build and bool(game.rules_file or game.scenarios)
    if with_books:
        from generator.books.press import warm_up

        warm_up(game, options)
    composer = Composer(game, options)
    composer.problems += [*problems, *check_game(game, options)]
    if path.is_dir():
        composer.theme.read_own_layouts()
    pictured = components_of(composer, progress)
    books = None
    if with_books:
        from generator.books.library import prepare_books

        books = prepare_books(composer, pictured)
    components = [component for component in pictured if component.kind in options.only]
    composer.problems += check_components(game, components, options)
    name = None if options.select is None else "selection.pdf"
    return Proof(
        game, options, composer, components, plan_sheets(composer, components, composer.problems, name), books
    )
