"""A layout's elements with their values worked out for one face.

Cards have most of a layout in common. An element whose inputs have been seen before yields the
same nodes again, and those remember what they drew.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.diagnostics import Diagnostic, Span, error
from generator.faces.component import Subject
from generator.faces.face import Origin
from generator.faces.lettering import Typefaces
from generator.theme.budget import TemplateProblem
from generator.theme.faults import AssetFault
from generator.theme.layout import ANYTHING, Element, Formula, Layout, Loop
from generator.theme.layout_files import is_bundled
from generator.theme.layout_keys import CONTENT_KEYS, VALUE_KEYS
from generator.theme.layout_reader import refusal
from generator.theme.theme import Theme

Names = dict[str, Any]
_MISSES_ALLOWED = 200


@dataclass(slots=True, eq=False)
class Node:
    kind: str
    values: dict[str, Any]
    # A Passage, an icon, an Image or something to draw.
    content: Any = None
    children: tuple["Node", ...] = ()
    origin: Origin = Origin()  # noqa: RUF009
    remembered: dict[Hashable, Any] = field(default_factory=dict)


@dataclass(slots=True)
class _Memory:
    # The element's style with its fixed values over it.
    values: dict[str, Any]
    nodes: dict[Hashable, tuple[Node, ...]] = field(default_factory=dict)
    # Falls with each miss and rises with each hit; at zero, remembering is given up.
    credit: int = _MISSES_ALLOWED


class _Failed(Exception):
    """The mistake has been reported, and the element is left out."""


class TooMuch(Exception):
    def __init__(self, span: Span) -> None:
        self.span = span


def _origin(formula: Formula) -> Origin:
    return Origin(formula.span, formula.fields, not is_bundled(formula.span))


def _holds(value: Any) -> bool:
    """A card's "no" and "FALSE" are text, and mean what they say."""
    return bool(value) and not (isinstance(value, str) and value.lower() in ("no", "false"))


def _frozen(value: Any) -> Hashable:
    if isinstance(value, int | float):
        return (repr(value), type(value))  # +2 equals 2, but prints otherwise.
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return tuple((key, _frozen(item)) for key, item in value.items())
    return value  # type: ignore[no-any-return]


def _inputs(element: Element, names: Names) -> Hashable:
    inputs = []
    for need in element.needs:
        value = names.get(need[0])
        if value is not None and len(need) > 1:
            try:
                value = value[need[1]]
            except (LookupError, TypeError):
                value = getattr(value, need[1], None) if isinstance(value, tuple) else value
        inputs.append(value if value is None or type(value) is str else _frozen(value))
    return tuple(inputs)


