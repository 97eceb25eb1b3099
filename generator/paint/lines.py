"""Writes blocks of text as PDF text operators. Each word is encoded once."""

from collections.abc import Collection, Iterator

from reportlab.pdfbase.ttfonts import TTFont

from generator.assets.font import Font
from generator.faces.face import Face, Text
from generator.paint.document import Document
from generator.text.typeset import Block
from generator.text.words import Fragment, Typeface, Word

_ESCAPES = str.maketrans({"\\": r"\\", "(": r"\(", ")": r"\)", "\r": r"\r", "\n": r"\n"})
_SLANT = 0.2
_THICKENING = 0.035


class _Encodings(dict[Word, str]):
    """Words as parts of a TJ array. Each starts and ends in the typeface's own font."""

    def __init__(self, writer: "TextWriter", typeface: Typeface, size: float) -> None:
        self._writer, self._size = writer, size
        self.own_font = writer.font_name(typeface.cut.font, 0)

    def __missing__(self, word: Word) -> str:
        parts, current = [], self.own_font
        for name, glyphs in (run for fragment in word.fragments for run in self._writer.runs(fragment)):
            parts.append(glyphs if name == current else f"]TJ{name} {self._size:g} Tf[{glyphs}")
            current = name
        if current != self.own_font:
            parts.append(f"]TJ{self.own_font} {self._size:g} Tf[")
        if not word.fragments and word.advance:
            parts.append(f" {-word.advance * 1000:.0f} ")
        self[word] = "".join(parts)
        return self[word]


class TextWriter:
    def __init__(self, document: Document, faces: Collection[Face]) -> None:
        self._pdf, self._faces = document.pdf, faces
        self._encodings: dict[tuple[Typeface, float], _Encodings] = {}
        self._fonts: dict[Font, TTFont] = {}

    def _characters_in(self, font: Font) -> Iterator[str]:
        blocks = (mark.block for face in self._faces for mark in face.marks if type(mark) is Text)
        for word in {word for block in blocks for line in block.lines for word in line.words}:
            yield from "".join(fragment.text for fragment in word.fragments if fragment.cut.font is font)

    def _embedded(self, font: Font) -> TTFont:
        if font not in self._fonts:
            embedded = font.embeddable(self._characters_in(font))
            # Two fonts of one PostScript name would both be drawn as the first.
            while any(other.face.name == embedded.face.name for other in self._fonts.values()):
                embedded.face.name += b"X"
            embedded.splitString(" ", self._pdf)
            self._fonts[font] = embedded
        return self._fonts[font]

    def font_name(self, font: Font, subset: int) -> str:
        return str(self._embedded(font).getSubsetInternalName(subset, self._pdf))

    def runs(self, fragment: Fragment) -> list[tuple[str, str]]:
        """Split a fragment into runs of kerned glyphs, each with its PDF font. One font holds 256 glyphs."""
        font, kerns = fragment.cut.font, iter(fragment.kerns)
        runs = []
        for subset, codes in self._embedded(font).splitString(fragment.text, self._pdf):
            glyphs = "".join(
                code.translate(_ESCAPES) + (f"){-kern * 1000:.0f}(" if abs(kern) >= 0.001 else "")
                for code, kern in zip(codes.decode("latin-1"), kerns, strict=False)
            )
            runs.append((self.font_name(font, subset), f"({glyphs})"))
        return runs

    def operators(self, block: Block, is_halo: bool = False) -> str:
        if block.typeface.is_faked:
            return self._by_fragment(block, is_halo)
        key = (block.typeface, block.size)
        if key not in self._encodings:
            self._encodings[key] = _Encodings(self, *key)
        encodings = self._encodings[key]
        encode = encodings.__getitem__
        lines = [
            f"1 0 0 -1 {x:.2f} {baseline:.2f} Tm[{''.join(map(encode, words))}]TJ\n"
            for x, baseline, _, words in block.lines
        ]
        return f"BT{encodings.own_font} {block.size:g} Tf {''.join(lines)}ET\n"

    def _by_fragment(self, block: Block, is_halo: bool) -> str:
        """Place each fragment by itself, for a family whose bold or italic has to be made up."""
        size, parts = block.size, []
        for line in block.lines:
            x = line.x
            for word in line.words:
                left = x
                for fragment in word.fragments:
                    if not is_halo:
                        parts.append(f"{2 * fragment.cut.thickened} Tr {_THICKENING * size:.2f} w")
                    slant = _SLANT * fragment.cut.slanted
                    parts.append(f"1 0 {slant:g} -1 {left:.2f} {line.baseline:.2f} Tm")
                    parts += (f"{name} {size:g} Tf[{glyphs}]TJ" for name, glyphs in self.runs(fragment))
                    left += fragment.advance * size
                x += word.advance * size
        return f"BT {' '.join(parts)} 0 Tr ET\n"
