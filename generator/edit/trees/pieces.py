"""Cuts a file's text into the pieces that are written again, and learns how the file is indented."""

import re
from functools import cached_property
from itertools import islice

from generator.edit.trees.file_text import FileText
from generator.edit.trees.nodes import Node

_SPACE = r"(?:[ \t\r\n]|#[^\r\n]*+)*+"
_TO_NEXT = re.compile(_SPACE)
_TO_NEXT_IN_FLOW = re.compile(f"{_SPACE},?{_SPACE}")
_PROPERTIES = re.compile(rf"(?:[&!][^\s,\[\]{{}}]*+{_SPACE})*+")
_NODES_TO_LEARN_FROM = 400


class Pieces:
    def __init__(self, file: FileText, root: Node) -> None:
        self.file, self.text, self.root = file, file.text, root
        # Anchors that are left out of what is cut.
        self.hidden: list[Node] = []
        self._leads: dict[Node, list[int]] = {}

    def cut(self, start: int, end: int) -> str:
        parts = []
        for node in self.hidden:
            if start <= node.start < end:
                at = self.text.index(f"&{node.anchor}", node.start)
                after = at + 1 + len(node.anchor)
                ends_line = not self.text[after : self.file.end_of_line(after)].strip()
                before = self.text[start:at]
                parts.append(before.rstrip(" ") if ends_line else before)
                start = after + self.text.startswith(" ", after)
        return "".join([*parts, self.text[start:end]])

    def content(self, node: Node) -> int:
        """Where a value starts, after any anchor and tag."""
        found = _PROPERTIES.match(self.text, node.start)
        first = node.children[0].key if node.children else None
        return min(found.end() if found else node.start, first.start if first else node.end)

    def leads(self, node: Node) -> list[int]:
        """Where each entry of a list or mapping starts, with its dash or key."""
        if node not in self._leads:
            pattern, start = _TO_NEXT_IN_FLOW if node.style == "flow" else _TO_NEXT, self.content(node)
            start += node.style == "flow" and self.text[start] in "[{"
            ends = [start, *(child.end for child in node.children[:-1])]
            self._leads[node] = [found.end() for end in ends if (found := pattern.match(self.text, end))]
        return self._leads[node]

    def indent(self, node: Node) -> int:
        return self.file.column(self.leads(node)[0])

    @cached_property
    def _samples(self) -> list[Node]:
        return [node for node in islice(self.root.walk(), _NODES_TO_LEARN_FROM) if node.children]

    def step(self, kind: str) -> int:
        """How much further in than its key the file puts a list or a mapping."""
        for parent in (node for node in self._samples if node.kind == "map" and node.style == "block"):
            for child in parent.children:
                if child.kind == kind and child.style == "block":
                    return self.file.column(self.content(child)) - self.file.column(self.content(parent))
        return self.step("map") if kind == "list" else 2

    @cached_property
    def flow_step(self) -> str:
        """The indentation of one level within brackets, or nothing if they stay on one line."""
        for node in (node for node in self._samples if node.style == "flow"):
            if self.file.is_tall(start := self.content(node), first := self.leads(node)[0]):
                return self.file.margin(first).removeprefix(self.file.margin(start))
        return "" if self._samples else "  "

    @cached_property
    def colon(self) -> str:
        """What stands between a key and its value in JSON."""
        first = next((node.children[0] for node in self._samples if node.kind == "map"), None)
        written = self.text[first.key.end : first.start] if first and first.key else ""
        return written if written in (":", " : ") else ": "
