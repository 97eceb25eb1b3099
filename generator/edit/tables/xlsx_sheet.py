"""The XML of one XLSX sheet, cut into rows and cells so that each can be replaced alone."""

import re
from collections.abc import Iterator

from generator.edit.tables.areas import Area, Areas, area_at
from generator.edit.tables.book import FORMULA, MERGED, PROTECTED, RowMoves
from generator.edit.tables.tags import ATTRIBUTES, attributes, elements, with_attributes, with_content
from generator.edit.tables.xlsx_ranges import grown_table, with_cell_in_dimension, with_ranges_moved
from generator.edit.tables.xlsx_values import XlsxValues
from generator.read.tables.grid import column_letters
from generator.read.workbooks.xlsx import place_of

_ROW, _CELL = elements("row"), elements("c")
_ADDRESS = re.compile(r"""[^>]*?\sr\s*=\s*["']([A-Z]*)([0-9]+)""")
_FORMULA_TAG = re.compile(rf"<(?:\w+:)?f{ATTRIBUTES}/?>")


class XlsxSheet:
    def __init__(self, name: str, xml: str, values: XlsxValues, tables: dict[str, str]) -> None:
        self._name, self._values, self.tables = name, values, tables
        self._prefix = found[1] if (found := re.search(r"<(\w+:|)sheetData", xml)) else ""
        # Each row with whatever stands between it and the one before.
        self._rows: dict[int, str] = {}
        self._gaps: dict[int, str] = {}
        row, start, end = 0, 0, 0
        for found in _ROW.finditer(xml, 0, xml.rfind("sheetData>")):
            row = int(address[2]) if (address := _ADDRESS.match(found[0])) else row + 1
            start = start or found.start()
            self._gaps[row], self._rows[row], end = xml[end or start : found.start()], found[0], found.end()
        self._head, self._tail = xml[:start], xml[end:]
        self._cut: dict[int, dict[int, re.Match[str]]] = {}
        protection = elements("sheetProtection").search(self._tail)
        self._is_protected = bool(protection and attributes(protection[0]).get("sheet") in ("1", "true"))
        merged = (attributes(found[0])["ref"] for found in elements("mergeCell").finditer(self._tail))
        tags = map(
            attributes, _FORMULA_TAG.findall(xml) if re.search("""["'](array|dataTable)""", xml) else ()
        )
        filled = (tag["ref"] for tag in tags if tag.get("t") in ("array", "dataTable") and "ref" in tag)
        self._blocks = Areas(
            [
                *(area_at(MERGED, name, ref) for ref in merged),
                *(area_at(FORMULA, name, ref) for ref in filled),
            ]
        )

    def xml(self) -> str:
        rows = (self._gaps.get(row, "") + self._rows[row] for row in sorted(self._rows))
        return "".join([self._head, *rows, self._tail])

    def _cells(self, row: int) -> dict[int, re.Match[str]]:
        if row not in self._cut:
            self._cut[row], column = {}, -1
            for found in _CELL.finditer(self._rows.get(row, "")):
                address = _ADDRESS.match(found[0])
                column = place_of(address[1] + address[2])[1] if address else column + 1
                self._cut[row][column] = found
        return self._cut[row]

    def cell(self, row: int, column: int) -> str:
        found = self._cells(row).get(column)
        return found[0] if found else ""

    def why_locked(self, row: int, column: int) -> str:
        if self._is_protected:
            return PROTECTED
        block = self._blocks.holding(self._name, row, column)
        # A cell that is merged only across is one card's own.
        if block and (block.owner == FORMULA or block.top < block.bottom or column > block.left):
            return block.owner
        return self._values.why_locked(cell) if (cell := self.cell(row, column)) else ""

    def fixed_areas(self) -> Iterator[Area]:
        """Yield what cannot move: the workbook lists its formulas by their places."""
        if self._is_protected:
            yield Area("the sheet's protection", self._name)
        for row in (row for row, xml in self._rows.items() if _FORMULA_TAG.search(xml)):
            yield Area(f"a formula in row {row}", self._name, row, 0, row)
        yield from (block._replace(owner="a formula") for block in self._blocks.all if block.owner == FORMULA)

    def move_rows(self, moves: RowMoves) -> None:
        self._head, self._tail = (with_ranges_moved(xml, moves) for xml in (self._head, self._tail))
        self.tables = {part: with_ranges_moved(xml, moves) for part, xml in self.tables.items()}
        rows, kept = self._rows, self._rows.keys() - moves.deleted
        self._rows = {moves.moved(row): _numbered(rows[row], row, moves.moved(row)) for row in kept}
        self._gaps = {moves.moved(row): self._gaps[row] for row in kept}
        self._cut = {}
        for after in set(moves.inserted):
            empty = with_attributes(with_content(rows[after], ""), {"hidden": None, "spans": None})
            for row in range(moves.end(after), moves.end(after) - moves.inserted.count(after), -1):
                self._rows[row] = with_attributes(empty, {"r": str(row)})

    def put(self, row: int, column: int, text: str, like: str = "", was: str = "") -> None:
        old = self.cell(row, column)
        style = (like and attributes(like).get("s")) or self._usual_style(row, column)
        if old or text or (like and style):
            cell = old or with_attributes(
                f'<{self._prefix}c r="{column_letters(column)}{row}"/>', {"s": style}
            )
            self._set(row, column, self._values.with_value(cell, text, self._prefix, was))

    def copy(self, row: int, column: int, cell: str) -> None:
        self._set(row, column, with_attributes(cell, {"r": f"{column_letters(column)}{row}"}))

    def _usual_style(self, row: int, column: int) -> str | None:
        """Find the style that a cell with no XML is shown in: its row's, or else its column's."""
        if row in self._rows and (style := attributes(self._rows[row]).get("s")):
            return style
        columns = (attributes(found[0]) for found in elements("col").finditer(self._head))
        return next(
            (one.get("style") for one in columns if int(one["min"]) <= column + 1 <= int(one["max"])), None
        )

    def _set(self, row: int, column: int, cell: str) -> None:
        xml, cells = self._rows.get(row, f'<{self._prefix}row r="{row}"/>'), self._cells(row)
        if column in cells:
            xml = xml[: cells[column].start()] + cell + xml[cells[column].end() :]
        elif cells:
            ends = [found.end() for other, found in cells.items() if other < column]
            at = max(ends) if ends else min(found.start() for found in cells.values())
            xml = with_attributes(xml[:at] + cell + xml[at:], {"spans": None})
        else:
            xml = with_attributes(with_content(xml, cell), {"spans": None})
        self._rows[row] = xml
        del self._cut[row]
        if column not in cells:
            self._head = with_cell_in_dimension(self._head, row, column)
        if not cell.endswith("/>"):
            self.tables = {part: grown_table(xml, row, column) for part, xml in self.tables.items()}


def _numbered(xml: str, old: int, new: int) -> str:
    address = r"""(<(?:\w+:)?(?:row|c)\b[^<>]*?\sr\s*=\s*["'][A-Z]*)[0-9]+"""
    return xml if old == new else re.sub(address, rf"\g<1>{new}", xml)
