"""Tells an element that a file only changes from one that it adds, and what a reset takes away."""

from generator.edit.layouts.looks import CONTENTS, LOOKS
from generator.edit.layouts.places import Side
from generator.edit.layouts.written import Written
from generator.layout.files import all_elements, id_of
from generator.read.bundled_layouts import BUNDLED

_DISPLACING = ("shift", "enlarge", "pin", "layer", "behind")
_PLACING = ("x", "y", "right", "bottom", "width", "height")
_SET_HERE = (*_DISPLACING, *_PLACING, *LOOKS["text"], "same_size", *CONTENTS, "only_here", "if")


def is_inherited(side: Side, written: Written) -> bool:
    """Whether the element comes, by its id, from a layout that its file extends."""
    paths = written.file.paths
    if not written.is_in_its_file:
        return True
    if not (written.element.id and written.path in paths[:-1]):
        return False
    above = paths[paths.index(written.path) + 1]
    parent = side.theme.files.get(f"bundled/{above.stem}" if above.parent == BUNDLED else above.stem)
    return bool(parent and written.element.id in map(id_of, all_elements(parent.elements)))


def own_keys(written: Written) -> list[str]:
    return [
        key for key, entry in written.typed.entries.items() if entry.source.span.file == str(written.path)
    ]


def keys_to_reset(side: Side, written: Written) -> list[str]:
    """An inherited element loses what the page can set. Any other only goes back to its place."""
    own = own_keys(written)
    return [key for key in own if key in (_SET_HERE if is_inherited(side, written) else _DISPLACING)]


def is_removed(written: Written) -> bool:
    return "if" in own_keys(written) and str(written.value("if")).lower() == "false"
