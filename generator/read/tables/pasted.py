"""Uses the pictures pasted into a workbook: each is a card's art, or is named as not printed."""

from hashlib import sha256

from generator.diagnostics import Report, listed, plural
from generator.read.columns.values import is_picture
from generator.read.entries.entry import Entries, Entry
from generator.read.tables.grid import Grid, PastedPicture
from generator.read.tables.table import Table

_HINT = "Float one PNG or JPEG over a card's row, or save it as a file and put its name in a column `art`."


def use_pictures(table: Table, rows: dict[int, Entry], entries: Entries) -> None:
    """Give a card with no art the picture that lies on its row, within the table or just beside it."""
    grid, unused = table.grid, []
    for picture in grid.pictures:
        entry = rows.get(picture.row)
        is_near = min(table.column_at) - 1 <= picture.column <= max(table.column_at) + 1
        if entry and is_near and picture.content and is_picture(picture.part) and "art" not in entry.fields:
            name = entry.fields["art"] = _file_name(picture)
            entries.pictures[name] = picture.content
            entries.add_field("art", "art", grid.span(picture.row, picture.column))
            entries.summary.guess("art", "the pasted pictures")
        else:
            unused.append(picture)
    grid.pictures = unused


def _file_name(picture: PastedPicture) -> str:
    """Name a picture by its content, so that a new one is never taken for the old."""
    return f"pasted-{sha256(picture.content).hexdigest()[:12]}.{picture.part.rpartition('.')[2].lower()}"


def report_unused_pictures(grid: Grid, report: Report) -> None:
    if spans := [grid.span(picture.row, picture.column) for picture in grid.pictures]:
        cells = listed(dict.fromkeys(span.cell for span in spans), most=6)
        message = f"{plural(len(spans), 'pasted picture is', 'pasted pictures are')} not printed: at {cells}."
        report.warning("stray-cell", spans[0], message, _HINT)
