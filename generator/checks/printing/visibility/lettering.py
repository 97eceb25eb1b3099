"""Finds faults within one text: lines that run into each other, and emoji of their ground's colour."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from generator.assets.colors import BLACK, WHITE, Color
from generator.checks.printing.findings import Findings, quoted
from generator.faces.component import Component
from generator.faces.face import Face, Mark, PaintFaces, Shape, Text
from generator.faces.ground import centre_on_face, ground_at
from generator.geometry import INCH, Box, Size
from generator.geometry.outlines import rectangle
from generator.text.typeset import Line
from generator.text.words import Word

# An emoji shows if this share of it differs from its ground by this much in red, green or blue.
_LEAST_SHARE, _LEAST_DIFFERENCE = 0.12, 0.08
# On a dark or strong ground, the eye needs more.
_LEAST_DIFFERENCE_UNLESS_PALE = 0.16
_SIZE = 20


class LetteringCheck:
    def __init__(self, findings: Findings, paint: PaintFaces, judges_contrast: bool) -> None:
        self.findings, self._paint, self._judges_contrast = findings, paint, judges_contrast
        self._colors: dict[Word, list[Color]] = {}
        self._shows = cache(self._stands_out)

    def add(self, component: Component, marks: Sequence[Mark], text: Text) -> None:
        if text.block.has_crushed_lines:
            message = f"The lines of {quoted(text)} run into each other on '{component.name}'."
            self.findings.add("text-overlap", component, text.origin, message, "Raise its `line_height`.")
        if self._judges_contrast and (word := self._faint_emoji(marks[: marks.index(text)], text)):
            message = f"'{word.text.strip()}' in {quoted(text)} can hardly be seen on '{component.name}'."
            hint = "An emoji keeps its own colours. Change its ground, or use an :icon: in its place."
            self.findings.add("low-contrast", component, text.origin, message, hint)

    def _faint_emoji(self, below: Sequence[Mark], text: Text) -> Word | None:
        for line, box in zip(text.block.lines, text.block.line_boxes(), strict=True):
            x = box.x
            for word in line.words:
                if word.is_colored:
                    place = box._replace(x=x, width=word.width * text.block.size)
                    ground = ground_at(below, *centre_on_face(text, place))
                    if word not in self._colors:
                        self._colors[word] = self._painted(text, word)
                    if ground and not self._shows(word, ground):
                        return word
                x += word.advance * text.block.size
        return None

    def _painted(self, text: Text, word: Word) -> list[Color]:
        """The colour of each solid pixel of a word's emoji."""
        pictures = tuple(fragment for fragment in word.fragments if fragment.cut.font.has_colors)
        width = _SIZE * sum(fragment.advance for fragment in pictures)
        line = Line(0, _SIZE, width, [replace(word, fragments=pictures, scale=1)])
        alone = Text(replace(text.block, size=_SIZE, lines=[line]), text.color._replace(alpha=1))
        box = Box(0, 0, width + 1, 1.4 * _SIZE)
        faces = [
            Face(Size(*box[2:]), (Shape(rectangle(box.inset(-1)), paper), alone)) for paper in (BLACK, WHITE)
        ]
        on_black, on_white = (image.tobytes() for image in self._paint(faces, INCH))
        solid = (at for at in range(0, len(on_black), 3) if on_white[at] - on_black[at] < 8)
        return [Color(*(level / 255 for level in on_black[at : at + 3])) for at in solid]

    def _stands_out(self, word: Word, ground: Color) -> bool:
        least = _LEAST_DIFFERENCE if min(ground[:3]) > 0.9 else _LEAST_DIFFERENCE_UNLESS_PALE
        differences = [max(abs(color[n] - ground[n]) for n in range(3)) for color in self._colors[word]]
        return sum(each >= least for each in differences) >= _LEAST_SHARE * len(differences)
