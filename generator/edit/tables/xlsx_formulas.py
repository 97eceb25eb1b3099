"""Finds the cells that the formulas of an XLSX workbook read. In doubt, it names too many."""

import re
from collections.abc import Iterator, Mapping
from html import unescape

from generator.edit.tables.areas import ADDRESS, Area, area_at
from generator.edit.tables.tags import ATTRIBUTES, attributes, elements

# These work out which cells to read.
ANYWHERE = re.compile(r"\b(?:INDIRECT|OFFSET)\(", re.IGNORECASE)
_FORMULA_CELL = re.compile(rf"(<(?:\w+:)?c{ATTRIBUTES}>)\s*(<(?:\w+:)?f{ATTRIBUTES}>)([^<]+)")
_SHEET = r"'(?:[^']|'')++'|(?:\[\d+\])?[\w.]++(?::[\w.]++)?"
_TOKEN = re.compile(
    r'"(?:[^"]|"")*+"'
    rf"|(?:(?P<sheet>{_SHEET})!)?"
    rf"(?:(?P<address>(?i:{ADDRESS}))(?![\w(\[.!])|(?P<name>[\w.\\]++)(?P<columns>\[(?:'.|[^\[\]]|\[(?:'.|[^\]])*+\])*+\])?)"
)


class XlsxFormulas:
    """`tables` are the XML of each sheet's tables, by their parts."""

    def __init__(self, workbook: str, tables: Mapping[str, Mapping[str, str]]) -> None:
        self._names: dict[str, list[str]] = {}
        for found in elements("definedName").finditer(workbook):
            self._names.setdefault(attributes(found[0])["name"].casefold(), []).append(found["inner"] or "")
        self._tables: dict[str, tuple[Area, list[str]]] = {}
        for sheet, xml in ((sheet, xml) for sheet, parts in tables.items() for xml in parts.values()):
            for found in elements("table").finditer(xml):
                table = attributes(found[0])
                columns = [
                    attributes(one[0])["name"].casefold() for one in elements("tableColumn").finditer(xml)
                ]
                self._tables[table["displayName"].casefold()] = area_at("", sheet, table["ref"]), columns

    def read_on(self, sheet: str, xml: str) -> Iterator[Area]:
        for cell, tag, formula in _FORMULA_CELL.findall(xml) if "f>" in xml else ():
            owner = f"the formula in {sheet}!{attributes(cell).get('r', '?')}"
            given = attributes(tag)
            # One that is filled down or across is written once, for its first cell.
            filled = area_at(owner, sheet, given.get("ref", "A1") if given.get("t") == "shared" else "A1")
            down, across = filled.bottom - filled.top, filled.right - filled.left
            yield from self.read_by(owner, sheet, formula, reach=(down, across))

    def named_areas(self) -> Iterator[Area]:
        # Excel renews the filter's name from the filter.
        for name in self._names.keys() - {"_xlnm._filterdatabase"}:
            if not name.endswith(".wvu.filterdata"):
                yield from self.read_by(f"the name '{name.removeprefix('_xlnm.')}'", None, name)

    def read_by(
        self,
        owner: str,
        sheet: str | None,
        formula: str,
        only_fixed: bool = False,
        reach: tuple[int, int] = (0, 0),
    ) -> Iterator[Area]:
        """Yield what a formula reads; with `only_fixed`, not the cells that it finds beside its own."""
        formulas, seen = [(sheet, unescape(formula))], set[str]()
        for here, text in formulas:
            if ANYWHERE.search(text):
                yield Area(f"{owner} (INDIRECT and OFFSET may read any cell)", None)
            for found in _TOKEN.finditer(_plain(text)):
                name, on = (found["name"] or "").casefold(), _sheet(found["sheet"], here)
                if address := (found["address"] or "").upper():
                    if found["sheet"] or not only_fixed or re.search(r"\$[0-9]", address):
                        area = area_at(owner, on, address)
                        down = reach[0] * bool(re.search(r"(?<![$0-9])[0-9]", address))
                        across = reach[1] * bool(re.search(r"(?<![$A-Z])[A-Z]", address))
                        yield area._replace(bottom=area.bottom + down, right=area.right + across)
                elif name in self._tables:
                    yield self._in_table(name, found["columns"] or "")._replace(owner=owner)
                elif name in self._names and name not in seen:
                    seen.add(name)
                    formulas += [(None, unescape(one)) for one in self._names[name]]

    def _in_table(self, table: str, chosen: str) -> Area:
        area, columns = self._tables[table]
        names = [name.casefold() for name in re.findall(r"\[@?([^\[\]#][^\[\]]*)\]", chosen)]
        # A row that is added just below becomes part of the table.
        area = area._replace(bottom=area.bottom + 1)
        if not names or not all(name in columns for name in names):
            return area
        places = [area.left + columns.index(name) for name in names]
        return area._replace(left=min(places), right=max(places))


def _plain(formula: str) -> str:
    # Google Sheets puts in quotes the formulas that Excel lacks.
    if "DUMMYFUNCTION" in formula:
        formula = formula.replace('"&"', "").replace('"', " ")
    return re.sub(rf"({_SHEET})!([$\w]+):\1!", r"\1!\2:", formula) if ":" in formula else formula


def _sheet(written: str | None, here: str | None) -> str | None:
    if not written:
        return here
    return None if ":" in written else written.removeprefix("'").removesuffix("'").replace("''", "'")
