"""Reads Excel's workbooks as grids.

Read here and not by a library, because cards need what those leave out or can't bound: number formats,
error values, formulas without a value, and the memory that one far-off cell takes.
"""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.read.tables.grid import Grid
from generator.read.workbooks.archive import Archive, Event
from generator.read.workbooks.number_formats import is_date, shown_number
from generator.read.workbooks.sheet import CellFont, SheetBuilder
from generator.read.workbooks.xlsx_parts import linked_part, links_of, pictures_on
from generator.read.workbooks.xlsx_styles import CellStyle, read_font, read_styles

_CELL_NAME = re.compile("([A-Z]{1,3})([0-9]{1,7})")
# A formatted sheet can have millions of empty cells. One matters only before a cell with no address.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>(?=\s*(?:<c r=|</row>))')
_ESCAPE = re.compile("_x(00[0-7][0-9A-Fa-f])_")
_PLAIN = CellStyle()

# Stretches of text, each with its own font if it does not have the cell's.
_XlsxRuns = list[tuple[str, CellFont | None]]


class _CellContent(NamedTuple):
    value: str
    runs: _XlsxRuns
    formula: str | None


class Xlsx:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        book = linked_part(links_of(archive, ""), "officeDocument", "xl/workbook.xml")
        links = links_of(archive, book)
        self._sheets = []
        self._from_1904 = False
        for tag, attributes, _ in archive.events_of(book):
            if tag == "sheet" and attributes.get("id"):
                self._sheets.append((attributes, links[attributes["id"]].part))
            elif tag == "workbookPr":
                self._from_1904 |= attributes.get("date1904") in ("1", "true")
        events = archive.events_of(linked_part(links, "sharedStrings", "xl/sharedStrings.xml"))
        self._strings = [_content(events, "/si").runs for event in events if event.tag == "si"]
        self._styles = read_styles(archive.events_of(linked_part(links, "styles", "xl/styles.xml")))

    def grids(self) -> Iterator[Grid]:
        for attributes, part in self._sheets:
            is_hidden = attributes.get("state", "visible") != "visible"
            sheet = SheetBuilder(self._archive, Grid(self._archive.file, attributes["name"], is_hidden))
            self._fill(sheet, _EMPTY_CELL.sub(b"", self._archive.read(part)))
            for picture in pictures_on(self._archive, part):
                sheet.paste(*picture)
            yield sheet.grid

    def _fill(self, sheet: SheetBuilder, xml: bytes) -> None:
        self._archive.refuse_if_over(xml.count(b"<c ") + xml.count(b"<c>") + xml.count(b"<c/>"))
        row, column = 0, -1
        events = self._archive.events(xml)
        for tag, attributes, _ in events:
            if tag == "row":
                row, column = int(attributes.get("r", row + 1)), -1
            elif tag == "c":
                row, column = place_of(attributes["r"]) if "r" in attributes else (row, column + 1)
                self._cell(sheet, row, column, attributes, _content(events, "/c"))
            elif tag == "mergeCell":
                first, _, last = attributes["ref"].partition(":")
                sheet.merge(*place_of(first), *place_of(last or first))

    def _cell(
        self, sheet: SheetBuilder, row: int, column: int, attributes: dict[str, str], content: _CellContent
    ) -> None:
        kind, style = attributes.get("t", "n"), self._styles.get(attributes.get("s", "0"), _PLAIN)
        text, runs, formula = content
        if formula is not None:
            sheet.grid.formulas.add((row, column))
        if (kind == "e" and "vm" in attributes) or re.match(r"(_xlfn\.)?(DISPIMG|IMAGE)\(", formula or ""):
            # A picture that is the cell's value. Programs that cannot show it store an error in its place.
            sheet.paste(row, column, "")
        elif runs or (text and kind == "s"):
            runs = runs or self._strings[int(text)]
            sheet.put_runs(row, column, [(part, font or style.font) for part, font in runs])
        elif not text:
            if formula is not None and kind != "str":
                sheet.put_formula_without_value(row, column)
        elif kind == "e":
            sheet.put_error(row, column, text)
        elif kind == "n" and math.isfinite(number := float(text)):
            self._number(sheet, row, column, number, style)
        else:
            if kind == "d":
                sheet.doubt_date(row, column, text)
            sheet.put(row, column, ("TRUE" if text in ("1", "true") else "FALSE") if kind == "b" else text)

    def _number(self, sheet: SheetBuilder, row: int, column: int, number: float, style: CellStyle) -> None:
        text = shown_number(number, style.number_format, self._from_1904)
        if is_date(style.number_format):
            sheet.doubt_date(row, column, text)
        elif style.number_format and number.is_integer() and text != str(int(number)):
            sheet.grid.stored[row, column] = str(int(number))
        if style.font.is_struck:
            sheet.grid.struck[row, column] = ""
        sheet.put(row, column, text)


def place_of(name: str) -> tuple[int, int]:
    found = _CELL_NAME.fullmatch(name)
    if not found:
        raise ValueError(name)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1


def _content(events: Iterator[Event], until: str) -> _CellContent:
    """Read what a cell or a shared string holds, without the reading aids of Japanese text."""
    value, runs = "", _XlsxRuns()
    inside, font, formula, is_reading_aid = "", None, None, False
    for tag, _, text in events:
        if tag == until:
            break
        if tag:
            inside = tag
            if tag in ("r", "rPr"):
                font = read_font(events, "/rPr") if tag == "rPr" else None
            elif tag == "f":
                formula = ""
            elif tag in ("rPh", "/rPh"):
                is_reading_aid = tag == "rPh"
        elif inside == "v":
            value += text
        elif inside == "t" and not is_reading_aid:
            runs.append((_unescaped(text), font))
        elif inside == "f":
            formula = formula or text
    return _CellContent(_unescaped(value), runs, formula)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
