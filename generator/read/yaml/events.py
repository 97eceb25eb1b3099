"""Builds a tree of strings from YAML's events, and reports mistakes that parse without complaint."""

import re
from typing import Any

import yaml

from generator.diagnostics import Mistake, Span, error, warning
from generator.read.yaml.masks import unmask
from generator.read.yaml.tree import Tree, YamlNode, too_deep

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")}
KEY_RUN_INTO_VALUE = re.compile(r"\w+:[^/]")
NEVER_A_COMMENT = r"#(\d|[0-9a-fA-F]{3,8}$)"
_BEFORE_A_NUMBER = r"(?i)\b(the|a|any|that|this|same|its|their|your|to|of|by)$"


class YamlSyntaxError(Exception):
    """Where parsing stopped, and the line on which the thing being parsed began. Counted from 0."""

    def __init__(self, problem: str, mark: Any, opening: Any = None) -> None:
        self.problem = problem
        self.line: int = mark.line
        self.column: int = mark.column
        self.opening_line: int = (opening or mark).line


def quoted(text: str) -> str:
    return "'{}'".format(text.replace("'", "''")) if '"' in text or "\\" in text else f'"{text}"'


def parse(lines: list[str], file: str) -> Tree | YamlSyntaxError:
    reader = _EventReader(lines, file)
    try:
        reader.read()
    except YamlSyntaxError as failure:
        # The traceback would keep the half-built tree alive.
        return failure.with_traceback(None)
    except yaml.MarkedYAMLError as failure:
        mark: Any = failure.problem_mark
        if "nesting depth" in str(failure.problem):
            raise too_deep(Span(file, mark.line + 1, mark.column + 1, 1)) from failure
        return YamlSyntaxError(str(failure.problem), mark, failure.context_mark)
    except (yaml.YAMLError, ValueError) as failure:
        message = "The file holds something that is not text."
        raise Mistake("syntax-error", message, span=Span(file)) from failure
    return reader.tree


class _EventReader:
    def __init__(self, lines: list[str], file: str) -> None:
        self.lines, self.file = lines, file
        self.tree = Tree(file)
        self.anchors: dict[str, YamlNode] = {}
        self.unused_anchors: dict[str, Span] = {}
        self.open_events: list[Any] = []

    def read(self) -> None:
        event: Any
        for event in yaml.parse("\n".join(self.lines), LOADER):
            if isinstance(event, yaml.NodeEvent):
                self._node(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._keep_anchor(self.open_events.pop(), self.tree.close())
        for anchor, span in self.unused_anchors.items():
            message = f"YAML takes '&{anchor}' for an anchor and leaves it out of the text."
            self.tree.report.warning("text-cut-short", span, message, "Put the text in quotes.")

    def _node(self, event: Any) -> None:
        if not self.open_events and self.tree.root.value:
            if getattr(event, "value", None) == "":
                return
            raise YamlSyntaxError("found a second document", event.start_mark)
        if getattr(event, "tag", None) and event.tag not in STANDARD_TAGS:
            raise YamlSyntaxError("found a tag", event.start_mark)
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event)
        elif isinstance(event, yaml.AliasEvent):
            # An anchor is known only once it is closed, so an alias can't make a cycle.
            node = self.anchors.get(str(event.anchor))
            if node is None or (node.depth and self.tree.wants_key):
                raise YamlSyntaxError("found an alias with no anchor before it", event.start_mark)
            self.unused_anchors.pop(str(event.anchor), None)
            self.tree.repeat(node, self._span(event))
        elif self.tree.wants_key:
            raise YamlSyntaxError("found brackets in place of a key", event.start_mark)
        else:
            self.tree.open({} if isinstance(event, yaml.MappingStartEvent) else [], self._span(event, False))
            self.open_events.append(event)

    def _scalar(self, event: Any) -> None:
        text, span, key = unmask(event.value), self._span(event), self.tree.key
        if not event.style and self.tree.wants_key:
            if self.open_events[-1].flow_style and KEY_RUN_INTO_VALUE.match(text):
                raise YamlSyntaxError("found no space after a colon", event.start_mark)
        elif not event.style:
            self._warn_of_joined_entry(event)
            if not text and key:
                if self._comma_made_key(key):
                    return
                span = key.source.span
            text = self._with_number_sign("" if text in ("~", "null") else text, event)
            if event.anchor:
                self.unused_anchors[event.anchor] = span
        self._keep_anchor(event, self.tree.scalar(text, span))

    def _warn_of_joined_entry(self, event: Any) -> None:
        for index in range(event.start_mark.line + 1, event.end_mark.line + 1):
            if (line := self._line(index)).lstrip().startswith("- "):
                where = Span(self.file, index + 1, line.index("-") + 1, len(line.strip()))
                message = "YAML joins this line, dash and all, to the text above it."
                hint = "Line it up with the other entries. For a list within a text, start with `|`."
                self.tree.report.warning("text-runs-on", where, message, hint)
                return

    def _comma_made_key(self, key: YamlNode) -> bool:
        """Rejoin and report words that a comma made a key, as in `{text: Draw, then play}`. Say if it did."""
        at = key.source.span
        after = self._line(at.line - 1)[at.column - 1 + at.length :]
        if not self.open_events[-1].flow_style or after.lstrip().startswith(":"):
            return False
        if (source := self.tree.join_key_to_last_value()) is None:
            return False
        if not (last := self.tree.report.last) or last.span != source.span:
            message = f"Between braces a comma ends the value, so '{key.value}' is cut off."
            self.tree.report.error("text-cut-short", source.span, message, "Put the text in quotes.")
        return True

    def _with_number_sign(self, text: str, event: Any) -> str:
        """Report a `#` that reads as part of the text, and put it back so that nothing else complains."""
        end = event.end_mark
        rest = self._line(end.line)[end.column :]
        if "#" not in rest or not rest.lstrip().startswith("#") or (text and not rest.startswith(" #")):
            return text
        lost = unmask(rest.strip())
        certain = re.match(NEVER_A_COMMENT, lost)
        if not certain and not _continues_text(text, lost):
            return text
        whole = f"{text} {lost}".strip()
        message = f"YAML takes '{lost}' for a comment, so the value is {repr(text) if text else 'empty'}."
        hint = f"Put it in quotes: {quoted(whole)}" + ". Before a real comment, put two spaces." * bool(text)
        where = Span(self.file, end.line + 1, end.column + rest.index("#") + 1, len(lost))
        self.tree.report.add((error if certain else warning)("text-cut-short", where, message, hint))
        return whole if certain else text

    def _keep_anchor(self, event: Any, node: YamlNode) -> None:
        if event.anchor:
            self.anchors[event.anchor] = node

    def _line(self, index: int) -> str:
        return self.lines[index] if index < len(self.lines) else ""

    def _span(self, event: Any, to_its_end: bool = True) -> Span:
        start, end = event.start_mark, event.end_mark
        last = end.column if to_its_end and end.line == start.line else len(self._line(start.line))
        # A block of text ends at the start of the line after it.
        more = max(0, end.line - start.line - (end.column == 0))
        return Span(self.file, start.line + 1, start.column + 1, last - start.column, more_lines=more)


def _continues_text(text: str, comment: str) -> bool:
    """Whether what follows `#` seems to continue the text."""
    if comment[1:2].strip(" #"):
        return not text.lstrip("+-").isdigit()
    if not text or text.endswith((".", "!", "?")):
        return False
    ends_the_sentence = comment[2:3].islower() and comment.endswith(".") and text[0].isupper()
    return ends_the_sentence or comment.startswith("# of ") or bool(re.search(_BEFORE_A_NUMBER, text))
