"""A game read, laid out, checked and placed: all of a build but the painting and writing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.checks.run import check_components, check_game, final_diagnostics
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Face, PaintFaces
from generator.layout.context import BuildContext
from generator.model.game import Game
from generator.model.kinds import REPRINT, SELECTION
from generator.model.options import Options
from generator.model.printing import PrintRun
from generator.pipeline.components import components_of
from generator.pipeline.credit import used_outside_books
from generator.pipeline.current import version_of
from generator.pipeline.fitting_paper import fitted_to_paper
from generator.pipeline.flat_pieces import flat_pieces
from generator.pipeline.former_names import with_former_names
from generator.pipeline.options import options_for
from generator.pipeline.overrides import read_as_asked
from generator.pipeline.sheet_files import SheetFiles, plan_sheets
from generator.pipeline.systems import systems_of
from generator.progress import Progress, silent
from generator.versions.version import Version

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from generator.books.all_books import Books
    from generator.versions.reprint import Reprint


@dataclass(frozen=True)
class Proof:
    game: Game
    options: Options
    context: BuildContext
    # Those of the kinds asked for. One with a count of 0 is checked, and not printed.
    components: list[Component]
    sheets: SheetFiles
    books: "Books | None"
    # What the manifest records. It is worked out when first called for.
    version: Callable[[], Version]
    reprint: "Reprint | None" = None
    # What an export has to say of what was left out.
    remarks: tuple[str, ...] = ()

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Everything that was found. Waits for the books, which are typeset in the background."""
        from_books = self.books.diagnostics if self.books else []
        in_english = self.game.edition.missing_phrases() if self.game.edition else ()
        return final_diagnostics(self.game, self.options, [*self.context.report, *from_books, *in_english])

    @property
    def runs(self) -> list[PrintRun]:
        return self.sheets.runs + (self.books.runs if self.books else [])

    @property
    def advice(self) -> list[str]:
        """What to print on which stock, and how."""
        if not self.books:
            return self.sheets.advice()
        return self.sheets.advice(self.books.runs) + self.books.advice


def paint_faces(faces: Sequence[Face], dpi: float) -> list["Pixels"]:
    """Paint for the checks. Most games never call for it, so the painter is imported only now."""
    from generator.paint.pixels import face_images

    return list(face_images(faces, dpi))


def proof(
    path: Path,
    progress: Progress = silent,
    with_books: bool = True,
    with_sheets: bool = True,
    paint: PaintFaces = paint_faces,
    output: Path = Path("output"),
    **given: Any,
) -> Proof:
    game, report = read_as_asked(path, given)
    game = with_former_names(game, Path(output))
    options, earlier = options_for(game, given), None
    game, notes = fitted_to_paper(game, options.page_paper, with_sheets)
    if options.since is not None:
        from generator.pipeline.earlier import earlier_version

        with earlier_version(options.since, path, game, options, progress) as earlier:
            # A reprint is for as many players as the earlier build was, unless --players says otherwise.
            options = replace(options, players=options.players or earlier.players)
    is_whole_build = options.select is None and options.since is None
    with_books = with_books and is_whole_build and game.book_count(options.only) > 0
    if with_books:
        from generator.books.typesetting.processes import start_typesetters

        start_typesetters(game, options)
    context = BuildContext(game, options)
    context.report.extend([*report, *notes])
    books = write_books(context) if with_books else None
    if books:
        books.start_early()
    context.report.extend(check_game(game.original, options))
    if path.is_dir():
        context.theme.read_own_layouts()
    pictured = components_of(context, progress)
    if books:
        books.picture(pictured, used_outside_books(context, pictured, write_books))
    components = [component for component in pictured if component.kind.name in options.only]
    with progress(f"Checking {game.title}", None):
        context.report.extend(check_components(game, components, options, paint))
    version = cache(partial(version_of, context, components))
    if options.revision_mark:
        from generator.components.revision_mark import with_revision_mark

        codes = {entry.item: entry.revision for entry in version().entries}
        components = [with_revision_mark(context, each, codes) for each in components]
    name, reprint = None if options.select is None else SELECTION, None
    on_sheets = components if with_sheets else []
    if earlier is not None:
        from generator.versions.reprint import plan_reprint

        name, reprint = REPRINT, plan_reprint(earlier, version(), options, game.kinds)
        copies = {entry.item: entry.count or 0 for entry in reprint.to_print}
        on_sheets = [
            replace(each, count=copies[each.item], wanted_parts=reprint.changed_parts.get(each.item))
            for each in on_sheets
            if each.item in copies
        ]
    sheets = plan_sheets(context, flat_pieces(context, on_sheets, components), context.report, name)
    return Proof(game, options, context, components, sheets, books, version, reprint)


def write_books(context: BuildContext) -> "Books":
    """Write the HTML of the game's books, with what its systems add to them."""
    from generator.books.all_books import prepare_books

    systems = list(systems_of(context.game))
    return prepare_books(
        context, lambda resources: [system.book_parts(content, resources) for system, content in systems]
    )
