"""Finds spans in a line of text: `[fire]{.red}`, with the names of its styles or colours."""

import re
from collections.abc import Callable
from typing import NamedTuple

# Unicode sets these aside for a program's own use. They stand for a span's ends while its line is parsed.
OPEN, CLOSE = "\ufde8", "\ufde9"
ENDS = re.compile(f"([{OPEN}{CLOSE}])")
NAMES = r"\{(\.#?\w[\w-]{0,39}(?: \.#?\w[\w-]{0,39}){0,7})\}"
_BRACKET = re.compile(rf"\\.|\[|\](?:{NAMES})?")

IsKnown = Callable[[str], bool]


class SpannedLine(NamedTuple):
    # With OPEN and CLOSE for the ends of each span.
    text: str
    # Those of each span, in the order that they open.
    names: list[tuple[str, ...]]


def names_in(typed: str) -> tuple[str, ...]:
    return tuple(name[1:] for name in typed.split())


def find_spans(line: str, is_known: IsKnown | None) -> SpannedLine:
    """Mark the spans of a line. One with a name that is not known stays as it was typed."""
    line = ENDS.sub("", line)
    opened: list[int] = []
    edits: list[tuple[int, int, tuple[str, ...]]] = []
    for found in _BRACKET.finditer(line):
        if found[0] == "[":
            opened.append(found.start())
        elif found[0][0] == "]" and opened:
            start, names = opened.pop(), names_in(found[1] or "")
            if names and (is_known is None or all(map(is_known, names))):
                edits += [(start, start + 1, names), (*found.span(), ())]
    edits.sort()
    parts, done = [], 0
    for start, end, names in edits:
        parts += [line[done:start], OPEN if names else CLOSE]
        done = end
    return SpannedLine("".join(parts) + line[done:], [names for *_, names in edits if names])
