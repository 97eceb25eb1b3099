"""Draws clusters as the glyphs of a new, small TrueType font.

That serves for a cluster of several glyphs, for cubic outlines, and for one weight of a variable font.
"""

from collections.abc import Sequence
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from generator.assets.font import Cluster, Font


def redrawn(font: Font, clusters: Sequence[Cluster]) -> bytes:
    """A font whose glyphs from 1 on are `clusters`."""
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for index, cluster in enumerate(clusters):
        pen = TTGlyphPen(None)
        for glyph_id, x, y in cluster.glyphs:
            moved = TransformPen(Cu2QuPen(pen, max_err=font.em / 2000), (1, 0, 0, 1, x, y))
            font.shaper.draw_glyph_with_pen(glyph_id, moved)
        glyph = glyphs[f"g{index}"] = pen.glyph()
        glyph.recalcBounds(None)
        metrics[f"g{index}"] = (max(cluster.width, 0), glyph.xMin)
    builder = FontBuilder(font.em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=round(0.8 * font.em), descent=round(-0.2 * font.em))
    builder.setupNameTable({"familyName": font.family, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    saved = BytesIO()
    builder.save(saved)
    return saved.getvalue()
