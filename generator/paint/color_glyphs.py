"""Embeds glyphs that have colours of their own, such as emoji, as a PDF's Type 3 font."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from fontTools.pens.basePen import BasePen
from PIL import Image
from reportlab.pdfbase import pdfdoc

from generator.assets.font import Cluster, Font
from generator.paint.document import Document, numbers, stream

# A glyph of gradients is painted as pixels: enough for 300 dpi at 120 pt.
_PIXELS_TO_THE_EM = 512


def color_font(document: Document, font: Font, clusters: Sequence[Cluster]) -> dict[str, Any]:
    """The entries of a font whose codes from 1 on draw `clusters`."""
    needs: set[str] = set()
    scale, procedures = 1000 / font.em, {}
    for index, cluster in enumerate(clusters):
        glyphs = (
            f"q 1 0 0 1 {x} {y} cm {_glyph(document, font, id, needs)}Q\n" for id, x, y in cluster.glyphs
        )
        operators = f"{cluster.width * scale:.2f} 0 d0 {scale:.6f} 0 0 {scale:.6f} 0 0 cm\n{''.join(glyphs)}"
        procedures[f"g{index}"] = document.pdf.Reference(stream({}, operators.encode()))
    resources = document.resources(needs)
    del resources.dict["Font"]
    return {
        "Subtype": "/Type3",
        "FontMatrix": "[0.001 0 0 0.001 0 0]",
        "FontBBox": "[0 -250 1300 1000]",
        "FirstChar": 1,
        "LastChar": len(clusters),
        "Resources": resources,
        "CharProcs": pdfdoc.PDFDictionary(procedures),
        "Encoding": f"<< /Differences [1 /{' /'.join(procedures)}] >>",
        "Widths": f"[{numbers(*(round(cluster.width * scale, 2) for cluster in clusters))}]",
    }


def _glyph(document: Document, font: Font, glyph: int, needs: set[str]) -> str:
    layers = font.layers.get(glyph)
    if layers or not font.is_colored(glyph):
        layers = layers or [(glyph, b"")]
        return "".join(_layer(document, font, shape, color, needs) for shape, color in layers)
    ink = font.shaper.get_glyph_extents(glyph)
    picture = _pixels(font, glyph, ink)
    entries = {"Subtype": "/Image", "Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
    mask = stream(entries | {"ColorSpace": "/DeviceGray"}, picture.getchannel("A").tobytes())
    entries |= {"ColorSpace": "/DeviceRGB", "SMask": document.pdf.Reference(mask)}
    name = document.name("XObject", document.pdf.Reference(stream(entries, picture.convert("RGB").tobytes())))
    needs.add(name)
    return f"{ink.width} 0 0 {-ink.height} {ink.x_bearing} {ink.y_bearing + ink.height} cm /{name} Do "


def _layer(document: Document, font: Font, glyph: int, color: bytes, needs: set[str]) -> str:
    pen, paint = _PathPen(), ""
    font.shaper.draw_glyph_with_pen(glyph, pen)
    if len(color) == 4:
        blue, green, red, opacity = (level / 255 for level in color)
        paint = f"{numbers(red, green, blue)} rg "
        if opacity < 1:
            needs.add(name := document.name("ExtGState", f"<< /ca {opacity:.3f} >>"))
            paint += f"/{name} gs "
    return f"q {paint}{' '.join(pen.operators)} f Q " if pen.operators else ""


def _pixels(font: Font, glyph: int, ink: Any) -> Image.Image:
    if png := font.shaper.get_glyph_color_png(glyph).data:
        return Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
    painter, scale = hb.RasterPaint(), _PIXELS_TO_THE_EM / max(font.em, ink.width, -ink.height)
    painter.transform = (scale, 0, 0, scale, 0, 0)
    painter.set_glyph_extents(ink)
    painter.paint_glyph(font.shaper, glyph)
    painted = painter.render()
    size = (painted.extents.width, painted.extents.height)
    return Image.frombytes("RGBA", size, painted.buffer, "raw", "BGRa", painted.extents.stride, -1)


class _PathPen(BasePen):  # type: ignore[misc]
    """Collects an outline as PDF operators. fontTools names its methods."""

    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _moveTo(self, point: tuple[float, float]) -> None:
        self.operators.append(f"{numbers(*point)} m")

    def _lineTo(self, point: tuple[float, float]) -> None:
        self.operators.append(f"{numbers(*point)} l")

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self.operators.append(f"{numbers(*(round(value, 1) for point in points for value in point))} c")
