"""Converts an SVG file with svg2pdf."""

import re
from base64 import b64encode
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf
import svg2pdf_py

from generator.assets.vector.job import FontsNeeded, Form, Job, Lettering
from generator.assets.vector.page_form import PageForm
from generator.assets.vector.svg.document import Svg
from generator.assets.vector.svg.filters import fit_filters
from generator.assets.vector.svg.gradients import inherit_transforms, unroll_gradients
from generator.assets.vector.svg.links import embedded_files
from generator.assets.vector.svg.mending import FLATTEN, mend
from generator.assets.vector.svg.shown import shown_elements
from generator.assets.vector.svg.styles import apply_styles
from generator.assets.vector.svg.text import LiveText
from generator.diagnostics import Mistake


def read_svg(job: Job) -> Form:
    svg, needed = Svg(job.name, job.data), list[Lettering]()
    fonts: dict[str, bytes] = {}
    has_filters = _prepare(svg, job, fonts, needed)
    if needed:
        raise FontsNeeded(*needed, *job.fonts)
    options = svg2pdf_py.ConversionOptions(
        raster_scale=job.pixels / max(svg.size),
        # The layers of a coloured glyph are drawn only as outlines.
        embed_text=not any(re.search(b"COLR|CBDT|sbix|SVG ", font[:600]) for font in fonts.values()),
    )
    try:
        pdf = _converted(svg.text(), fonts, options)
    except (ValueError, RuntimeError) as failure:
        raise Mistake("bad-image", f"'{job.name}' cannot be drawn: {failure}", FLATTEN) from failure
    with pikepdf.open(BytesIO(pdf)) as opened:
        form = PageForm(opened, is_from_svg=True).form
    return form._replace(losses=tuple(svg.losses.values()), has_filters=has_filters)


def _converted(text: str, fonts: dict[str, bytes], options: svg2pdf_py.ConversionOptions) -> bytes:
    database = svg2pdf_py.FontDatabase()
    # svg2pdf takes fonts only as files, and reads them as it draws.
    with TemporaryDirectory(prefix="pressgang-") if fonts else nullcontext("") as folder:
        for name, data in fonts.items():
            Path(folder, name).write_bytes(data)
            database.load_font_file(str(Path(folder, name)))
        return bytes(svg2pdf_py.svg_to_pdf(text, database, options))


def _prepare(svg: Svg, job: Job, fonts: dict[str, bytes], needed: list[Lettering]) -> bool:
    """Rewrite an SVG for svg2pdf, and add to the fonts that it has or needs. Say whether it has filters."""
    apply_styles(svg)
    shown = shown_elements(svg)
    has_filters = False
    for node, data in embedded_files(svg, shown):
        inner = Svg(svg.name, data, within=svg)
        has_filters |= _prepare(inner, job, fonts, needed)
        node.set("href", f"data:image/svg+xml;base64,{b64encode(inner.text().encode()).decode()}")
    mend(svg, shown)
    text = LiveText(svg, shown)
    needed += [lettering for lettering in text.letterings if lettering not in job.fonts]
    if not needed:
        text.set_in(job.fonts, fonts)
    inherit_transforms(svg)
    unroll_gradients(svg, shown)
    return fit_filters(svg, shown) or has_filters
