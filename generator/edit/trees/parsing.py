"""Parses YAML and JSON to nodes that know where they end, which the reader's sources do not."""

import json
import re
from typing import Any

import yaml

from generator import limits
from generator.edit.change import Refusal
from generator.edit.trees.file_text import FileText
from generator.edit.trees.nodes import Node
from generator.read.yaml.events import KEY_RUN_INTO_VALUE, LOADER, NEVER_A_COMMENT, STANDARD_TAGS
from generator.read.yaml.file import UNPRINTABLE
from generator.read.yaml.json_file import TOKEN
from generator.read.yaml.masks import mask_icons, unmask

_COLON = re.compile(r"[ \t]*:")


def _unreadable(line: int) -> Refusal:
    return Refusal(f"The file has a mistake near line {line}. Mend that in a text editor first.")


class _Builder:
    def __init__(self, file: FileText) -> None:
        self.file = file
        self.roots: list[Node] = []
        self.open: list[tuple[Node, list[Node]]] = []
        self.children = self.roots
        self.in_map = False
        self.key: Node | None = None

    def add(self, node: Node) -> None:
        if self.in_map and self.key is None:
            self.key = node
        else:
            node.key, node.index, self.key = self.key, len(self.children), None
            self.children.append(node)

    def enter(self, node: Node) -> None:
        if (self.in_map and self.key is None) or len(self.open) >= limits.NESTING:
            raise _unreadable(self.file.line_number(node.start))
        self.add(node)
        self.open.append((node, self.children))
        self.children, self.in_map = [], node.kind == "map"

    def leave(self, end: int) -> Node:
        node, siblings = self.open.pop()
        node.children, self.children = tuple(self.children), siblings
        node.end = end if node.style == "flow" else node.children[-1].end
        self.in_map = node.key is not None
        return node

    @property
    def root(self) -> Node:
        """The file's value. One that has none gets an empty text with no place."""
        written = (node for node in self.roots if node.end > node.start)
        return next(written, None) or Node("text")


def json_nodes(file: FileText) -> Node:
    try:
        json.loads(file.read.rstrip() or "[]", parse_int=len, parse_float=len, object_pairs_hook=len)
    except (json.JSONDecodeError, RecursionError) as failure:
        raise _unreadable(getattr(failure, "lineno", 1)) from failure
    built, offset = _Builder(file), file.offset
    for number, line in enumerate(file.read.split("\n")):
        for found in TOKEN.finditer(line):
            token, start, end = found[0], offset(number, found.start()), offset(number, found.end())
            if token[0] == '"':
                built.add(Node("text", '"', _unescaped(token) if "\\" in token else token[1:-1], start, end))
            elif token in "[{":
                built.enter(Node("list" if token == "[" else "map", "flow", "", start))
            elif token in "]}":
                built.leave(end)
            else:
                built.add(Node("text", "", "" if token in ("null", "NaN") else token, start, end))
    return built.root


def _unescaped(token: str) -> str:
    text: str = json.loads(token)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\r\n", "\n")


def yaml_nodes(file: FileText) -> Node:
    if found := UNPRINTABLE.search(file.read):
        raise _unreadable(file.read.count("\n", 0, found.start()) + 1)
    built = _YamlBuilder(file)
    try:
        built.read()
    except yaml.YAMLError as failure:
        mark = getattr(failure, "problem_mark", None)
        raise _unreadable(mark.line + 1 if mark else 1) from failure
    if more := [node for node in built.roots if node.end > node.start][1:]:
        raise _unreadable(file.line_number(more[0].start))
    return built.root


class _YamlBuilder(_Builder):
    def read(self) -> None:
        anchors: dict[str, Node] = {}
        offset = self.file.offset
        event: Any
        for event in iter(LOADER(mask_icons(self.file.read)).get_event, None):
            kind, first, last = type(event), event.start_mark, event.end_mark
            start, end = offset(first.line, first.column), offset(last.line, last.column)
            if getattr(event, "tag", None) and event.tag not in STANDARD_TAGS:
                raise _unreadable(first.line + 1)
            if kind is yaml.ScalarEvent:
                node = Node("text", event.style or "", unmask(event.value), start, end)
                self._settle(node)
                self.add(node)
                if event.anchor:
                    node.anchor, anchors[event.anchor] = event.anchor, node
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                style = "flow" if event.flow_style else "block"
                node = Node("map" if kind is yaml.MappingStartEvent else "list", style, "", start)
                node.anchor = event.anchor or ""
                self.enter(node)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                if (node := self.leave(end)).anchor:
                    anchors[node.anchor] = node
            elif kind is yaml.AliasEvent:
                if not (target := anchors.get(event.anchor)):
                    raise _unreadable(first.line + 1)
                self.add(Node("alias", "", target.text, start, end, target=target))

    def _settle(self, node: Node) -> None:
        """Give a text the value that the reader gives it, and an end that is on its own last line."""
        text = self.file.text
        if node.style in ("|", ">"):
            written = text[node.start : node.end]
            keeps_blank_lines = re.match(r"[^|>]*[|>]\d?\+", written)
            kept = re.sub(r"(\r*\n|\r) *\Z", "", written) if keeps_blank_lines else written.rstrip(" \r\n")
            node.end = self.file.end_of_line(node.start + len(kept))
        elif node.style:
            return
        elif self.in_map and self.key is None:
            if self.open[-1][0].style == "flow" and KEY_RUN_INTO_VALUE.match(node.text):
                raise _unreadable(self.file.line_number(node.start))
        else:
            if node.start == node.end and self.key:
                if not (colon := _COLON.match(text, self.key.end)) and self.children:
                    raise _unreadable(self.file.line_number(node.start))
                node.start = node.end = colon.end() if colon else self.key.end
            if node.text in ("~", "null"):
                node.text = ""
            if not node.text or text.startswith(" #", node.end):
                rest = text[node.end : self.file.end_of_line(node.end)].rstrip()
                if re.match(NEVER_A_COMMENT, rest.lstrip()):
                    node.text, node.end = f"{node.text} {rest.lstrip()}".strip(), node.end + len(rest)
