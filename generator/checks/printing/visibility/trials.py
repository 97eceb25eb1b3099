"""Looks at a doubtful sign on one face, word by word, and keeps what only pixels can settle."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.assets.colors import Color
from generator.checks.printing.visibility.screen import LEEWAY, Screen
from generator.checks.printing.visibility.signs import (
    Part,
    Sign,
    art_box,
    art_in_view,
    box_of,
    covers_of,
    is_art,
    line_boxes,
    overflows,
    size_of,
    words_on,
)
from generator.faces.face import Icon, Mark, Text
from generator.faces.reach import matrix_of, on_face, scale_of
from generator.geometry import Box
from generator.geometry.outlines import Outline, bounds

# Of the type size, or of an icon's side.
_LONGEST_SHADOW = 0.25


@dataclass(slots=True, eq=False)
class Trial:
    """The parts of a sign that are to be painted, and the marks that touch them."""

    sign: Sign
    parts: list[Part]
    below: list[Mark]
    above: list[Mark]
    # The outlines that may cut it, and the one along which its face is cut.
    cuts: tuple[Outline, ...]
    edge: Outline


def trial_of(
    screen: Screen, sign: Sign, below: list[Mark], above: list[Mark], edge: Outline, color: Color | None
) -> Trial | None:
    """None if the sign is sure to show, or need not. Of a text, only the words of this `color` count."""
    if any(_is_shadow(sign, mark) for mark in above):
        return None
    below = [mark for mark in below if not (overflows(mark) or _is_shadow(mark, sign))]
    above = [mark for mark in covers_of(sign, above) if not overflows(mark)]
    if is_art(sign):
        if screen.shows_art(sign, above, edge):
            return None
        box = art_in_view(sign, edge) or matrix_of(sign).inverse().bounds(art_box(sign))
        covers, cuts = screen.touching(above, sign, box), screen.cutting(sign, box, edge)
        return Trial(sign, [Part("", box, is_colored=True)], [], covers, cuts, edge)

    def is_doubtful(box: Box) -> bool:
        return not screen.shows(sign, box.inset(min(LEEWAY, min(box[2:]) / 4)), below, above, edge)

    if not is_doubtful(box_of(sign)):
        return None
    parts = [Part("", box_of(sign))]
    if isinstance(sign, Text):
        lines = [(number, box) for number, box in enumerate(line_boxes(sign.block)) if is_doubtful(box)]
        parts = [
            word for line in lines for word in words_on(sign.block, *line, color) if is_doubtful(word.box)
        ]
        parts = [word for word in parts if bounds(edge).holds(*on_face(sign, word.box).centre)]
    if not parts:
        return None
    box = box_round([part.box for part in parts])
    ground = dict.fromkeys(mark for mark, _ in screen.ground(below, sign, box))
    covers, cuts = screen.touching(above, sign, box), screen.cutting(sign, box, edge)
    return Trial(sign, parts, list(ground)[::-1], covers, cuts, edge)


def box_round(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def _is_shadow(under: Mark, over: Mark) -> bool:
    """Whether `under` is the same text or icon in another colour, a little to one side."""
    if isinstance(under, Text) and isinstance(over, Text):
        is_alike = under.block.plain == over.block.plain
    elif isinstance(under, Icon) and isinstance(over, Icon):
        is_alike = under.name == over.name
    else:
        return False
    if not is_alike or under.color == over.color:
        return False
    one, other = on_face(under, box_of(under)), on_face(over, box_of(over))
    shift = max(abs(a - b) for a, b in zip(one, other, strict=True))
    # An icon right on its like fills it in, as red hearts do grey ones.
    return (shift > 0.05 or isinstance(over, Icon)) and shift <= _LONGEST_SHADOW * size_of(over) * scale_of(
        over
    )
