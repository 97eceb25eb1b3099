"""Makes a change again in a CSV or TSV file whose other rows another program has saved since."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from generator.diagnostics import Mistake, Report
from generator.diagnostics.decoding import decode
from generator.edit.change import Change, Refusal
from generator.edit.tables.encoded_lines import EncodedLines
from generator.read.tables.delimited import read_delimited
from generator.read.tables.table import tables_in
from generator.read.tables.text_grid import TextGrid


class _Rows(NamedTuple):
    # Each as it is typed, with its line ends.
    rows: list[str]
    # The encoding, the delimiter and the headings, which give a row its meaning.
    form: object


def among_other_rows(change: Change, now: bytes) -> bytes | None:
    """Give `now` with the change made, or None unless each of its rows is there just once, and untouched."""
    path, before, after = change
    if path.suffix.lower() not in (".csv", ".tsv") or not (before and after):
        return None
    try:
        old, new, theirs = (_read(raw, path.name) for raw in (before, after, now))
        rows = _merged(old.rows, new.rows, theirs.rows)
        if rows is None or not old.form == new.form == theirs.form:
            return None
        merged = EncodedLines(now).encoded("".join(rows))
        return merged if _read(merged, path.name) == (rows, old.form) else None
    except (Mistake, Refusal):
        return None


def _read(raw: bytes, name: str) -> _Rows:
    (text, encoding), file, report = decode(raw), EncodedLines(raw), Report()
    grid = read_delimited(text, name, report)
    if report.has_errors or not (isinstance(grid, TextGrid) and grid.rows and file.is_exact):
        raise Refusal(f"The rows of {name} cannot be told apart.")
    starts = sorted({0, *(grid.first_lines[row] - 1 for row in grid.rows), len(file.lines)})
    rows = ["".join(file.lines[start:end]) for start, end in pairwise(starts)]
    return _Rows(rows, (encoding, grid.delimiter, [table.headings for table in tables_in(grid, ())]))


def _merged(old: list[str], new: list[str], theirs: list[str]) -> list[str] | None:
    were, are = Counter(old), Counter(theirs)
    places, merged = {row: at for at, row in enumerate(theirs)}, [[row] for row in theirs]
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            continue
        # Rows that come back go after the one that they followed.
        ours = old[a - 1 : a] if kind == "insert" else old[a:b]
        if not ours or any(not were[row] == are[row] == 1 for row in ours):
            return None
        start = places[ours[0]]
        if theirs[start : start + len(ours)] != ours or any(are[row] > were[row] for row in new[c:d]):
            return None
        merged[start : start + len(ours)] = [ours * (kind == "insert") + new[c:d]] + [[]] * len(ours[1:])
    return [row for rows in merged for row in rows]
