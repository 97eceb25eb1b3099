"""Reads a YAML file as strings, lists and mappings. After a syntax error it mends the line and reads on."""

import math
import re
from pathlib import Path
from typing import Any

from generator.diagnostics import Mistake, Report, Source, Span
from generator.read.text import span_at, unfenced
from generator.read.yaml.events import YamlSyntaxError, parse
from generator.read.yaml.masks import mask_icons
from generator.read.yaml.tree import Tree, read_tree

UNPRINTABLE = re.compile("[\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")
# Each guess parses the file again, so the guesses at one file share an allowance of characters.
_GUESSING_ALLOWANCE = 3_000_000


def read_yaml(path: Path, report: Report, raw: bytes | None = None) -> tuple[Any, Source] | None:
    """Read a file's value and source. Scalars stay as typed; no value, `null` or an empty file is ''."""
    return read_tree(path, lambda text, file: _parse_mending(text, file, report), report, raw)


def _parse_mending(text: str, file: str, report: Report) -> Tree:
    if found := UNPRINTABLE.search(text):
        where, message = span_at(file, text, found.start()), f"U+{ord(found[0]):04X} is not text."
        raise Mistake("syntax-error", message, "Delete this invisible character.", where)
    lines = mask_icons(unfenced(text)).split("\n")
    outcome = parse(lines, file)
    guesses_left = min(1000, 2 + _GUESSING_ALLOWANCE // (sum(map(len, lines)) + len(lines)))
    stuck_at = -1
    while isinstance(outcome, YamlSyntaxError):
        from generator.read.yaml.repairs import repairs

        best, best_reach = None, float(outcome.line)
        for repair in repairs(lines, outcome):
            if (guesses_left := guesses_left - 1) < 0:
                break
            mended = [*lines[: repair.line], repair.mended, *lines[repair.line + 1 :]]
            after = parse(mended, file)
            reach = after.line if isinstance(after, YamlSyntaxError) else math.inf
            # A line may hold a second mistake: a different complaint about it is some progress, once.
            if isinstance(after, YamlSyntaxError) and after.line == repair.line == outcome.line != stuck_at:
                reach += 0.5 * (after.problem != outcome.problem)
            if reach > best_reach:
                best, best_reach = (repair, mended, after), reach
            # A wrong guess also gets a line or two further, so only a clear run ends the search.
            if reach > outcome.line + 12:
                break
        if best is None:
            raise _invalid_yaml(outcome, lines, file)
        stuck_at = outcome.line
        repair, lines, outcome = best
        where = Span(file, repair.line + 1, repair.column + 1, repair.length)
        report.error("syntax-error", where, repair.message, repair.hint)
    return outcome


def _invalid_yaml(failure: YamlSyntaxError, lines: list[str], file: str) -> Mistake:
    line, column = failure.line, failure.column
    if not any(text.strip() for text in lines[line:]):
        line, column = min(failure.opening_line, len(lines) - 1), 0
    hint = "Check the indentation, commas and brackets, and put text that holds punctuation in quotes."
    if "second document" in failure.problem:
        hint = "Remove the `---` above: a file holds one document."
    message = f"This is not valid YAML: {failure.problem}."
    return Mistake("syntax-error", message, hint, Span(file, line + 1, column + 1, 1))
