"""Turns a PDF's pages into pixels. It imports little, since other processes start up to run it."""

from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from generator.paint.hairlines import fade_hairlines


class Pages(NamedTuple):
    pdf: bytes
    # Pixels to the point, and the pixels of each page.
    scale: float
    sizes: list[tuple[int, int]]

    def images(self) -> Iterator[Image]:
        """Yield an RGB image of each page."""
        with pypdfium2.PdfDocument(self.pdf) as document:
            for index, size in enumerate(self.sizes):
                page = document[index]
                fade_hairlines(page, self.scale)
                image: Image = page.render(scale=self.scale, rev_byteorder=True).to_pil()
                page.close()  # It holds its pictures, decoded.
                # Pdfium rounds sizes up.
                image = image if image.size == size else image.crop((0, 0, *size))
                yield image if image.mode == "RGB" else image.convert("RGB")
