"""Excel's workbooks to grids.

Read here and not by a library, because cards need what those leave out or can't bound: number formats,
error values, formulas without a value, and the memory that one far-off cell takes.
"""

import math
import posixpath
import re
from collections.abc import Iterator

from generator.load.tables.grid import Grid
from generator.load.workbooks.archive import Archive, Event
from generator.load.workbooks.number_formats import BUILT_IN, is_date, shown_date, shown_number
from generator.load.workbooks.sheet import SheetBuilder

_CELL_NAME = re.compile("([A-Z]{1,3})([0-9]{1,7})")
# A formatted sheet can have millions of these, and they hold nothing.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_ESCAPE = re.compile("_x(00[0-7][0-9A-Fa-f])_")


class Xlsx:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        links = [event.attributes for event in self._events("xl/_rels/workbook.xml.rels")]
        parts = {
            link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:]
            for link in links
            if "Id" in link
        }
        self._sheets = []
        self._from_1904 = False
        for tag, attributes, _ in self._events("xl/workbook.xml"):
            if tag == "sheet" and attributes.get("id"):
                self._sheets.append((attributes, parts[attributes["id"]]))
            elif tag == "workbookPr":
                self._from_1904 |= attributes.get("date1904") in ("1", "true")
        events = self._events("xl/sharedStrings.xml")
        self._strings = [_content(events, "/si")[0] for event in events if event.tag == "si"]
        self._formats = self._read_formats()

    def grids(self) -> Iterator[Grid]:
        for attributes, part in self._sheets:
            grid = Grid(
                self._archive.file, attributes["name"], attributes.get("state", "visible") != "visible"
            )
            self._fill(SheetBuilder(self._archive, grid), _EMPTY_CELL.sub(b"", self._archive.read(part)))
            yield grid

    def _events(self, name: str) -> Iterator[Event]:
        return self._archive.events(self._archive.read(name) if self._archive.has(name) else b"")

    def _read_formats(self) -> dict[str, str]:
        """The number format of each cell style."""
        patterns = dict(BUILT_IN)
        styles: list[str] = []
        for tag, attributes, _ in self._events("xl/styles.xml"):
            if tag == "numFmt":
                patterns[attributes["numFmtId"]] = attributes["formatCode"][:255]
            elif tag == "cellXfs":
                styles.clear()
            elif tag == "xf":
                styles.append(patterns.get(attributes.get("numFmtId", ""), ""))
            elif tag == "/cellXfs":
                break
        return {str(index): pattern for index, pattern in enumerate(styles) if pattern}

    def _fill(self, sheet: SheetBuilder, xml: bytes) -> None:
        row, column = 0, -1
        events = self._archive.events(xml)
        for tag, attributes, _ in events:
            if tag == "row":
                row, column = int(attributes.get("r", row + 1)), -1
            elif tag == "c":
                column = _place(attributes["r"])[1] if "r" in attributes else column + 1
                self._cell(sheet, row, column, attributes, *_content(events, "/c"))
            elif tag == "mergeCell":
                first, _, last = attributes["ref"].partition(":")
                sheet.merge_down(*_place(first), _place(last or first)[0])

    def _cell(
        self, sheet: SheetBuilder, row: int, column: int, attributes: dict[str, str], text: str, formula: bool
    ) -> None:
        kind = attributes.get("t", "n")
        if not text:
            if formula and kind != "str":
                sheet.put_unworked_formula(row, column)
            return
        if kind == "s":
            text = self._strings[int(text)]
        elif kind == "b":
            text = "TRUE" if text == "1" else "FALSE"
        elif kind == "d":
            sheet.doubt_date(row, column, text)
        elif kind == "n" and math.isfinite(number := float(text)):
            pattern = self._formats.get(attributes.get("s", "0"), "")
            if pattern and is_date(pattern):
                text = shown_date(number, self._from_1904)
                sheet.doubt_date(row, column, text)
            else:
                text = shown_number(number, pattern)
        sheet.put(row, column, text)


def _place(name: str) -> tuple[int, int]:
    found = _CELL_NAME.fullmatch(name)
    if not found:
        raise ValueError(name)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1


def _content(events: Iterator[Event], until: str) -> tuple[str, bool]:
    """The text of a cell or a shared string, without any reading aid; and whether it has a formula."""
    parts = []
    inside, formula, reading_aid = "", False, False
    for tag, _, text in events:
        if tag == until:
            break
        if not tag and inside in ("v", "t") and not reading_aid:
            parts.append(text)
        inside = tag or inside
        formula |= tag == "f"
        reading_aid = tag == "rPh" or (reading_aid and tag != "/rPh")
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), "".join(parts)), formula
