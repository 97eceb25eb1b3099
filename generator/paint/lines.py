"""Blocks of text as PDF text operators. Each word is encoded once."""

from generator.faces.typeset import Block
from generator.faces.words import Piece, Typeface, Word
from generator.paint.document import Document
from generator.theme.font import Font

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
        for name, glyphs in (run for piece in word.pieces for run in self._writer.runs(piece)):
            parts.append(glyphs if name == current else f"]TJ{name} {self._size:g} Tf[{glyphs}")
            current = name
        if current != self.own_font:
            parts.append(f"]TJ{self.own_font} {self._size:g} Tf[")
        if not word.pieces and word.advance:
            parts.append(f" {-word.advance * 1000:.0f} ")
        self[word] = "".join(parts)
        return self[word]


class TextWriter:
    def __init__(self, document: Document) -> None:
        self._pdf = document.pdf
        self._encodings: dict[tuple[Typeface, float], _Encodings] = {}
        self._fonts: dict[bytes, Font] = {}

    def font_name(self, font: Font, subset: int) -> str:
        face = font.embeddable.face
        # Two fonts of one PostScript name would both be drawn as the first.
        while self._fonts.setdefault(face.name, font) is not font:
            face.name += b"X"
        font.embeddable.splitString(" ", self._pdf)
        return str(font.embeddable.getSubsetInternalName(subset, self._pdf))

    def runs(self, piece: Piece) -> list[tuple[str, str]]:
        """A PDF font and kerned glyphs, for each stretch of the piece. A PDF font holds 256 glyphs."""
        font, kerns = piece.cut.font, iter(piece.kerns)
        runs = []
        for subset, codes in font.embeddable.splitString(piece.text, self._pdf):
            glyphs = "".join(
                code.translate(_ESCAPES) + (f"){-kern * 1000:.0f}(" if abs(kern) >= 0.001 else "")
                for code, kern in zip(codes.decode("latin-1"), kerns, strict=False)
            )
            runs.append((self.font_name(font, subset), f"({glyphs})"))
        return runs

    def operators(self, block: Block, is_halo: bool = False) -> str:
        if block.typeface.is_faked:
            return self._piece_by_piece(block, is_halo)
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

    def _piece_by_piece(self, block: Block, is_halo: bool) -> str:
        """For a family whose bold or italic has to be made up."""
        size, parts = block.size, []
        for line in block.lines:
            x = line.x
            for word in line.words:
                pen = x
                for piece in word.pieces:
                    if not is_halo:
                        parts.append(f"{2 * piece.cut.thickened} Tr {_THICKENING * size:.2f} w")
                    parts.append(f"1 0 {_SLANT * piece.cut.slanted:g} -1 {pen:.2f} {line.baseline:.2f} Tm")
                    parts += (f"{name} {size:g} Tf[{glyphs}]TJ" for name, glyphs in self.runs(piece))
                    pen += piece.advance * size
                x += word.advance * size
        return f"BT {' '.join(parts)} 0 Tr ET\n"
