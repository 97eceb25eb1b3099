"""The small faces that are painted to try a sign: its ink, its ground, and what lies on it.

Each shows the same window, in which the sign is upright and of a size that suits its detail.
"""

import math
from collections.abc import Iterable
from dataclasses import replace

from generator.assets.colors import BLACK, WHITE, Color
from generator.checks.printing.visibility.signs import is_art, size_of
from generator.checks.printing.visibility.trials import Trial, box_round
from generator.faces.face import Face, Frame, Inset, Mark, Picture, Shape, Text
from generator.faces.reach import matrix_of
from generator.geometry import INCH, Box, Matrix, Size
from generator.geometry.outlines import Outline, rectangle

DPI = 144
PIXELS_TO_THE_EM = 20
_PIXELS_TO_AN_ICON = 48
_MOST_PIXELS = 1200
_PIXELS_TO_THE_POINT = DPI / INCH


class Plates:
    def __init__(self, trial: Trial) -> None:
        self._trial, sign = trial, trial.sign
        self._window = window = box_round([part.box for part in trial.parts])
        wanted = (
            PIXELS_TO_THE_EM / size_of(sign) if type(sign) is Text else _PIXELS_TO_AN_ICON / max(window[2:])
        )
        self._scale = min(wanted, _MOST_PIXELS / max(window[2:]))
        width, height = (math.ceil(side * self._scale) + 1 for side in window[2:])
        self._size = Size(width / _PIXELS_TO_THE_POINT, height / _PIXELS_TO_THE_POINT)
        zoom = self._scale / _PIXELS_TO_THE_POINT
        to_window = Matrix(zoom, 0, 0, zoom, -window.x * zoom, -window.y * zoom)
        self._frame = Frame(matrix_of(sign).inverse().then(to_window))
        self._unclipped = Frame(matrix_of(sign))

    def pixels_of(self, box: Box) -> tuple[int, int, int, int]:
        """Give the left, top, right and bottom of a box of the sign, in pixels of any plate."""
        left, top = ((box[axis] - self._window[axis]) * self._scale for axis in (0, 1))
        right, bottom = left + box.width * self._scale, top + box.height * self._scale
        return int(left), int(top), int(right) + 1, int(bottom) + 1

    def ink(self) -> list[Face]:
        """Draw the sign alone and unclipped, on black and on white."""
        sign = self._trial.sign
        if is_art(sign):
            return self._on_both([Shape(rectangle(sign.box), BLACK, frame=self._unclipped)])
        if isinstance(sign, Picture):
            return self._on_both([replace(sign, frame=self._unclipped)])
        return [self._plate([replace(sign, color=BLACK, halo=None, frame=self._unclipped)])]

    def ground(self) -> list[Face]:
        return [self._plate(self._trial.below)] if self._trial.below else []

    def covers(self, marks: list[Mark], clips: tuple[Outline, ...]) -> list[Face]:
        """Draw these marks on black and on white. Beyond the clips, both are white."""
        if not marks and not clips:
            return []
        room = rectangle(self._window.inset(-2 / self._scale))
        black = Shape(room, BLACK, frame=self._unclipped._replace(clips=clips))
        return [self._plate([black, *marks]), self._plate(marks)]

    def letters(self, texts: list[Text]) -> list[Face]:
        """Draw the letters of other texts in black."""
        return (
            [self._plate(replace(text, color=BLACK, halo=None, tints=()) for text in texts)] if texts else []
        )

    def _on_both(self, marks: list[Mark]) -> list[Face]:
        return [self._plate(marks, BLACK), self._plate(marks)]

    def _plate(self, marks: Iterable[Mark], paper: Color = WHITE) -> Face:
        inset = Inset(Face(self._size, tuple(marks)), self._frame)
        return Face(self._size, (Shape(rectangle(Box(0, 0, *self._size).inset(-1)), paper), inset))
