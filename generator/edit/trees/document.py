"""A YAML or JSON file that can be edited. Each edit gives a new document, or raises Refusal."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple

from generator import limits
from generator.diagnostics import Span
from generator.edit.change import Refusal
from generator.edit.trees.draft import Draft
from generator.edit.trees.file_text import FileText
from generator.edit.trees.finishing import Finisher
from generator.edit.trees.nodes import MERGE, Kind, Node, ValuePath, Values
from generator.edit.trees.parsing import json_nodes, yaml_nodes
from generator.model.card import Typed


class Origin(NamedTuple):
    """How a value is shared. An edit to an `anchor` changes its `uses` too; any other changes it alone."""

    kind: Literal["own", "alias", "merge", "anchor"] = "own"
    anchor: str = ""
    # The anchor's line.
    line: int = 0
    # The paths of the values that follow an anchored one.
    uses: tuple[ValuePath, ...] = ()


class Document:
    """The bytes are parsed when first needed, and a file with a syntax error is refused then."""

    def __init__(self, raw: bytes, suffix: str) -> None:
        self.raw, self.suffix = raw, suffix
        self._is_json = suffix.lower() == ".json"

    @cached_property
    def value(self) -> Any:
        return [] if self._is_json and self._root.is_new else Values().of(self._root)

    def get(self, path: ValuePath) -> Typed | None:
        """Give the value at a path, or None if there is none."""
        steps = self._steps(path)
        return Values().of(steps[-1][0]) if len(steps) > len(path) else None

    def kind(self, path: ValuePath) -> Kind | None:
        steps = self._steps(path)
        return Values().resolved(steps[-1][0]).kind if len(steps) > len(path) else None

    def path_at(self, span: Span) -> ValuePath:
        """Find the value, or the key, that the reader gave this span."""
        file, node, found = self._file, self._root, []
        if not 0 < span.line < len(file.starts) or node.is_new:
            return ()
        start, end = (file.offset(span.line - 1, span.column - 1 + more) for more in (0, span.length))
        path: ValuePath = ()
        while True:
            if node.key and (node.key.start, node.key.end) == (start, end):
                return path
            if node.start == start:
                found.append(path)
            at = bisect_right(node.children, start, key=lambda child: (child.key or child).start) - 1
            if at < 0:
                break
            node = node.children[at]
            path += () if node.name == MERGE else (node.name if node.key else at,)
        if not found:
            raise Refusal(f"Line {span.line} of the file no longer holds what was to be changed.")
        return found[-1]

    def origin(self, path: ValuePath) -> Origin:
        if not self._anchored:
            return Origin()
        steps, uses, waiting = self._steps(path), {}, [path]
        value = Values().resolved(steps[-1][0])
        while waiting:
            for node, rest in self._anchors_over(waiting.pop()):
                for use in ((*place, *rest) for place in self._users.get(node, ())):
                    found = self._steps(use)
                    # A mapping that has the key itself does not follow, and all follow a new key.
                    is_new = len(steps) <= len(path) and len(found) <= len(use)
                    follows = is_new or Values().resolved(found[-1][0]) is value
                    if follows and use not in uses:
                        uses[use] = node
                        waiting.append(use)
        if uses:
            node = next(iter(uses.values()))
            return Origin("anchor", node.anchor, self._line(node), tuple(uses))
        for node, base in steps:
            if shared := base or (node if node.target else None):
                source = shared.target or shared
                return Origin("merge" if base else "alias", source.anchor, self._line(source))
        return Origin()

    def _anchors_over(self, path: ValuePath) -> Iterator[tuple[Node, ValuePath]]:
        """List the anchored values that an edit at a path would alter, each with the rest of the path."""
        for depth, (node, base) in enumerate(self._steps(path)):
            if base or node.target:
                return
            if node.anchor:
                yield node, path[depth:]

    def set(self, path: ValuePath, value: Typed) -> "Document":
        return self.edited(lambda draft: draft.set(path, value))

    def remove(self, path: ValuePath) -> "Document":
        return self.edited(lambda draft: draft.remove(path))

    def insert(self, path: ValuePath, index: int, value: Typed) -> "Document":
        return self.edited(lambda draft: draft.insert(path, index, value))

    def copy(self, path: ValuePath) -> "Document":
        return self.edited(lambda draft: draft.copy(path))

    def move(self, path: ValuePath, new_index: int) -> "Document":
        return self.edited(lambda draft: draft.move(path, new_index))

    def edited(self, edit: Callable[[Draft], object]) -> "Document":
        """Make all the edits that `edit` makes to a draft, with one parse and one reading back."""
        edit(draft := Draft(self._root))
        if draft.root is self._root:
            return self
        raw = Finisher(self._file, self._root, self._is_json, self._anchored).bytes_of(draft)
        return Document(raw, self.suffix)

    @cached_property
    def _file(self) -> FileText:
        return FileText(self.raw)

    @cached_property
    def _root(self) -> Node:
        root = (json_nodes if self._is_json else yaml_nodes)(self._file)
        if "*" in self._file.text and _size(root, {}) > limits.YAML_VALUES:
            raise Refusal(
                f"With aliases expanded, the file is over the limit of {limits.YAML_VALUES:,} values."
            )
        return root

    @cached_property
    def _anchored(self) -> list[Node]:
        return [node for node in self._root.walk() if node.anchor] if "&" in self._file.text else []

    @cached_property
    def _users(self) -> dict[Node | None, list[ValuePath]]:
        users: dict[Node | None, list[ValuePath]] = {}
        for alias, path in _aliases_in(self._root, ()):
            users.setdefault(alias.target, []).append(path)
        return users

    def _line(self, node: Node) -> int:
        return self._file.line_number(node.start)

    def _steps(self, path: ValuePath) -> list[tuple[Node, Node | None]]:
        """Follow a path as far as it goes. Each node comes with the `<<` that it was reached through."""
        values = Values()
        steps: list[tuple[Node, Node | None]] = [(self._root, None)]
        for step in path:
            node = values.resolved(steps[-1][0])
            if isinstance(step, int) and node.kind == "list" and 0 <= step < len(node.children):
                steps.append((node.children[step], None))
            elif isinstance(step, str) and (found := values.member(node, step)):
                steps.append(found)
            else:
                break
        return steps


def _aliases_in(node: Node, path: ValuePath, is_merged: bool = False) -> Iterator[tuple[Node, ValuePath]]:
    """List each alias with the path at which its anchor's value shows."""
    if node.target:
        yield node, path
    for child in node.children:
        if child.name == MERGE or (is_merged and not child.key):
            yield from _aliases_in(child, path, True)
        elif child.kind != "text":
            yield from _aliases_in(child, (*path, child.name if child.key else child.index))


def _size(node: Node, known: dict[Node, int]) -> int:
    node = node.target or node
    if node not in known:
        known[node] = 1 + sum(1 if child.kind == "text" else _size(child, known) for child in node.children)
    return known[node]
