"""The shapes that marks cover, in one colour: for shadows, and for the halo of text on an arc."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from generator.assets.colors import Color
from generator.assets.font import Font
from generator.faces.face import ICON_BOX, Frame, Icon, Inset, Mark, Picture, Shape, Squeezed, Stroke, Text
from generator.geometry import Matrix
from generator.geometry.outlines import Outline, Point, Segment, rectangle, transformed
from generator.text.typeset import Block

_SLANT = 0.2
# A fill that lets more through than this casts no shadow.
_LEAST_OPACITY = 0.3


class _Pen:
    """Collects a glyph's outline, in the calls that HarfBuzz makes."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("m", *point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("l", *point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("c", *first, *second, *end))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        x, y = self.segments[-1][1:][-2:]
        first, second = (((a + 2 * handle[0]) / 3, (b + 2 * handle[1]) / 3) for a, b in ((x, y), end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.segments.append(("h",))


@lru_cache(maxsize=2048)
def _glyph(font: Font, glyph: int) -> Outline:
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.segments)


def letter_outlines(block: Block) -> Outline:
    segments: list[Segment] = []
    for line in block.lines:
        x = line.x
        for word in line.words:
            left, size = x, block.size * word.scale
            for cut, _, _, clusters, kerns in word.fragments:
                unit = size / cut.font.em
                for cluster, kern in zip(clusters, kerns, strict=True):
                    upright = Matrix(unit, 0, unit * _SLANT * cut.slanted, -unit, left, line.baseline)
                    for glyph in cluster.glyphs:
                        segments += transformed(
                            _glyph(cut.font, glyph.id), Matrix(e=glyph.x, f=glyph.y).then(upright)
                        )
                    left += cluster.width * unit + kern * size
            x += word.advance * block.size
    return tuple(segments)


def icon_outline(icon: Icon) -> Outline:
    scale = icon.box.width / ICON_BOX.width
    return transformed(icon.outline, Matrix(scale, 0, 0, scale, icon.box.x, icon.box.y))


def silhouettes(marks: Iterable[Mark], color: Color) -> Iterator[Shape]:
    for mark in marks:
        if isinstance(mark, Text | Icon):
            outline = letter_outlines(mark.block) if isinstance(mark, Text) else icon_outline(mark)
            if outline:
                yield Shape(outline, color, mark.halo and Stroke(color, 2 * mark.halo.width), mark.frame)
        elif isinstance(mark, Shape) and type(mark) is not Squeezed:
            stroke = mark.stroke and mark.stroke._replace(color=color)
            if is_solid(mark):
                yield Shape(mark.outline, color, None, mark.frame)
            elif stroke:
                yield Shape(mark.outline, None, stroke, mark.frame)
        elif isinstance(mark, Picture) and not mark.is_icon:
            yield Shape(rectangle(mark.box), color, None, mark.frame)
        elif isinstance(mark, Inset) and mark.is_copy:
            yield Shape(rectangle(mark.face.box), color, None, mark.frame)
        elif isinstance(mark, Inset) and not mark.is_unchecked:
            for shape in silhouettes(mark.face.marks, color):
                shape.frame = (shape.frame or Frame()).within(mark.frame or Frame())
                yield shape


def is_solid(shape: Shape) -> bool:
    colors = [shape.fill] if isinstance(shape.fill, Color) else shape.fill.colors if shape.fill else []
    return any(color.alpha >= _LEAST_OPACITY for color in colors)
