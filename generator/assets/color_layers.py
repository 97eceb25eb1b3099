"""Reads the glyphs that a font draws as layers of flat colour: its COLR table, version 0.

uharfbuzz has functions for this, but they never return for a palette of many colours.
"""

import struct
from typing import Any

# A glyph, and its blue, green, red and opacity. No colour stands for that of the text.
Layer = tuple[int, bytes]


def color_layers(face: Any) -> dict[int, list[Layer]]:
    """The layers of each such glyph, lowest first. A damaged table gives none."""
    table, palettes = face.reference_table("COLR").data, face.reference_table("CPAL").data
    try:
        glyph_count, glyphs_at, layers_at, layer_count = struct.unpack_from(">2xHIIH", table)
        color_count, colors_at, first_color = struct.unpack_from(">2xH4xIH", palettes)
        colors = palettes[colors_at + 4 * first_color :][: 4 * color_count]
        records = struct.iter_unpack(">HH", table[layers_at : layers_at + 4 * layer_count])
        layers = [(glyph, colors[4 * color : 4 * color + 4]) for glyph, color in records]
        glyphs = struct.iter_unpack(">HHH", table[glyphs_at : glyphs_at + 6 * glyph_count])
        return {glyph: layers[first : first + min(count, 1000)] for glyph, first, count in glyphs}
    except struct.error:
        return {}
