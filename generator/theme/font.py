"""One font file: what it can print, how wide that is, and its form for a PDF."""

from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import uharfbuzz as hb

from generator.theme.faults import AssetFault

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# Each character keeps its own glyph, so that text can be searched and copied from the PDF.
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rvrn"), False)
_KERNING_ONLY |= {"kern": True, "lnum": True}
_DIGITS = "0123456789"
_FAMILY, _STYLE, _TYPOGRAPHIC_FAMILY, _TYPOGRAPHIC_STYLE = 1, 2, 16, 17


class Font:
    """Widths are in ems."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.data = path, data
        self._face = hb.Face(hb.Blob(data))
        self._shaper = hb.Font(self._face)
        self._em: int = self._face.upem
        self._advances: dict[str, int] = {}
        if not self._face.glyph_count:
            raise self._damaged("it is not a TrueType or OpenType font")

    def _damaged(self, reason: str) -> AssetFault:
        hint = "Replace it with a sound .ttf or .otf file."
        return AssetFault("bad-font", f"The font '{self.path.name}' cannot be used: {reason}.", hint)

    def _name(self, *choices: int) -> str:
        return next(filter(None, (self._face.get_name(hb.OTNameIdPredefined(n)) for n in choices)), "")

    @property
    def family(self) -> str:
        return self._name(_TYPOGRAPHIC_FAMILY, _FAMILY) or self.path.stem

    @property
    def style(self) -> str:
        return self._name(_TYPOGRAPHIC_STYLE, _STYLE).lower()

    @cached_property
    def cap_height(self) -> float:
        glyph = self._shaper.get_nominal_glyph(ord("H"))
        extents = self._shaper.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self._em) if extents and extents.y_bearing > 0 else 0.7

    def has(self, text: str) -> bool:
        return all(map(self._shaper.get_nominal_glyph, map(ord, text)))

    def _shaped(self, text: str) -> hb.Buffer:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        hb.shape(self._shaper, buffer, _KERNING_ONLY)
        return buffer

    @cached_property
    def _lining_digits(self) -> dict[str, int]:
        return {d: self._shaped(d).glyph_infos[0].codepoint for d in _DIGITS if self.has(d)}

    def _advance(self, character: str) -> int:
        if character not in self._advances:
            glyph = self._lining_digits.get(character) or self._shaper.get_nominal_glyph(ord(character)) or 0
            self._advances[character] = self._shaper.get_glyph_h_advance(glyph)
        return self._advances[character]

    def measure(self, text: str) -> tuple[float, tuple[float, ...]]:
        """The width of `text`, and how far the pen moves after each character beyond its plain width."""
        plain = list(map(self._advance, text))
        places = self._shaped(text).glyph_positions
        if len(places) != len(plain):
            return sum(plain) / self._em, (0.0,) * len(plain)
        # An accent that has no character of its own is drawn back over its letter.
        shifts = [0, *(place.x_offset for place in places[1:]), 0]
        kerns = [
            place.x_advance - plain[index] - shifts[index] + shifts[index + 1]
            for index, place in enumerate(places)
        ]
        return (sum(plain) + sum(kerns)) / self._em, tuple(kern / self._em for kern in kerns)

    @cached_property
    def embeddable(self) -> "TTFont":
        from reportlab.pdfbase.ttfonts import TTFont

        try:
            data = self.data if "glyf" in self._face.table_tags else _as_truetype(self.data)
            font = TTFont(self.path.name, BytesIO(data), asciiReadable=False)
        except Exception as failure:  # A damaged font fails in any way at all.
            reason = "its licence forbids embedding" if "embed" in str(failure) else "it is damaged"
            raise self._damaged(reason) from failure
        for digit, glyph in self._lining_digits.items():
            font.face.charToGlyph[ord(digit)] = glyph
            font.face.charWidths[ord(digit)] = self._advance(digit) * 1000 / self._em
        return font


@lru_cache(maxsize=32)
def load_font(path: Path, data: bytes) -> Font:
    return Font(path, data)


def _as_truetype(data: bytes) -> bytes:
    """ReportLab embeds quadratic outlines only, and OpenType's are cubic."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), fontNumber=0, recalcTimestamp=False)
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in {"CFF ", "CFF2", "VORG"} & set(font.keys()):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics(
        {name: (font["hmtx"][name][0], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    converted = BytesIO()
    builder.save(converted)
    return converted.getvalue()
