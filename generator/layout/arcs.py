"""Sets one line of text along an arc. It is shaped and fitted as a straight line, and then bent."""

import math
from collections.abc import Iterator
from dataclasses import replace

from generator.assets.colors import Color
from generator.faces.face import Face, Frame, Icon, Inset, Mark, Origin, Shape, Stroke, Text
from generator.geometry import Box, Matrix, Size
from generator.layout.lettering import text_marks
from generator.layout.measured import Inherited
from generator.text.shaping import Fragment
from generator.text.typeset import Block, Line, MeasuredText
from generator.text.words import Word

_STEP = 0.25  # Points by which text shrinks.
# In ems: how far letters reach above and below the baseline, and the height at which their spacing is kept.
_ASCENT, _DESCENT, _WAIST = 0.78, 0.22, 0.25
# Type that is larger than this share of the radius would meet itself at the centre.
_OF_THE_RADIUS = 0.7


def _radius(degrees: float, width: float, height: float) -> float:
    """Of the arc's outer edge. Half a circle or more lies in the box; a flatter arc spans its width."""
    if abs(degrees) >= 180:
        return min(width, height) / 2
    return width / 2 / math.sin(math.radians(max(abs(degrees), 0.1)) / 2)


def _waist(degrees: float, radius: float, size: float) -> float:
    """The radius along which the text has its straight length."""
    return max(radius - size * (_ASCENT - _WAIST if degrees > 0 else _DESCENT + _WAIST), 0.01)


def _depth(degrees: float, radius: float, size: float, length: float) -> float:
    """How much of the box's height a centred text of this length takes."""
    half = min(length / _waist(degrees, radius, size), math.radians(abs(degrees))) / 2
    return radius - (radius - size) * math.cos(half)


def arc_extent(text: MeasuredText, degrees: float, width: float, size: float) -> Size:
    """The room that it takes. The arc follows from the box's width, so it takes all of that."""
    length = text.extent(math.inf, size).width
    return Size(
        width, width if abs(degrees) >= 180 else _depth(degrees, _radius(degrees, width, 0), size, length)
    )


def _straight(text: MeasuredText, box: Box, degrees: float, size: float) -> Block:
    """Set the text on a line as long as the arc. Its excess is by how much it would overrun the arc."""
    radius = _radius(degrees, box.width, box.height)
    length = math.radians(abs(degrees)) * _waist(degrees, radius, size)
    line = Box(box.centre[0] - length / 2, box.centre[1] - 10 * size, length, 20 * size)
    block = text.set(line, size, size, "center", "middle")
    too_deep = _depth(degrees, radius, size, block.ink.width) - box.height - 0.01 if abs(degrees) < 180 else 0
    block.excess = Size(block.excess.width, max(too_deep, size - radius * _OF_THE_RADIUS))
    return block


def arc_marks(
    text: MeasuredText,
    box: Box,
    degrees: float,
    sizes: tuple[float, float],
    color: Color,
    halo: Stroke | None,
    inherited: Inherited,
    origin: Origin,
) -> list[Mark]:
    """Bend the text at the largest of `sizes` that fits. With a fault it stays straight, to be reported."""
    (size, least), outer = sizes, inherited.frame or Frame()
    size = max(min(size, _radius(degrees, box.width, box.height)), least)
    while max((block := _straight(text, box, degrees, size)).excess) > 0 and size > least:
        size = max(size - max(_STEP, size // 40), least)
    if max(block.excess) > 0 or any(word.fault for line in block.lines for word in line.words):
        return text_marks(block, color, halo, inherited.frame, origin)
    radius, way = _radius(degrees, box.width, box.height), 1 if degrees > 0 else -1
    x, y = box.centre
    if abs(degrees) < 180:
        y += way * (radius - box.height / 2)
    baseline = y - way * (radius - size * (_ASCENT if degrees > 0 else _DESCENT))
    letters: list[Mark] = []
    for middle, word in _letters(block):
        turn = way * math.degrees((middle - x) / _waist(degrees, radius, size))
        frame = Frame(Matrix.turning(turn, x, y)).within(outer)
        letters += text_marks(_alone(block, word, x, baseline), color, None, frame, origin)
    face = Size(inherited.trim.width, inherited.trim.height)
    halos = [Inset(Face(face, tuple(_halos(letters, halo))), is_ornament=True)] if halo else []
    return [*halos, Inset(Face(face, tuple(letters)), words=block.plain)]


def _letters(block: Block) -> Iterator[tuple[float, Word]]:
    """Yield each cluster or icon as a word of its own, with the place of its middle."""
    for line in block.lines:
        x = line.x
        for word in line.words:
            left, size = x, block.size * word.scale
            if word.icon:
                yield left + word.width * block.size / 2, word
            for fragment in word.fragments:
                for cluster, kern in zip(fragment.clusters, fragment.kerns, strict=True):
                    width = cluster.width / fragment.cut.font.em
                    alone = (Fragment(fragment.cut, cluster.text, width, (cluster,), (0,)),)
                    ems = width * word.scale
                    yield (
                        left + width * size / 2,
                        replace(word, text=cluster.text, fragments=alone, width=ems, advance=ems),
                    )
                    left += (width + kern) * size
            x += word.advance * block.size


def _alone(block: Block, letter: Word, middle: float, baseline: float) -> Block:
    """A block of one letter. It keeps the whole text's words, by which messages know it."""
    width, rise = letter.width * block.size, block.typeface.cut.font.cap_height * block.size
    ink = Box(middle - width / 2, baseline - rise, width, rise + 0.2 * block.size)
    return replace(block, lines=[Line(ink.x, baseline, width, [letter])], box=ink, ink=ink)


def _halos(letters: list[Mark], halo: Stroke) -> Iterator[Shape]:
    """Drawn before any letter, so that none covers its neighbour."""
    from generator.layout.silhouettes import silhouettes

    for shape in silhouettes([mark for mark in letters if isinstance(mark, Text | Icon)], halo.color):
        yield replace(shape, stroke=Stroke(halo.color, 2 * halo.width))
