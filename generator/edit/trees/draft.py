"""Makes edits to a file's nodes. Nothing is written until the draft is finished."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.edit.change import Refusal
from generator.edit.trees.new_nodes import as_read, new_member, new_node
from generator.edit.trees.nodes import MERGE, Node, ValuePath, Values
from generator.model.card import Typed

# Given a node and those like it, gives the node to put in its place.
_Revision = Callable[[Node, Sequence[Node]], Node]
_NEIGHBOURS = 20
_GONE = "What was to be changed is no longer in the file."


class Draft:
    """Several edits for the price of one. Each path is as the edits before it have left things."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.values = Values()

    def node(self, path: ValuePath) -> Node:
        node = self.root
        for step in path:
            node = self.values.resolved(_child(node, step))
        return node

    def position(self, path: ValuePath) -> int:
        """Say where an entry now stands among those beside it. -1 if there is none."""
        if isinstance(path[-1], int):
            return path[-1]
        return next((at for at, one in enumerate(self.node(path[:-1]).children) if one.name == path[-1]), -1)

    def set(self, path: ValuePath, value: Typed) -> None:
        value = as_read(value)
        self._at(path, lambda node, cousins: self._with_value(node, value, cousins), value)

    def remove(self, path: ValuePath) -> None:
        def without(parent: Node, _: Sequence[Node]) -> Node:
            parent, step = self._own(parent), path[-1]
            if isinstance(step, str) and not parent.child(step) and self.values.member(parent, step):
                raise Refusal(
                    f"'{step}' comes from another entry, through `<<`. Remove it there, or empty it."
                )
            gone = _child(parent, step)
            return parent.with_children([one for one in parent.children if one is not gone])

        if not path:
            raise Refusal("The whole of a file cannot be removed.")
        self._at(path[:-1], without)

    def insert(self, path: ValuePath, index: int, value: Typed, name: str | None = None) -> None:
        """Add an item to a list or, given its name, a key to a mapping."""

        def with_item(parent: Node, cousins: Sequence[Node]) -> Node:
            parent = self._own(parent)
            if not parent.children and not parent.text and index == 0:
                return self._with_value(parent, whole, cousins)
            if parent.kind != ("list" if name is None else "map") or not 0 <= index <= len(parent.children):
                raise Refusal("There is no such place in a list to add it.")
            children = list(parent.children)
            children.insert(index, added := new_node(item, near := _nearest(children, index)))
            if name is not None:
                added.key = _new_key(name, near[0], parent)
            return parent.with_children(children)

        item = as_read(value)
        whole: Typed = [item] if name is None else {name: item}
        self._at(path, with_item, whole)

    def copy(self, path: ValuePath, name: str = "") -> None:
        """Repeat an item straight after itself. In a mapping the copy needs a name."""

        def with_copy(parent: Node, items: list[Node], index: int) -> None:
            items.insert(index + 1, copied := _arrived(items[index], is_copy=True))
            if copied.key:
                copied.key = _new_key(name, copied, parent)

        self._among_items(path, with_copy)

    def rename(self, path: ValuePath, name: str) -> None:
        def renamed(parent: Node, items: list[Node], index: int) -> None:
            if (item := items[index]).name != name:
                items[index] = replace(item.with_children([*item.children]), key=_new_key(name, item, parent))

        self._among_items(path, renamed)

    def move(self, path: ValuePath, new_index: int) -> None:
        def moved(_: Node, items: list[Node], index: int) -> None:
            if not 0 <= new_index < len(items):
                raise Refusal("There is no such place in the list to move it to.")
            if new_index != index:
                items.insert(new_index, _arrived(items.pop(index), is_copy=False))

        self._among_items(path, moved)

    def _among_items(self, path: ValuePath, rearrange: Callable[[Node, list[Node], int], None]) -> None:
        def revised(parent: Node, _: Sequence[Node]) -> Node:
            items = list((parent := self._own(parent)).children)
            rearrange(parent, items, items.index(_child(parent, path[-1])))
            return parent.with_children(items)

        if not path:
            raise Refusal("Only an entry within a file can be copied, moved or renamed.")
        self._at(path[:-1], revised)

    def _at(self, path: ValuePath, revise: _Revision, if_missing: Typed | None = None) -> None:
        def descend(node: Node, cousins: Sequence[Node], rest: ValuePath, in_copy: bool) -> Node:
            in_copy |= node.arrival == "copied"
            revised = within(node, cousins, rest, in_copy) if rest else revise(node, cousins)
            if not in_copy and revised is not node:
                self._follow(revised, is_deep=not rest)
            return revised

        def within(node: Node, cousins: Sequence[Node], rest: ValuePath, in_copy: bool) -> Node:
            step, real = rest[0], self.values.resolved(node)
            found = self.values.member(real, step) if isinstance(step, str) else None
            if isinstance(step, int) or (found and not found[1] and real is node):
                children = list((parent := self._own(node)).children)
                at = children.index(_child(parent, step))
                alike = _nearest(children, at)
                if isinstance(step, str):
                    alike = [one for cousin in cousins if (one := cousin.child(step))] or alike
                children[at] = descend(children[at], alike, rest[1:], in_copy)
                is_same = children[at] is parent.children[at]
                return node if is_same else parent.with_children(children)
            if found:
                # It comes from elsewhere, and this mapping gets a value of its own.
                value = self.values.of(descend(_alias_of(found[0]), (), rest[1:], True))
                if value == self.values.of(found[0]):
                    return node
            else:
                value = _nested(rest[1:], if_missing)
            return self._with_member(node, step, value, cousins)

        self.root = descend(self.root, (), path, False)

    def _follow(self, node: Node, is_deep: bool) -> None:
        """Have aliases follow an anchored value that is revised."""
        if node.anchor:
            self.values.revisions[node.original] = node
        for child in node.children if is_deep else ():
            if child.was and child.arrival != "copied":
                self._follow(child, True)

    def _own(self, node: Node) -> Node:
        """Put a copy of its value in the place of an alias, so that it can be changed by itself."""
        return _in_place_of(node, new_node(self.values.of(node), [node.target])) if node.target else node

    def _with_member(self, node: Node, name: str, value: Typed, cousins: Sequence[Node]) -> Node:
        real = self.values.resolved(node)
        if real.kind != "map" and (real.text or real.children):
            raise Refusal(f"'{name}' cannot be given here, where the file has a {real.kind} and no keys.")
        if node.target and real.children:
            merge = Node("alias", key=Node("text", text=MERGE), target=node.target)
            node = _in_place_of(node, Node("map", real.style, children=(merge,), like=node.target))
        if not node.children:
            return self._with_value(node, {name: value}, cousins)
        return node.with_children([*node.children, new_member(name, value, node.children, cousins)])

    def _with_value(self, node: Node, value: Typed, cousins: Sequence[Node]) -> Node:
        """Give a node a value, keeping whatever it has that is right already."""
        old = self.values.of(node)
        if old == value:
            return node
        if isinstance(value, str) and node.kind == "text" and (node.text or node.style):
            return _in_place_of(node, Node("text", node.style, value, like=node.like or node.original))
        if node.children and isinstance(old, list) and isinstance(value, list):
            return node.with_children(self._with_items(node.children, old, value))
        if node.children and isinstance(old, dict) and isinstance(value, dict):
            own = [one for one in node.children if one.name in value]
            children = [self._with_value(one, value[one.name], ()) for one in own]
            added = [name for name in value if not node.child(name)]
            merges = [one for one in node.children if one.name == MERGE]
            if merges and self.values.of(node.with_children(merges)).keys() <= value.keys():  # type: ignore[union-attr]
                revised = dict(zip(own, children, strict=True))
                children = [revised.get(one, one) for one in node.children if one in revised or one in merges]
                added = [name for name in added if old.get(name) != value[name]]
            children += [new_member(name, value[name], node.children, cousins) for name in added]
            return node.with_children(children)
        return _in_place_of(node, new_node(value, cousins))

    def _with_items(self, items: Sequence[Node], old: list[Typed], new: list[Typed]) -> list[Node]:
        from difflib import SequenceMatcher

        children = []
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        for _, start, end, first, last in matcher.get_opcodes():
            pairs = zip(items[start:end], new[first:last], strict=False)
            children += [self._with_value(item, value, ()) for item, value in pairs]
            children += [new_node(value, _nearest(items, end)) for value in new[first + end - start : last]]
        return children


