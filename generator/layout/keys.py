"""Every key that an element of a layout takes, and how its value is read."""

import math
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from generator import limits
from generator.assets.colors import Color, parse_color
from generator.diagnostics import BadValue, did_you_mean
from generator.faces.face import Drawing, Face
from generator.geometry import parse_length
from generator.geometry.svg_paths import parse_svg_path
from generator.templating.values import as_words

Palette = Mapping[str, Color]
AUTO = "auto"
SIDES = {"left": 0.0, "top": 0.0, "center": 0.5, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_LONGEST = 20_000  # Points: some seven metres.


class Extent(NamedTuple):
    """A length, or a share of the room that there is."""

    points: float = 0
    share: float = 0

    def of(self, room: float, scale: float) -> float:
        return self.points * scale + self.share * room


class Key(NamedTuple):
    read: Callable[[Any, Palette], Any]
    help: str
    choices: tuple[str, ...] = ()


def _number(low: float, high: float) -> Callable[[Any, Palette], float]:
    def read(value: Any, _: Palette) -> float:
        text = str(value).strip()
        try:
            number = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            number = math.nan
        if not low <= number <= high:
            raise BadValue(f"'{text}' is not a number from {low:g} to {high:g}.")
        return number

    return read


def _extent(value: Any, palette: Palette, bare_unit: str = "mm") -> Extent:
    text = f"{value:.4f}" if isinstance(value, float) else str(value).strip()
    if text.endswith("%"):
        return Extent(share=_number(-100, 100)(text, palette))
    points = parse_length(text, bare_unit)
    if abs(points) > _LONGEST:
        raise BadValue(f"'{text}' is too long.", "Check its unit.")
    return Extent(points)


def _span(value: Any, palette: Palette, bare_unit: str = "mm") -> Extent:
    extent = _extent(value, palette, bare_unit)
    if min(extent) < 0:
        raise BadValue(f"'{value}' is below zero.", "Write a length such as 3mm.")
    return extent


def _side(value: Any, palette: Palette) -> Extent | str:
    return AUTO if value == AUTO else _span(value, palette)


def _type_size(value: Any, palette: Palette) -> Extent:
    extent = _span(value, palette, "pt")
    if extent.points < 1 and extent.share < 0.001:
        raise BadValue(f"'{value}' is too small for type.", "Write a size such as 9pt.")
    return extent


def _lengths(value: Any, palette: Palette) -> tuple[Extent, ...]:
    parts: list[Any] = []
    for word in value if isinstance(value, list) else str(value).replace(",", " ").split():
        if word in ("mm", "cm", "in", "pt", "%") and parts:
            parts[-1] = f"{parts[-1]}{word}"
        else:
            parts.append(word)
    return tuple(_extent(part, palette) for part in parts[:8])


def _sides(value: Any, palette: Palette) -> tuple[Extent, ...]:
    """Read top, right, bottom and left, shortened as in CSS."""
    given = _lengths(value, palette)
    if not 1 <= len(given) <= 4:
        raise BadValue(f"'{value}' is not one to four lengths.", "Write top, right, bottom and left.")
    return (*given, given[1]) if len(given) == 3 else given * (4 // len(given))


def _dash(value: Any, palette: Palette) -> tuple[float, ...]:
    steps = tuple(extent.points for extent in _lengths(value, palette))
    if min(steps, default=0) < 0 or sum(steps) < 0.1:
        raise BadValue(f"'{value}' is not a dash.", "Write the lengths of dash and gap, as in 2mm 1mm.")
    return steps


def _flag(value: Any, _: Palette) -> bool:
    word = str(value).lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise BadValue(f"'{value}' is neither true nor false.")
    return word in ("true", "yes", "on", "1")


def _color(value: Any, palette: Palette) -> Color:
    return value if isinstance(value, Color) else parse_color(str(value), palette)


def _fill(value: Any, palette: Palette) -> tuple[Color, ...]:
    if isinstance(value, list) and not 1 <= len(value) <= 32:
        raise BadValue("A gradient takes 2 to 32 colours.")
    return tuple(_color(part, palette) for part in (value if isinstance(value, list) else [value]))


def _direction(value: Any, palette: Palette) -> float | str:
    return "radial" if value == "radial" else _number(-360, 360)(value, palette)


def _focus(value: Any, palette: Palette) -> tuple[float, float]:
    """Read a point as shares of the width and the height."""
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    words = re.sub(r"(?<=[a-z])-|,", " ", text.lower().replace(" %", "%")).split()
    words += ["center"] * (len(words) == 1)
    if len(words) == 2 and (words[0] in ("top", "bottom") or words[1] in ("left", "right")):
        words.reverse()
    with suppress(BadValue):
        if len(words) == 2 and words[0] not in ("top", "bottom") and words[1] not in ("left", "right"):
            across, down = (SIDES[word] if word in SIDES else _number(0, 1)(word, palette) for word in words)
            return across, down
    hint = "Write a side or corner such as top left, or how far across and down, as in 30% 20%."
    raise BadValue(f"'{text}' is not a point of a picture.", hint)


def _flip(value: Any, palette: Palette) -> str:
    with suppress(BadValue):
        return "horizontal" if _flag(value, palette) else "none"
    return str(_FLIP.read(value, palette))


def _words(value: Any, _: Palette) -> str:
    text = value if type(value) is str else as_words(value)
    if len(text) > 4 * limits.TEXT_CHARACTERS:
        raise BadValue(f"This text is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    return text.strip()


def _drawing(value: Any, _: Palette) -> Face | Drawing:
    if not isinstance(value, Face | Drawing):
        raise BadValue("`draw` takes a picture that Pressgang supplies.", "Write `image` for a file.")
    return value


def _choice(help: str, *choices: str) -> Key:
    def read(value: Any, _: Palette) -> str:
        word = str(value).strip().lower().replace("centre", "center")
        if word not in choices:
            raise BadValue(f"'{value}' is not a choice here.", did_you_mean(word, choices))
        return word

    return Key(read, help, choices)


CONTENT_KEYS = {
    "text": Key(_words, "Words to print: inline Markdown, with :icons:."),
    "icon": Key(_words, "The name of an icon."),
    "image": Key(_words, "A picture of the game: PNG, JPEG, SVG, PDF or the like."),
    "draw": Key(_drawing, "A picture that Pressgang supplies, such as a map."),
    "use": Key(_words, "Another layout, drawn in this box."),
}
CONTAINERS = {
    "group": "Elements drawn over one another, first to last.",
    "row": "Elements side by side, sharing the width.",
    "column": "Elements one above another, sharing the height.",
}
PLACE_KEYS = {
    "x": Key(_extent, "The distance from the left of its parent."),
    "y": Key(_extent, "The distance from the top of its parent."),
    "right": Key(_extent, "The distance from the right of its parent."),
    "bottom": Key(_extent, "The distance from the bottom of its parent."),
    "width": Key(_side, "A length, or auto to fit what it holds."),
    "height": Key(_side, "A length, or auto to fit what it holds."),
    "min_width": Key(_span, "The least width."),
    "max_width": Key(_span, "The greatest width."),
    "min_height": Key(_span, "The least height."),
    "max_height": Key(_span, "The greatest height."),
    "grow": Key(_number(0, 1000), "Its share of the spare room in a row or column."),
    "margin": Key(_sides, "Room left outside it: one to four lengths."),
    "padding": Key(_sides, "Room left inside it: one to four lengths."),
    "bleed": Key(_flag, "Run on past the cut, on each side that touches it."),
    "rotate": Key(_number(-360, 360), "Degrees clockwise, about its centre."),
    "opacity": Key(_number(0, 1), "From 0 to 1."),
    "gap": Key(_span, "Room between the elements of a row or column."),
    "justify": _choice("Where a row or column puts spare room.", "start", "center", "end", "between"),
    "columns": Key(_number(1, 100), "Wraps a row into a grid of this many equal columns."),
}
_FLIP = _choice("Mirrors an image.", "horizontal", "vertical", "both", "none")
IMAGE_KEYS = {
    "fit": _choice(
        "Crop an image to fill its box, show it whole, or crop only a little.", "cover", "contain", "auto"
    ),
    "focus": Key(_focus, "The point of an image to keep in view: as in top, top left or 30% 20%."),
    "zoom": Key(_number(0.1, 20), "Enlarges an image about its focus: as in 1.5 or 150%."),
    "flip": _FLIP._replace(read=_flip, choices=(*_FLIP.choices, "true", "false")),
}
SHAPE_KEYS = {
    "shape": _choice(
        "The outline of its backdrop.",
        *("rect", "circle", "ellipse", "hex", "diamond", "star", "polygon", "line", "round", "square"),
    ),
    "path": Key(lambda value, _: parse_svg_path(str(value)), "An SVG path in a box of 100 by 100."),
    "sides": Key(_number(3, 100), "The corners of a polygon, or the points of a star."),
    "radius": Key(_span, "Rounds the corners of a rect."),
    "fill": Key(_fill, "A colour, or a list of them for a gradient."),
    "gradient": Key(_direction, "Degrees (0 runs left to right, 90 top to bottom), or radial."),
    "stroke": Key(_color, "The colour of the outline."),
    "stroke_width": Key(_span, "The thickness of the outline."),
    "dash": Key(_dash, "The lengths of dash and gap."),
    "clip": Key(_flag, "Cut what it holds to its outline."),
}
STYLE_KEYS = {
    "style": Key(_words, "A named style to start from."),
    "font": Key(_words, "A font family."),
    "size": Key(_type_size, "Points, or a share of the box's height."),
    "min_size": Key(_type_size, "The smallest that text may shrink to."),
    "bold": Key(_flag, "Bold throughout."),
    "italic": Key(_flag, "Italic throughout."),
    "uppercase": Key(_flag, "Capitals throughout."),
    "underline": Key(_flag, "Underlined throughout."),
    "strike": Key(_flag, "Struck through."),
    "color": Key(_color, "The colour of text or an icon."),
    "align": _choice("Where lines sit across the box.", "left", "center", "right", "justify", "end"),
    "direction": _choice("The way that paragraphs run. auto follows their letters.", "auto", "ltr", "rtl"),
    "valign": _choice("Where text sits in the box's height.", "top", "middle", "bottom"),
    "line_height": Key(_number(0.5, 10), "The distance between lines, as a multiple of the size."),
    "tracking": Key(_number(-0.2, 2), "Extra room between letters, as a share of the size."),
    "wrap": Key(_flag, "false keeps each paragraph on one line."),
    "hyphenate": Key(_flag, "Let a line break inside a word, by the rules of the game's language."),
    "break_words": Key(_flag, "Let a line break inside a word of 20 characters or more."),
    "keywords": Key(
        _flag, "Whether the game's keywords are styled in it. Names and titles leave them plain."
    ),
    "halo": Key(_color, "The colour of a border round letters or an icon."),
    "halo_width": Key(_span, "The thickness of that border."),
}
VALUE_KEYS = CONTENT_KEYS | PLACE_KEYS | IMAGE_KEYS | SHAPE_KEYS | STYLE_KEYS
LOGIC_KEYS = {
    "id": "A name by which a layout that extends this one can change the element.",
    "if": "An expression: the element is drawn only where it holds.",
    "for": "As in `word in card.keywords`: the element is drawn once for each.",
    "let": "Named values for this element and those inside it.",
}
LAYOUT_KEYS = {
    "format": "The version of the layout format: 1.",
    "extends": "The layout that this one starts from.",
    "drawn_for": "A card size. On any other, lengths and type are scaled to suit.",
    "palette": "Named colours.",
    "styles": "Named text styles.",
    "let": "Named values for the whole layout.",
    "elements": "What is drawn, first to last.",
}
