"""Building a game, and reading its PDFs back."""

import io

import pdfplumber
import pypdfium2

import generator
from generator.paint.pdf import faces_pdf
from generator.pipeline.proof import proof


def build_pdf(game, name="cards.pdf", **options):
    """The bytes of one file of a build, which is written beside the game."""
    written = generator.build(game, game.parent / "output", **options)
    return next(path for path in written if path.name == name).read_bytes()


def fronts_pdf(game, back=False, **options):
    """One card to a page, at its own size, so that places are measured from the card's corner."""
    made = proof(game, **options)
    assert [found for found in made.diagnostics if found.severity == "error"] == []
    return faces_pdf(component.back if back else component.front for component in made.components)


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def page_texts(pdf):
    """With each run of white space made one space."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def words(pdf, page=0):
    """By their text: x0, x1, top and bottom in points, and size and fontname."""
    found = pages(pdf)[page].extract_words(extra_attrs=["size", "fontname"], x_tolerance=1)
    return {word["text"]: word for word in found}


def pixels(pdf, page=0, dpi=254):
    """By default, ten pixels to the millimetre."""
    return pypdfium2.PdfDocument(pdf)[page].render(scale=dpi / 72).to_pil().convert("RGB")


def inks(pdf, page=0):
    """The letters that are printed in each colour, by its red, green and blue from 0 to 255."""
    found = {}
    for letter in pages(pdf)[page].chars:
        color = tuple(round(level * 255) for level in letter["non_stroking_color"])
        found[color] = found.get(color, "") + letter["text"].strip()
    return found


def bold_letters(pdf, page=0):
    return "".join(each["text"].strip() for each in pages(pdf)[page].chars if "Bold" in each["fontname"])
