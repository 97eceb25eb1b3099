"""Guesses at what a line that YAML rejects was meant to be, likeliest first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.load.yaml_events import Stumble, quoted
from generator.load.yaml_masks import mask, unmask

_LEAD = re.compile(r"(?P<dashes> *(?:- +)*)(?P<key>(?:\w[\w -]{0,60}|<<): +)?")
_FLOW_KEY = re.compile(r"[{,] *\w[\w-]{0,60}: +")
_TRAP_STARTS = tuple("*&!{[]}@`%\"'>|,")
_CLOSERS = {"[": "]", "{": "}"}


class Repair(NamedTuple):
    line: int
    column: int
    length: int
    # What stands in the line's place from now on.
    mended: str
    message: str
    hint: str


def repairs(lines: list[str], stumble: Stumble) -> Iterator[Repair]:
    here = min(stumble.line, len(lines) - 1)
    before = _written_lines(lines, here, 2)
    opening = min(stumble.opening_line, here)
    # An open quote runs on to the next one, however far that is.
    open_quotes = [index for index in _written_lines(lines, here, 200) if _has_open_quote(lines[index])]
    for index in dict.fromkeys([*open_quotes[:1], here, *before[:1], opening]):
        for guess in (_tabs, _unclosed, _unquoted_in_braces, _unquoted, _missing_space):
            yield from guess(index, lines[index])
    if re.match(r" *\w[^:]*( \w+){2}: ", lines[here]):
        yield from _colon_in_running_text(here, lines[here])
    for index in dict.fromkeys([opening, *before[:1], here]):
        yield from _missing_colon(index, lines[index])
    for index in (here, *before):
        yield from _indentation(index, lines)
    if not re.match(r" *(- +)?[a-z_]+:", lines[here]):
        yield from _colon_in_running_text(here, lines[here])


def _written_lines(lines: list[str], before: int, most: int) -> list[int]:
    nearby = range(before - 1, max(-1, before - 400), -1)
    return [index for index in nearby if lines[index].strip()[:1] not in ("", "#")][:most]


def _value_start(line: str) -> int:
    """Where the value begins after a dash or a key; 0 if the line has neither."""
    lead = _LEAD.match(line)
    return lead.end() if lead and lead[0].strip() else 0


def _has_open_quote(line: str) -> bool:
    start = _value_start(line)
    return bool(start) and line.startswith(("'", '"'), start) and line.count(line[start], start) == 1


def _tabs(index: int, line: str) -> Iterator[Repair]:
    body = line.lstrip(" \t\xa0-")
    indent = line[: len(line) - len(body)]
    if found := re.search("[\t\xa0]", indent):
        what = "a tab" if found[0] == "\t" else "a no-break space"
        for width in (2, 4, 1, 6, 8, 0):
            mended = indent.replace("\xa0", " ").replace("\t", " " * width) + body
            yield Repair(
                index, found.start(), 1, mended, f"This line is indented with {what}.", "Use spaces."
            )


def _unclosed(index: int, line: str) -> Iterator[Repair]:
    start = _value_start(line)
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


def _unquoted(index: int, line: str) -> Iterator[Repair]:
    start = _value_start(line)
    value = line[start:].split("  #")[0].rstrip()
    # `{a: 1 b: 2}` is a mapping with a mistake in it, not text.
    if start and not re.match(r"\{ *\w+:|\[.*\]$", value):
        yield from _quote(index, line, start, value)


def _unquoted_in_braces(index: int, line: str) -> Iterator[Repair]:
    if not line.startswith(("{", "["), _value_start(line)):
        return
    keys = list(_FLOW_KEY.finditer(line))[:30]
    ends = [key.start() for key in keys[1:]] + [line.rfind("}")]
    for key, end in zip(keys, ends, strict=False):
        value = line[key.end() : max(end, 0)].rstrip()
        if not re.fullmatch(r"\[[^\]]*\]|\{ *\w+:.*|\"[^\"]*\"|'[^']*'", value):
            yield from _quote(index, line, key.end(), value, "{}[]?")


def _quote(index: int, line: str, start: int, value: str, reserved: str = "") -> Iterator[Repair]:
    if re.fullmatch(r'".*\\.*"', value):
        message = "Between double quotes, a backslash starts an escape."
        mended = line[:start] + value.replace("\\", mask("\\")) + line[start + len(value) :]
        yield Repair(index, start, len(value), mended, message, "Use single quotes, or / in a path.")
        return
    if re.fullmatch(r"\"[^\"]*\"|'[^']*'|[>|][-+]?|&[\w-]+", value):
        return
    if value.startswith(_TRAP_STARTS) or value[:2].strip() in ("-", "?", ":"):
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


def _missing_space(index: int, line: str) -> Iterator[Repair]:
    for pattern, sign in ((r" *(- +)?\w[\w-]*:(?=[^ \t])", "colon"), (r" *-(?=[^ \t-])", "dash")):
        if found := re.match(pattern, line):
            mended = f"{found[0]} {line[found.end() :].lstrip()}"
            if line[found.end()] == "\xa0":
                sign += ", and this is a no-break space"
            hint = f"Write `{unmask(mended.strip())}`."
            yield Repair(index, found.end() - 1, 1, mended, f"A space must follow the {sign}.", hint)


def _missing_colon(index: int, line: str) -> Iterator[Repair]:
    found = re.match(r"( *(?:- +)?)([^\W\d]\w*)(?: *[=;] *| +|$)", line)
    if found and not re.match(r"[\w -]*:( |$)", line):
        mended = f"{found[1]}{found[2]}: {line[found.end() :]}"
        hint = f"Write `{unmask(mended.strip())}`. If this continues the text above, indent it further."
        yield Repair(index, len(found[1]), len(found[2]), mended, f"A colon must follow '{found[2]}'.", hint)


def _indentation(index: int, lines: list[str]) -> Iterator[Repair]:
    body = lines[index].lstrip(" ")
    indent = len(lines[index]) - len(body)
    depths: list[int] = []
    for other in [*_written_lines(lines, index, 12), *range(index + 1, min(index + 3, len(lines)))]:
        lead = _LEAD.match(lines[other])
        if (lead and not body.startswith("- ") and lead["key"]) or lines[other].rstrip().endswith(":"):
            depths.append(len(lead["dashes"]) if lead else 0)
        elif body.startswith("- ") and lines[other].lstrip().startswith("- "):
            depths.append(lines[other].index("-"))
    for depth in sorted(dict.fromkeys(depths), key=lambda depth: abs(depth - indent))[:4]:
        if body and depth != indent:
            hint = f"Indent it by {depth} spaces, not {indent}."
            message = "This line is out of line with its neighbours."
            yield Repair(index, indent, len(body), " " * depth + body, message, hint)


def _colon_in_running_text(index: int, line: str) -> Iterator[Repair]:
    if found := re.search(":( |$)", line):
        message = "YAML cannot read unquoted text that holds a colon."
        hint = "Put the whole text in quotes, or start it with `>` on the line above."
        yield Repair(index, found.start(), 1, line.replace(":", mask(":")), message, hint)
