"""An OpenDocument spreadsheet that is being patched."""

import re
from collections.abc import Iterator
from functools import cached_property
from html import unescape

from generator.edit.tables.areas import Area, Areas, area_at
from generator.edit.tables.ods_sheet import OdsSheet
from generator.edit.tables.tags import attributes, elements
from generator.edit.tables.xlsx_formulas import ANYWHERE
from generator.read.workbooks.archive import Archive

_SHEET = r"(?:'(?:[^']|'')++'|[^\s.:'\[\]$\"();]*+)"
_CELL = r"\$?[A-Z]{0,3}\$?[0-9]{0,7}"
_RANGE = re.compile(rf"\$?({_SHEET})\.(?=[$A-Z0-9])({_CELL})(?::\$?({_SHEET})\.({_CELL}))?")
_FORMULA = re.compile(r"""\stable:formula=("[^"]*"|'[^']*')""")
_ADDRESSES = re.compile(r"""\s[\w:-]*(?<!base-cell)-(?:address(?:es)?|ranges?)=("[^"]*"|'[^']*')""")
_CONDITION = re.compile(r"""\s(?:table:condition|calcext:value)=("[^"]*"|'[^']*')""")


class OdsBook:
    def __init__(self, archive: Archive) -> None:
        self._xml = archive.read("content.xml").decode()
        self._tables = {
            attributes(one[0])["table:name"]: one for one in elements("table").finditer(self._xml)
        }
        if any("<table:table " in (one["inner"] or "") for one in self._tables.values()):
            raise ValueError("a table within a table")
        self._sheets: dict[str, OdsSheet] = {}

    @cached_property
    def read_by_formulas(self) -> Areas:
        names: dict[str, str] = {}
        for found in elements("named-range|named-expression|database-range").finditer(self._xml):
            given = attributes(found[0])
            address = given.get("table:cell-range-address") or given.get("table:target-range-address")
            name = given.get("table:name", "").casefold()
            names[name] = names.get(name, "") + (
                f"[{address}]" if address else given.get("table:expression", "")
            )
        areas: list[Area] = []
        for sheet, table in self._tables.items():
            for formula in {unescape(text[1:-1]) for text in _FORMULA.findall(table[0])}:
                areas += _read_by(f"a formula on '{sheet}'", sheet, formula, names)
        return Areas(areas)

    def sheet(self, name: str) -> OdsSheet:
        if name not in self._sheets:
            self._sheets[name] = OdsSheet(name, self._tables[name][0])
        return self._sheets[name]

    def tied_areas(self, sheet: str) -> Iterator[Area]:
        yield from self.sheet(sheet).fixed_areas()
        areas: list[Area] = []
        for text in _ADDRESSES.findall(self._xml):
            areas += _ranges("a filter, name, rule or picture", None, unescape(text[1:-1]))
        for text in _CONDITION.findall(self._xml):
            areas += _read_by("a rule for colours or values", None, unescape(text[1:-1]), {})
        yield from (area for area in areas if area.sheet in (None, sheet.casefold()))

    def changed_members(self) -> dict[str, str]:
        xml = self._xml
        for name, table in reversed(self._tables.items()):
            if name in self._sheets:
                xml = xml[: table.start()] + self._sheets[name].xml() + xml[table.end() :]
        return {"content.xml": xml}


def _read_by(owner: str, sheet: str | None, formula: str, names: dict[str, str]) -> Iterator[Area]:
    formulas, seen = [formula], set[str]()
    for text in formulas:
        if ANYWHERE.search(text):
            yield Area(f"{owner} (INDIRECT and OFFSET may read any cell)", None)
        for reference in re.findall(r"\[([^\]]*)\]", text):
            # One that is not understood, as a table's `[Cost]` is not, may be any cell.
            yield from list(_ranges(owner, sheet, reference)) or [Area(owner, None)] * (
                "#REF" not in reference
            )
        used = names.keys() & {*re.findall(r"[\w.]+", text.casefold())} - seen
        seen |= used
        formulas += [names[name] for name in used]


def _ranges(owner: str, here: str | None, text: str) -> Iterator[Area]:
    for first_sheet, first, last_sheet, last in _RANGE.findall(text):
        sheet = first_sheet.removeprefix("'").removesuffix("'").replace("''", "'") or here
        yield area_at(owner, sheet if last_sheet in ("", first_sheet) else None, f"{first}:{last or first}")
