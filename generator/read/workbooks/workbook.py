"""Reads a workbook of either format as its grids."""

import zipfile
import zlib
from xml.parsers.expat import ExpatError

from generator.diagnostics import Mistake, Span
from generator.read.tables.grid import Grid
from generator.read.workbooks.archive import Archive
from generator.read.workbooks.ods import ods_grids
from generator.read.workbooks.xlsx import Xlsx

_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, LookupError, ValueError, NotImplementedError)


def read_workbook(raw: bytes, file: str) -> list[Grid]:
    try:
        archive = Archive(raw, file)
        grids = list(ods_grids(archive) if archive.has("content.xml") else Xlsx(archive).grids())
        if not grids:
            raise ValueError(file)
    except _DAMAGE as failure:
        why = "has a password, or is in the old .xls format" if raw[:4] == _OLD_OR_LOCKED else "is damaged"
        hint = "Open it in a spreadsheet program and save it as .xlsx, .ods or .csv, with no password."
        raise Mistake("unreadable-file", f"This workbook {why}.", hint, Span(file)) from failure
    return grids
