"""Makes the marks for text and icons, and finds text that cannot be printed whole."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from generator.assets.collection import Assets
from generator.assets.colors import Color
from generator.assets.images import Image
from generator.diagnostics import Diagnostic, error, warning
from generator.faces.component import Subject
from generator.faces.face import Frame, Icon, Mark, Origin, Picture, Shape, Stroke, Text
from generator.geometry import MM, Box, Size
from generator.geometry.outlines import Outline, rectangle
from generator.layout.key_values import Extent
from generator.text.typeset import Block, Line, MeasuredText
from generator.text.words import ICON_ROOM, ICON_SIZE, Typeface

Style = Mapping[str, Any]
_LEAST_SIZE = Extent(6)
_HALO_WIDTH = Extent(0.8)
# How far below the baseline each kind of rule starts, and how thick it is, in ems.
_RULES = ((attrgetter("is_underlined"), 0.11), (attrgetter("is_struck"), -0.3))
_RULE_THICKNESS = 0.055


class Typefaces:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._made: dict[tuple[str, bool, bool, float], Typeface] = {}

    def passage(self, text: str, style: Style) -> MeasuredText:
        key = (style["font"], style.get("bold", False), style.get("italic", False), style.get("tracking", 0))
        if key not in self._made:
            self._made[key] = Typeface(self._assets, *key)
        return MeasuredText(text, self._made[key], style)


def type_sizes(style: Style, height: float, scale: float) -> tuple[float, float]:
    """The size wanted and the least allowed. Scaling takes no type below its minimum."""
    least, most = style.get("min_size", _LEAST_SIZE), style.get("max_size", math.inf)
    return _type_sizes(style["size"], least, most, height, scale)


@lru_cache(maxsize=1024)
def _type_sizes(size: Extent, least: Extent, most: float, height: float, scale: float) -> tuple[float, float]:
    smallest = max(min(least.of(height, 1), size.of(height, 1)), 1)
    return max(min(round(size.of(height, scale), 2), most), smallest), smallest


def halo_of(style: Style, scale: float = 1, opacity: float = 1) -> Stroke | None:
    if "halo" not in style or not style["halo"].alpha:
        return None
    return Stroke(style["halo"].faded(opacity), style.get("halo_width", _HALO_WIDTH).of(0, scale))


def icon_mark(
    name: str,
    art: Outline | Image,
    box: Box,
    color: Color,
    halo: Stroke | None,
    frame: Frame | None,
    origin: Origin,
) -> Icon | Picture:
    if isinstance(art, Image):
        return Picture(art, box.fitted(art.size), color.alpha, frame, origin, is_icon=True)
    return Icon(name, art, box.fitted(Size(1, 1)), color, halo, frame, origin)


def text_marks(
    block: Block, color: Color, halo: Stroke | None, frame: Frame | None, origin: Origin
) -> list[Mark]:
    marks: list[Mark] = [Text(block, color, halo, frame, origin)]
    if block.typeface.has_oddities:
        inline = origin._replace(is_inline=True)
        for line in block.lines:
            marks += _icons(block, line, color, halo, frame, inline)
            marks += (Shape(rectangle(rule), color, None, frame, inline) for rule in _rules(block, line))
    return marks


def _icons(
    block: Block, line: Line, color: Color, halo: Stroke | None, frame: Frame | None, origin: Origin
) -> Iterator[Mark]:
    x = line.x
    for word in line.words:
        if word.icon:
            size = block.size * word.scale
            # Centred on the capitals, and so dipping just below the baseline as a bracket does.
            top = line.baseline - (block.typeface.cut.font.cap_height + ICON_SIZE) * size / 2
            box = Box(x + ICON_ROOM * size, top, ICON_SIZE * size, ICON_SIZE * size)
            yield icon_mark(word.text.strip(":"), word.icon, box, color, halo, frame, origin)
        x += word.advance * block.size


def _rules(block: Block, line: Line) -> Iterator[Box]:
    """One rule for each stretch of a line that is underlined, or struck through."""
    for is_ruled, drop in _RULES if any(word.is_underlined or word.is_struck for word in line.words) else ():
        x = line.x
        for has_rule, stretch in groupby(line.words, is_ruled):
            end = min(x + sum(word.advance for word in stretch) * block.size, line.x + line.width)
            if has_rule:
                yield Box(x, line.baseline + drop * block.size, end - x, _RULE_THICKNESS * block.size)
            x = end


def text_faults(marks: Iterable[Mark], subject: Subject) -> list[Diagnostic]:
    """Report each text that overflows, may be misread, or has a character or icon that cannot be set."""
    found = []
    for mark in marks:
        if type(mark) is not Text:
            continue
        block = mark.block
        if block.doubtful_item:
            found.append(_minus_or_bullet(mark, subject.showing(block.plain)))
        if block.typeface.has_oddities:
            faults = (word.fault for line in block.lines for word in line.words if word.fault)
            if firsts := {fault.code: fault for fault in reversed(list(faults))}:
                span = subject.showing(block.plain).place_of(mark.origin)[1]
                found += [fault.at(span, subject.item) for fault in firsts.values()]
                continue
        if max(block.excess) > 0:
            found.append(_overflow(mark, subject.showing(block.plain)))
    return found


def _minus_or_bullet(text: Text, subject: Subject) -> Diagnostic:
    rest = text.block.doubtful_item[1:].strip()[:30]
    message = f"'- {rest}' prints as an item of a list, '• {rest}', but its dash may be a minus."
    hint = f"For a minus, leave out the space: '-{rest}'. For a list, start the line with '* '."
    return warning("minus-or-bullet", subject.place_of(text.origin)[1], message, hint, subject.item)


def _overflow(text: Text, subject: Subject) -> Diagnostic:
    block = text.block
    field, span = subject.place_of(text.origin)
    said = block.plain if len(block.plain) < 36 else block.plain[:32] + "..."
    what = f"The {field} of '{subject.name[:60]}'" if field else f"'{said}', on '{subject.name[:60]}',"
    if span == text.origin.setting:
        what = f"'{said}'"
    if block.excess.height > 0:
        amount, way = block.excess.height, "tall"
        share = amount / (amount + max(block.box.height, 0))
        remedy = f"Cut about {max(round(len(block.plain) * share), 1)} characters"
    else:
        amount, way, remedy = block.excess.width, "wide", "Shorten it or break its longest word"
    message = f"{what} is {max(amount / MM, 0.1):.1f} mm too {way} for its box, even at {block.size:g} pt."
    room = "give it more room in the layout"
    if not text.origin.is_in_own_layout and text.origin.fields:
        room = "print larger cards: --size tarot or jumbo, or the deck's `size`"
    return error("text-overflow", span, message, f"{remedy}, or {room}.", subject.item)
