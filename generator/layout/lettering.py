"""Makes the marks for text and icons, and finds text that cannot be printed whole."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from generator.assets.colors import Color
from generator.assets.images import Image
from generator.diagnostics import Diagnostic, error, warning
from generator.diagnostics.advice import Choice, advice
from generator.faces.component import Subject
from generator.faces.face import Frame, Icon, Mark, Origin, Picture, Shape, Stroke, Text
from generator.geometry import MM, Box, Size
from generator.geometry.outlines import Outline, rectangle
from generator.layout.key_values import Extent
from generator.layout.theme import Theme
from generator.model.card import is_prose_field
from generator.text.typeset import Block, Line, MeasuredText
from generator.text.words import ICON_ROOM, ICON_SIZE, Typeface

Style = Mapping[str, Any]
_LEAST_SIZE = Extent(6)
_HALO_WIDTH = Extent(0.8)
# How far below the baseline each kind of rule starts, and how thick it is, in ems.
_RULES = ((attrgetter("is_underlined"), 0.11), (attrgetter("is_struck"), -0.3))
_RULE_THICKNESS = 0.055
_TITLES = ("title", "heading", "flavor")
# A text of fewer characters is not worth continuing elsewhere.
_LONG_TEXT = 100


class Typefaces:
    def __init__(self, theme: Theme) -> None:
        self._theme, self._assets = theme, theme.assets
        settings = theme.game.settings
        # Asking for the styles also reports the mistakes in them, whether or not a card uses them.
        self._has_keywords = bool((settings.keywords or settings.styles) and theme.text_styles.keywords)
        self._made: dict[tuple[str, bool, bool, float], Typeface] = {}
        # While this is a list, new passages are put in it, to be measured later.
        self.unmeasured: list[MeasuredText] | None = None

    def with_keywords(self, style: Style, origin: Origin) -> Style:
        """Switch keywords on for an element that may print rules, unless its layout says otherwise."""
        return {"keywords": _may_be_rules(style, origin), **style} if self._has_keywords else style

    def passage(self, text: str, style: Style) -> MeasuredText:
        key = (style["font"], style.get("bold", False), style.get("italic", False), style.get("tracking", 0))
        if key not in self._made:
            self._made[key] = Typeface(self._assets, *key)
        text = self._made[key].phrases.quoted(text)
        with_keywords = self._has_keywords and style.get("keywords", False)
        styled = None
        if with_keywords or "]{" in text:
            styled = self._theme.text_styles.parse(text, style["palette"], style["color"], with_keywords)
        passage = MeasuredText(text, self._made[key], style, styled)
        if self.unmeasured is None:
            passage.measure()
        else:
            self.unmeasured.append(passage)
        return passage


def _may_be_rules(style: Style, origin: Origin) -> bool:
    """Whether a text may be rules, and not a name, a title or a line of story."""
    if "text" not in origin.fields and (origin.setting or style.get("style") in _TITLES):
        return False
    return not origin.fields or any(map(is_prose_field, origin.fields))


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
    text = Text(block, color, halo, frame, origin)
    marks: list[Mark] = [text]
    if block.typeface.has_oddities:
        asked = {word.color: None for line in block.lines for word in line.words if word.color}
        if asked:
            text.tints = tuple((each, each.faded(color.alpha)) for each in asked)
        inline = origin._replace(is_inline=True)
        for line in block.lines:
            marks += _icons(text, line, inline)
            marks += (Shape(rectangle(rule), ink, None, frame, inline) for rule, ink in _rules(text, line))
    return marks


def _icons(text: Text, line: Line, origin: Origin) -> Iterator[Mark]:
    x, block = line.x, text.block
    for word in line.words:
        if word.icon:
            size = block.size * word.scale
            # Centred on the capitals, and so dipping just below the baseline as a bracket does.
            top = line.baseline - (block.typeface.cut.font.cap_height + ICON_SIZE) * size / 2
            box = Box(x + ICON_ROOM * size, top, ICON_SIZE * size, ICON_SIZE * size)
            color = text.color_of(word) if word.color else text.color
            yield icon_mark(word.text.strip(":"), word.icon, box, color, text.halo, text.frame, origin)
        x += word.advance * block.size


def _rules(text: Text, line: Line) -> Iterator[tuple[Box, Color]]:
    """One rule for each stretch of a line, in one colour, that is underlined or struck through."""
    size = text.block.size
    for is_ruled, drop in _RULES if any(word.is_underlined or word.is_struck for word in line.words) else ():
        x, inks = line.x, [text.color_of(word) if is_ruled(word) else None for word in line.words]
        for ink, stretch in groupby(zip(inks, line.words, strict=True), itemgetter(0)):
            end = min(x + sum(word.advance for _, word in stretch) * size, line.x + line.width)
            if ink:
                yield Box(x, line.baseline + drop * size, end - x, _RULE_THICKNESS * size), ink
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
        if block.mistyped_span:
            span = subject.showing(block.plain).place_of(mark.origin, block.mistyped_span.subject)[1]
            found.append(replace(block.mistyped_span.at(span, subject.item), severity="warning"))
        if block.typeface.has_oddities:
            faults = (word.fault for line in block.lines for word in line.words if word.fault)
            if firsts := {fault.code: fault for fault in reversed(list(faults))}:
                place_of = subject.showing(block.plain).place_of
                found += [
                    one.at(place_of(mark.origin, one.subject)[1], subject.item) for one in firsts.values()
                ]
                continue
        if max(block.excess) > 0:
            found.append(_overflow(mark, subject.showing(block.plain)))
    return found


def _minus_or_bullet(text: Text, subject: Subject) -> Diagnostic:
    rest = text.block.doubtful_item[1:].strip()[:30]
    message = f"'- {rest}' prints as an item of a list, '• {rest}', but its dash may be a minus."
    hint = f"For a minus, leave out the space: '-{rest}'. For a list, start the line with '* '."
    return warning("minus-or-bullet", subject.place_of(text.origin, rest)[1], message, hint, subject.item)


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
    more = ""
    if (
        way == "tall"
        and len(block.plain) > _LONG_TEXT
        and field
        and is_prose_field(field)
        and field != "back_text"
    ):
        more = " With `overflow: back` or `overflow: card` for its deck in game.yaml, long text continues."
    hint = f"{remedy}, or give it more room in the layout.{more}"
    if not text.origin.is_in_own_layout and text.origin.fields:
        larger = f"{remedy}, or print larger cards"
        sizes = (Choice(f"Make the deck {size} size", "size", size) for size in ("tarot", "jumbo"))
        hint = advice(
            f"{larger}: --size tarot or jumbo, or the deck's `size`.{more}", f"{larger}.{more}", *sizes
        )
    return error("text-overflow", span, message, hint, subject.item)
