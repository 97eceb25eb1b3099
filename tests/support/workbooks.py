"""Workbooks written by other libraries than our reader."""

import io
import zipfile

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def xlsx(sheets, change=None):
    """`sheets` is name: rows. `change` may alter the openpyxl workbook before it is saved."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    return _saved(book)


def ods(sheets):
    """A cell is a value, or a dict of ODF attributes with `text`."""
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        table = Table(name=name)
        book.spreadsheet.addElement(table)
        for values in rows:
            row = TableRow()
            table.addElement(row)
            for value in values:
                row.addElement(_ods_cell(value))
    return _saved(book)


def _ods_cell(value):
    if isinstance(value, int | float):
        value = {"valuetype": "float", "value": value, "text": str(value)}
    attributes = dict(value) if isinstance(value, dict) else {"text": value or ""}
    text = attributes.pop("text", "")
    cell = TableCell(**attributes)
    for line in text.splitlines():
        cell.addElement(P(text=line))
    return cell


def _saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def rewritten(workbook, part, change):
    """The workbook with the bytes of one part passed through `change`."""
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return buffer.getvalue()
