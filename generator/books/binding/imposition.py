"""Puts a booklet's pages on sheets, in the order in which they fold."""

from io import BytesIO

import pikepdf

from generator.geometry import MM, Size

# Each sheet wraps those inside it and so pushes them out by about this much: 80 g paper, 0.1 mm thick.
_CREEP_PER_SHEET = 0.13 * MM


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, from the outside in and counted from 0."""
    sides = []
    for first in range(0, pages // 2, 2):
        sides += [(pages - 1 - first, first), (first + 1, pages - 2 - first)]
    return sides


def save(pdf: pikepdf.Pdf) -> bytes:
    written = BytesIO()
    pdf.save(written, deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return written.getvalue()


def impose(
    book: pikepdf.Pdf, paper: Size, ends_with_filler: bool, is_bound_on_the_right: bool = False
) -> bytes:
    """Put two pages on each side of a sheet. Filler pages go before the back cover, to keep it last."""
    sheets = pikepdf.new()
    pages: list[pikepdf.Object | None] = [sheets.copy_foreign(page.as_form_xobject()) for page in book.pages]
    filler = pages.pop() if ends_with_filler else None
    gap = len(pages) - 1 if ends_with_filler else len(pages)
    pages[gap:gap] = [filler] * (-len(pages) % 4)
    for number, side in enumerate(folding_order(len(pages))):
        creep = number // 2 * _CREEP_PER_SHEET
        pair = [pages[index] for index in side[:: -1 if is_bound_on_the_right else 1]]
        _add_side(sheets, Size(max(paper), min(paper)), pair, creep)
    sheets.docinfo["/Title"] = str(book.docinfo.get("/Title", ""))
    sheets.Root.ViewerPreferences = pikepdf.Dictionary(
        PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name.DuplexFlipShortEdge
    )
    return save(sheets)


def _add_side(sheets: pikepdf.Pdf, size: Size, pages: list[pikepdf.Object | None], creep: float) -> None:
    sheet = sheets.add_blank_page(page_size=size)
    half = size.width / 2
    drawing = b""
    for name, page, left, shift in zip(("/Left", "/Right"), pages, (0, half), (creep, -creep), strict=True):
        if page is not None:
            sheet.add_resource(page, pikepdf.Name.XObject, pikepdf.Name(name))
            place = pikepdf.Rectangle(left + shift, 0, left + shift + half, size.height)
            drawing += f"q {left:.3f} 0 {half:.3f} {size.height:.3f} re W n\n".encode()
            drawing += sheet.calc_form_xobject_placement(page, pikepdf.Name(name), place) + b"Q\n"
    sheet.obj.Contents = sheets.make_stream(drawing)
