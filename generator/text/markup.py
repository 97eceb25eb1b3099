"""Parses card text: emphasis, spans, icons, line breaks and lists. Anything else is printed as typed."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from generator.assets.colors import Color
from generator.diagnostics import Mistake
from generator.model.styled_text import MARK, Emphasis, emphasis_of, mark_of
from generator.text.house import END, with_corners

_SPECIAL = re.compile(r"[*_\\:]|~(?=~)|\](?=\{)|<(?=/?house>)")
# It starts with a set of characters, which lets the search skip quickly over plain words.
_TOKEN = re.compile(
    r"([*_\\:~](?:(?<=\\)[!-/:-@\[-`{-~]|(?<=\*)\**|(?<=_)_*|(?<=~)~+"
    r"|(?<=:)(?<![^\W_]:)[A-Za-z][A-Za-z0-9_-]{0,60}:))"
)
_LIST_ITEM = re.compile(r"( *)([-*•]|[0-9]{1,2}[.)]) +(?=\S)")
_NO_CHANGE: list[str] = []
_DEEPEST_LIST = 4


class Run(NamedTuple):
    """Text in one style or, if `icon`, the name of an icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    underline: bool = False
    strike: bool = False
    # The names of the spans that it is in, from the outermost; and the colour that they or a keyword give it.
    spans: tuple[str, ...] = ()
    color: Color | None = None


class Paragraph(NamedTuple):
    runs: list[Run]
    # "•" or "1.", in a list.
    marker: str = ""
    after_blank_line: bool = False
    # How many lists it is inside, besides its own.
    depth: int = 0
    # The line, if it is an item whose dash might be meant as a minus.
    doubt: str = ""


# Paragraphs whose spans and keywords have their looks, and the first span that is mistyped.
Styled = tuple[list[Paragraph], Mistake | None]


def escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def aside(text: str) -> str:
    """Write a remark of Pressgang's own: in brackets and italics, and with no keyword styled."""
    return f"[_({text})_]{{.plain}}"


def written(runs: list[Run]) -> str:
    """Write runs as a line of text that is parsed as the same runs."""
    said = "".join(run.text for run in runs)
    if not any(any(run[1:]) for run in runs) and parse_line(said) == [Run(said)]:
        return said
    parts = []
    for run in runs:
        # Unlike stars, these marks work beside any character; and they keep the others from spaces.
        mark = mark_of(Emphasis(run.bold + 2 * run.italic + 4 * run.underline))
        words = f":{run.text}:" if run.icon else re.sub(r"[][*_\\:~]", r"\\\g<0>", run.text)
        text = f"~~{mark}{words}{mark}~~" if run.strike else words
        parts.append(mark + (f"[{text}]{{.{' .'.join(run.spans)}}}" if run.spans else text))
    return "".join(parts)


def as_no_item(line: str) -> str:
    """Keep a line that starts as an item of a list does from being taken for one."""
    return f"\u2060{line}" if _LIST_ITEM.match(line, bool(MARK.match(line))) else line


def parse(text: str, is_known: Callable[[str], bool] | None = None) -> list[Paragraph]:
    """Parse text. A span with a name that is not known stays as typed; without `is_known`, all names are."""
    lines = (with_corners(text) if END in text else text).strip().splitlines() or [""]
    if len(lines) == 1:
        # One line is no list: "- 2" is a score.
        return [Paragraph(parse_line(lines[0].replace("\t", " "), is_known))]
    paragraphs, after_blank_line = [], False
    indents: list[int] = []
    for line in lines:
        if line.strip():
            line = line.replace("\t", "    ")
            emphasis = line[0] if MARK.match(line) else ""
            if item := _LIST_ITEM.match(line, len(emphasis)):
                # One stray space is no deeper list.
                indents = [*(outer for outer in indents if outer + 1 < len(item[1])), len(item[1])]
                depth = min(len(indents), _DEEPEST_LIST) - 1
                marker = item[2] if item[2][0].isdigit() else "•◦"[depth % 2]
                doubt = line.strip() if item[2] == "-" and line[item.end()].isdigit() else ""
                runs = parse_line(emphasis + line[item.end() :].rstrip(), is_known)
                paragraphs.append(Paragraph(runs, marker, after_blank_line, depth, doubt))
            else:
                indents = indents if line[0] == " " else []
                paragraphs.append(Paragraph(parse_line(line.strip(), is_known), "", after_blank_line))
        after_blank_line = not line.strip()
    return paragraphs


