"""Mends for the mistakes in YAML that one line shows by itself."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.read.yaml.events import quoted
from generator.read.yaml.masks import mask, unmask

LEAD = re.compile(r"(?P<dashes> *(?:- +)*)(?P<key>(?:\w[\w -]{0,60}|<<): +)?")
_FLOW_KEY = re.compile(r"[{,] *\w[\w-]{0,60}: +")
_RESERVED_STARTS = tuple("*&!{[]}@`%\"'>|,#")
_CLOSERS = {"[": "]", "{": "}"}


class Repair(NamedTuple):
    line: int
    column: int
    length: int
    # What stands in the line's place from now on.
    mended: str
    message: str
    hint: str


def value_start(line: str) -> int:
    """Find where the value begins after a dash or a key. 0 if the line has neither."""
    lead = LEAD.match(line)
    return lead.end() if lead and lead[0].strip() else 0


def unclosed(index: int, line: str) -> Iterator[Repair]:
    start = value_start(line)
    value = line[start:].rstrip()
    if value[:1] in _CLOSERS:
        waiting = []
        for sign in value:
            if sign in _CLOSERS:
                waiting.append(_CLOSERS[sign])
            elif waiting and sign == waiting[-1]:
                waiting.pop()
        closers = "".join(reversed(waiting))
    else:
        closers = '"' if value.startswith('"') and value.count('"') == 1 else ""
    if closers:
        message = f"The {value[0]} that opens here is never closed."
        yield Repair(index, start, len(value), line.rstrip() + closers, message, f"End it with {closers}")


def unquoted(index: int, line: str) -> Iterator[Repair]:
    start = value_start(line)
    value = line[start:].split("  #")[0].rstrip()
    # `{a: 1 b: 2}` is a mapping with a mistake in it, not text.
    if start and not re.match(r"\{ *\w+:|\[.*\]$|#", value):
        yield from _quote(index, line, start, value)


def _quote(index: int, line: str, start: int, value: str, reserved: str = "") -> Iterator[Repair]:
    if re.fullmatch(r'".*\\.*"', value):
        message = "Between double quotes, a backslash starts an escape."
        mended = line[:start] + value.replace("\\", mask("\\")) + line[start + len(value) :]
        yield Repair(index, start, len(value), mended, message, "Use single quotes, or / in a path.")
        return
    if re.fullmatch(r"\"[^\"]*\"|'[^']*'|[>|][-+]?|&[\w-]+", value):
        return
    if value.startswith(_RESERVED_STARTS) or value[:2].strip() in ("-", "?", ":"):
        cause = f"starts with {'{{' if value.startswith('{{') else value[0]}"
    elif ": " in value or value.endswith(":"):
        cause = "holds a colon"
    elif sign := next((sign for sign in value if sign in reserved), None):
        cause = f"holds {sign} between braces"
    else:
        return
    mended = line[:start] + mask(value) + line[start + len(value) :]
    hint = f"Put it in quotes: {quoted(unmask(value))}"
    yield Repair(index, start, len(value), mended, f"YAML cannot read unquoted text that {cause}.", hint)


def missing_space(index: int, line: str) -> Iterator[Repair]:
    for pattern, sign in ((r" *(- +)?\w[\w-]*:(?=[^ \t])", "colon"), (r" *-(?=[^ \t-])", "dash")):
        if found := re.match(pattern, line):
            mended = f"{found[0]} {line[found.end() :].lstrip()}"
            if line[found.end()] == "\xa0":
                sign += ", and this is a no-break space"
            hint = f"Write `{unmask(mended.strip())}`."
            yield Repair(index, found.end() - 1, 1, mended, f"A space must follow the {sign}.", hint)


def colon_in_running_text(index: int, line: str) -> Iterator[Repair]:
    if found := re.search(":( |$)", line):
        message = "YAML cannot read unquoted text that holds a colon."
        hint = "Put the whole text in quotes, or start it with `>` on the line above."
        yield Repair(index, found.start(), 1, line.replace(":", mask(":")), message, hint)


def in_braces(index: int, line: str, keys: set[str]) -> Iterator[Repair]:
    """Mend a line in braces. `keys`, those of the lines around, tell a lost comma from a colon in text."""
    if not line.startswith(("{", "["), value_start(line) or len(line) - len(line.lstrip())):
        return
    if found := re.search(r"[{,] *\w+:(?=[^ ,}])", line):
        mended = f"{line[: found.end()]} {line[found.end() :]}"
        yield Repair(index, found.end() - 1, 1, mended, "A space must follow the colon.", "Add one.")
    for found in islice(re.finditer(r"[^\s,{:]( +)(\w+): ", line), 10):
        if found[2] in keys and line.count('"', 0, found.start(1)) % 2 == 0:
            mended = f"{line[: found.start(1)]},{line[found.start(1) :]}"
            message = f"A comma must come before '{found[2]}'."
            hint = "If it is part of the text, use quotes."
            yield Repair(index, found.start(2), len(found[2]), mended, message, hint)
    starts = list(islice(_FLOW_KEY.finditer(line), 30))
    ends = [key.start() for key in starts[1:]] + [line.rfind("}")]
    for key, end in zip(starts, ends, strict=False):
        value = line[key.end() : max(end, 0)].rstrip()
        if not re.fullmatch(r"\[[^\]]*\]|\{ *\w+:.*|\"[^\"]*\"|'[^']*'", value):
            yield from _quote(index, line, key.end(), value, "{}[]?#")


def missing_dash(index: int, line: str) -> Iterator[Repair]:
    if found := re.match(r"( *)  (\{ *\w+:.*)", line):
        message, hint = "This entry has no dash.", "Start it with `- `, like its neighbours."
        yield Repair(index, found.start(2), len(found[2]), f"{found[1]}- {found[2]}", message, hint)


def missing_colon(index: int, line: str, keys: set[str]) -> Iterator[Repair]:
    found = re.match(r"( *(?:- +)?)(\w+)(?: *[=;] *| +|$)", line)
    if not found or re.match(r"[\w -]*:( |$)", line):
        return
    # A line of prose that has slipped out of its text also starts with a word.
    if found[2] in keys or not re.match(r"[A-Z]|\w+ [a-z]+ [a-z]", line[found.start(2) :]):
        mended = f"{found[1]}{found[2]}: {line[found.end() :]}"
        hint = f"Write `{unmask(mended.strip())}`. If this continues the text above, indent it further."
        yield Repair(index, len(found[1]), len(found[2]), mended, f"A colon must follow '{found[2]}'.", hint)
