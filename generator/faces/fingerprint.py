"""A short code for what a face looks like: the same on every machine, wherever its content was written."""

from collections.abc import Callable, Iterable
from functools import cache
from hashlib import blake2b
from math import floor
from typing import TypeVar

from generator.assets.colors import Color
from generator.assets.fonts import Cut
from generator.faces.face import (
    Face,
    Frame,
    Gradient,
    Icon,
    Inset,
    Mark,
    Picture,
    Shape,
    Squeezed,
    Stroke,
    Text,
)
from generator.geometry.outlines import Outline
from generator.text.words import Word

# Machines differ in a float's last bit. This keeps round figures away from where rounding tips over.
_NUDGE = 0.000031831
Part = TypeVar("Part")


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def _numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value + _NUDGE:.3f}" for value in values])


def _cut(cut: Cut) -> str:
    return digest(cut.font.data + bytes((cut.thickened, cut.slanted)))[:8]


def _place(x: float, baseline: float) -> str:
    return f"\n{floor((x + _NUDGE) * 1000)} {floor((baseline + _NUDGE) * 1000)} "


class _Descriptions(dict[Part, str]):
    """Describes each part once. Looking one up is quicker than with `functools.cache`."""

    def __init__(self, describe: Callable[[Part], str]) -> None:
        self._describe = describe

    def __missing__(self, part: Part) -> str:
        return self.setdefault(part, self._describe(part))


class Fingerprints:
    """Gives each face's code, by `of(face)`. Faces share most marks and words, so each is described once."""

    def __init__(self) -> None:
        self.of = cache(self._face)
        self._marks = _Descriptions(self._mark)
        self._places = cache(_place)
        self._styles = cache(self._style)
        self._words = _Descriptions(self._word).__getitem__
        self._cuts = cache(_cut)
        self._numbers = cache(_numbers)
        # Long tuples are slow to hash, so these go by id, and are held so that no id is used twice.
        self._by_id: dict[int, tuple[object, str]] = {}

    def _face(self, face: Face) -> str:
        # A text of several lines is large, and is seldom on a second card.
        marks = [
            self._text(mark) if type(mark) is Text and len(mark.block.lines) > 1 else self._marks[mark]
            for mark in face.marks
        ]
        return digest((self._numbers(face.size) + "".join(marks)).encode())

    def _mark(self, mark: Mark) -> str:
        if type(mark) is Text:
            # Most belong to one card alone, so shortening them would gain nothing.
            return self._text(mark)
        if type(mark) is Squeezed:
            return ""
        if isinstance(mark, Shape):
            text = f"shape {self._outline(mark.outline)} {self._fill(mark.fill)} {self._stroke(mark.stroke)}"
        elif isinstance(mark, Icon):
            text = f"icon {self._outline(mark.outline)} {self._numbers(mark.box)} "
            text += f"{self._numbers(mark.color)} {self._stroke(mark.halo)}"
        elif isinstance(mark, Picture):
            text = f"picture {mark.image.digest} {_numbers((*mark.box, mark.opacity))}"
        else:
            assert isinstance(mark, Inset)
            text = f"inset {self.of(mark.face)}" + (f" {mark.opacity}" if mark.opacity < 1 else "")
        return digest((text + self._frame(mark.frame)).encode())

    def _text(self, text: Text) -> str:
        parts = [self._styles(text.block.size, text.color, text.halo)]
        for line in text.block.lines:
            parts.append(self._places(line.x, line.baseline))
            parts += map(self._words, line.words)
            if text.tints:
                parts += (self._numbers(text.color_of(word)) for word in line.words)
        return "".join(parts) + self._frame(text.frame)

    def _style(self, size: float, color: Color, halo: Stroke | None) -> str:
        return digest(f"text {_numbers((size, *color))} {self._stroke(halo)}".encode())

    def _word(self, word: Word) -> str:
        text = "".join([self._cuts(fragment.cut) + fragment.text for fragment in word.fragments])
        return f"{text}\0{floor((word.advance + _NUDGE) * 1000)}"

    def _fill(self, fill: Color | Gradient | None) -> str:
        if isinstance(fill, Gradient):
            colors = ",".join(map(self._numbers, fill.colors))
            return f"{colors} {_numbers((*fill.start, *fill.end, fill.radial))}"
        return self._numbers(fill) if fill else "-"

    def _stroke(self, stroke: Stroke | None) -> str:
        return f"{self._numbers(stroke.color)} {_numbers((stroke.width, *stroke.dash))}" if stroke else "-"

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


class GlyphFingerprints(Fingerprints):
    """Also tells apart the same words in other glyphs, as two languages may have. For one machine only."""

    def _word(self, word: Word) -> str:
        glyphs = [(fragment.clusters, fragment.kerns) for fragment in word.fragments]
        return super()._word(word) + digest(ascii((glyphs, word.scale)).encode())
