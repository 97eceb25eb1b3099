"""Turns a table's rows into entries, and reports what is wrong with single cells."""

import re
from collections.abc import Collection, Iterator

from generator.diagnostics import Diagnostic, Report, Source, Span, error, listed, plural, warning
from generator.model.card import Typed, is_control_field
from generator.read.columns.headings import field_name
from generator.read.entries.entry import Entry
from generator.read.tables.table import Table

# Error values such as #REF!, as Excel, LibreOffice and Google Sheets spell them in the known languages.
_NAMES = """
    REF DIV/0 VALUE NAME NUM NULL SPILL CALC ERROR FIELD BLOCKED CONNECT BUSY UNKNOWN
    BEZUG WERT ZAHL ÜBERLAUF KALK VALEUR NOM NOMBRE NUL PROPAGATION EPARS VALOR NULO DESBORDAMIENTO
    RIF VALORE NOME NULLO ESPANSIONE NÚM DESPEJAR VERW WAARDE NAAM GETAL DEEL/0 DELING.DOOR.0 LEEG OVERLOOP
    ADR ARG NAZWA LICZBA DZIEL/0 ZERO ROZLANIE ODKAZ HODNOTA NÁZEV ČÍSLO DĚLENÍ_NULOU PŘESAH
    ССЫЛКА ЗНАЧ ЗНАЧЕН ИМЯ ЧИСЛО ДЕЛ/0 ПУСТО ПЕРЕНОС N/D
"""
_WITHOUT_A_SIGN = "N/A NV N/D N/B N.V.T. Н/Д NENÍ_K_DISPOZICI GETTING_DATA"
_ERRORS = {f"#{a}{name}{b}" for name in _NAMES.split() for a, b in (("", "!"), ("", "?"), "¡!", "¿?")}
_ERRORS |= {f"#{name}" for name in _WITHOUT_A_SIGN.split()}
_NUMBERED = r"#{4,}|(Err|Fehler|Errore|Erro|Fout|Błąd|Chyba|Ошибка|エラー|错误) ?:[57]\d\d"


class TablesSource(Source):
    """The source of a deck that was read from tables."""

    __slots__ = ("tables",)

    def __init__(self, span: Span, tables: list[Table]) -> None:
        super().__init__(span)
        self.tables = tables


class RowSource(Source):
    """The source of a row. It finds a cell's span on demand, since a deck may have many thousands."""

    __slots__ = ("places", "row", "table")

    def __init__(self, table: Table, places: dict[str, int], row: int) -> None:
        super().__init__(table.grid.row_span(row))
        self.table, self.places, self.row = table, places, row

    def child(self, step: str | int) -> Source | None:
        index = self.places.get(str(step))
        if index is None:
            return None
        return Source(self.table.grid.span(self.row, index), key=self.table.column_at[index].span)


def read_rows(table: Table, report: Report) -> dict[int, Entry]:
    grid, columns = table.grid, table.column_at
    names = {index: column.field for index, column in columns.items() if column.field}
    places = {field_name(column.heading): index for index, column in columns.items()}
    places |= {name: index for index, column in columns.items() for name in (column.role, column.field)}
    stand_ins = {one.role: one.field for one in columns.values() if one.role and one.role != one.field}
    width = len(grid.rows[table.header[-1]]) if table.header and grid.sheet is None else 10**6
    rows = {}
    for row in table.rows:
        fields: dict[str, Typed] = {}
        for index, cell in enumerate(grid.rows[row]):
            if not cell or not (text := cell.strip()):
                continue
            if index in names:
                fields[names[index]] = text
                if len(text) < 20 and _is_error_text(text):
                    grid.mark_error(row, index, text)
            elif index >= width and index in table.within:
                report.add(_too_many_cells(table, row, index))
                fields = {name: value for name, value in fields.items() if name == "name"}
                break
        if grid.stored and (copies := grid.stored.get((row, places.get("count", -1)))):
            fields["count"] = copies
        rows[row] = Entry(fields, RowSource(table, places, row), stand_ins)
    report.extend(_unheaded_columns(table, width))
    return rows


def _is_error_text(text: str) -> bool:
    """Whether text is a spreadsheet's error value. A workbook marks those; in CSV only the text tells."""
    return text in _ERRORS or ((text[0] == "#" or text[-4:-3] == ":") and bool(re.fullmatch(_NUMBERED, text)))


def _too_many_cells(table: Table, row: int, index: int) -> Diagnostic:
    for shifted in range(index):
        table.grid.doubts.pop((row, shifted), None)
    message = "This row has more cells than there are headings."
    hint = "Put text that holds the separator in double quotes, or add a heading."
    return error("stray-cell", table.grid.span(row, index), message, hint)


def _unheaded_columns(table: Table, width: int) -> Iterator[Diagnostic]:
    unread = {index: one for index, one in table.column_at.items() if not one.field and index < width}
    if unread:
        (index, first), *others = unread.items()
        row = next(row for row in table.rows if table.grid.text(row, index))
        message = f"Column {first.letter} has no heading, so '{first.values[0][:40]}' is not printed."
        if others:
            message += f" Nor is what stands in {listed((one.letter for _, one in others), most=12)}."
        hint = "Give the column a heading. One that starts with _ is never printed."
        yield warning("stray-cell", table.grid.span(row, index), message, hint)


def cell_doubts(table: Table, rows: Collection[int]) -> Iterator[Diagnostic]:
    """Yield what is wrong with the cells that these rows print."""
    grid = table.grid
    fields = {index: column.field for index, column in table.column_at.items() if column.field}
    printed = {index for index, field in fields.items() if field == "count" or not is_control_field(field)}
    yield from (doubt for (row, index), doubt in grid.doubts.items() if row in rows and index in printed)
    names = {index for index, field in fields.items() if field == "name"}
    if again := sorted(cell for cell in grid.continued if cell[0] in rows and cell[1] in names):
        where = _cell_names(table, again)
        message = f"A name is merged over several rows, and each is printed as a card: {where}."
        yield warning("stray-row", grid.span(*again[0]), message, "For one card, put its words in one row.")
    struck = {cell: words for cell, words in grid.struck.items() if cell[0] in rows and cell[1] in printed}
    if cut := [cell for cell, words in struck.items() if words]:
        more = f" So too in {_cell_names(table, cut[1:])}." if cut[1:] else ""
        message = f"'{struck[cut[0]][:40]}' is struck out here, and is left out.{more}"
        yield warning("bad-cell", grid.span(*cut[0]), message, "Delete what is struck out.")
    if whole := [cell for cell, words in struck.items() if not words]:
        message = f"{plural(len(whole), 'cell is', 'cells are')} struck out whole, and printed all the same"
        hint = "Empty the cell, or delete the row or give it a count of 0."
        yield warning("bad-cell", grid.span(*whole[0]), f"{message}: {_cell_names(table, whole)}.", hint)


def _cell_names(table: Table, cells: list[tuple[int, int]]) -> str:
    return listed((table.grid.span(*cell).cell for cell in cells), most=6)
