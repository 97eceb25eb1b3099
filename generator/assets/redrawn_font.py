"""A small TrueType font made from any other.

ReportLab embeds neither OpenType's cubic outlines nor a chosen weight of a variable font. Only the
characters in use are redrawn, since a Chinese font has tens of thousands.
"""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def redrawn(shaper: Any, glyph_ids: Mapping[str, int], name: str) -> bytes:
    em = shaper.face.upem
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
    for character, glyph_id in glyph_ids.items():
        pen = TTGlyphPen(None)
        shaper.draw_glyph_with_pen(glyph_id, Cu2QuPen(pen, max_err=em / 2000))
        glyphs[f"u{ord(character):04X}"] = pen.glyph()
        advances[f"u{ord(character):04X}"] = shaper.get_glyph_h_advance(glyph_id)
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(character): f"u{ord(character):04X}" for character in glyph_ids})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({key: (advances[key], getattr(glyphs[key], "xMin", 0)) for key in glyphs})
    ascent, descent = round(0.8 * em), round(-0.2 * em)
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0, sTypoAscender=ascent, sTypoDescender=descent)
    builder.setupPost(keepGlyphNames=False)
    saved = BytesIO()
    builder.save(saved)
    return saved.getvalue()
