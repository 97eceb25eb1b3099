"""Spells a text so that the reader reads it back exactly, in the wanted style if that can be."""

import json
import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property

from generator.diagnostics import Mistake
from generator.edit.trees.file_text import LINE_END, FileText
from generator.edit.trees.new_nodes import NUMBER
from generator.edit.trees.nodes import Node
from generator.read.yaml.events import YamlSyntaxError, parse
from generator.read.yaml.masks import mask_icons

_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffd-\uffff\ud800-\udfff]")
_SURELY_PLAIN = re.compile(r"(?!null$)\w([\w .!'()/+-]*[\w.!)])?")
_LONE_SPACE = re.compile(r"(?<=\S) (?=[^\s#-])")
_RUBY_KEY = re.compile(r"(?m)^[ -]*:\w+: ")
_NARROWEST = 60


class Caution(IntEnum):
    """How much style is given up, after a text was not read back as it was meant."""

    NONE = 0
    NO_BLOCKS = 1
    ESCAPES = 2


class Speller:
    def __init__(self, file: FileText, is_json: bool, caution: Caution) -> None:
        self.file, self.is_json, self.caution = file, is_json, caution

    def key(self, node: Node, in_flow: bool) -> str:
        if self.is_json:
            return self._double_quoted(node.text)
        if (
            self.caution < Caution.ESCAPES
            and re.fullmatch(r":\w+", node.text)
            and _RUBY_KEY.search(self.file.text)
        ):
            return node.text
        for spelt in self._on_one_line(node.text, node.style):
            if _reads_as(f"{{{spelt}: a}}" if in_flow else f"{spelt}: a", {node.text: "a"}):
                return spelt
        return self._double_quoted(node.text)

    def in_flow(self, node: Node) -> str:
        text = node.text
        if self.is_json:
            is_bare = not (node.like and node.like.style)
            if is_bare and (NUMBER.fullmatch(text) or (node.was and node.like and not text)):
                return text or "null"
            return self._double_quoted(text)
        for spelt in self._on_one_line(text, node.style):
            if _SURELY_PLAIN.fullmatch(spelt) or _reads_as(f"a: [{spelt}, {spelt}]", {"a": [text, text]}):
                return spelt
        return self._double_quoted(text)

    def in_block(self, node: Node, indent: int, column: int, comment: str = "") -> str:
        """Spell a value that starts at `column`. Further lines have `indent`, and the first no comment."""
        if not (node.text or node.style in ("'", '"') or comment) and node.key and not node.anchor:
            return ""
        for spelt in self._choices(node, indent, column):
            first, line_end, rest = spelt.partition("\n")
            whole = first + comment + line_end + rest if spelt[0] in "|>" else spelt + comment
            if _SURELY_PLAIN.fullmatch(whole) or _reads_as(f"a: {whole}\n", {"a": node.text}):
                return spelt
        return self._double_quoted(node.text)

    def _choices(self, node: Node, indent: int, column: int) -> Iterator[str]:
        text, style, width = node.text, node.style, self._width(node.like)
        is_block = style in ("|", ">") or ("\n" in text and style != '"')
        if is_block and text.strip() and self.caution == Caution.NONE and self._can_stand(text):
            body = text.rstrip("\n")
            chomping = {0: "-", 1: ""}.get(len(text) - len(body))
            if chomping is not None and style == ">":
                lines = re.sub(r"\n+", "\\g<0>\n", body).split("\n")
                folded = [part for line in lines for part in _wrapped(line, width - indent, width - indent)]
                yield _indented([f">{chomping}", *folded], indent)
            if chomping is not None:
                yield _indented([f"|{chomping}", *body.split("\n")], indent)
        is_wrapped = node.was and node.was.kind == "text" and self.file.is_tall(node.was.start, node.was.end)
        for spelt in self._on_one_line(text, style):
            if is_wrapped and not is_block:
                yield _indented(_wrapped(spelt, width - column, width - indent), indent)
            yield spelt

    def _on_one_line(self, text: str, style: str) -> Iterator[str]:
        if "\n" not in text and self._can_stand(text):
            if text and style not in ("'", '"'):
                yield text
            if style == "'" or (style != '"' and ('"' in text or "\\" in text)):
                yield "'{}'".format(text.replace("'", "''"))
        yield self._double_quoted(text)

    def _can_stand(self, text: str) -> bool:
        return self.caution < Caution.ESCAPES and not _NEEDS_ESCAPE.search(text) and self.file.can_hold(text)

    def _width(self, like: Node | None) -> int:
        """The width at which the designer wraps a text."""
        if not like or like.is_new:
            return 100
        lines = LINE_END.split(self.file.text[self.file.start_of_line(like.start) : like.end])
        return max(_NARROWEST if len(lines) > 1 + (like.style == ">") else 100, *map(len, lines))

    @cached_property
    def _escapes_all(self) -> bool:
        return (
            self.is_json and self.file.text.isascii() and bool(re.search(r"\\u(?!00[0-7])", self.file.text))
        )

    def _double_quoted(self, text: str) -> str:
        def escaped(found: re.Match[str]) -> str:
            if self._can_stand(sign := found[0]) and not self._escapes_all:
                return sign
            if self.is_json:
                return json.dumps(sign)[1:-1]
            return f"\\u{ord(sign):04x}" if sign <= "\uffff" else f"\\U{ord(sign):08x}"

        return re.sub("[^ -~]", escaped, json.dumps(text, ensure_ascii=False))


def _reads_as(text: str, value: object) -> bool:
    try:
        tree = parse(mask_icons(text).split("\n"), "")
    except Mistake:
        return False
    return not isinstance(tree, YamlSyntaxError) and not len(tree.report) and tree.root.value == value


def _wrapped(text: str, first_width: int, width: int) -> list[str]:
    first, *words = _LONE_SPACE.split(text)
    lines = [first]
    for word in words:
        if len(lines[-1]) + len(word) < (width if lines[1:] else first_width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _indented(lines: list[str], indent: int) -> str:
    return "\n".join([lines[0], *(" " * indent + line if line else "" for line in lines[1:])])
