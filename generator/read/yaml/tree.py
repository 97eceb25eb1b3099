"""Builds nested values and their sources from a parser's events, within the limits."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.diagnostics import Mistake, Report, Source, Span
from generator.read.text import read_bytes, text_of


class YamlNode(NamedTuple):
    value: Any
    source: Source
    # With aliases expanded: how many values it holds, and how deep they go.
    size: int = 1
    depth: int = 0


@dataclass(slots=True)
class _OpenNode:
    value: Any
    span: Span
    children: dict[str | int, Source] = field(default_factory=dict)
    key: YamlNode | None = None
    merged: list[YamlNode] = field(default_factory=list)
    size: int = 1
    depth: int = 0
    runs_on: bool = False


def too_deep(span: Span) -> Mistake:
    message = f"Nesting here is over the limit of {limits.NESTING} levels."
    return Mistake("limit-exceeded", message, "Look for brackets that are never closed.", span)


class Tree:
    def __init__(self, file: str) -> None:
        self.root = YamlNode("", Source(Span(file)))
        self.report = Report()
        self._open: list[_OpenNode] = []
        self._size = 0

    @property
    def key(self) -> YamlNode | None:
        """The key that waits for its value."""
        return self._open[-1].key if self._open else None

    @property
    def wants_key(self) -> bool:
        return bool(self._open) and self.key is None and isinstance(self._open[-1].value, dict)

    def open(self, value: list[Any] | dict[str, Any], span: Span) -> None:
        self._count(1, 1, span)
        self._open.append(_OpenNode(value, span))

    def close(self) -> YamlNode:
        done = self._open.pop()
        for base in done.merged:
            for key, value in base.value.items():
                if key not in done.value:
                    done.value[key], done.children[key] = value, base.source.find(key)
        node = YamlNode(done.value, Source(done.span, done.children), done.size, done.depth + 1)
        self._place(node)
        return node

    def scalar(self, text: str, span: Span) -> YamlNode:
        # Long text counts for more, or aliases of it would multiply unseen.
        node = YamlNode(text, Source(span), 1 + len(text) // 50)
        self._count(node.size, 0, span)
        self._place(node)
        return node

    def repeat(self, node: YamlNode, span: Span) -> None:
        self._count(node.size, node.depth, span)
        self._place(node._replace(source=Source(span, node.source.children)))

    def join_key_to_last_value(self) -> Source | None:
        """Take the waiting key as the end of the text before it, and say where that text began."""
        parent = self._open[-1]
        last = next(reversed(parent.value), None)
        if parent.key is None or last is None or not isinstance(parent.value[last], str):
            return None
        parent.value[last] += f", {parent.key.value}"
        parent.key = None
        return parent.children[last]

    def _count(self, size: int, depth: int, span: Span) -> None:
        self._size += size
        if self._size > limits.YAML_VALUES:
            message = f"With aliases expanded, the file is over the limit of {limits.YAML_VALUES:,} values."
            raise Mistake("limit-exceeded", message, "Use fewer aliases, or split the file.", span)
        if len(self._open) + depth > limits.NESTING:
            raise too_deep(span)

    def _place(self, node: YamlNode) -> None:
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        parent.size += node.size
        parent.depth = max(parent.depth, node.depth)
        if isinstance(parent.value, list):
            parent.children[len(parent.value)] = node.source
            parent.value.append(node.value)
        elif parent.key is None:
            parent.key = node
        else:
            key, parent.key = parent.key, None
            self._pair(parent, key, node)

    def _pair(self, parent: _OpenNode, key: YamlNode, node: YamlNode) -> None:
        if key.value == "<<":
            count = len(node.value) if isinstance(node.value, list) else 0
            bases = [YamlNode(node.value[index], node.source.find(index)) for index in range(count)] or [node]
            if all(isinstance(base.value, dict) for base in bases):
                parent.merged += bases
            else:
                message = "`<<` takes the fields of another entry, and this has none."
                self.report.error("wrong-type", key.source.span, message, "Write `<<: *anchor`.")
        elif key.value in parent.value:
            self._duplicate(parent, key)
        else:
            node.source.key = key.source.span
            if node.depth and node.source.span.line != key.source.span.line:
                node.source.span = key.source.span
            parent.value[key.value], parent.children[key.value] = node.value, node.source

    def _duplicate(self, parent: _OpenNode, key: YamlNode) -> None:
        if parent.runs_on:
            return
        hint = "Keep one of them."
        in_list = len(self._open) > 1 and isinstance(self._open[-2].value, list)
        if in_list and key.value == next(iter(parent.value)):
            # A forgotten dash repeats every key, and is one mistake.
            parent.runs_on = True
            hint = "Keep one of them or, if a new entry starts here, put `- ` before it."
        message = f"'{key.value}' is given twice; it is also on line {parent.children[key.value].key.line}."
        self.report.error("duplicate-key", key.source.span, message, hint)


def read_tree(
    path: Path, parse: Callable[[str, str], Tree], report: Report, raw: bytes | None = None
) -> tuple[Any, Source] | None:
    """Read a file with `parse`, which is given its text and name. None if it cannot be read."""
    try:
        tree = parse(text_of(read_bytes(path) if raw is None else raw, str(path), report), str(path))
    except Mistake as mistake:
        report.add(mistake.at())
        return None
    report.extend(tree.report)
    return tree.root.value, tree.root.source
