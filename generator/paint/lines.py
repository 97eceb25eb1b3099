"""Writes blocks of text as PDF text operators. Each word is encoded once."""

from collections.abc import Callable
from functools import lru_cache

from generator.assets.font import Font
from generator.paint.document import Document
from generator.paint.fonts import EmbeddedFont
from generator.text.shaping import Fragment
from generator.text.typeset import Block
from generator.text.words import Typeface, Word

_SLANT = 0.2
_THICKENING = 0.035
# Gives the red, green and blue of each word, in a text of several colours.
Tint = Callable[[Word], str]


class _Encodings(dict[Word, str]):
    """Words as parts of a TJ array. Each starts and ends in the typeface's own font, at `size`."""

    def __init__(self, writer: "TextWriter", typeface: Typeface, size: float) -> None:
        self._writer, self._size = writer, size
        self.own_font = f"{writer.embedded(typeface.cut.font).name} {size:g} Tf"

    def __missing__(self, word: Word) -> str:
        parts, current, rest = [], self.own_font, word.advance
        size = f"{self._size * word.scale:g}"
        for fragment in word.fragments:
            rest -= fragment.advance * word.scale
            for name, glyphs in self._writer.runs(fragment):
                font = f"{name} {size} Tf"
                parts.append(glyphs if font == current else f"]TJ{font}[{glyphs}")
                current = font
        if current != self.own_font:
            parts.append(f"]TJ{self.own_font}[")
        if rest > 0.0005:
            parts.append(f" {-rest * 1000:.0f} ")
        self[word] = "".join(parts)
        return self[word]


class TextWriter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._encodings: dict[tuple[Typeface, float], _Encodings] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}

    def embedded(self, font: Font) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(self._document, font, f"F{len(self._fonts)}")
        return self._fonts[font]

    def runs(self, fragment: Fragment) -> list[tuple[str, str]]:
        """A fragment as runs of kerned glyphs, each with the name of its PDF font."""
        font, runs = self.embedded(fragment.cut.font), list[tuple[str, list[str]]]()
        for cluster, kern in zip(fragment.clusters, fragment.kerns, strict=True):
            name, code = font[cluster]
            if not runs or runs[-1][0] != name:
                runs.append((name, []))
            runs[-1][1].append(code + _moved(kern))
        return [(name, f"({''.join(codes)})") for name, codes in runs]

    def operators(self, block: Block, is_halo: bool = False, tint: Tint | None = None) -> str:
        if block.typeface.is_faked:
            return self._by_fragment(block, is_halo, tint)
        key = (block.typeface, block.size)
        if key not in self._encodings:
            self._encodings[key] = _Encodings(self, *key)
        encodings = self._encodings[key]
        encode = _tinted(encodings, tint) if tint else encodings.__getitem__
        lines = [
            f"{_start_of(line.x, line.baseline)}{''.join(map(encode, line.words))}]TJ\n"
            for line in block.lines
        ]
        return f"BT{encodings.own_font} {''.join(lines)}ET\n"

    def _by_fragment(self, block: Block, is_halo: bool, tint: Tint | None) -> str:
        """Place each fragment by itself, for a family whose bold or italic has to be made up."""
        parts = []
        for line in block.lines:
            x = line.x
            for word in line.words:
                left, size = x, block.size * word.scale
                if tint:
                    parts.append(f"{tint(word)} rg {tint(word)} RG")
                for fragment in word.fragments:
                    if not is_halo:
                        parts.append(f"{2 * fragment.cut.thickened} Tr {_THICKENING * size:.2f} w")
                    slant = _SLANT * fragment.cut.slanted
                    parts.append(f"1 0 {slant:g} -1 {left:.2f} {line.baseline:.2f} Tm")
                    parts += (f"{name} {size:g} Tf[{glyphs}]TJ" for name, glyphs in self.runs(fragment))
                    left += fragment.advance * size
                x += word.advance * block.size
        return f"BT {' '.join(parts)} 0 Tr ET\n"


@lru_cache(maxsize=2048)
def _start_of(x: float, baseline: float) -> str:
    return f"1 0 0 -1 {x:.2f} {baseline:.2f} Tm["


def _tinted(encodings: _Encodings, tint: Tint) -> Callable[[Word], str]:
    """Encode words in turn, and change the colour wherever it differs from the last one's."""
    current = ""

    def encode(word: Word) -> str:
        nonlocal current
        last, current = current, tint(word)
        return encodings[word] if current == last else f"]TJ {current} rg[{encodings[word]}"

    return encode


@lru_cache(maxsize=2048)
def _moved(kern: float) -> str:
    """What moves the pen by `kern`, in the middle of a string."""
    return f"){-kern * 1000:.0f}(" if abs(kern) >= 0.001 else ""
