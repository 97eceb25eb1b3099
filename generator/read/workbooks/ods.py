"""Reads OpenDocument spreadsheets as grids. A cell stores the text that it shows."""

from collections.abc import Iterator

from generator.model.styled_text import Emphasis
from generator.read.tables.grid import Grid
from generator.read.workbooks.archive import Archive, Event
from generator.read.workbooks.number_formats import shown_number
from generator.read.workbooks.sheet import CellFont, SheetBuilder

_CELLS = ("table-cell", "covered-table-cell")
# Comments and drawings hold paragraphs too.
_NOT_CELL_TEXT = ("annotation", "frame", "custom-shape")
_EMPHASES = {
    "font-weight": Emphasis.BOLD,
    "font-style": Emphasis.ITALIC,
    "text-underline-style": Emphasis.UNDERLINE,
}
_OFF = ("normal", "none", "100", "200", "300", "400", "500")

_OdsRuns = list[tuple[str, CellFont]]
# The properties of each named style: of text, cells and sheets alike.
_Styles = dict[str, dict[str, str]]


def _font(style: dict[str, str], around: CellFont) -> CellFont:
    """Make the font of a style, which keeps whatever it does not set from the font `around` it."""
    emphasis, is_struck = around
    for key in style.keys() & _EMPHASES.keys():
        emphasis = emphasis & ~_EMPHASES[key] if style[key] in _OFF else emphasis | _EMPHASES[key]
    lines = [style[key] for key in ("text-line-through-style", "text-line-through-type") if key in style]
    return CellFont(emphasis, "none" not in lines if lines else is_struck)


def ods_grids(archive: Archive) -> Iterator[Grid]:
    styles, style = _Styles(), dict[str, str]()
    xml = archive.read("content.xml")
    archive.refuse_if_over(xml.count(b"<table:table-cell"))
    events = archive.events(xml)
    for tag, attributes, _ in events:
        if tag == "style":
            style = styles[attributes.get("name", "")] = {}
        elif tag in ("table-properties", "text-properties"):
            style |= attributes
        elif tag == "/style":
            style = {}
        elif tag == "table":
            is_hidden = styles.get(attributes.get("style-name", ""), {}).get("display") == "false"
            grid = Grid(archive.file, attributes.get("name", ""), is_hidden)
            _fill(SheetBuilder(archive, grid), events, styles)
            yield grid


def _fill(sheet: SheetBuilder, events: Iterator[Event], styles: _Styles) -> None:
    rows, column = range(1, 1), 0
    merges = []
    for tag, attributes, _ in events:
        if tag == "/table":
            break
        if tag == "table-row":
            rows, column = range(rows.stop, rows.stop + _times(attributes, "number-rows-repeated")), 0
        elif tag == "image":  # Anchored to the page, and so to no card.
            sheet.paste(1, 0, "")
        elif tag in _CELLS:
            columns = range(column, column + _times(attributes, "number-columns-repeated"))
            runs, pictures = _content(sheet.archive, events, f"/{tag}", styles, attributes)
            for part in pictures:
                sheet.paste(rows.start, column, part)
            if tag == "table-cell" and _put(sheet, rows, columns, runs, attributes):
                height, width = (_times(attributes, f"number-{way}-spanned") for way in ("rows", "columns"))
                merges += [(rows.start, column, height, width)] * (height * width > 1)
            column = columns.stop
    for row, column, height, width in merges:
        sheet.merge(row, column, row + height - 1, column + width - 1)


def _times(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, "1")[:9]))


def _stored(attributes: dict[str, str]) -> str:
    if "value" in attributes:
        return shown_number(float(attributes["value"]), "")
    other = attributes.get("string-value") or attributes.get("date-value")
    return other or attributes.get("boolean-value", "").upper()


def _put(
    sheet: SheetBuilder, rows: range, columns: range, runs: _OdsRuns, attributes: dict[str, str]
) -> bool:
    """Put a cell in each place that it is repeated in, and say whether it holds anything."""
    kind, shown = attributes.get("value-type"), "".join(text for text, _ in runs).strip("\n")
    # Scripts write the stored number where a spreadsheet program writes what it shows.
    is_unformatted = kind == "float" and shown.endswith(".0") and shown == attributes.get("value")
    stored = _stored(attributes)
    text = stored if not shown or is_unformatted or (kind == "boolean" and stored) else shown
    if not text and (runs or "formula" not in attributes or kind):
        return False
    # Paid for in advance, so that a cell repeated a million times is refused at once.
    sheet.archive.spend_cells(10 * (len(rows) - 1) + len(rows) * (len(columns) - 1))
    for row in rows:
        for column in columns:
            if not text:
                sheet.put_formula_without_value(row, column)
            elif kind == "error":
                sheet.put_error(row, column, text)
            elif text == shown:
                sheet.put_runs(row, column, runs)
            else:
                sheet.put(row, column, text)
            if kind == "float" and stored.isdecimal() and stored != text:
                sheet.grid.stored[row, column] = stored
            if "formula" in attributes:
                sheet.grid.formulas.add((row, column))
    if kind in ("date", "time"):
        sheet.doubt_date(rows.start, columns.start, text)
    return True


def _content(
    archive: Archive, events: Iterator[Event], until: str, styles: _Styles, cell: dict[str, str]
) -> tuple[_OdsRuns, list[str]]:
    """Read a cell's text, of which an empty paragraph is a run too, and the parts of its pictures."""
    runs, pictures = _OdsRuns(), list[str]()
    fonts = [_font(styles.get(cell.get("style-name", ""), {}), CellFont())]
    aside, in_paragraph, frame_is_new = 0, False, False
    for tag, attributes, text in events:
        if tag == until:
            break
        if tag.lstrip("/") in _NOT_CELL_TEXT:
            aside += -1 if tag.startswith("/") else 1
            frame_is_new = tag == "frame"
        elif tag == "image" and frame_is_new:  # Any further image is a stand-in for the first.
            pictures.append(attributes.get("href", ""))
            frame_is_new = False
        elif aside:
            continue
        elif tag == "span":
            fonts.append(_font(styles.get(attributes.get("style-name", ""), {}), fonts[-1]))
        elif tag == "/span":
            fonts.pop()
        elif tag in ("p", "/p", "line-break"):
            in_paragraph = tag != "/p"
            runs.append(("\n" if in_paragraph and runs else "", fonts[-1]))
        elif tag in ("s", "tab"):
            archive.spend_bytes(spaces := _times(attributes, "c"))
            runs.append((" " * spaces, fonts[-1]))
        elif in_paragraph and text:
            runs.append((text, fonts[-1]))
    return runs, pictures
