"""Finds where each element of a layout is written, and so which file a change to it goes in."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.layout.elements import Element, Layout
from generator.layout.files import LayoutFile, TypedElement, children_of, is_bundled
from generator.layout.theme import Theme
from generator.model.content_files import LAYOUTS_FOLDER
from generator.read.bundled_layouts import BUNDLED


class Written(NamedTuple):
    """An element as its layout's files have it."""

    # The layout's name and the element's place in it, as in `default:1.0.2`. It is the same on every card.
    key: str
    element: Element
    typed: TypedElement
    file: LayoutFile
    # The game's file that takes a change to it. None for a bundled element that has no `id`.
    path: Path | None

    @property
    def is_in_its_file(self) -> bool:
        """Whether that file has an entry for it already."""
        return self.typed.source.span.file == str(self.path)

    def value(self, key: str) -> object:
        """A key's value as typed, or '' if it has none."""
        entry = self.typed.entries.get(key) or self.typed.entries.get(key.replace("color", "colour"))
        return entry.value if entry else ""


def own_path(file: LayoutFile, root: Path) -> Path:
    """The game's file for a layout. For a bundled one it is still to be made."""
    first = file.paths[0]
    return root / LAYOUTS_FOLDER.stem / first.name if first.parent == BUNDLED else first


def written_elements(layout: Layout, theme: Theme) -> dict[Element, Written]:
    file = theme.file_of(layout)
    if file is None:
        return {}
    own, found, ids = own_path(file, theme.game.root), {}, set()
    for key, element, typed in _pairs(f"{file.paths[0].stem}:", layout.root.children, file.elements):
        span = typed.source.span
        # A change by `id` reaches only the first element that has it.
        is_named = element.id and element.id not in ids
        path = own if is_named else None if is_bundled(span) else Path(span.file)
        found[element] = Written(key, element, typed, file, path)
        ids.add(element.id)
    return found


def _pairs(
    key: str, elements: Sequence[Element], typed: Sequence[TypedElement]
) -> Iterator[tuple[str, Element, TypedElement]]:
    for index, (element, entry) in enumerate(zip(elements, typed, strict=False)):
        yield f"{key}{index}", element, entry
        yield from _pairs(f"{key}{index}.", element.children, children_of(entry)[1])
