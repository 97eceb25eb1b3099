"""Finds the elements that look like one thing: words with their plate, ribbon or mark."""

from generator.edit.layouts.places import Placed, Side
from generator.layout.keys import ARRANGEMENTS

_THINGS = frozenset({"image", "component", "draw", "use", "table", *ARRANGEMENTS})
# What covers more of the card than this is its ground.
_MOST = 0.8


def wholes(side: Side) -> dict[Placed, Placed]:
    """The outermost whole that each part belongs to. A part that is pinned or repeated stands alone."""
    found: dict[Placed, Placed] = {}
    holders = {placed for placed in side.placed if _is_whole(side, placed)}
    for placed in side.placed:
        parent, element = placed.parent, placed.written.element
        if parent is None or "pin" in placed.node.values:
            continue
        is_plate = parent in holders and _has_plate(parent)
        if (parent in holders or parent in found) and (is_plate or parent in found or not element.loop):
            found[placed] = found.get(parent, parent)
    return found


def parts_of(side: Side, whole: Placed) -> list[Placed]:
    return [part for part, its in wholes(side).items() if its is whole]


def _has_plate(placed: Placed) -> bool:
    return not placed.written.element.formulas.keys().isdisjoint({"fill", "stroke"}) or any(
        key in placed.node.values for key in ("fill", "stroke")
    )


def _is_whole(side: Side, placed: Placed) -> bool:
    """Go by all that it may hold, so that the same thing is selected on every card."""
    element = placed.written.element
    if not element.children or placed.box.width * placed.box.height > _MOST * side.size[0] * side.size[1]:
        return False
    inside = list(element.walk())
    if any(one.kind in _THINGS for one in inside):
        return False
    # One text with what adorns it, or several that follow one another on a plate.
    texts = {one for one in inside if one.kind == "text"}
    is_list = any(one.kind in ("row", "column") and texts <= set(one.children) for one in inside)
    return len(texts) == 1 or (bool(texts) and is_list and _has_plate(placed))
