"""Parses card text: bold, italic, icons, line breaks and lists. Anything else is printed as typed."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.model.styled_text import MARK, Emphasis, emphasis_of

_SPECIAL = re.compile(r"[*_\\:]")
_TOKEN = re.compile(r"(?=[*_\\:])(\\[!-/:-@\[-`{-~]|\*+|_+|(?<![^\W_]):[A-Za-z][A-Za-z0-9_-]{0,60}:)")
_LIST_ITEM = re.compile(r" *([-*•]|[0-9]{1,2}[.)]) +(?=\S)")
_NO_CHANGE: list[int] = []


class Run(NamedTuple):
    """Text in one style or, if `icon`, the name of an icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    underline: bool = False


class Paragraph(NamedTuple):
    runs: list[Run]
    # "•" or "1.", in a list.
    marker: str = ""
    after_blank_line: bool = False


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def parse(text: str) -> list[Paragraph]:
    lines = text.strip().splitlines() or [""]
    if len(lines) == 1:
        # One line is no list: "- 2" is a score.
        return [Paragraph(parse_line(lines[0]))]
    paragraphs, after_blank_line = [], False
    for line in lines:
        if line.strip():
            emphasis = line[0] if MARK.match(line) else ""
            item = _LIST_ITEM.match(line, len(emphasis))
            marker = "" if not item else item[1] if item[1][0].isdigit() else "•"
            words = emphasis + line[item.end() :] if item else line
            paragraphs.append(Paragraph(parse_line(words.strip()), marker, after_blank_line))
        after_blank_line = not line.strip()
    return paragraphs


def breakable(run: Run) -> Run:
    """The run with a place to break after every 16 characters of a longer word."""
    return run if run.icon else run._replace(text=re.sub(r"\S{16}(?=\S{4})", "\\g<0>\u200b", run.text))


def icons_in(text: str) -> list[str]:
    return [token[1:-1] for token in _TOKEN.findall(text) if token[0] == ":"]


def without_icons(text: str, names: Collection[str]) -> str:
    """`text` with each `:icon:` of these names escaped, so that it prints as typed."""
    return _TOKEN.sub(lambda found: escape(found[0]) if found[0][1:-1] in names else found[0], text)


def parse_line(line: str) -> list[Run]:
    if line.isascii() or not MARK.search(line):
        return _typed_runs(line)
    runs, emphasis = [], Emphasis.NONE
    for run in _typed_runs(line):
        for index, part in enumerate(MARK.split(run.text)):
            if index % 2:
                emphasis = emphasis_of(part)
            elif part:
                bold = run.bold or Emphasis.BOLD in emphasis
                italic = run.italic or Emphasis.ITALIC in emphasis
                runs.append(Run(part, bold, italic, run.icon, Emphasis.UNDERLINE in emphasis))
    return runs


def _typed_runs(line: str) -> list[Run]:
    if not _SPECIAL.search(line):
        return [Run(line)]
    parts = _TOKEN.split(line)
    changes = _pair_emphasis(parts)
    runs: list[Run] = []
    bold = italic = 0
    for index, part in enumerate(parts):
        opened = closed = _NO_CHANGE
        if index % 2:
            if part.startswith(":"):
                runs.append(Run(part[1:-1], bold > 0, italic > 0, True))
                continue
            part = part.removeprefix("\\")
            opened, closed = changes.get(index, (opened, closed))
        bold, italic = bold - closed.count(2), italic - closed.count(1)
        if part and runs and runs[-1][1:4] == (bold > 0, italic > 0, False):
            runs[-1] = Run(runs[-1].text + part, bold > 0, italic > 0)
        elif part:
            runs.append(Run(part, bold > 0, italic > 0))
        bold, italic = bold + opened.count(2), italic + opened.count(1)
    return runs


def _pair_emphasis(parts: list[str]) -> dict[int, tuple[list[int], list[int]]]:
    """Take paired marks out of `parts`. For each, the widths (1 italic, 2 bold) it opens and closes."""
    changes: dict[int, tuple[list[int], list[int]]] = {}
    waiting: dict[str, list[int]] = {"*": [], "_": []}
    typed = parts.copy()
    for index in range(1, len(parts), 2):
        mark = parts[index]
        if mark[0] not in waiting or len(mark) > 3:
            continue
        before = typed[index - 1][-1:] or (typed[index - 2][-1] if index > 1 else " ")
        after = typed[index + 1][:1] or (typed[index + 2][0] if index + 2 < len(typed) else " ")
        if _is_inside_word(mark, before, after):
            continue
        changes[index] = ([], [])
        openers = waiting[mark[0]]
        while parts[index] and openers and _can_end(before):
            opener = openers[-1]
            width = min(len(parts[opener]), len(parts[index]), 2)
            parts[opener], parts[index] = parts[opener][width:], parts[index][width:]
            changes[opener][0].append(width)
            changes[index][1].append(width)
            if not parts[opener]:
                openers.pop()
        if parts[index] and _can_end(after) and not _is_footnote(mark, before):
            openers.append(index)
    return changes


def _is_inside_word(mark: str, before: str, after: str) -> bool:
    """Whether a mark is part of a word or sum, as in 2*3*4, x*2 and snake_case."""
    around = before + after
    return around.isalnum() and (mark[0] == "_" or around.isdigit() or (mark == "*" and around.isascii()))


def _is_footnote(mark: str, before: str) -> bool:
    """Whether a star ends a word, as in `Range 5*, damage 2*`, and so starts no emphasis."""
    return mark == "*" and before.isascii() and before.isalnum()


def _can_end(inner: str) -> bool:
    """Whether emphasis may start or stop beside `inner`. The stars of `*/*` are only stars."""
    return not inner.isspace() and inner != "/"
