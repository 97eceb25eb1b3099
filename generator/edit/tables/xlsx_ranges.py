"""Keeps the ranges of an XLSX sheet on their cells: its merges, links, rules, filters and tables."""

import re

from generator.edit.change import Refusal
from generator.edit.tables.areas import LAST_ROW, Area, area_at
from generator.edit.tables.book import ELSEWHERE, RowMoves
from generator.edit.tables.tags import ATTRIBUTES, attributes, elements, with_attributes
from generator.read.tables.grid import column_letters

_RANGES = re.compile(r"""(<(?:\w+:)?(\w+)\b[^<>]*?\s(?:sq)?ref\s*=\s*["'])([^"']*)""")
_RULES = elements("conditionalFormatting|dataValidation")
_OWN_CELL = re.compile(r"formula[12]?>[^<]*[A-Z][0-9]")
_TABLE = re.compile(rf"<(?:\w+:)?table{ATTRIBUTES}>")


def _address(area: Area) -> str:
    first, last = f"{column_letters(area.left)}{area.top}", f"{column_letters(area.right)}{area.bottom}"
    return first if first == last else f"{first}:{last}"


def with_ranges_moved(xml: str, moves: RowMoves) -> str:
    """Move the ranges in XML that holds no cells. Raises Refusal where more than an address would change."""
    if re.search(r"<(\w+:)?(rowBreaks|controls|oleObjects)\b|:sqref>", xml):
        raise Refusal(f"The rows below would move, and the sheet has page breaks or newer rules. {ELSEWHERE}")
    for rule in _RULES.finditer(xml):
        top = min(area_at("", None, one).top for one in attributes(rule[0]).get("sqref", "A1").split())
        if moves.moved(top) != top and _OWN_CELL.search(rule[0]):
            raise Refusal(f"The rows below would move, and a rule for row {top} depends on them. {ELSEWHERE}")

    def moved(found: re.Match[str]) -> str:
        if found[2] == "selection":
            return found[0]
        kept = list(filter(None, (_moved(one, moves, found[2]) for one in found[3].split())))
        if not kept and found[3]:
            raise Refusal(f"{found[3]} is merged, or has a link or a rule of its own. {ELSEWHERE}")
        return found[1] + " ".join(kept)

    return _RANGES.sub(moved, xml)


def _moved(address: str, moves: RowMoves, element: str) -> str:
    area = area_at("", None, address)
    # A new row takes the rules of the one above it, but not its links and merges.
    is_own = element in ("mergeCell", "hyperlink")
    bottom = moves.moved(area.bottom) - (area.bottom in moves.deleted) if is_own else moves.end(area.bottom)
    new = area._replace(top=moves.moved(area.top), bottom=LAST_ROW if area.bottom == LAST_ROW else bottom)
    if element == "mergeCell" and new.bottom - new.top != area.bottom - area.top:
        return ""
    return address if new == area else _address(new) if new.top <= new.bottom else ""


def with_cell_in_dimension(head: str, row: int, column: int) -> str:
    """Widen the range that a sheet says it uses. Some programs read no further."""

    def widened(found: re.Match[str]) -> str:
        old = area_at("", None, attributes(found[0])["ref"])
        new = old._replace(bottom=max(old.bottom, row), right=max(old.right, column))
        return found[0] if new == old else with_attributes(found[0], {"ref": _address(new)})

    return elements("dimension").sub(widened, head, 1)


def grown_table(xml: str, row: int, column: int) -> str:
    """Take a cell just under a table into it, as Excel does."""
    table = attributes(found[0]) if (found := _TABLE.search(xml)) else {"ref": "A1"}
    area = area_at("", None, table["ref"])
    if row != area.bottom + 1 or not area.left <= column <= area.right or table.get("totalsRowCount") == "1":
        return xml
    return xml.replace(f' ref="{table["ref"]}"', f' ref="{_address(area._replace(bottom=row))}"')
