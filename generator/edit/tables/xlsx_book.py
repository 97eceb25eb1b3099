"""An XLSX workbook that is being patched."""

from collections.abc import Iterator
from functools import cached_property

from generator.edit.tables.areas import Area, Areas, area_at
from generator.edit.tables.tags import attributes, elements
from generator.edit.tables.xlsx_formulas import XlsxFormulas
from generator.edit.tables.xlsx_sheet import XlsxSheet
from generator.edit.tables.xlsx_values import XlsxValues
from generator.read.workbooks.archive import Archive
from generator.read.workbooks.xlsx_parts import linked_part, links_of

_RULES = elements("formula[12]?")
_CHART_DATA = elements("f")
_ANCHOR_ROW = elements("row")


class XlsxBook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        book = linked_part(links_of(archive, ""), "officeDocument", "xl/workbook.xml")
        self._links = links_of(archive, book)
        self._values = XlsxValues(archive, self._links)
        named = (found for tag, found, _ in archive.events_of(book) if tag == "sheet" and found.get("id"))
        self._parts = {found["name"]: self._links[found["id"]].part for found in named}
        self._xml = {name: self._text(part) for name, part in self._parts.items()}
        self._tables = {name: self._linked(name, "table") for name in self._parts}
        self._formulas = XlsxFormulas(self._text(book), self._tables)
        self._sheets: dict[str, XlsxSheet] = {}

    def _text(self, part: str) -> str:
        return self._archive.read(part).decode() if self._archive.has(part) else ""

    def _linked(self, sheet: str, *kinds: str) -> dict[str, str]:
        links = links_of(self._archive, self._parts[sheet]).values()
        return {link.part: self._text(link.part) for link in links if link.kind in kinds}

    @cached_property
    def read_by_formulas(self) -> Areas:
        return Areas(area for name, xml in self._xml.items() for area in self._formulas.read_on(name, xml))

    def sheet(self, name: str) -> XlsxSheet:
        if name not in self._sheets:
            self._sheets[name] = XlsxSheet(name, self._xml[name], self._values, dict(self._tables[name]))
        return self._sheets[name]

    def tied_areas(self, sheet: str) -> Iterator[Area]:
        yield from self.sheet(sheet).fixed_areas()
        for xml in self._linked(sheet, "comments").values():
            for note in elements("comment").finditer(xml):
                yield area_at("a comment", sheet, attributes(note[0])["ref"])
        for xml in self._linked(sheet, "drawing").values():
            for row in _ANCHOR_ROW.finditer(xml):
                yield area_at("a picture or chart", sheet, f"A{int(row['inner']) + 1}")
        areas = list(self._formulas.named_areas())
        for name, xml in self._xml.items():
            for rule in _RULES.finditer(xml.rpartition("sheetData>")[2]):
                areas += self._formulas.read_by(
                    "a rule for colours or values", name, rule["inner"] or "", True
                )
            for drawing in self._linked(name, "drawing"):
                charts = (
                    link.part for link in links_of(self._archive, drawing).values() if link.kind == "chart"
                )
                for data in _CHART_DATA.finditer("".join(map(self._text, charts))):
                    areas += self._formulas.read_by("a chart", name, data["inner"] or "")
        yield from (area for area in areas if area.sheet in (None, sheet.casefold()))
        if any(link.kind == "pivotCacheDefinition" for link in self._links.values()):
            yield Area("a pivot table", None)

    def changed_members(self) -> dict[str, str]:
        changed = {}
        for name, sheet in self._sheets.items():
            changed[self._parts[name]] = sheet.xml()
            changed |= {part: xml for part, xml in sheet.tables.items() if xml != self._tables[name][part]}
        return changed
