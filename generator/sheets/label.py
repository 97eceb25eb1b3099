"""The line that says which sheet this is, and the bar that shows whether it was printed at true size."""

from functools import cache

from generator.faces.component import Subject
from generator.faces.composer import Composer
from generator.faces.face import Face, Frame, Inset, Shape, Stroke
from generator.faces.sketch import Sketch
from generator.geometry import MM, Box, Size
from generator.sheets.marks import LABEL_HEIGHT, Band
from generator.theme.colors import BLACK
from generator.theme.markup import escape
from generator.theme.outlines import polyline

_BAR_MM = 50
_BAR_CAPTION = f"{_BAR_MM} mm"
_CAPTION_WIDTH = 10 * MM
_PAGE_WIDTH = 36 * MM
_LONGEST_TITLE = 60


class Labels:
    def __init__(self, composer: Composer, file: str, sheets: int) -> None:
        self._composer, self._file, self._sheets = composer, file, sheets
        self._heading = cache(self._make_heading)
        self._frame = cache(Frame)

    def marks(self, band: Band, number: int, side: str) -> list[Inset]:
        heading, end = self._heading(band.size)
        page = self._sketch(band.size)
        _write(page, f"sheet {number} of {self._sheets}{', ' * bool(side)}{side}", end, _PAGE_WIDTH)
        frame = self._frame(band.matrix)
        return [Inset(heading, frame), Inset(page.face(), frame)]

    def _sketch(self, size: Size) -> Sketch:
        return Sketch(self._composer, size, Subject("a sheet's label"))

    def _make_heading(self, size: Size) -> tuple[Face, float]:
        """What every sheet says, and where that ends."""
        sketch = self._sketch(size)
        words = escape(f"{self._printable_name()} · {self._file} ·")
        end = _write(sketch, words, 0, 1e4) + 1.5
        bar_start = size.width - _BAR_MM * MM - 1
        if end + _PAGE_WIDTH + _CAPTION_WIDTH <= bar_start:
            _write(sketch, _BAR_CAPTION, bar_start - _CAPTION_WIDTH + 2 * MM, _CAPTION_WIDTH)
            sketch.add(_scale_bar(bar_start))
        return sketch.face(), end

    def _printable_name(self) -> str:
        """A title that no font can set is an error only where a layout prints it."""
        game, problems = self._composer.game, self._composer.problems
        reported = len(problems)
        for name in (game.title, game.id):
            words = " ".join(name.split())
            short = words if len(words) <= _LONGEST_TITLE else words[: _LONGEST_TITLE - 1] + "…"
            _write(self._sketch(Size(1e4, LABEL_HEIGHT)), escape(short), 0, 1e4)
            if len(problems) == reported:
                return short
            del problems[reported:]
        return "Pressgang"


def _write(sketch: Sketch, words: str, x: float, width: float) -> float:
    """Returns where the words end. They are set alike in every theme, so that they always fit."""
    style = {
        "font": "Alegreya Sans",
        "size": 6,
        "bold": False,
        "italic": False,
        "uppercase": False,
        "tracking": 0.02,
    }
    box = Box(x, 0, width, LABEL_HEIGHT)
    sketch.text(words, box, "body", 0, color=BLACK, align="left", valign="middle", line_height=1, **style)
    return x + sketch.text_width(words, "body", **style)


def _scale_bar(start: float) -> Shape:
    low, high = 0.75 * LABEL_HEIGHT, 0.25 * LABEL_HEIGHT
    ticks = (polyline([(start + mm * MM, high), (start + mm * MM, low)]) for mm in range(0, _BAR_MM + 1, 10))
    return Shape(sum(ticks, polyline([(start, low), (start + _BAR_MM * MM, low)])), stroke=Stroke(BLACK, 0.4))
