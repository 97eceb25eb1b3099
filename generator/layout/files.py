"""Finds layout files, and lays each over the one that it extends."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.assets.game_files import files_in, refuse_outside
from generator.diagnostics import Mistake, Report, Source, Span, did_you_mean
from generator.layout.formulas import formula
from generator.layout.keys import CONTAINERS, CONTENT_KEYS, LAYOUT_KEYS
from generator.model.content_files import LAYOUTS_FOLDER, YAML_SUFFIXES
from generator.read.bundled_layouts import BUNDLED
from generator.read.own_layouts import is_adjustment
from generator.read.yaml.file import read_yaml

_SECTIONS = ("palette", "styles", "let")


class TypedValue(NamedTuple):
    """A value as typed, and where. A container's value is a list of TypedElement."""

    value: Any
    source: Source


class TypedElement(NamedTuple):
    """An element as typed."""

    entries: dict[str, TypedValue]
    source: Source


Sections = dict[str, dict[str, TypedValue]]


@dataclass(frozen=True)
class LayoutFile:
    source: Source
    sections: Sections = field(default_factory=lambda: {name: {} for name in _SECTIONS})
    elements: tuple[TypedElement, ...] = ()
    drawn_for: TypedValue | None = None
    mirror: TypedValue | None = None
    # Its file, then those of the layouts that it extends.
    paths: tuple[Path, ...] = ()


def is_bundled(span: Span) -> bool:
    return span.file.startswith(str(BUNDLED))


def entries_of(entry: TypedValue, what: str, report: Report) -> dict[str, TypedValue]:
    if isinstance(entry.value, dict):
        return {key: TypedValue(value, entry.source.find(key)) for key, value in entry.value.items()}
    if entry.value:
        hint = "Write each on its own line, as `name: value`."
        report.error("wrong-type", entry.source.span, f"{what} must be names with values.", hint)
    return {}


@cache
def _read_bundled(path: Path) -> tuple[Any, Source] | None:
    """Parse a bundled layout once, however many games and saves use it."""
    return read_yaml(path, Report())


