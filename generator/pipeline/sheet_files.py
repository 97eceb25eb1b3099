"""The PDFs that hold sheets: which component goes into which, and what cannot be printed at all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator import limits
from generator.diagnostics import Diagnostic, Report, error
from generator.faces.component import Component
from generator.faces.face import Face
from generator.geometry import Size
from generator.layout.context import BuildContext
from generator.model.printing import COMPRESSIONS
from generator.progress import Progress, silent
from generator.sheets.advice import paper_name, printing_advice
from generator.sheets.impose import Imposition, impose
from generator.sheets.pages import sheet_pages
from generator.sheets.pattern import sides_of


@dataclass(frozen=True)
class SheetFiles:
    context: BuildContext
    impositions: dict[str, Imposition]

    @property
    def advice(self) -> list[str]:
        return printing_advice(self.impositions, self.context.options)

    def pages(self, name: str) -> list[Face]:
        return sheet_pages(self.context, self.impositions[name], name)

    def files(self, progress: Progress = silent) -> dict[str, Iterator[bytes]]:
        """Each PDF as its parts, which are painted only as they are taken."""
        from generator.paint.pdf import pdf_parts

        files, compression = {}, COMPRESSIONS[self.context.options.quality]
        for name, imposition in self.impositions.items():
            title = f"{self.context.game.title}: {name.removesuffix('.pdf')}"
            duplex = imposition.backs if imposition.is_duplex else None
            files[name] = pdf_parts(self.pages(name), title, duplex, 0, compression, progress)
        return files


def plan_sheets(
    context: BuildContext, components: Sequence[Component], report: Report, name: str | None = None
) -> SheetFiles:
    """Plan a file for each kind that has something to print, or put all in the one file `name`."""
    by_file: dict[str, list[Component]] = {}
    for component in components:
        by_file.setdefault(name or component.kind.file, []).append(component)
    impositions = {}
    for file, held in by_file.items():
        if (total := sum(component.count for component in held)) > limits.CARDS_IN_A_GAME:
            commonest = max(held, key=lambda component: component.count)
            message = f"{file} would hold {total:,} pieces, and the limit is {limits.CARDS_IN_A_GAME:,}."
            hint = f"{commonest.name} alone has {commonest.count:,}."
            report.add(error("limit-exceeded", commonest.source.span, message, hint, commonest.item))
            continue
        imposition = impose(held, context.options)
        report.extend(_too_large(imposition, context.options.paper))
        if imposition.sheets:
            impositions[file] = imposition
    return SheetFiles(context, impositions)


def _too_large(imposition: Imposition, paper: Size) -> Iterator[Diagnostic]:
    """Report the pieces that fit no sheet: one error for all whose size is given in one place."""
    area = sides_of(paper, imposition.backs)[0].area
    room = Size(max(area.width, 0), max(area.height, 0))
    folded = imposition.backs == "fold"
    sheet = f"{'half of ' * folded}a sheet of {paper_name(paper)}"
    hint = f"Make it smaller, or choose a larger --paper{' or other --backs' * folded}."
    first_of_each: dict[object, Component] = {}
    for piece in imposition.too_large:
        first_of_each.setdefault(piece.deck.id if piece.deck else piece.source.span, piece)
    for piece in first_of_each.values():
        what = f"A {'token' if piece.shape else 'card'} of '{piece.deck.id}'" if piece.deck else piece.name
        written = piece.deck and piece.deck.settings.source.child("size")
        message = f"{what} is {piece.front.size.in_mm()}, but {sheet} has room for {room.in_mm()}."
        yield error("too-large-for-paper", (written or piece.source).span, message, hint, piece.item)
