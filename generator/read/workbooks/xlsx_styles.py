"""Reads the number formats and fonts of an XLSX workbook."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model.styled_text import Emphasis
from generator.read.workbooks.archive import Event
from generator.read.workbooks.number_formats import BUILT_IN
from generator.read.workbooks.sheet import CellFont

_EMPHASES = {"b": Emphasis.BOLD, "i": Emphasis.ITALIC, "u": Emphasis.UNDERLINE}


class CellStyle(NamedTuple):
    number_format: str = ""
    font: CellFont = CellFont()


def read_styles(events: Iterator[Event]) -> dict[str, CellStyle]:
    """Read each style, by the number with which cells name it."""
    patterns = dict(BUILT_IN)
    fonts: dict[str, CellFont] = {}
    styles: list[CellStyle] = []
    for tag, attributes, _ in events:
        if tag == "numFmt":
            patterns[attributes["numFmtId"]] = attributes["formatCode"][:255]
        elif tag == "font":
            fonts[str(len(fonts))] = read_font(events, "/font")
        elif tag == "cellXfs":
            styles.clear()
        elif tag == "xf":
            font = fonts.get(attributes.get("fontId", ""), CellFont())
            styles.append(CellStyle(patterns.get(attributes.get("numFmtId", ""), ""), font))
        elif tag == "/cellXfs":
            break
    return {str(index): style for index, style in enumerate(styles)}


def read_font(events: Iterator[Event], until: str) -> CellFont:
    emphasis, is_struck = Emphasis.NONE, False
    for tag, attributes, _ in events:
        if tag == until:
            break
        if attributes.get("val") not in ("0", "false", "none"):
            emphasis |= _EMPHASES.get(tag, Emphasis.NONE)
            is_struck |= tag == "strike"
    return CellFont(emphasis, is_struck)
