"""Works out a layout's elements as the nodes of one face.

Cards have most of a layout in common. An element whose inputs have been seen before yields the
same nodes again, and those remember what they drew.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.assets.colors import NotAColor
from generator.diagnostics import BadValue, Mistake, Report, Source
from generator.faces.component import Subject
from generator.faces.face import Origin
from generator.layout.contents import content_of
from generator.layout.elements import ANYTHING, FRAMING, SIZES, TABLES, Element, Formula, Layout, Loop, Need
from generator.layout.files import is_bundled
from generator.layout.framing import CardFraming
from generator.layout.inputs import InputReader, Inputs, Readings, Settled, reader_of
from generator.layout.keys import ARRANGEMENTS, CONTENT_KEYS, VALUE_KEYS
from generator.layout.lettering import Typefaces
from generator.layout.measured import SharedMeasures
from generator.layout.nodes import LayoutTooLarge, Node
from generator.layout.theme import Theme
from generator.model.translated import on_both
from generator.templating.values import called
from generator.templating.views import CardView

if TYPE_CHECKING:
    from generator.layout.boards.rows import Row

Scope = dict[str, Any]
_MISSES_ALLOWED = 100
# What spreadsheets in other languages write in a CSV file for FALSE.
_FALSE = frozenset({"FALSCH", "FAUX", "FALSO", "ONWAAR", "FAŁSZ", "NEPRAVDA", "ЛОЖЬ"})


@dataclass(slots=True)
class _ElementCache:
    """What is kept of an element from face to face."""

    # Its style with its fixed values over it.
    values: dict[str, Any]
    origin: Origin
    # Its formulas other than that of its content.
    varying: dict[str, Formula]
    # What is read by the whole element, by those formulas, by its `let` and by its `if`.
    reads: InputReader
    varying_reads: InputReader
    let_reads: InputReader
    condition_reads: InputReader
    # Its needs that are fields of what its `let` names.
    renamed: list[str]
    # For nodes whose values are all fixed.
    shared: SharedMeasures = field(default_factory=SharedMeasures)
    # The rest are by the inputs that they were worked out from.
    conditions: dict[Inputs, bool] = field(default_factory=dict)
    lets: dict[Inputs, Settled] = field(default_factory=dict)
    variants: dict[Inputs, tuple[dict[str, Any], SharedMeasures]] = field(default_factory=dict)
    nodes: dict[Inputs, tuple[Node, ...]] = field(default_factory=dict)
    # Falls with each miss and rises with each hit; at zero, remembering nodes is given up.
    credit: int = _MISSES_ALLOWED


class _Failed(Exception):
    """Raised to leave an element out, once its mistake has been reported."""


def _holds(value: Any) -> bool:
    """Whether a condition is true. A card's "no" and "FALSE" are text, and count as false."""
    says_no = isinstance(value, str) and (value.lower() in ("no", "false") or value in _FALSE)
    return bool(value) and not says_no


