"""Finds text that is on a page but cannot be seen there: clipped, covered or too faint.

No cause is looked for. Each page is painted as it is, without its text, and with nothing but its text.
The third says where ink should be, and the first two say how much of it shows.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from statistics import median
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import Image

from generator.assets.colors import Color, contrast
from generator.books.binding.finishing import replace_stand_ins, xobject_lists
from generator.books.html.pictures import address
from generator.books.typesetting.job import Finding, TextRun, Typeset
from generator.cores import in_order
from generator.faces.face import Face

# Runs of text are measured in CSS pixels.
_PIXELS_PER_POINT = 96 / 72
# A little over A0, in square points.
_LARGEST_PAGE = 9e6
# A little over A3. Several larger pages at once would take too much memory.
_LARGEST_TO_PAINT_AHEAD = 1.1e6
# Cards are held to 3 to 1 as well. A heading can be read with less.
_LEAST_RATIO, _LEAST_RATIO_IF_LARGE, _LARGE = 3, 1.7, 12 * _PIXELS_PER_POINT
# A run is judged in patches of about half a letter, in ems. One with hardly any ink says nothing.
_PATCH_WIDTH, _PATCH_HEIGHT, _LEAST_INK = 0.6, 0.32, 0.1
_RATIO_IF_GONE = 1.3
# Both typesetters write an operator or two to a line. These are the ones that place text, or draw an object.
_PLACES_TEXT = re.compile(rb"(?m)^(?:q|Q|BT|ET|.* (?:cm|Tm|Tf|Ts|TJ|Tj)|(/\w+) Do)$")


class _PaintedPage(NamedTuple):
    number: int
    runs: Sequence[TextRun]
    # As it is, without its text, and with its text alone.
    images: list[Image.Image]


def unseen_text(typeset: Typeset, faces: Sequence[Face]) -> Iterator[Finding]:
    documents = [pypdfium2.PdfDocument(pdf) for pdf in _three_versions(typeset, faces)]
    try:
        areas = [math.prod(documents[0].get_page_size(index)) for index in range(len(typeset.text))]
        count = next((index for index, area in enumerate(areas) if area > _LARGEST_PAGE), len(areas))
        painted = (
            _PaintedPage(index + 1, typeset.text[index].runs, [_pixels(each[index]) for each in documents])
            for index in range(count)
        )
        # Pdfium stays in this thread, and paints the next page while another looks at this one.
        is_small = max(areas[:count], default=0) < _LARGEST_TO_PAINT_AHEAD
        for findings in (in_order if is_small else map)(_unseen_on, painted):
            yield from findings
        if count < len(areas):
            message = f"Page {count + 1} is too large for its words to be looked for."
            yield Finding("book-style", message, "Look at it yourself.", is_error=False)
    finally:
        for document in documents:
            document.close()


def _pixels(page: pypdfium2.PdfPage) -> Image.Image:
    """Paint a page as RGBX, which Pillow can use without a copy."""
    image: Image.Image = page.render(scale=_PIXELS_PER_POINT, prefer_bgrx=True, rev_byteorder=True).to_pil()
    return image


def _unseen_on(page: _PaintedPage) -> list[Finding]:
    return [found for run in page.runs for found in _judge(run, _patches(run, *page.images), page.number)]


def _three_versions(typeset: Typeset, faces: Sequence[Face]) -> Iterator[BytesIO]:
    """The book as it is, then without its text, then with its text alone, in black and never clipped."""
    with pikepdf.open(BytesIO(typeset.pdf)) as book:
        forms = [it for it in book.objects if _is_form(it)]
        streams = [(it, it.read_bytes()) for it in (*(page.Contents for page in book.pages), *forms)]
        pictures = {
            name.encode() for it in xobject_lists(book) for name, drawn in it.items() if not _is_form(drawn)
        }
        # Only pictures that touch text are worth painting.
        touching = {picture for page in typeset.text for picture in page.pictures}
        replace_stand_ins(book, {n: face for n, face in enumerate(faces) if address(n) in touching})
        yield _saved(book)
        for stream, drawing in streams:
            stream.write(drawing.replace(b"\nBT\n", b"\nBT\n3 Tr\n"))
        yield _saved(book)
        for stream, drawing in streams:
            stream.write(b"\n".join(it[0] for it in _PLACES_TEXT.finditer(drawing) if it[1] not in pictures))
        yield _saved(book)


def _is_form(item: pikepdf.Object) -> bool:
    return isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Form"


def _saved(book: pikepdf.Pdf) -> BytesIO:
    written = BytesIO()
    book.save(written, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return written


def _patches(run: TextRun, *images: Image.Image) -> list[tuple[float, Color]]:
    """For each patch of a run that has ink: the contrast at which the ink shows, and the ground's colour."""
    area, (width, height) = run.area, images[0].size
    box = (max(area.x, 0), max(area.y, 0), min(area.right, width), min(area.bottom, height))
    across, down = box[2] - box[0], box[3] - box[1]
    if min(across, down, run.size) < 2:
        return []
    grid = (math.ceil(across / run.size / _PATCH_WIDTH), max(round(down / run.size / _PATCH_HEIGHT), 1))
    whole, bare, text = (each.resize(grid, Image.Resampling.BOX, box).tobytes() for each in images)
    return [
        _patch(whole[at : at + 3], bare[at : at + 3], ink)
        for at in range(0, len(text), 4)
        if (ink := 1 - text[at + 1] / 255) >= _LEAST_INK
    ]


@lru_cache(maxsize=4096)
def _patch(whole: bytes, bare: bytes, ink: float) -> tuple[float, Color]:
    # The ink's share of the patch changes its mean colour by this much, which gives the ink's colour.
    parts = (under + (seen - under) / ink for seen, under in zip(whole, bare, strict=True))
    ground = Color(bare[0] / 255, bare[1] / 255, bare[2] / 255)
    return contrast(Color(*(min(max(part / 255, 0), 1) for part in parts)), ground), ground


def _judge(run: TextRun, patches: list[tuple[float, Color]], page: int) -> Iterator[Finding]:
    if not patches:
        return
    least = _LEAST_RATIO_IF_LARGE if run.size >= _LARGE else _LEAST_RATIO
    worst, ground = min(patches)
    # Pixels measure a little under or over.
    if worst >= _RATIO_IF_GONE and median(ratio for ratio, _ in patches) >= least * 0.95:
        return
    name, ratio = f"The text '{run.text.strip()[:40]}'", worst
    if run.color:
        ratio = contrast(run.color.over(ground), ground)
    if ratio < least:
        message = f"{name} on page {page} has a contrast of only {ratio:.1f} to 1."
        hint = "Make the text darker and its ground lighter, or the reverse."
        yield Finding("low-contrast", message, hint, run.at, is_error=False, words=run.text)
    else:
        message = f"{name} is cut off or covered on page {page}."
        hint = "Look in book/style.css for a fixed size with `overflow`, or for something placed over it."
        yield Finding("book-overflow", message, hint, run.at, is_error=False, words=run.text)
