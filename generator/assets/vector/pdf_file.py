"""Reads a PDF file as art, and refuses one that would not print as a PDF reader shows it."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pikepdf

from generator import limits
from generator.assets.vector.job import Form, Job, Loss
from generator.assets.vector.page_form import PageForm
from generator.diagnostics import Mistake

# Every PDF reader has these, or their likes.
_STANDARD_FONT = re.compile(r"(Helvetica|Times|Courier)(-\w+)?|Symbol|ZapfDingbats")
_EMBED = "Export it again with its fonts embedded, or its text as outlines."


def read_pdf(job: Job) -> Form:
    try:
        pdf = pikepdf.open(BytesIO(job.data))
    except pikepdf.PasswordError as failure:
        raise Mistake("bad-image", f"'{job.name}' needs a password.", "Save a copy without one.") from failure
    with pdf:
        # A file whose index had to be rebuilt is sound enough.
        pdf.get_warnings()
        losses = []
        if len(pdf.pages) > 1:
            message = f"'{job.name}' has {len(pdf.pages):,} pages, and only the first is printed."
            losses.append(Loss(1, message, "Export each picture as a file of its own."))
        pdf.flatten_annotations("print")
        copy = PageForm(pdf)
        _refuse_hidden_layers(job.name, pdf, copy)
        for stream in [each for each in copy.originals if isinstance(each, pikepdf.Stream)]:
            if (
                stream.get("/Subtype") == "/Image"
                and int(stream.Width) * int(stream.Height) > limits.IMAGE_PIXELS
            ):
                limit = f"the limit of {limits.IMAGE_PIXELS // 10**6} million pixels"
                raise Mistake(
                    "limit-exceeded", f"A picture in '{job.name}' is over {limit}.", "Save a smaller copy."
                )
            for font in _missing_fonts(stream, copy.page.Resources):
                message = f"'{job.name}' has text in '{font}', and does not hold that font."
                if not _STANDARD_FONT.fullmatch(font):
                    raise Mistake("unknown-font", message, _EMBED)
                losses.append(Loss(1, message, f"Each PDF reader will use its own. {_EMBED}"))
        if damage := pdf.get_warnings():
            raise pikepdf.PdfError(damage[0])
        return copy.form._replace(losses=tuple(dict.fromkeys(losses)))


def _refuse_hidden_layers(name: str, pdf: Any, copy: PageForm) -> None:
    """Only a file's catalogue says which layers are hidden, and that is not copied."""
    hidden = {layer.objgen for layer in pdf.Root.get("/OCProperties", {}).get("/D", {}).get("/OFF", ())}
    streams = [each for each in copy.originals if isinstance(each, pikepdf.Stream)]
    for used in [*copy.originals, *(each.OC for each in streams if "/OC" in each)] if hidden else ():
        if used.objgen in hidden:
            message = f"'{name}' has a hidden layer, '{used.get('/Name', '')}', which would be printed."
            raise Mistake("bad-image", message, "Delete the layer, or export the file without layers.")


def _missing_fonts(stream: Any, page_resources: Any) -> Iterator[str]:
    """Yield the fonts that a stream sets text in and that are not embedded."""
    if stream.get("/Subtype") != "/Form" and "/PaintType" not in stream:
        return
    fonts, font = stream.get("/Resources", page_resources).get("/Font", {}), None
    for step in pikepdf.parse_content_stream(stream, "Tf Tj TJ ' \""):
        if str(step.operator) == "Tf":
            font = fonts.get(str(step.operands[0]))
        elif font is not None and font.get("/Subtype") != "/Type3":
            described = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
            if not any(key in described for key in ("/FontFile", "/FontFile2", "/FontFile3")):
                yield str(font.get("/BaseFont", "/")).removeprefix("/")
            font = None