def doubtful_item(paragraphs: list[Paragraph]) -> str:
    """The first line such as `- 2 gold`, unless the items beside it show that it is one of a list."""
    items = [paragraph for paragraph in paragraphs if paragraph.marker in ("•", "◦")]
    doubts = [item.doubt for item in items if item.doubt]
    if not doubts:
        return ""
    has_plus = any(paragraph.runs and paragraph.runs[0].text.startswith("+") for paragraph in paragraphs)
    return MARK.sub("", doubts[0]) if has_plus or len(doubts) == len(items) else ""


def icons_in(text: str) -> list[str]:
    return [token[1:-1] for token in _TOKEN.findall(text) if token[0] == ":"]


def without_icons(text: str, names: Collection[str]) -> str:
    """`text` with each `:icon:` of these names escaped, so that it prints as typed."""
    return _TOKEN.sub(lambda found: escape(found[0]) if found[0][1:-1] in names else found[0], text)


def parse_line(line: str, is_known: Callable[[str], bool] | None = None) -> list[Run]:
    return _spanned_runs(line, is_known) if "]{." in line else _marked_runs(line)


def _spanned_runs(line: str, is_known: Callable[[str], bool] | None) -> list[Run]:
    from generator.text import spans

    text, names = spans.find_spans(line, is_known)
    runs, waiting = [], iter(names)
    within: list[tuple[str, ...]] = []
    for run in _marked_runs(text):
        for part in spans.ENDS.split(run.text):
            if part == spans.OPEN:
                within.append(next(waiting))
            elif part == spans.CLOSE:
                within.pop()
            elif part:
                runs.append(run._replace(text=part, spans=sum(within, ())))
    return runs


def _marked_runs(line: str) -> list[Run]:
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
                runs.append(Run(part, bold, italic, run.icon, Emphasis.UNDERLINE in emphasis, run.strike))
    return runs


def _typed_runs(line: str) -> list[Run]:
    parts = _TOKEN.split(line)
    if len(parts) == 1:
        return [Run(line)]
    if _is_only_bold(parts):
        return [Run(part, index % 2 == 1) for index, part in enumerate(parts[::2]) if part]
    changes = _pair_emphasis(parts)
    runs: list[Run] = []
    open_marks: list[str] = []
    for index, part in enumerate(parts):
        opened = closed = _NO_CHANGE
        is_icon = index % 2 == 1 and part.startswith(":")
        if index % 2:
            part = part[1:-1] if is_icon else part.removeprefix("\\")
            opened, closed = changes.get(index, (opened, closed))
        for style in closed:
            open_marks.remove(style)
        if part:
            run = Run(
                part, "bold" in open_marks, "italic" in open_marks, is_icon, False, "strike" in open_marks
            )
            if runs and not is_icon and runs[-1][1:] == run[1:]:
                run = run._replace(text=runs.pop().text + part)
            runs.append(run)
        open_marks += opened
    return runs


def _is_only_bold(parts: list[str]) -> bool:
    """Whether the only marks are pairs of `**`, with a letter just inside each. Most are so."""
    if len(parts) % 4 != 1 or set(parts[1::2]) != {"**"}:
        return False
    return all((bold[0] + bold[-1]).isalpha() for bold in parts[2::4])


def _pair_emphasis(parts: list[str]) -> dict[int, tuple[list[str], list[str]]]:
    """Take paired marks out of `parts`. For each, the styles that it opens and closes."""
    changes: dict[int, tuple[list[str], list[str]]] = {}
    waiting: dict[str, list[int]] = {"*": [], "_": [], "~": []}
    typed = parts.copy()
    for index in range(1, len(parts), 2):
        mark = parts[index]
        if mark[0] not in waiting or len(mark) > (2 if mark[0] == "~" else 3):
            continue
        before = typed[index - 1][-1:] or (typed[index - 2][-1] if index > 1 else " ")
        after = typed[index + 1][:1] or (typed[index + 2][0] if index + 2 < len(typed) else " ")
        if mark[0] != "~" and _is_inside_word(mark, before, after):
            continue
        changes[index] = ([], [])
        openers = waiting[mark[0]]
        while parts[index] and openers and _can_end(before):
            opener = openers[-1]
            width = min(len(parts[opener]), len(parts[index]), 2)
            parts[opener], parts[index] = parts[opener][width:], parts[index][width:]
            style = "strike" if mark[0] == "~" else "bold" if width == 2 else "italic"
            changes[opener][0].append(style)
            changes[index][1].append(style)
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
