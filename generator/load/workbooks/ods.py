"""OpenDocument spreadsheets to grids. A cell stores the text that it shows."""

from collections.abc import Iterator

from generator.load.tables.grid import Grid
from generator.load.workbooks.archive import Archive, Event
from generator.load.workbooks.number_formats import shown_number
from generator.load.workbooks.sheet import SheetBuilder

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings hold paragraphs too.
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape")


def ods_grids(archive: Archive) -> Iterator[Grid]:
    hidden_styles, style = set(), ""
    events = archive.events(archive.read("content.xml"))
    for tag, attributes, _ in events:
        if tag == "style":
            style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            hidden_styles.add(style)
        elif tag == "table":
            grid = Grid(
                archive.file, attributes.get("name", ""), attributes.get("style-name") in hidden_styles
            )
            _fill(SheetBuilder(archive, grid), events)
            yield grid


def _fill(sheet: SheetBuilder, events: Iterator[Event]) -> None:
    rows, column = range(1, 1), 0
    merges = []
    for tag, attributes, _ in events:
        if tag == "/table":
            break
        if tag == "table-row":
            rows, column = range(rows.stop, rows.stop + _times(attributes, "number-rows-repeated")), 0
        elif tag in _CELLS:
            columns = range(column, column + _times(attributes, "number-columns-repeated"))
            shown = _text(sheet.archive, events, f"/{tag}")
            text = shown or _stored(attributes)
            unworked = shown is None and "formula" in attributes and "value-type" not in attributes
            if tag == "table-cell" and (text or unworked):
                _put(sheet, rows, columns, text, attributes)
                merges.append((rows.start, column, _times(attributes, "number-rows-spanned")))
            column = columns.stop
    for row, column, height in merges:
        if height > 1:
            sheet.merge_down(row, column, row + height - 1)


def _times(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, "1")[:9]))


def _stored(attributes: dict[str, str]) -> str:
    if "value" in attributes:
        return shown_number(float(attributes["value"]), "")
    other = attributes.get("string-value") or attributes.get("date-value")
    return other or attributes.get("boolean-value", "").upper()


def _put(sheet: SheetBuilder, rows: range, columns: range, text: str, attributes: dict[str, str]) -> None:
    kind = attributes.get("value-type")
    if kind == "float" and text.endswith(".0") and text == attributes.get("value"):
        # Scripts write the stored number where a spreadsheet program writes what it shows.
        text = text.removesuffix(".0")
    # Paid for in advance, so that a cell repeated a million times is refused at once.
    sheet.archive.spend_cells(10 * (len(rows) - 1) + len(rows) * (len(columns) - 1))
    for row in rows:
        for column in columns:
            if text:
                sheet.put(row, column, text)
            else:
                sheet.put_unworked_formula(row, column)
    if kind in ("date", "time"):
        sheet.doubt_date(rows.start, columns.start, text)


def _text(archive: Archive, events: Iterator[Event], until: str) -> str | None:
    """None if the cell has no paragraph, not even an empty one."""
    parts: list[str] = []
    aside, in_paragraph = 0, False
    for tag, attributes, text in events:
        if tag == until:
            break
        if tag.lstrip("/") in _NOT_CELL_TEXT:
            aside += -1 if tag.startswith("/") else 1
        elif aside:
            continue
        elif tag in ("p", "/p", "line-break"):
            in_paragraph = tag != "/p"
            parts.append("\n" if in_paragraph else "")
        elif tag in ("s", "tab"):
            archive.spend_bytes(spaces := _times(attributes, "c"))
            parts.append(" " * spaces)
        elif in_paragraph:
            parts.append(text)
    return "".join(parts).strip("\n") if parts else None
