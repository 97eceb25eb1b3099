"""Writes the value of one XLSX cell, and says when a cell holds more than text could."""

import re
from functools import cached_property
from xml.sax.saxutils import escape

from generator.edit.tables.book import DATE, FORMULA, PICTURE, PLAIN_NUMBER, RICH_TEXT
from generator.edit.tables.rich_text import fits_xlsx, xlsx_runs
from generator.edit.tables.tags import attributes, elements, with_attributes, with_content
from generator.read.workbooks.archive import Archive
from generator.read.workbooks.number_formats import is_date, shown_number
from generator.read.workbooks.xlsx_parts import Link, linked_part
from generator.read.workbooks.xlsx_styles import CellStyle, read_styles

_VALUE, _TEXT, _STRING = elements("v"), elements("t"), elements("si|is")
_HAS_FORMULA, _HAS_FONT = re.compile(r"<(?:\w+:)?f[\s/>]"), re.compile(r"<(?:\w+:)?rPr[\s>]")


class XlsxValues:
    def __init__(self, archive: Archive, links: dict[str, Link]) -> None:
        self._styles = read_styles(archive.events_of(linked_part(links, "styles", "xl/styles.xml")))
        part = linked_part(links, "sharedStrings", "xl/sharedStrings.xml")
        self._shared = archive.read(part).decode() if archive.has(part) else ""
        self._has_fonts = "rPr" in self._shared

    @cached_property
    def _strings(self) -> list[str]:
        return [found[0] for found in elements("si").finditer(self._shared)]

    def _format(self, given: dict[str, str]) -> str:
        return self._styles.get(given.get("s", "0"), CellStyle()).number_format

    def _string(self, cell: str, given: dict[str, str]) -> str:
        """Give the XML that holds a cell's text."""
        value = _VALUE.search(cell) if given.get("t") == "s" else None
        return self._strings[int(value["inner"])] if value and value["inner"] else cell

    def why_locked(self, cell: str) -> str:
        given = attributes(cell)
        if "vm" in given:
            return PICTURE
        if _HAS_FORMULA.search(cell):
            return FORMULA
        if given.get("t") == "d" or (
            given.get("t", "n") == "n" and "v>" in cell and is_date(self._format(given))
        ):
            return DATE
        return RICH_TEXT if (runs := self._runs(cell, given)) and not fits_xlsx(runs) else ""

    def _runs(self, cell: str, given: dict[str, str]) -> str:
        """Give the XML of a cell's text, if parts of it have fonts of their own."""
        xml = self._string(cell, given) if self._has_fonts else cell
        found = _HAS_FONT.search(xml) and _STRING.search(xml)
        return found["inner"] if found else ""

    def with_value(self, cell: str, text: str, prefix: str, was: str) -> str:
        """Give a cell a value that is shown as `text`. It is never a formula."""
        given = attributes(cell)
        kind, content = None, ""
        if text and was and (runs := self._runs(cell, given)):
            kind, content = "inlineStr", f"<{prefix}is>{xlsx_runs(runs, was, text, prefix)}</{prefix}is>"
        elif given.get("t") == "b" and text in ("TRUE", "FALSE"):
            kind, content = "b", f"<{prefix}v>{int(text == 'TRUE')}</{prefix}v>"
        elif number := self._number(cell, given, text):
            kind, content = "n" if given.get("t") == "n" else None, f"<{prefix}v>{number}</{prefix}v>"
        elif text:
            # Excel reads _x0041_ as a character's code.
            words = escape(re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
            kind = "inlineStr"
            content = f'<{prefix}is><{prefix}t xml:space="preserve">{words}</{prefix}t></{prefix}is>'
        return with_content(with_attributes(cell, {"t": kind}), content)

    def _number(self, cell: str, given: dict[str, str], text: str) -> str:
        """Find the number that the cell's format shows as `text`, unless it keeps its numbers as text."""
        pattern, digits = self._format(given), re.sub("[^-0-9.]", "", text)
        if pattern == "@" or is_date(pattern) or not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,9})?", digits):
            return ""
        if (was := _TEXT.search(self._string(cell, given))) and PLAIN_NUMBER.fullmatch(was["inner"] or ""):
            return ""
        number = f"{float(digits) / (100 if text.endswith('%') else 1):.15g}"
        return number if shown_number(float(number), pattern) == text else ""