class LayoutFiles:
    def __init__(self, root: Path, report: Report, unsaved: Mapping[Path, bytes] = {}) -> None:
        """`unsaved` has bytes to read in place of some of the game's files."""
        self._root, self._report, self._unsaved = root, report, unsaved
        self._read: dict[Path, LayoutFile | None] = {}
        self._open: list[Path] = []

    @cached_property
    def own(self) -> dict[str, Path]:
        return {
            path.stem: path for path in files_in(self._root / LAYOUTS_FOLDER.stem, YAML_SUFFIXES, depth=0)
        }

    @cached_property
    def _bundled(self) -> dict[str, Path]:
        return {path.stem: path for path in files_in(BUNDLED, (".yaml",), depth=0)}

    @cached_property
    def adjustments(self) -> set[Path]:
        """The game's files that only change the bundled layout of their name, and otherwise count as it."""
        named = (path for name, path in self.own.items() if name in self._bundled)
        return {path for path in named if is_adjustment(path, self._root)}

    def __contains__(self, name: str) -> bool:
        return name in self.own or name in self._bundled

    def back_of(self, front: str) -> str | None:
        """Name the layout `<front>-back`. A theme's is not for a game's layout that only shares its name."""
        back = f"{front}-back"
        is_namesake = front in self.own and f"{front}-token" in self._bundled
        is_namesake = is_namesake and self.own[front] not in self.adjustments
        return back if back in self.own or (back in self._bundled and not is_namesake) else None

    def companion(self, file: LayoutFile, part: str) -> str | None:
        """Name the layout `<name>-<part>` that goes with this one, or with the nearest that it extends.

        A bundled one does not go with a game's layout that only has the same name as its own.
        """
        for path in file.paths:
            name = f"{path.stem}-{part}"
            if name in self.own or (name in self._bundled and path.parent == BUNDLED):
                return name
        return None

    def get(self, typed: str) -> LayoutFile | None:
        """Read a layout file by name. None if it has mistakes, which are reported."""
        name = typed.removeprefix("layouts/").removesuffix(".yaml").removesuffix(".yml")
        # A game's `default` may extend the bundled `default`.
        bundled = name.startswith("bundled/") or self.own.get(name) in self._open[-1:]
        # Changes to one theme are not for the others that are built on it.
        bundled |= self.own.get(name) in self.adjustments and any(one.parent == BUNDLED for one in self._open)
        name = name.removeprefix("bundled/")
        bundled = bundled and name in self._bundled
        path = (None if bundled else self.own.get(name)) or self._bundled.get(name)
        if path is None:
            hint = did_you_mean(name, [*self.own, *self._bundled], f"Write it as layouts/{name}.yaml.")
            raise Mistake("unknown-layout", f"There is no layout '{typed}'.", hint)
        if path in self._open or len(self._open) > limits.NESTING:
            circle = " extends ".join(f"'{step.stem}'" for step in [*self._open, path])
            raise Mistake("layout-cycle", f"{circle}.", "Take out one `extends`.")
        if path not in self._read:
            if path.parent != BUNDLED:
                refuse_outside(path, self._root, f"layouts/{path.name}")
            self._open.append(path)
            with self._report.watch() as found:
                layout = self._from_file(path)
            self._read[path] = None if found.has_errors else layout
            self._open.pop()
        return self._read[path]

    def _from_file(self, path: Path) -> LayoutFile | None:
        raw = self._unsaved.get(path)
        read = _read_bundled(path) if path.parent == BUNDLED else read_yaml(path, self._report, raw)
        if read is None:
            return None
        entries = entries_of(TypedValue(*read), "A layout, with its `elements`,", self._report)
        for key in entries.keys() - LAYOUT_KEYS.keys():
            message, hint = f"A layout has no '{key}'.", did_you_mean(key, LAYOUT_KEYS)
            self._report.error("unknown-key", entries[key].source.key, message, hint)
        if "format" in entries and entries["format"].value != "1":
            message, hint = "This layout is in a newer format than 1.", "Upgrade Pressgang."
            self._report.error("newer-format", entries["format"].source.span, message, hint)
        parent: LayoutFile | None = LayoutFile(read[1])
        if "extends" in entries:
            try:
                parent = self.get(str(entries["extends"].value))
            except Mistake as fault:
                self._report.add(fault.at(entries["extends"].source.span))
                return None
        return parent and self._over(replace(parent, source=read[1], paths=(path, *parent.paths)), entries)

    def _over(self, parent: LayoutFile, entries: dict[str, TypedValue]) -> LayoutFile:
        sections = {
            name: entries_of(entries[name], f"`{name}`", self._report) if name in entries else {}
            for name in _SECTIONS
        }
        elements = list(parent.elements)
        changes = self._elements(entries["elements"]) if "elements" in entries else []
        if parent.paths[0].parent == BUNDLED and any(path.parent != BUNDLED for path in parent.paths):
            changes = self._fitted(changes, parent)
        for element in changes:
            element = self._with_copies(element, parent)
            changed = _changed(elements, element) if "id" in element.entries else None
            if changed is None and "id" in element.entries and parent.elements and not _draws(element):
                self._report_unknown_id(element.entries["id"], parent)
            elements = [*elements, element] if changed is None else changed
        sections = merged_sections(parent.sections, sections)
        drawn_for, mirror = entries.get("drawn_for", parent.drawn_for), entries.get("mirror", parent.mirror)
        return replace(
            parent, sections=sections, elements=tuple(elements), drawn_for=drawn_for, mirror=mirror
        )

    def _fitted(self, changes: list[TypedElement], parent: LayoutFile) -> list[TypedElement]:
        """Keep those of a bundled layout's changes that make sense on the game's own form of its parent."""
        original = self.get(f"bundled/{parent.paths[1].stem}") or parent
        lacking = original.sections["let"].keys() - parent.sections["let"].keys()
        ids = set(map(id_of, all_elements(parent.elements)))

        def applies(entry: TypedValue) -> bool:
            needs = formula(entry.value, entry.source.span, lazy=True).needs
            return lacking.isdisjoint(need[0] for need in needs)

        return [
            change._replace(entries={key: entry for key, entry in change.entries.items() if applies(entry)})
            for change in changes
            if _draws(change) or id_of(change) in ids
        ]

    def _with_copies(self, element: TypedElement, parent: LayoutFile) -> TypedElement:
        """Fill in each `like`, at any depth, with the parent's element of that id."""
        key, children = children_of(element)
        entries = dict(element.entries)
        if children:
            entries[key] = entries[key]._replace(value=[self._with_copies(one, parent) for one in children])
        if not (name := entries.pop("like", None)):
            return element._replace(entries=entries)
        model = next((one for one in all_elements(parent.elements) if id_of(one) == str(name.value)), None)
        if model is None:
            self._report_unknown_id(name, parent)
        return _laid_over(model or TypedElement({}, element.source), element._replace(entries=entries))

    def _report_unknown_id(self, name: TypedValue, parent: LayoutFile) -> None:
        message = f"The layout that this extends has no element '{name.value}'."
        hint = did_you_mean(str(name.value), [*filter(None, map(id_of, all_elements(parent.elements)))])
        self._report.error("bad-value", name.source.span, message, hint)

    def _elements(self, listing: TypedValue) -> list[TypedElement]:
        if not isinstance(listing.value, list):
            if listing.value:
                message, hint = "This must be a list of elements.", "Start each element with `- `."
                self._report.error("wrong-type", listing.source.span, message, hint)
            return []
        listed = []
        for index, typed in enumerate(listing.value):
            source = listing.source.find(index)
            entries = entries_of(TypedValue(typed, source), "An element", self._report)
            for key in entries.keys() & CONTAINERS.keys():
                entries[key] = TypedValue(self._elements(entries[key]), entries[key].source)
            listed.append(TypedElement(entries, source))
        return listed


