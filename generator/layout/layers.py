"""Puts a face's marks in the order that `layer` and `behind` ask for."""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, nearest, warning
from generator.faces.face import Mark
from generator.layout.elements import Element
from generator.layout.nodes import Node


def in_layers(marks: list[Mark], root: Node) -> list[Mark]:
    """Order the marks that `root` drew. Those of one layer keep their order."""
    present, nodes = set(marks), list(_walk(root))
    layers = dict.fromkeys(marks, 0.0)

    def drawn_by(node: Node) -> set[Mark]:
        # A node remembers what it drew in each place, on any card.
        return {mark for drawn in node.marks.values() if present.issuperset(drawn) for mark in drawn}

    for node in nodes:
        for mark in drawn_by(node) if "layer" in node.values else ():
            layers[mark] += node.values["layer"]
    ordered = sorted(marks, key=layers.__getitem__)
    waiting = [node for node in nodes if "behind" in node.values]
    while waiting:
        # One that is itself behind another takes its place first.
        unplaced = {_id(node) for node in waiting}
        node = next((one for one in waiting if one.values["behind"] not in unplaced), waiting[0])
        waiting.remove(node)
        own = drawn_by(node)
        front = {mark for one in nodes if _id(one) == node.values["behind"] for mark in drawn_by(one)}
        others = [mark for mark in ordered if mark not in own]
        if (at := next((at for at, mark in enumerate(others) if mark in front), None)) is not None:
            ordered = [*others[:at], *(mark for mark in ordered if mark in own), *others[at:]]
    return ordered


def misspelt_ids(root: Element) -> Iterator[Diagnostic]:
    """Warn of a `behind` that is a slip for an id. Any other may be of a layout that uses this one."""
    ids = {element.id for element in root.walk()}
    for element in root.walk():
        typed = element.fixed.get("behind")
        if typed and typed not in ids and (meant := nearest(typed, ids, 0.75)):
            message = f"This layout has no element '{typed}', so this one is not put behind it."
            yield warning("bad-value", element.source.at("behind"), message, f"Did you mean '{meant}'?")


def _id(node: Node) -> str:
    return node.element.id if node.element else ""


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from _walk(child)
