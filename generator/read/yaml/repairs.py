"""Guesses at what a line that YAML rejects was meant to be, likeliest first."""

import re
from collections.abc import Iterator

from generator.read.yaml import line_repairs
from generator.read.yaml.events import YamlSyntaxError
from generator.read.yaml.line_repairs import LEAD, Repair, value_start


def repairs(lines: list[str], failure: YamlSyntaxError) -> Iterator[Repair]:
    here = min(failure.line, len(lines) - 1)
    above = _nearby(lines, here, -1, 200)
    opening = min(failure.opening_line, here)
    # An open quote runs on to the next one, however far that is.
    open_quotes = [index for index in above if _has_open_quote(lines[index])]
    around = "\n".join(lines[max(0, here - 40) : here + 40])
    keys = set(re.findall(r"(?:^|[{,-]) *(\w+):", around, re.MULTILINE))
    for index in dict.fromkeys([*open_quotes[:1], here, *above[:1], opening]):
        line = lines[index]
        if found := re.match("[ -]*[\t\xa0]", line):
            yield from _tabs(index, lines, found.end() - 1)
        yield from line_repairs.in_braces(index, line, keys)
        yield from line_repairs.unclosed(index, line)
        yield from line_repairs.unquoted(index, line)
        yield from line_repairs.missing_space(index, line)
    if re.match(r" *\w[^:]*( \w+){2}: ", lines[here]):
        yield from line_repairs.colon_in_running_text(here, lines[here])
    for index in dict.fromkeys([opening, *above[:1], here]):
        yield from line_repairs.missing_dash(index, lines[index])
        yield from line_repairs.missing_colon(index, lines[index], keys)
    for index in dict.fromkeys([here, *above[:2], opening]):
        yield from _indentation(index, lines)
    if not re.match(r" *(- +)?[a-z_]+:", lines[here]):
        yield from line_repairs.colon_in_running_text(here, lines[here])


def _nearby(lines: list[str], start: int, step: int, most: int) -> list[int]:
    """List the nearest lines above or below that are neither blank nor comments."""
    nearby = range(start + step, min(len(lines), start + 400) if step > 0 else max(-1, start - 400), step)
    return [index for index in nearby if lines[index].strip()[:1] not in ("", "#")][:most]


def _has_open_quote(line: str) -> bool:
    start = value_start(line)
    return bool(start) and line.startswith(("'", '"'), start) and line.count(line[start], start) == 1


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _depths(index: int, lines: list[str], body: str, now: int | None = None) -> list[int]:
    """List the depths at which neighbours of the same sort stand, likeliest first."""
    below = _nearby(lines, index, 1, 12)
    is_item, is_key = body.startswith("- "), bool(value_start(body)) or body.rstrip().endswith(":")
    depths = []
    for other in (lines[near] for near in [*_nearby(lines, index, -1, 12), *below]):
        lead = LEAD.match(other.rstrip() + " ")
        assert lead
        if is_item and "-" in lead["dashes"]:
            depths.append(_indent(other))
        elif is_item and other.rstrip().endswith(":"):
            depths.append(len(lead["dashes"]) + 2)
        elif not is_item and is_key == bool(lead["key"]):
            depths.append(len(lead["dashes"]))
    if now is not None:
        depths.sort(key=lambda depth: abs(depth - now))
    # What a line holds is usually two spaces further in.
    if below and body.rstrip().endswith(":") and _indent(lines[below[0]]) >= 2:
        depths.insert(0, _indent(lines[below[0]]) - 2)
    return list(dict.fromkeys(depths))[:5]


def _tabs(index: int, lines: list[str], column: int) -> Iterator[Repair]:
    line = lines[index]
    body = re.sub("^-[\t\xa0]+", "- ", line.lstrip(" \t\xa0"))
    now = len(line[: len(line) - len(body)].expandtabs(2))
    message = f"This line is indented with {'a no-break space' if line[column] == chr(0xA0) else 'a tab'}."
    for depth in dict.fromkeys([*_depths(index, lines, body), now]):
        yield Repair(index, column, 1, " " * depth + body, message, "Use spaces.")


def _indentation(index: int, lines: list[str]) -> Iterator[Repair]:
    body, now = lines[index].lstrip(" "), _indent(lines[index])
    for depth in _depths(index, lines, body, now):
        if body and depth != now:
            message = "This line is out of line with its neighbours."
            hint = f"Indent it by {depth}, not {now}."
            yield Repair(index, now, len(body), " " * depth + body, message, hint)