class Resolver:
    def __init__(self, theme: Theme, typefaces: Typefaces, problems: list[Diagnostic]) -> None:
        self._theme, self._typefaces, self._problems = theme, typefaces, problems
        self._memories: dict[Element, _Memory] = {}
        self._subject = Subject("")
        self._steps = self._depth = 0

    def resolve(self, layout: Layout, names: Names, subject: Subject) -> tuple[Node, ...]:
        self._subject, self._steps, self._depth = subject, 0, 0
        return self._nodes(layout.root, layout, names)

    def _nodes(self, element: Element, layout: Layout, names: Names) -> tuple[Node, ...]:
        memory = self._memories.get(element) or self._new_memory(element, layout)
        inputs: Hashable = None
        if memory.credit > 0:
            try:
                inputs = _inputs(element, names)
                known = memory.nodes.get(inputs)
            except TypeError:  # Something unhashable was read.
                memory.credit, inputs, known = 0, None, None
            if known is not None:
                memory.credit += 1
                self._steps += len(known)
                return known
            memory.credit -= 1
        reported = len(self._problems)
        try:
            scopes = self._rounds(element, element.loop, names) if element.loop else (names,)
            nodes = tuple(filter(None, [self._node(element, layout, memory, scope) for scope in scopes]))
        except _Failed:
            return ()
        if inputs is not None and len(self._problems) == reported:
            memory.nodes[inputs] = nodes
        return nodes

    def _new_memory(self, element: Element, layout: Layout) -> _Memory:
        style = layout.styles["body"] | layout.styles.get(element.fixed.get("style", "body"), {})
        is_styled = element.kind in ("text", "icon")
        memory = self._memories[element] = _Memory(style | element.fixed if is_styled else element.fixed)
        if ANYTHING in element.needs:
            memory.credit = 0
        return memory

    def _rounds(self, element: Element, loop: Loop, names: Names) -> Iterable[Names]:
        over = self._evaluate(loop.over, names)
        if isinstance(over, str):  # A spreadsheet's way to write a list.
            items: list[Any] = [part.strip() for part in over.split(",") if part.strip()]
        elif isinstance(over, dict):
            items = list(over.items() if loop.names[1:] else over)
        else:
            items = list(over) if isinstance(over, Iterable) else [over]
        for index, item in enumerate(items):
            parts = item if loop.names[1:] and isinstance(item, list | tuple) else [item]
            if len(parts) != len(loop.names):
                message = f"This loop names {len(loop.names)} things, and an item has {len(parts)}."
                self._problems.append(error("template-error", element.source.at("for"), message))
                raise _Failed
            place = {"index": index + 1, "index0": index, "length": len(items)}
            place |= {"first": index == 0, "last": index == len(items) - 1}
            yield names | dict(zip(loop.names, parts, strict=True)) | {"loop": place}

    def _evaluate(self, formula: Formula, names: Names) -> Any:
        try:
            return formula.evaluate(names)
        except TemplateProblem as problem:
            if problem.code == "limit-exceeded":
                self._problems.append(error(problem.code, formula.span, problem.message, problem.hint))
                raise TooMuch(formula.span) from problem
            # A name that nothing has is the layout's mistake; a value that will not do is the card's.
            is_layouts = problem.code.startswith("unknown") or not formula.fields
            span = formula.span if is_layouts else self._blame(formula)
            self._problems.append(
                error(problem.code, span, problem.message, problem.hint, self._subject.item)
            )
            raise _Failed from problem

    def _blame(self, formula: Formula) -> Span:
        return self._subject.blame(_origin(formula))[1]

    def _node(self, element: Element, layout: Layout, memory: _Memory, names: Names) -> Node | None:
        self._steps += 1
        if self._steps > limits.LAYOUT_STEPS_ON_A_FACE:
            raise TooMuch(element.source.span)
        if element.condition and not _holds(self._evaluate(element.condition, names)):
            return None
        if element.lets:
            names = dict(names)
            for name, formula in element.lets.items():
                names[name] = self._evaluate(formula, names)
        values = self._values(element, layout, memory, names) if element.formulas else memory.values
        kind = element.kind
        if kind not in CONTENT_KEYS:
            children = [node for child in element.children for node in self._nodes(child, layout, names)]
            return Node(kind, values, None, tuple(children))
        if values.get(kind) in ("", None):
            return None
        filled_by = element.formulas.get(kind) or Formula(str, frozenset(), element.source.at(kind))
        try:
            return self._with_content(Node(kind, values, origin=_origin(filled_by)), names)
        except AssetFault as fault:
            culprit = element.formulas.get("font", filled_by) if "font" in fault.code else filled_by
            self._problems.append(fault.at(self._blame(culprit), self._subject.item))
            raise _Failed from fault

    def _values(self, element: Element, layout: Layout, memory: _Memory, names: Names) -> dict[str, Any]:
        worked_out = {}
        for key, formula in element.formulas.items():
            value = self._evaluate(formula, names)
            if value is None or (isinstance(value, str) and not value):
                continue
            try:
                worked_out[key] = VALUE_KEYS[key].read(value, layout.palette)
                if key == "style" and worked_out[key] not in layout.styles:
                    raise ValueError(f"There is no style '{value}' here.")
            except ValueError as failure:
                self._problems.append(refusal(failure, self._blame(formula), self._subject.item))
                raise _Failed from failure
        if "style" in worked_out:
            return layout.styles["body"] | layout.styles[worked_out["style"]] | element.fixed | worked_out
        return memory.values | worked_out

    def _with_content(self, node: Node, names: Names) -> Node:
        named = node.values[node.kind]
        if node.kind == "text":
            node.content = self._typefaces.passage(named, node.values)
        elif node.kind == "use":
            used = self._theme.layout(named)
            self._depth += 1
            if self._depth > limits.NESTING:
                raise TooMuch(node.origin.span)
            inner = names | {"palette": used.palette}
            node.children = self._nodes(used.root, used, inner) if used.sound else ()
            self._depth -= 1
        else:
            node.content = named if node.kind == "draw" else self._theme.asset(node.kind, named)
        return node
