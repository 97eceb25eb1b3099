"""The cells of a CSV record as they were typed, with their quotes and padding."""

import re
from collections.abc import Sequence

from generator.read.tables.delimited import WHOLE_LINES
from generator.read.tables.text_grid import QUOTED, cell_pattern


def typed_cells(record: str, delimiter: str, read: Sequence[str]) -> list[str]:
    """Split a record. Cells that the reader joined again, over an unquoted comma, stay one."""
    cells = []
    for found in cell_pattern(delimiter).finditer(record):
        cells.append(found[1])
        if found.end() == found.end(1):
            break
    for index, text in enumerate(read if len(cells) > len(read) else ()):
        joined = max(0, min(text.count(",") - cells[index].count(","), len(cells) - len(read)))
        cells[index : index + joined + 1] = [delimiter.join(cells[index : index + joined + 1])]
    return cells


def is_quoted(cell: str) -> bool:
    return bool(re.fullmatch(QUOTED, cell.rstrip()))


def needs_quotes(text: str, delimiter: str) -> bool:
    if delimiter == WHOLE_LINES:
        return text.startswith('"') or "\n" in text
    return delimiter in text or '"' in text or "\n" in text


def retyped(old: str, text: str, delimiter: str, line_end: str, like: str = "") -> str:
    """Type a value in place of a cell. One that was blank is quoted and set off as the cell `like` is."""
    model = old if old.strip() or not text else like
    padded = old if old or not text else like
    lead = padded.removesuffix(padded.lstrip(" "))
    trail = old[len(old.rstrip()) :] if old.strip() else ""
    if not (is_quoted(model) or needs_quotes(text, delimiter)):
        return lead + text + trail
    # Other programs take space after a closing quote for a mistake.
    trail = trail if is_quoted(old) else ""
    return lead + '"' + text.replace('"', '""').replace("\n", line_end) + '"' + trail
