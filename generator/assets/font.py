"""One font file: what it can print, how wide that is, and its form for a PDF."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import uharfbuzz as hb

from generator.diagnostics import Mistake

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

# Each character keeps its own glyph, so that text can be searched and copied from the PDF.
_KERNING_ONLY = dict.fromkeys(("liga", "clig", "calt", "ccmp", "locl", "rlig", "rvrn"), False)
_KERNING_ONLY |= {"kern": True, "lnum": True}
_DIGITS = "0123456789"
_NO_EMBEDDING, _WHOLE_OR_BITMAP_ONLY = 0x2, 0x300
_FAMILY, _STYLE, _TYPOGRAPHIC_FAMILY, _TYPOGRAPHIC_STYLE = 1, 2, 16, 17


class FontFile(NamedTuple):
    path: Path
    bold: bool
    italic: bool


class Font:
    """A font file, loaded for measuring. Widths are in ems."""

    def __init__(self, path: Path, data: bytes, weight: int | None = None) -> None:
        """Load the font in `data`, at `weight` if it is variable."""
        self.path, self.data, self.weight = path, data, weight
        self._face = hb.Face(hb.Blob(data))
        self._shaper = hb.Font(self._face)
        if weight:
            self._shaper.set_variations({"wght": weight})
        self._em: int = self._face.upem
        self._advances: dict[str, int] = {}
        if not self._face.glyph_count:
            raise self._damaged("it is not a TrueType or OpenType font")

    def _damaged(self, reason: str) -> Mistake:
        hint = "Replace it with a sound .ttf or .otf file."
        return Mistake("bad-font", f"The font '{self.path.name}' cannot be used: {reason}.", hint)

    def _name(self, *choices: int) -> str:
        return next(filter(None, (self._face.get_name(hb.OTNameIdPredefined(n)) for n in choices)), "")

    @property
    def family(self) -> str:
        return self._name(_TYPOGRAPHIC_FAMILY, _FAMILY) or self.path.stem

    @property
    def style(self) -> str:
        return self._name(_TYPOGRAPHIC_STYLE, _STYLE).lower()

    @property
    def weights(self) -> tuple[float, float] | None:
        """The lightest and the heaviest weight of a variable font."""
        axes = self._face.axis_infos if self._face.has_var_data else ()
        return next(((axis.min_value, axis.max_value) for axis in axes if axis.tag == "wght"), None)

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

    def _glyph(self, character: str) -> int:
        return self._lining_digits.get(character) or self._shaper.get_nominal_glyph(ord(character)) or 0

    def _advance(self, character: str) -> int:
        if character not in self._advances:
            self._advances[character] = self._shaper.get_glyph_h_advance(self._glyph(character))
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

    def embeddable(self, characters: Iterable[str]) -> "TTFont":
        """The font as a PDF can embed it. `characters` are read only if it has to be redrawn."""
        if "glyf" in self._face.table_tags and self.weight is None:
            return self._whole
        from generator.assets.redrawn_font import redrawn

        glyph_ids = {character: self._glyph(character) for character in sorted({" ", *characters})}
        name = re.sub("[^A-Za-z0-9-]", "", f"{self.family}-{self.weight or self.style.title()}")[:50]
        return self._for_reportlab(redrawn(self._shaper, glyph_ids, name))

    @cached_property
    def _whole(self) -> "TTFont":
        font = self._for_reportlab(self.data)
        for digit, glyph in self._lining_digits.items():
            font.face.charToGlyph[ord(digit)] = glyph
            font.face.charWidths[ord(digit)] = self._advance(digit) * 1000 / self._em
        return font

    def _for_reportlab(self, data: bytes) -> "TTFont":
        from reportlab.pdfbase.ttfonts import TTFont

        return TTFont(f"{self.path} {self.weight}", BytesIO(data), asciiReadable=False)

    def check_embeddable(self) -> None:
        """Raise any fault that printing with this font would meet."""
        rights = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        if rights == _NO_EMBEDDING or rights & _WHOLE_OR_BITMAP_ONLY:
            raise self._damaged("its licence forbids embedding it in a PDF")
        try:
            self.embeddable("H").face.makeSubset(list(b" H"))
        except Exception as failure:  # A damaged font fails in any way at all.
            raise self._damaged("it is damaged, or has no outlines") from failure


@lru_cache(maxsize=32)
def load_font(path: Path, data: bytes, weight: int | None = None) -> Font:
    return Font(path, data, weight)