def merged_sections(under: Sections, over: Sections) -> Sections:
    """Lay one layout's palette, styles and `let` over another's. A style is merged key by key."""
    merged = {name: under[name] | over[name] for name in _SECTIONS}
    for name in under["styles"].keys() & over["styles"].keys():
        old, new = under["styles"][name], over["styles"][name]
        if isinstance(old.value, dict) and isinstance(new.value, dict):
            sources = {key: one.source.find(key) for one in (old, new) for key in one.value}
            merged["styles"][name] = TypedValue(old.value | new.value, Source(new.source.span, sources))
    return merged


def with_own_content(plain: LayoutFile, adjusted: LayoutFile) -> LayoutFile:
    """Give `plain` the elements that an adjustment adds to another layout, and its changes of content."""
    elements, file = list(plain.elements), str(adjusted.paths[0])
    for element in all_elements(adjusted.elements):
        own = {key: entry for key, entry in element.entries.items() if entry.source.span.file == file}
        if len(own) == len(element.entries) and element in adjusted.elements:
            elements.append(element)
        elif "id" in own:
            content = {key: own[key] for key in own.keys() & {*CONTENT_KEYS, "id", "if"}}
            elements = _changed(elements, element._replace(entries=content)) or elements
    return replace(plain, elements=tuple(elements))


def _draws(element: TypedElement) -> bool:
    return bool(element.entries.keys() & {*CONTENT_KEYS, *CONTAINERS, "shape", "path", "outline"})


def children_of(element: TypedElement) -> tuple[str, list[TypedElement]]:
    return next(((key, element.entries[key].value) for key in CONTAINERS if key in element.entries), ("", []))


def id_of(element: TypedElement) -> str:
    return str(element.entries["id"].value) if "id" in element.entries else ""


def all_elements(listed: Iterable[TypedElement]) -> Iterator[TypedElement]:
    for element in listed:
        yield element
        yield from all_elements(children_of(element)[1])


def _laid_over(element: TypedElement, change: TypedElement) -> TypedElement:
    """Lay the keys of `change` over the element's. New content takes the place of the old."""
    kinds = {*CONTENT_KEYS, *CONTAINERS} - {"each"}
    dropped = kinds if kinds & change.entries.keys() else set()
    kept = {name: entry for name, entry in element.entries.items() if name not in dropped}
    return TypedElement(kept | change.entries, change.source)


def _changed(listed: list[TypedElement], change: TypedElement) -> list[TypedElement] | None:
    """Lay `change` over the element of the same id, at any depth. None if there is no such element."""
    for index, element in enumerate(listed):
        key, children = children_of(element)
        if "id" in element.entries and id_of(element) == id_of(change):
            new = _laid_over(element, change)
        elif (inner := _changed(children, change)) is not None:
            new = element._replace(
                entries=element.entries | {key: element.entries[key]._replace(value=inner)}
            )
        else:
            continue
        return [*listed[:index], new, *listed[index + 1 :]]
    return None
