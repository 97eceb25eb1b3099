"""The values of a YAML or JSON file, each with its place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from generator.model.card import Typed

ValuePath = tuple[str | int, ...]
Kind = Literal["text", "list", "map", "alias"]
MERGE = "<<"


@dataclass(slots=True, eq=False)
class Node:
    """A value. An edit never alters one: it puts a revised node in its place."""

    kind: Kind
    # Of a text: '' for plain, a quote, | or >. Of a list or mapping: block or flow.
    style: str = ""
    text: str = ""
    # Offsets in the file, with any anchor and tag. A value that is yet to be written has none.
    start: int = -1
    end: int = -1
    key: "Node | None" = None
    children: "tuple[Node, ...]" = ()
    anchor: str = ""
    # What an alias stands for.
    target: "Node | None" = None
    # Its position among its parent's children in the file.
    index: int = -1
    # The node in the file whose place it has, if it is not that node itself.
    was: "Node | None" = None
    # The node in the file whose style a new value copies.
    like: "Node | None" = None
    arrival: Literal["", "moved", "copied"] = ""

    @property
    def name(self) -> str:
        return self.key.text if self.key else ""

    @property
    def original(self) -> "Node":
        return self.was or self

    @property
    def is_new(self) -> bool:
        return self.start < 0

    @property
    def stays(self) -> bool:
        """Whether it has a place in the file, and keeps it."""
        return not (self.original.is_new or self.arrival)

    def child(self, name: str) -> "Node | None":
        return next((one for one in self.children if one.key and one.key.text == name), None)

    def with_children(self, children: "list[Node]") -> "Node":
        return replace(self, children=tuple(children), was=self.was if self.is_new else self.original)

    def walk(self) -> "Iterator[Node]":
        """Yield it and all that is written inside it, keys too, in the order of the file."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.key:
                yield node.key
            yield node
            waiting += node.children[::-1]


class Values:
    """Gives nodes' values as the reader does, with aliases following the revisions of their anchors."""

    def __init__(self) -> None:
        self.revisions: dict[Node, Node] = {}

    def resolved(self, node: Node) -> Node:
        return self.revisions.get(node.target, node.target) if node.target else node

    def bases(self, node: Node) -> list[Node]:
        """List what a mapping takes in through `<<`, as written, the strongest first."""
        merged = (one for one in node.children if one.name == MERGE)
        lists = ((one, self.resolved(one)) for one in merged)
        return [base for one, real in lists for base in (real.children if real.kind == "list" else (one,))]

    def member(self, node: Node, name: str) -> tuple[Node, Node | None] | None:
        """Find a mapping's value for a key, with the base that it comes through if it is not its own."""
        if own := node.child(name):
            return own, None
        for base in self.bases(node):
            if found := self.member(self.resolved(base), name):
                return found[0], base
        return None

    def of(self, node: Node) -> Typed:
        node = self.resolved(node)
        if node.kind == "text":
            return node.text
        if node.kind == "list":
            return [self.of(child) for child in node.children]
        value: dict[str, Typed] = {}
        for child in node.children:
            if (name := child.name) not in value:
                value[name] = self.of(child)
        if value.pop(MERGE, None):
            for base in map(self.of, self.bases(node)):
                if isinstance(base, dict):
                    value |= {name: inner for name, inner in base.items() if name not in value}
        return value
