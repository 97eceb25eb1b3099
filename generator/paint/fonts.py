"""Embeds the used part of a font in a PDF.

Each cluster gets one code, which draws all its glyphs and stands for all its characters. Ligatures,
stacked accents and reordered syllables can then be searched for and copied.
"""

import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import uharfbuzz as hb
from reportlab.pdfbase import pdfdoc

from generator.assets.font import Cluster, Font
from generator.paint.document import Document, numbers, stream

_ESCAPES = str.maketrans({"\\": r"\\", "(": r"\(", ")": r"\)", "\r": r"\r", "\n": r"\n"})
_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"JSTF", b"MATH", b"kern", b"COLR", b"CPAL", b"SVG ")
_COLOR_CODES = 255


class EmbeddedFont(dict[Cluster, tuple[str, str]]):
    """Gives each cluster the name of a PDF font, and its code there as part of a string."""

    def __init__(self, document: Document, font: Font, name: str) -> None:
        self._document, self._font, self._name = document, font, f"/{name}"
        self._is_named = False
        self._plain: list[Cluster] = []
        self._colored: list[Cluster] = []
        document.pdf.delayedFonts.append(self)

    @property
    def name(self) -> str:
        """The name of the PDF font for glyphs without colours. It is written only if this is asked for."""
        self._is_named = True
        return self._name

    def __missing__(self, cluster: Cluster) -> tuple[str, str]:
        if any(self._font.is_colored(glyph.id) for glyph in cluster.glyphs):
            part, before = divmod(len(self._colored), _COLOR_CODES)
            self._colored.append(cluster)
            name, code = f"{self._name}c{part}", chr(before + 1)
        else:
            self._plain.append(cluster)
            name, code = self.name, len(self._plain).to_bytes(2).decode("latin-1")
        self[cluster] = (name, code.translate(_ESCAPES))
        return self[cluster]

    def addObjects(self, pdf: Any) -> None:
        """Write the fonts. ReportLab calls this when every page is painted."""
        fonts = {self._name: (self._outlines(), self._plain, 2)} if self._is_named else {}
        for part, start in enumerate(range(0, len(self._colored), _COLOR_CODES)):
            from generator.paint.color_glyphs import color_font

            clusters = self._colored[start : start + _COLOR_CODES]
            fonts[f"{self._name}c{part}"] = (color_font(self._document, self._font, clusters), clusters, 1)
        for name, (entries, clusters, code_bytes) in fonts.items():
            entries |= {
                "Type": "/Font",
                "ToUnicode": pdf.Reference(stream({}, _text_map(clusters, code_bytes))),
            }
            pdf.idToObject[pdfdoc.BasicFonts].dict[name[1:]] = pdf.Reference(pdfdoc.PDFDictionary(entries))

    def _outlines(self) -> dict[str, Any]:
        font, pdf = self._font, self._document.pdf
        program, glyph_ids = _subset(font, self._plain)
        checksum = zlib.crc32(program)
        tag = "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.postscript_name)[:60]}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "ItalicAngle": 0,
            "StemV": 80,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": round(font.cap_height * 1000),
            "FontBBox": "[-1000 -1000 3000 2000]",
            "FontFile2": pdf.Reference(stream({"Length1": len(program)}, program)),
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "FontDescriptor": pdf.Reference(pdfdoc.PDFDictionary(descriptor)),
            "W": f"[0 [{numbers(0, *(cluster.width * 1000 / font.em for cluster in self._plain))}]]",
            "CIDToGIDMap": pdf.Reference(
                stream({}, b"".join(glyph.to_bytes(2) for glyph in (0, *glyph_ids)))
            ),
        }
        descendants = pdfdoc.PDFArray([pdf.Reference(pdfdoc.PDFDictionary(glyphs))])
        return {
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": descendants,
        }


def is_one_glyph(cluster: Cluster) -> bool:
    """Whether the font draws it as it stands. One cluster of any other kind has the whole font redrawn."""
    return len(cluster.glyphs) == 1 and not any(cluster.glyphs[0][1:])


def _subset(font: Font, clusters: Sequence[Cluster]) -> tuple[bytes, Sequence[int]]:
    """A TrueType font with a glyph for each cluster, and those glyphs' ids."""
    is_simple = all(map(is_one_glyph, clusters))
    if is_simple and font.weight is None and "glyf" in font.face.table_tags:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(cluster.glyphs[0].id for cluster in clusters)
        wanted.drop_table_tag_set.update(map(int.from_bytes, _SHAPING_TABLES))
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        with suppress(RuntimeError):  # HarfBuzz will not subset some odd fonts that it can draw.
            plan = hb.SubsetPlan(font.face, wanted)
            new_ids = plan.old_to_new_glyph_mapping
            return plan.execute().blob.data, [new_ids[cluster.glyphs[0].id] for cluster in clusters]
    from generator.paint.redrawn_font import redrawn

    return redrawn(font, clusters), range(1, len(clusters) + 1)


def _text_map(clusters: Sequence[Cluster], code_bytes: int) -> bytes:
    """The ToUnicode map, which gives the characters that each code stands for."""
    pairs = [
        f"<{code.to_bytes(code_bytes).hex()}> <{cluster.text[:128].encode('utf-16-be').hex()}>\n"
        for code, cluster in enumerate(clusters, 1)
    ]
    # A section may hold 100 pairs.
    sections = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <{'00' * code_bytes}> <{'ff' * code_bytes}> endcodespacerange\n"
        + "".join(f"{len(section)} beginbfchar\n{''.join(section)}endbfchar\n" for section in sections)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()