def _child(parent: Node, step: str | int) -> Node:
    if isinstance(step, int) and parent.kind == "list" and 0 <= step < len(parent.children):
        return parent.children[step]
    if isinstance(step, str) and (child := parent.child(step)):
        return child
    raise Refusal(_GONE)


def _new_key(name: str, beside: Node, parent: Node) -> Node:
    if not (beside.key and name) or name == MERGE:
        raise Refusal("Each entry here is written under its name, so it must have one.")
    if parent.child(name := str(as_read(name))):
        raise Refusal(f"There is a '{name[:60]}' already. Each entry here needs a name of its own.")
    return Node("text", beside.key.style, name)


def _nearest(nodes: Sequence[Node], index: int) -> list[Node]:
    return [*nodes[max(0, index - _NEIGHBOURS) : index][::-1], *nodes[index : index + _NEIGHBOURS]]


def _nested(path: ValuePath, value: Typed | None) -> Typed:
    if value is None or any(isinstance(step, int) for step in path):
        raise Refusal(_GONE)
    return {str(path[0]): _nested(path[1:], value)} if path else value


def _alias_of(node: Node) -> Node:
    return Node("alias", target=node.target or node)


def _in_place_of(old: Node, new: Node) -> Node:
    was = None if old.original.is_new else old.original
    return replace(new, key=old.key, anchor=old.anchor, index=old.index, was=was, arrival=old.arrival)


def _arrived(node: Node, is_copy: bool) -> Node:
    was = None if node.original.is_new else node.original
    return replace(node, was=was, arrival="copied" if is_copy or node.arrival == "copied" else "moved")