def _listed(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _reader_of(formulas: dict[str, Formula], *more: Need) -> InputReader:
    return reader_of({*more, *(need for formula in formulas.values() for need in formula.needs)})


class Resolver:
    """Works out the nodes of a layout for one face after another."""

    def __init__(self, theme: Theme, typefaces: Typefaces) -> None:
        self._theme, self._typefaces, self._report = theme, typefaces, theme.report
        self._caches: dict[Element, _ElementCache] = {}
        # For the formulas of `let`, by id: what each reads, and its value for each set of inputs.
        self._results: dict[int, tuple[InputReader, dict[Inputs, object]]] = {}
        self._subject = Subject("")
        self._steps = self._depth = 0
        # How many elements have failed. A node with a failed part is not kept, so that each card is told.
        self._faults = 0
        # The data of the cell that is being worked out.
        self._row: Row | None = None

    def resolve(self, layout: Layout, names: Scope, subject: Subject, is_silent: bool) -> tuple[Node, ...]:
        # A face that places a component has that one resolved in the middle of its own.
        outer = self._subject, self._steps, self._depth, self._report, self._row
        self._subject, self._steps, self._depth, self._row = subject, 0, 0, None
        self._report = Report() if is_silent else self._theme.report
        try:
            return self._nodes((layout.root,), layout, Readings(names))
        finally:
            self._subject, self._steps, self._depth, self._report, self._row = outer

    def _nodes(self, elements: Iterable[Element], layout: Layout, readings: Readings) -> tuple[Node, ...]:
        found: list[Node] = []
        for element in elements:
            cache = self._caches.get(element) or self._new_cache(element, layout)
            # Most of a general layout is left off any one card, and a condition reads less than its element.
            holds = None
            if element.condition and not element.loop:
                holds = cache.conditions.get(cache.condition_reads(readings))
                if holds is False:
                    continue
            if is_remembered := cache.credit > 0:
                inputs = cache.reads(readings)
                known = cache.nodes.get(inputs)
                if known is not None:
                    cache.credit += 1
                    self._steps += len(known)
                    found += known
                    continue
                cache.credit -= 1
            faults = self._faults
            try:
                if element.loop:
                    rounds = map(Readings, self._rounds(element, element.loop, readings.names))
                    nodes = tuple(filter(None, [self._node(element, layout, cache, each) for each in rounds]))
                else:
                    nodes = (node,) if (node := self._node(element, layout, cache, readings, holds)) else ()
            except _Failed:
                self._faults += 1
                continue
            if is_remembered and self._faults == faults:
                cache.nodes[inputs] = nodes
            found += nodes
        return tuple(found)

    def _new_cache(self, element: Element, layout: Layout) -> _ElementCache:
        kind, varying = element.kind, dict(element.formulas)
        style = layout.styles["body"] | layout.styles[element.fixed.get("style", "body")]
        # An image is aligned by its own keys alone.
        values = style | element.fixed if kind in CONTENT_KEYS and kind != "image" else element.fixed
        filled_by = varying.pop(kind, None) or Formula(str, frozenset(), element.source.at(kind))
        sized = [SIZES] if kind == "text" and SIZES in element.needs else []
        reads = reader_of(element.needs), _reader_of(varying, *sized), _reader_of(element.lets)
        origin = self._origin(filled_by)._replace(same_size=values.get("same_size", ""))
        renamed = [".".join(need) for need in element.needs if need[1:] and need[0] in element.lets]
        tested = reader_of(element.condition.needs if element.condition else ())
        cache = _ElementCache(values, origin, varying, *reads, tested, renamed)
        self._caches[element] = cache
        if ANYTHING in element.needs:
            cache.credit = 0
        return cache

    def _rounds(self, element: Element, loop: Loop, names: Scope) -> Iterable[Scope]:
        over = self._evaluate(loop.over, names)
        if isinstance(over, str):  # A spreadsheet's way to write a list.
            items: list[Any] = on_both(_listed, over)
        elif isinstance(over, dict):
            items = list(over.items() if loop.names[1:] else over)
        else:
            items = list(over) if isinstance(over, Iterable) else [over]
        for index, item in enumerate(items):
            parts = item if loop.names[1:] and isinstance(item, list | tuple) else [item]
            if len(parts) != len(loop.names):
                message = f"This loop names {len(loop.names)} things, and an item has {len(parts)}."
                self._report.error("template-error", element.source.at("for"), message)
                raise _Failed
            place = {"index": index + 1, "index0": index, "length": len(items)}
            place |= {"first": index == 0, "last": index == len(items) - 1}
            yield names | dict(zip(loop.names, parts, strict=True)) | {"loop": place}

    def _evaluate(self, formula: Formula, names: Scope) -> Any:
        try:
            return formula.evaluate(names)
        except Mistake as problem:
            if problem.code == "limit-exceeded":
                self._report.add(problem.at(formula.span))
                raise LayoutTooLarge(formula.span, is_reported=True) from problem
            if isinstance(problem, NotAColor) and "color" in formula.fields:
                problem.hint += " To print the word, give the field another name."
            raise self._failure(problem, formula, names) from problem

    def _failure(self, problem: Mistake, formula: Formula, names: Scope, *values: object) -> _Failed:
        """Report a mistake in working out a formula, or in the `values` that it gave."""
        from generator.layout.blame import blamed

        values = values or getattr(problem, "values", (problem.subject,) if problem.subject else ())
        origin = self._in_row(self._origin(formula), formula)
        self._report.add(blamed(problem, values, origin, formula.needs, names, self._subject))
        return _Failed()

    def _cached(self, formula: Formula, names: Scope) -> object:
        if id(formula) not in self._results:
            self._results[id(formula)] = (reader_of(formula.needs), {})
        reader, results = self._results[id(formula)]
        if (inputs := reader(Readings(names))) not in results:
            results[inputs] = self._evaluate(formula, names)
        return results[inputs]

    def _origin(self, formula: Formula) -> Origin:
        shown = [name for name in ("title", "subtitle", "icon") if ("game", name) in formula.needs]
        setting = self._theme.game.settings.at(shown[0]) if shown else None
        return Origin(formula.span, formula.fields, not is_bundled(formula.span), setting)

    def _in_row(self, origin: Origin, formula: Formula | None) -> Origin:
        """Trace what a formula reads of a cell to the row of data that filled it."""
        span = self._row and formula and self._row.place_of(formula.needs)
        return origin._replace(fields=(), setting=span) if span else origin

    def _is_wanted(self, condition: Formula, cache: _ElementCache, readings: Readings) -> bool:
        if (inputs := cache.condition_reads(readings)) not in cache.conditions:
            cache.conditions[inputs] = _holds(self._evaluate(condition, readings.names))
        return cache.conditions[inputs]

    def _node(
        self,
        element: Element,
        layout: Layout,
        cache: _ElementCache,
        readings: Readings,
        holds: bool | None = None,
    ) -> Node | None:
        """Work out an element. `holds` is true if its condition is known to hold."""
        self._steps += 1
        if self._steps > limits.LAYOUT_STEPS_ON_A_FACE:
            raise LayoutTooLarge(element.source.span)
        if element.condition and not (holds or self._is_wanted(element.condition, cache, readings)):
            return None
        if element.lets:
            readings = self._with_lets(element, cache, readings)
        names = readings.names
        kind, content = element.kind, element.fixed.get(element.kind)
        if kind in element.formulas:
            content = self._value(kind, element.formulas[kind], layout, names)
        if kind in CONTENT_KEYS and content in ("", None):
            return None
        values, shared = cache.values, cache.shared
        if cache.varying or cache.origin.same_size:
            key = cache.varying_reads(readings)
            values, shared = cache.variants.get(key) or cache.variants.setdefault(
                key, (self._values(element, layout, cache, names), SharedMeasures())
            )
        if kind == "image" and FRAMING in element.needs:
            framing = names.get(FRAMING[0])
            if isinstance(framing, CardFraming) and (content == framing.art or "art" in cache.origin.fields):
                values = values | dict(framing.values)
        node = Node(kind, values, shared, (), None, cache.origin, element, {}, {})
        if kind in ARRANGEMENTS:
            self._arrange(node, element, content, layout, names)
        elif element.children:
            node.children = self._nodes(element.children, layout, readings)
        elif content is not None:
            try:
                self._fill(node, content, names)
            except Mistake as fault:
                font = cache.varying.get("font") if "font" in fault.code else None
                if (formula := font or element.formulas.get(kind)) and formula.fields and kind != "text":
                    raise self._failure(fault, formula, names, content) from fault
                origin = self._in_row(self._origin(font) if font else node.origin, formula)
                span = self._subject.place_of(origin)[1]
                self._report.add(fault.at(span, self._subject.item))
                raise _Failed from fault
            if self._row:
                node.origin = self._in_row(node.origin, element.formulas.get(kind))
        return node

    def _arrange(self, node: Node, element: Element, content: object, layout: Layout, names: Scope) -> None:
        """Work out a grid, track or map, with its children once for each cell."""
        from generator.layout.boards.arrangement import Given
        from generator.layout.boards.nodes import fill_cells

        subject, outer = self._subject, self._row

        def source_of(key: str) -> Source:
            fields = element.formulas[key].fields if key in element.formulas else ()
            written = subject.source if is_bundled(element.source.span) else element.source.find(key)
            return next(filter(None, map(subject.source.child, fields)), written)

        def nodes_of(cell: Scope, row: "Row | None") -> tuple[Node, ...]:
            self._row = row
            return self._nodes(element.children, layout, Readings(names | cell))

        tables, card = names[TABLES[0]], names.get("card")
        folds = (card._deck.settings.folds or "") if isinstance(card, CardView) else ""
        given = Given(node.values, source_of, tables, layout.palette, self._report, subject.item, folds)
        try:
            with self._report.watch() as found:
                fill_cells(node, content, given, self._typefaces, nodes_of)
        except Mistake as fault:
            self._report.add(
                fault.at(fault.span if fault.span.file else source_of(node.kind).span, subject.item)
            )
            raise _Failed from fault
        finally:
            self._row = outer
        self._faults += len(found)

    def _with_lets(self, element: Element, cache: _ElementCache, outer: Readings) -> Readings:
        """Add the values that an element names. Each may use those before it."""
        names = outer.names
        if (lets := cache.lets.get(inputs := cache.let_reads(outer))) is None:
            values: Scope = {}
            for name, formula in element.lets.items():
                values[name] = self._cached(formula, names | values)
            lets = cache.lets[inputs] = Settled(values)
        inner = Readings(names | lets)
        # What has been read still holds, but for the names that now mean something else.
        if ANYTHING not in element.needs:
            inner.update(outer)
            for need in cache.renamed:
                inner.pop(need, None)
        inner.update(lets.readings(""))
        return inner

    def _value(self, key: str, formula: Formula, layout: Layout, names: Scope) -> Any:
        """Work out a key's formula and read the result. None where it gives nothing."""
        value = self._evaluate(formula, names)
        if value is None or (isinstance(value, str) and not value):
            return None
        try:
            if key == "style" and str(called(value)) not in layout.styles:
                raise BadValue(f"There is no style '{value}' here.")
            return VALUE_KEYS[key].read(called(value), layout.palette)
        except BadValue as failure:
            from generator.layout.blame import reworded

            raise self._failure(reworded(failure, key, value), formula, names, value) from failure

    def _values(self, element: Element, layout: Layout, cache: _ElementCache, names: Scope) -> dict[str, Any]:
        each = ((key, self._value(key, formula, layout, names)) for key, formula in cache.varying.items())
        worked_out = {key: value for key, value in each if value is not None}
        if cache.origin.same_size and (sizes := names.get(SIZES[0])):
            worked_out["max_size"] = sizes.of(cache.origin.same_size)
        if "style" in worked_out and element.kind != "image":
            return layout.styles["body"] | layout.styles[worked_out["style"]] | element.fixed | worked_out
        return cache.values | worked_out

    def _fill(self, node: Node, content: Any, names: Scope) -> None:
        is_words = node.kind in ("text", "table")
        values = self._typefaces.with_keywords(node.values, node.origin) if is_words else node.values
        node.content = content_of(node.kind, content, values, names, self._theme, self._typefaces)
        if node.kind == "use":
            used = node.content
            self._depth += 1
            if self._depth > limits.NESTING:
                raise LayoutTooLarge(node.origin.span)
            if used.sound:
                node.children = self._nodes((used.root,), used, Readings(names | {"palette": used.palette}))
            self._depth -= 1
