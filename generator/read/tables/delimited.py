"""Reads CSV, TSV or a list of lines as a grid."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from statistics import mode

from generator import limits
from generator.diagnostics import Mistake, Report, Span
from generator.read.columns.words import fields_named
from generator.read.tables.grid import Grid
from generator.read.tables.text_grid import QUOTED, TextGrid, cell_pattern

_DELIMITERS = ",;\t|"
# A sign that no text holds.
WHOLE_LINES = "\x1f"
_SEP_LINE = r'(?i)"?sep=(.)"?[,;\t]*\n?'
_QUOTE_HINT = (
    'Close the quote. For a quotation mark in the text, quote the cell and double it: """Ahoy"" he said".'
)


def read_delimited(text: str, file: str, report: Report) -> Grid:
    if sum(map(text.count, _DELIMITERS + "\n")) > limits.WORKBOOK_CELLS:
        message = f"The table is over the limit of {limits.WORKBOOK_CELLS:,} cells."
        hint = "Delete the rows and columns that are not cards."
        raise Mistake("limit-exceeded", message, hint, Span(file))
    lines = io.StringIO(f"{text}\n").readlines()
    declared = re.fullmatch(_SEP_LINE, lines[0]) if "=" in lines[0] else None
    delimiter = declared[1] if declared and declared[1] not in '" ' else _delimiter(lines, file)
    grid = TextGrid(file, delimiter=delimiter, lines=lines)
    for row, (line, cells) in enumerate(_records(grid, 1 if declared else 0, report), 1):
        if any(cells):
            grid.add_row(row, cells)
            grid.first_lines[row] = line + 1
    if delimiter == "," and ", " in text and not _is_from_a_program(grid):
        for row, line in grid.first_lines.items():
            if ", " in lines[line - 1]:
                grid.doubt_split_text(row)
    if len(grid.rows) > 1 and all(len(cells) == 1 for cells in grid.rows.values()):
        from generator.read.tables.deck_lists import split_off_counts

        split_off_counts(grid)
    return grid


def _is_from_a_program(grid: TextGrid) -> bool:
    """Whether all rows are of one length, and commas in text were quoted."""
    rows = grid.rows.values()
    return len({*map(len, rows)}) == 1 and any("," in cell for cells in rows for cell in cells)


def _delimiter(lines: list[str], file: str) -> str:
    """Choose the delimiter that reveals the most known headings and then gives the most rows of one width."""
    text = "".join(islice((line[:5000] for line in lines[:2000] if line.strip(_DELIMITERS + " \n")), 60))

    signs = [one for one in _DELIMITERS if one in text]
    # Most files have one of the signs only, and start with their headings.
    if (
        len(signs) == 1
        and sum(bool(fields_named(one)) for one in text.partition("\n")[0].split(signs[0])) > 1
    ):
        return signs[0]

    def score(delimiter: str) -> tuple[int, float, int]:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))[:30]
        known = [sum(bool(fields_named(one.strip())) for one in row[:100]) if row[1:] else 0 for row in rows]
        best = max(known, default=0)
        width = len(rows[known.index(best)]) if best else mode(list(map(len, rows)) or [1])
        return best, (width > 1) * sum(len(row) == width for row in rows) / max(len(rows), 1), width

    candidates = "\t" + _DELIMITERS if file.lower().endswith(".tsv") else _DELIMITERS
    scores = {one: score(one) for one in candidates}
    best = max(scores, key=scores.__getitem__)
    known, evenness, _ = scores[best]
    if known > 1 or best == "\t":
        return best
    # In a list of lines a comma is punctuation: it has a space after it, and some lines have none.
    is_punctuation = not re.search(rf"{re.escape(best)}(?![ \xa0]|\d{{3}}\b)", re.sub(QUOTED, "", text))
    is_uneven = not known and (evenness < 0.9 or file.lower().endswith(".txt"))
    return WHOLE_LINES if is_punctuation and is_uneven else best


def _records(grid: TextGrid, start: int, report: Report) -> Iterator[tuple[int, list[str]]]:
    """Yield each record with the index of its first line. One with broken quotes ends with its line."""
    lines = grid.lines
    broken = 0
    while start < len(lines):
        first = start
        rest = map(lines.__getitem__, range(first, len(lines)))
        reader = csv.reader(rest, delimiter=grid.delimiter, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                yield start, cells
                start = first + reader.line_num
        except csv.Error:
            line = lines[start]
            if len(line) > csv.field_size_limit():
                message = f"A cell here is over the limit of {limits.TEXT_CHARACTERS:,} characters."
                raise Mistake("limit-exceeded", message, "Shorten it.", Span(grid.file, start + 1)) from None
            cells, stray = _split_loosely(line.rstrip("\n"), grid.delimiter)
            if stray is not None:
                where = Span(grid.file, start + 1, stray + 1, 1)
                mistake = Mistake("syntax-error", "This quote is never closed.", _QUOTE_HINT, where)
                if (broken := broken + 1) > 50:
                    raise mistake from None
                report.add(mistake.at())
            yield start, cells
            start += 1


def _split_loosely(line: str, delimiter: str) -> tuple[list[str], int | None]:
    """Split a typed line so that `"Ahoy" he said` keeps its quotes, and say where any quote is left open."""
    cells, stray = [], None
    for found in cell_pattern(delimiter).finditer(line):
        cell = found[1].strip()
        if re.fullmatch(QUOTED, cell):
            cell = cell[1:-1].replace('""', '"')
        elif cell.startswith('"') and cell.count('"') % 2 and stray is None:
            stray = found.start()
        cells.append(cell)
    return cells, stray
