"""Makes the nodes of a new value, in the style of its neighbours."""

import re
import unicodedata
from collections.abc import Sequence

from generator.edit.trees.nodes import MERGE, Node
from generator.model.card import Typed

NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?|true|false")
_NEEDS_QUOTES = re.compile(r"^\W|[:#,{\[\n]")
_LONGEST_FLOW_LIST = 70


def as_read(value: Typed) -> Typed:
    """Spell accents and line ends as the reader does."""
    if isinstance(value, list):
        return [as_read(item) for item in value]
    if isinstance(value, dict):
        return {str(as_read(key)): as_read(item) for key, item in value.items()}
    return unicodedata.normalize("NFC", value.replace("\r\n", "\n"))


def new_node(value: Typed, models: Sequence[Node], siblings: Sequence[Node] = ()) -> Node:
    """Make a node like the first fitting one of `models`, which have the same job, or else of `siblings`."""
    kind = "text" if isinstance(value, str) else "list" if isinstance(value, list) else "map"
    models, siblings = (_written(nodes, kind) for nodes in (models, siblings))
    if isinstance(value, str):
        return _new_text(value, models, siblings)
    like = next(iter([*models, *siblings]), None)
    if isinstance(value, list):
        children = [new_node(item, like.children if like else ()) for item in value]
        is_short = all(isinstance(item, str) and "\n" not in item for item in value)
        is_flow = is_short and len(str(value)) < _LONGEST_FLOW_LIST
        like = like if models or is_flow else None
        style = like.style if like else "flow" if is_flow else "block"
        return Node("list", style, children=tuple(children), like=like)
    children = [new_member(name, item, like.children if like else (), models) for name, item in value.items()]
    return Node("map", like.style if like else "block", children=tuple(children), like=like)


def new_member(name: str, value: Typed, siblings: Sequence[Node], cousins: Sequence[Node]) -> Node:
    """Make a key and its value. `cousins` are the mappings like its own, which may have that key."""
    models = [found for cousin in cousins if (found := cousin.child(name))]
    node = new_node(value, models, siblings[::-1])
    beside = next((one for one in (*models, *siblings[::-1]) if one.key and one.name != MERGE), None)
    node.key = Node("text", beside.key.style if beside and beside.key else "", name)
    return node


def _written(nodes: Sequence[Node], kind: str) -> list[Node]:
    found = (node.like if node.is_new else node.original for node in nodes if node.kind == kind)
    return [node for node in found if node and (node.text or node.children)]


def _new_text(text: str, models: list[Node], siblings: list[Node]) -> Node:
    is_number = bool(NUMBER.fullmatch(text))
    alike = [one for one in models if bool(NUMBER.fullmatch(one.text)) == is_number] or models
    if alike := [one for one in alike if "\n" in text or one.style not in ("|", ">")]:
        # Quotes that a neighbour cannot do without say nothing of the designer's taste.
        free = next(
            (one for one in alike if not (one.style in ("'", '"') and _NEEDS_QUOTES.search(one.text))), None
        )
        return Node("text", free.style if free else "", text, like=free or alike[0])
    styles = {one.style for one in siblings if not NUMBER.fullmatch(one.text)}
    is_quoted = not is_number and len(siblings) > 1 and styles in ({"'"}, {'"'})
    return Node("text", styles.pop() if is_quoted else "", text)
