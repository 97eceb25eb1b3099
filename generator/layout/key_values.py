"""Reads the value of a layout's key: lengths, colours, choices and the like."""

import math
import re
from collections.abc import Callable, Mapping, Sized
from contextlib import suppress
from typing import Any, NamedTuple

from generator import limits
from generator.assets.colors import Color, parse_color
from generator.diagnostics import BadValue, did_you_mean
from generator.faces.face import Drawing, Face
from generator.geometry import parse_length
from generator.model.translated import original
from generator.templating.values import View, as_words

Palette = Mapping[str, Color]
AUTO = "auto"
SIDES = {"left": 0.0, "top": 0.0, "center": 0.5, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_HALVES = {"top": 180.0, "bottom": -180.0}
_LONGEST = 20_000  # Points: some seven metres.


class Extent(NamedTuple):
    """A length, or a share of the room that there is."""

    points: float = 0
    share: float = 0

    def of(self, room: float, scale: float) -> float:
        return self.points * scale + self.share * room


# Left, top, width and height. None leaves one to the layout.
Pin = tuple[Extent | None, ...]


class Key(NamedTuple):
    read: Callable[[Any, Palette], Any]
    help: str
    choices: tuple[str, ...] = ()


def number_from(low: float, high: float) -> Callable[[Any, Palette], float]:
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


def read_extent(value: Any, palette: Palette, bare_unit: str = "mm") -> Extent:
    text = f"{float(value):.4f}" if isinstance(value, float) else str(value).strip()
    if text.endswith("%"):
        return Extent(share=number_from(-100, 100)(text, palette))
    points = parse_length(text, bare_unit)
    if abs(points) > _LONGEST:
        raise BadValue(f"'{text}' is too long.", "Check its unit.")
    return Extent(points)


def read_span(value: Any, palette: Palette, bare_unit: str = "mm") -> Extent:
    extent = read_extent(value, palette, bare_unit)
    if min(extent) < 0:
        raise BadValue(f"'{value}' is below zero.", "Write a length such as 3mm.")
    return extent


def read_side(value: Any, palette: Palette) -> Extent | str:
    return AUTO if value == AUTO else read_span(value, palette)


def read_type_size(value: Any, palette: Palette) -> Extent:
    extent = read_span(value, palette, "pt")
    if extent.points < 1 and extent.share < 0.001:
        raise BadValue(f"'{value}' is too small for type.", "Write a size such as 9pt.")
    return extent


def read_lengths(value: Any, palette: Palette) -> tuple[Extent, ...]:
    parts: list[Any] = []
    for word in value if isinstance(value, list) else str(value).replace(",", " ").split():
        if word in ("mm", "cm", "in", "pt", "%") and parts:
            parts[-1] = f"{parts[-1]}{word}"
        else:
            parts.append(word)
    return tuple(read_extent(part, palette) for part in parts[:8])


def read_sides(value: Any, palette: Palette) -> tuple[Extent, ...]:
    """Read top, right, bottom and left, shortened as in CSS."""
    given = read_lengths(value, palette)
    if not 1 <= len(given) <= 4:
        raise BadValue(f"'{value}' is not one to four lengths.", "Write top, right, bottom and left.")
    return (*given, given[1]) if len(given) == 3 else given * (4 // len(given))


def read_dash(value: Any, palette: Palette) -> tuple[float, ...]:
    steps = tuple(extent.points for extent in read_lengths(value, palette))
    if min(steps, default=0) < 0 or sum(steps) < 0.1:
        raise BadValue(f"'{value}' is not a dash.", "Write the lengths of dash and gap, as in 2mm 1mm.")
    return steps


def read_flag(value: Any, _: Palette) -> bool:
    word = str(value).lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise BadValue(f"'{value}' is neither true nor false.")
    return word in ("true", "yes", "on", "1")


def read_mirror(value: Any, palette: Palette) -> bool | str:
    with suppress(BadValue):
        return "rtl" if str(value).lower() == "rtl" else read_flag(value, palette)
    raise BadValue(f"'{value}' is not true, false or rtl.", "To mirror a picture, write `flip`.")


def read_color(value: Any, palette: Palette) -> Color:
    return value if isinstance(value, Color) else parse_color(str(value), palette)


def read_fill(value: Any, palette: Palette) -> tuple[Color, ...]:
    if isinstance(value, list) and not 1 <= len(value) <= 32:
        raise BadValue("A gradient takes 2 to 32 colours.")
    return tuple(read_color(part, palette) for part in (value if isinstance(value, list) else [value]))


def read_direction(value: Any, palette: Palette) -> float | str:
    return "radial" if value == "radial" else number_from(-360, 360)(value, palette)


def read_focus(value: Any, palette: Palette) -> tuple[float, float]:
    """Read a point as shares of the width and the height."""
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    words = re.sub(r"(?<=[a-z])-|,", " ", text.lower().replace(" %", "%")).split()
    words += ["center"] * (len(words) == 1)
    if len(words) == 2 and (words[0] in ("top", "bottom") or words[1] in ("left", "right")):
        words.reverse()
    with suppress(BadValue):
        if len(words) == 2 and words[0] not in ("top", "bottom") and words[1] not in ("left", "right"):
            across, down = (
                SIDES[word] if word in SIDES else number_from(0, 1)(word, palette) for word in words
            )
            return across, down
    hint = "Write a side or corner such as top left, or how far across and down, as in 30% 20%."
    raise BadValue(f"'{text}' is not a point of a picture.", hint)


def read_flip(value: Any, palette: Palette) -> str:
    with suppress(BadValue):
        return "horizontal" if read_flag(value, palette) else "none"
    return str(FLIP.read(value, palette))


def read_words(value: Any, _: Palette) -> str:
    text = value if type(value) is str else as_words(value)
    if len(text) > 4 * limits.TEXT_CHARACTERS:
        raise BadValue(f"This text is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
    return text.strip()


def read_drawing(value: Any, _: Palette) -> Face | Drawing:
    if not isinstance(value, Face | Drawing):
        raise BadValue("`draw` takes a picture that Pressgang supplies.", "Write `image` for a file.")
    return value


def read_component(value: Any, palette: Palette) -> View | str:
    return value if isinstance(value, View) else read_words(value, palette)


def read_rows(value: Any, palette: Palette) -> object:
    """Read rows of data, or the name of the table or deck that has them."""
    is_one_card = isinstance(value, View) and not isinstance(value, Sized)
    if isinstance(value, list | tuple | dict | View) and not is_one_card:
        return list(value) if isinstance(value, tuple) else value
    if not isinstance(value, str):
        raise BadValue(f"'{value}' is not a list of rows.", "Name a table or a deck, or list the rows.")
    return read_words(original(value), palette)


def read_shadow(value: Any, palette: Palette) -> Color:
    with suppress(BadValue):
        return Color(0, 0, 0, 0.5 * read_flag(value, palette))
    return read_color(value, palette)


def read_offset(value: Any, palette: Palette) -> tuple[Extent, Extent]:
    given = read_lengths(value, palette)
    if not 1 <= len(given) <= 2:
        raise BadValue(f"'{value}' is not one or two lengths.", "Write how far right and down, as in 0.5 1.")
    return given[0], given[-1]


def read_pin(value: Any, palette: Palette) -> Pin:
    words = value if isinstance(value, list | tuple) else str(value).split()
    if len(words) not in (2, 4):
        hint = "Write left and top, then width and height if you wish, as in 4 77 55 5."
        raise BadValue(f"'{value}' is not two or four lengths.", hint)
    return (*(None if word == "auto" else read_extent(word, palette) for word in words), None, None)[:4]


def read_arc(value: Any, palette: Palette) -> float:
    """Read the degrees that an arc spans. Below zero it curves up at the ends."""
    with suppress(BadValue):
        return _HALVES.get(str(value).strip().lower()) or number_from(-360, 360)(value, palette)
    raise BadValue(f"'{value}' is not an arc.", "Write top, bottom, or degrees from -360 to 360.")


def read_word_list(value: Any, palette: Palette) -> tuple[str, ...]:
    return tuple(
        read_words(word, palette) for word in (value if isinstance(value, list) else str(value).split(","))
    )


def read_alignments(value: Any, palette: Palette) -> tuple[str, ...]:
    words = " ".join(read_word_list(value, palette)).split()
    return tuple(choice("", "left", "center", "right", "end").read(word, palette) for word in words)


def read_heading(value: Any, palette: Palette) -> tuple[str, ...] | bool:
    with suppress(BadValue):
        return read_flag(value, palette)
    return read_word_list(value, palette)


def choice(help: str, *choices: str) -> Key:
    def read(value: Any, _: Palette) -> str:
        word = str(value).strip().lower().replace("centre", "center")
        if word not in choices:
            raise BadValue(f"'{value}' is not a choice here.", did_you_mean(word, choices))
        return word

    return Key(read, help, choices)


FLIP = choice("Mirrors an image.", "horizontal", "vertical", "both", "none")
