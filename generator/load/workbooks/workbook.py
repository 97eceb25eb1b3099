"""Which sheets of a workbook hold cards."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from generator.diagnostics import Diagnostic, Span, did_you_mean, listed, note, warning
from generator.load.columns.headings import KNOWN_FIELDS, meaning
from generator.load.refusal import Refusal
from generator.load.spelling import is_slip
from generator.load.tables.grid import Grid
from generator.load.tables.table import find_header
from generator.load.workbooks.archive import Archive
from generator.load.workbooks.ods import ods_grids
from generator.load.workbooks.xlsx import Xlsx
from generator.model.settings import DeckSettings

_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, LookupError, ValueError, NotImplementedError)


def card_sheets(raw: bytes, file: str, settings: DeckSettings, problems: list[Diagnostic]) -> list[Grid]:
    """The sheet that the deck names; otherwise every visible one that has a column of names."""
    grids = _read(raw, file)
    if settings.sheet:
        chosen = [grid for grid in grids if str(grid.sheet).strip().casefold() == settings.sheet.casefold()]
        if not chosen:
            hint = did_you_mean(settings.sheet, (str(grid.sheet) for grid in grids))
            raise Refusal(
                "missing-file", settings.at("sheet"), f"There is no sheet '{settings.sheet}'.", hint
            )
        return chosen
    grids = [grid for grid in grids if grid.rows]
    visible = [grid for grid in grids if not grid.hidden and not str(grid.sheet).startswith("_")] or grids
    headings = {grid.sheet: _headings(grid) for grid in visible}
    chosen = [grid for grid in visible if any(is_slip(name, "name") for name in headings[grid.sheet])]
    if not chosen:
        return sorted(visible, key=lambda grid: -len(headings[grid.sheet] & KNOWN_FIELDS))[:1]
    for grid in visible:
        if grid not in chosen and len(headings[grid.sheet] & KNOWN_FIELDS) > 1:
            message = "This sheet is not printed, because no column is headed 'name'."
            hint = "Add that heading or, if it holds no cards, start the sheet's name with _."
            problems.append(warning("several-sheets", grid.row_span(find_header(grid) or 1), message, hint))
    if len(chosen) > 1:
        names = listed(f"'{grid.sheet}'" for grid in chosen)
        message = f"The sheets {names} all hold cards, and are read as one deck."
        hint = "To leave one out, start its name with _. In game.yaml, a deck's `sheet:` picks one."
        problems.append(note("several-sheets", chosen[1].row_span(1), message, hint))
    return chosen


def _headings(grid: Grid) -> set[str]:
    header = find_header(grid)
    headings = {meaning(cell) for cell in grid.rows[header] if cell} if header else set()
    # `Title | My game` on a page of notes is no header.
    alone = len(headings & KNOWN_FIELDS) == 1 and "name" not in map(str.lower, grid.rows[header or 0])
    return set() if alone and len(headings) < 3 else headings


def _read(raw: bytes, file: str) -> list[Grid]:
    try:
        archive = Archive(raw, file)
        grids = list(ods_grids(archive) if archive.has("content.xml") else Xlsx(archive).grids())
        if not grids:
            raise ValueError(file)
    except _DAMAGE as failure:
        why = "has a password, or is in the old .xls format" if raw[:4] == _OLD_OR_LOCKED else "is damaged"
        hint = "Open it in a spreadsheet program and save it as .xlsx, .ods or .csv, with no password."
        raise Refusal("unreadable-file", Span(file), f"This workbook {why}.", hint) from failure
    return grids
