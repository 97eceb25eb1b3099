"""The XML of one ODS sheet, cut into rows and cells so that each can be replaced alone."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import escape

from generator.edit.tables import book
from generator.edit.tables.areas import LAST_ROW, Area, Areas
from generator.edit.tables.book import PLAIN_NUMBER, RowMoves
from generator.edit.tables.ods_runs import Runs
from generator.edit.tables.rich_text import fits_ods, ods_paragraphs
from generator.edit.tables.tags import attributes, elements, with_attributes, with_content

_ROW, _CELL, _NOTE = elements("table-row"), elements("(?:covered-)?table-cell"), elements("annotation")
_ROWS, _COLUMNS = "table:number-rows-repeated", "table:number-columns-repeated"
_EMPTY_CELL = "<table:table-cell/>"
_EMPTY_ROW = f"<table:table-row>{_EMPTY_CELL}</table:table-row>"
_OF_A_VALUE = ("value-type", "value", "string-value", "boolean-value", "date-value", "time-value", "currency")


class OdsSheet:
    def __init__(self, name: str, xml: str) -> None:
        self._name, self._rows = name, Runs(xml, _ROW, _ROWS, _EMPTY_ROW, first=1)
        self._is_protected = attributes(xml).get("table:protected") == "true"
        self._cut: dict[int, Runs] = {}
        self._blocks = Areas(self._spanned() if "-spanned" in xml else ())

    def xml(self) -> str:
        return self._rows.xml()

    def _cells(self, row: int) -> Runs:
        if row not in self._cut:
            self._cut[row] = Runs(self._rows.get(row) or _EMPTY_ROW, _CELL, _COLUMNS, _EMPTY_CELL)
        return self._cut[row]

    def _spanned(self) -> Iterator[Area]:
        for row in (row for row, xml in self._rows.firsts() if "-spanned" in xml):
            for column, cell in self._cells(row).firsts():
                given = attributes(cell)
                for kind, why in (("", book.MERGED), ("matrix-", book.FORMULA)):
                    down, across = (
                        int(given.get(f"table:number-{kind}{way}-spanned", 1)) for way in ("rows", "columns")
                    )
                    if down * across > 1:
                        yield Area(why, None, row, column, row + down - 1, column + across - 1)

    def cell(self, row: int, column: int) -> str:
        return self._cells(row).get(column)

    def why_locked(self, row: int, column: int) -> str:
        cell, block = self.cell(row, column), self._blocks.holding(self._name, row, column)
        if self._is_protected:
            return book.PROTECTED
        if block and (block.owner == book.FORMULA or block.top < block.bottom or column > block.left):
            return block.owner
        given = attributes(cell or _EMPTY_CELL)
        content = _NOTE.sub("", cell) if "annotation" in cell else cell
        reasons = {
            book.FORMULA: "table:formula" in given,
            book.DATE: given.get("office:value-type") in ("date", "time"),
            book.PICTURE: "<draw:" in content,
            book.RICH_TEXT: "<text:a " in content or ("<text:span" in content and not fits_ods(_spans(cell))),
        }
        return next((why for why, holds in reasons.items() if holds), "")

    def fixed_areas(self) -> Iterator[Area]:
        if self._is_protected:
            yield Area("the sheet's protection", None)
        for row in (row for row, xml in self._rows.firsts() if "table:formula" in xml):
            yield Area(f"a formula in row {row}", None, row, 0, row)
        yield from (one._replace(owner="a merged cell") for one in self._blocks.all if one.top < one.bottom)

    def move_rows(self, moves: RowMoves) -> None:
        for row in sorted({*moves.deleted, *moves.inserted}, reverse=True):
            old = self._rows.get(row)
            empty = with_attributes(with_content(old, _EMPTY_CELL), {"table:visibility": None})
            self._rows.replace(row, [old] * (row not in moves.deleted) + [empty] * moves.inserted.count(row))
        # Empty rows often fill the sheet to its end, and the new ones must not pass that.
        for _ in range(len(moves.inserted) - len(moves.deleted)):
            if self._rows.last > LAST_ROW and "<text:p" not in self._rows.get(LAST_ROW):
                self._rows.replace(LAST_ROW, [])
        self._cut = {}

    def put(self, row: int, column: int, text: str, like: str = "", was: str = "") -> None:
        cell = self.cell(row, column) or _EMPTY_CELL
        given = attributes(cell)
        style = given.get("table:style-name") or attributes(like or _EMPTY_CELL).get("table:style-name")
        values: dict[str, str | None] = {f"office:{name}": None for name in _OF_A_VALUE}
        values |= {"table:style-name": style and escape(style, {'"': "&quot;"}), "calcext:value-type": None}
        spans = text and was and _spans(cell)
        if text:
            is_number = not spans and PLAIN_NUMBER.fullmatch(text) and _takes_numbers(cell, given)
            kind = "float" if is_number else "string"
            values |= {"office:value-type": kind, "office:value": text if is_number else None}
            values["calcext:value-type"] = kind if "calcext:value-type" in given else None
        note = found[0] if (found := _NOTE.search(cell)) else ""
        words = ods_paragraphs(spans, was, text) if spans else _paragraphs(text)
        self._set(row, column, with_content(with_attributes(cell, values), note + words))

    def copy(self, row: int, column: int, cell: str) -> None:
        unmerged = dict.fromkeys(f"table:number-{way}-spanned" for way in ("rows", "columns"))
        self._set(row, column, with_attributes(_NOTE.sub("", cell), unmerged))

    def _set(self, row: int, column: int, cell: str) -> None:
        cells = self._cells(row)
        if cell != (cells.get(column) or _EMPTY_CELL):
            cells.replace(column, [cell])
            self._rows.replace(row, [cells.xml()])


def _spans(cell: str) -> str:
    """Give the XML of a cell's text, if parts of it have styles of their own."""
    found = _CELL.match(_NOTE.sub("", cell))
    return found["inner"] if found and "<text:span" in found[0] else ""


def _takes_numbers(cell: str, given: dict[str, str]) -> bool:
    """Whether a number would be shown as typed: the cell has no format, and holds no number as text."""
    shown = re.sub("<[^>]*>", "", _NOTE.sub("", cell)).strip()
    if "office:value" in given:
        return given.get("office:value-type") == "float" and shown in ("", given["office:value"])
    return not PLAIN_NUMBER.fullmatch(shown)


def _paragraphs(text: str) -> str:
    """Write text as paragraphs. Plain spaces would run together, and be dropped at the start of a line."""
    lines = (
        re.sub("(?:^|(?<= )) +", lambda run: f'<text:s text:c="{len(run[0])}"/>', escape(line))
        for line in (text.split("\n") if text else ())
    )
    return "".join(f"<text:p>{line}</text:p>".replace("\t", "<text:tab/>") for line in lines)
