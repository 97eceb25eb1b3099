"""Reads a list of lines such as `2x Wolf`, `Wolf x2` or `2 Wolf` as counts and names."""

import re

from generator.read.columns.values import is_serial
from generator.read.tables.text_grid import TextGrid

_MARKED = r"(?P<count>\d{1,3}) ?[x×] +(?P<rest>.+)", r"(?P<rest>.*\S) +\(?[x×] ?(?P<count>\d{1,3})\)?"
_BARE = r"(?P<count>\d{1,2}) +(?P<rest>[^\W\d].{0,40}[^.!?])"


def split_off_counts(grid: TextGrid) -> None:
    """Where the lines start or end with their copies, give those a column of their own."""
    lines = {row: cells[0].strip() for row, cells in grid.rows.items()}
    # A bare number may be part of a name, so every line must have one.
    for pattern, share in (*((one, 0.6) for one in _MARKED), (_BARE, 1)):
        found = {row: match for row, line in lines.items() if (match := re.fullmatch(pattern, line))}
        is_headed = next(iter(lines)) not in found and len(next(iter(lines.values())).split()) < 2
        is_numbered = pattern == _BARE and is_serial([match["count"] for match in found.values()])
        if len(found) >= share * len(lines) and not (is_headed or is_numbered):
            grid.counted_lines = pattern
            for row, line in lines.items():
                grid.rows[row] = [found[row]["count"], found[row]["rest"]] if row in found else ["", line]
            return
