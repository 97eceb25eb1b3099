"""A short code for what a face looks like: the same on every machine, wherever its content was written."""

from collections.abc import Callable, Iterable
from hashlib import blake2b
from math import floor
from typing import Any, TypeVar

from generator.assets.colors import Color
from generator.assets.fonts import Cut
from generator.faces.face import Face, Frame, Gradient, Icon, Inset, Mark, Picture, Shape, Stroke, Text
from generator.geometry.outlines import Outline
from generator.text.words import Word

Hashed = TypeVar("Hashed")
# Machines differ in a float's last bit. This keeps round figures away from where rounding tips over.
_NUDGE = 0.000031831


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def _numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value + _NUDGE:.3f}" for value in values])


def _cut(cut: Cut) -> str:
    return digest(cut.font.data + bytes((cut.thickened, cut.slanted)))[:8]


class _Remembered(dict[Hashed, str]):
    def __init__(self, describe: Callable[[Hashed], str]) -> None:
        self._describe = describe

    def __missing__(self, key: Hashed) -> str:
        described = self[key] = self._describe(key)
        return described


class Fingerprints:
    """Faces share most of their marks, words and outlines, so each is described once."""

    def __init__(self) -> None:
        self._faces = _Remembered(self._face)
        self._marks: dict[Mark, str] = {}
        self._pens = _Remembered(self._pen)
        self._words = _Remembered(self._word)
        self._cuts = _Remembered(_cut)
        self._colors: dict[Color, str] = _Remembered(_numbers)
        self._sizes: dict[tuple[float, ...], str] = _Remembered(_numbers)
        # Long tuples are slow to hash, so these go by id, and are held so that no id is used twice.
        self._by_id: dict[int, tuple[Any, str]] = {}

    def of(self, face: Face) -> str:
        return self._faces[face]

    def _face(self, face: Face) -> str:
        known = self._marks
        said = [known.get(mark) or self._mark(mark) for mark in face.marks]
        return digest((self._sizes[face.size] + "".join(said)).encode())

    def _mark(self, mark: Mark) -> str:
        if type(mark) is Text:
            # Most belong to one card alone, so shortening them would gain nothing.
            said = self._marks[mark] = self._text(mark)
            return said
        if isinstance(mark, Shape):
            said = f"shape {self._outline(mark.outline)} {self._fill(mark.fill)} {self._stroke(mark.stroke)}"
        elif isinstance(mark, Icon):
            said = f"icon {self._outline(mark.outline)} {self._sizes[mark.box]} {self._colors[mark.color]} "
            said += self._stroke(mark.halo)
        elif isinstance(mark, Picture):
            said = f"picture {mark.image.digest} {_numbers((*mark.box, mark.opacity))}"
        else:
            assert isinstance(mark, Inset)
            said = f"inset {self._faces[mark.face]}"
        self._marks[mark] = digest((said + self._frame(mark.frame)).encode())
        return self._marks[mark]

    def _text(self, text: Text) -> str:
        word, parts = self._words.__getitem__, [self._pens[text.block.size, text.color, text.halo]]
        for x, baseline, _, words in text.block.lines:
            parts.append(f"\n{floor((x + _NUDGE) * 1000)} {floor((baseline + _NUDGE) * 1000)} ")
            parts += map(word, words)
        return "".join(parts) + self._frame(text.frame)

    def _pen(self, pen: tuple[float, Color, Stroke | None]) -> str:
        size, color, halo = pen
        return digest(f"text {_numbers((size, *color))} {self._stroke(halo)}".encode())

    def _word(self, word: Word) -> str:
        said = ""
        for piece in word.pieces:
            said += self._cuts[piece.cut] + piece.text
        return f"{said}\0{floor((word.advance + _NUDGE) * 1000)}"

    def _fill(self, fill: Color | Gradient | None) -> str:
        if isinstance(fill, Gradient):
            colors = ",".join([self._colors[color] for color in fill.colors])
            return f"{colors} {_numbers((*fill.start, *fill.end, fill.radial))}"
        return self._colors[fill] if fill else "-"

    def _stroke(self, stroke: Stroke | None) -> str:
        return f"{self._colors[stroke.color]} {_numbers((stroke.width, *stroke.dash))}" if stroke else "-"

    def _outline(self, outline: Outline) -> str:
        if id(outline) not in self._by_id:
            path = "".join([segment[0] + _numbers(segment[1:]) for segment in outline])
            self._by_id[id(outline)] = (outline, digest(path.encode()))
        return self._by_id[id(outline)][1]

    def _frame(self, frame: Frame | None) -> str:
        if frame is None:
            return ""
        if id(frame) not in self._by_id:
            clips = "".join(map(self._outline, frame.clips))
            self._by_id[id(frame)] = (frame, f" in {_numbers(frame.matrix)} {clips}")
        return self._by_id[id(frame)][1]
