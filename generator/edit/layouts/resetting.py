"""Tells an element that a file only changes from one that it adds, and what a reset takes away."""

from generator.edit.layouts.looks import CONTENTS, LOOKS
from generator.edit.layouts.places import Placed, Side, carried
from generator.edit.layouts.written import Written
from generator.geometry import MM
from generator.layout.files import all_elements, id_of
from generator.read.bundled_layouts import BUNDLED

_DISPLACING = ("shift", "enlarge", "pin", "layer", "behind")
_PLACING = ("x", "y", "right", "bottom", "width", "height")
_SET_HERE = (*_DISPLACING, *_PLACING, *LOOKS["text"], "same_size", *CONTENTS, "only_here", "if")
# A pin this near to where the layout puts an element only holds it there.
_HELD = 0.1 * MM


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


def moved_for(side: Side, placed: Placed) -> list[tuple[Placed, list[str]]]:
    """What else a move of repeats has set: their row's place, and the pins that hold its other parts."""
    row = placed.row or placed
    if "pin" not in own_keys(row.written) or not any(one.row is row for one in side.placed):
        return []

    def offset(one: Placed, axis: int) -> float:
        return one.home[axis] - carried(one.given, one.outer)[axis]

    def is_held(one: Placed) -> bool:
        return all(abs(offset(one, axis) + offset(row, axis)) < _HELD for axis in (0, 1) if one.pin[axis])

    held = [
        (one, ["pin"]) for one in side.beside_repeats(row) if "pin" in own_keys(one.written) and is_held(one)
    ]
    return (
        held
        if row is placed
        else [*held, (row, [key for key in own_keys(row.written) if key in _DISPLACING])]
    )


def is_removed(written: Written) -> bool:
    return "if" in own_keys(written) and str(written.value("if")).lower() == "false"
