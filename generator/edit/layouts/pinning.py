"""Decides when an element is pinned to the card, and works out its `pin`.

A nudge keeps its distance from a place that differs from card to card. A longer move would leave some cards.
"""

from generator.edit.layouts.lengths import is_plain, length_like
from generator.edit.layouts.moving import keys_to_move
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.sharing import decks_using
from generator.faces.face import Text
from generator.faces.reach import extent
from generator.geometry import MM, Box, safe_margin
from generator.layout import flow
from generator.layout.key_values import AUTO

NUDGE = 3.05 * MM
_SAME = 0.02
_SIZES = {bound + size for bound in ("", "min_", "max_") for size in ("width", "height")}
_PLACING = _SIZES | {"x", "y", "right", "bottom", "margin", "shift", "enlarge"}


def is_steady(placed: Placed) -> bool:
    """Whether the layout gives an element the same place on every card."""
    for node in reversed((*placed.within, placed.node)):
        values, is_own = node.values, node is placed.node
        formulas = node.element.formulas.keys() if node.element else set()
        if not is_own and (node.kind in ("row", "column") or "padding" in formulas):
            return False
        if pin := values.get("pin"):
            return None not in pin
        # Its own size may vary, so long as its corner stays.
        sizes = (("x", "width"), ("y", "height"))
        if formulas & _PLACING or any(
            values.get(size) is AUTO and not (is_own and near in values) for near, size in sizes
        ):
            return False
    return True


def strays(placed: Placed, box: Box) -> list[list[float]]:
    """How far the two edges on each axis would lie from where the layout alone puts them."""
    given = flow.place(placed.node, placed.room, placed.inherited.scale, placed.filled)
    given = given.mirrored_in(placed.room) if placed.inherited.is_mirrored else given
    centre = placed.outer.apply(*given.centre)
    moves = [(box.centre[axis] - centre[axis], (box[2 + axis] - given[2 + axis]) / 2) for axis in (0, 1)]
    return [[abs(move - growth), abs(move + growth)] for move, growth in moves]


def is_carried_off(placed: Placed, box: Box) -> bool:
    """Whether an element is moved, and not only resized, by more than a nudge."""
    return any(min(edges) > NUDGE for edges in strays(placed, box))


def axes_to_pin(placed: Placed, box: Box, is_typed: bool) -> set[int]:
    """A move pins both axes. A resize pins only its own, so that a wider name still follows the picture."""
    axes = {at % 2 for at, length in enumerate(placed.node.values.get("pin", ())) if length is not None}
    if is_steady(placed):
        return axes
    if is_typed or is_carried_off(placed, box):
        return {0, 1}
    return axes | {axis for axis, edges in enumerate(strays(placed, box)) if max(edges) > NUDGE}


def keys_to_pin(side: Side, placed: Placed, box: Box, axes: set[int]) -> dict[str, str | None]:
    """`box` is on the face. Along an axis that is not pinned, the element is moved as usual."""
    old, values, scale = placed.upright, placed.node.values, placed.inherited.scale
    keys: dict[str, str | None]
    if len(axes) == 2:
        keys = dict.fromkeys(key for key in ("shift", "enlarge") if key in values)
    else:
        keys = keys_to_move(placed, Box(*((old if at % 2 in axes else box)[at] for at in range(4))))
    box = _without_overhang(side, placed, box)
    box = box.mirrored_in(Box(0, 0, *side.size)) if placed.inherited.is_mirrored else box
    # A share of the card holds on cards of other proportions too.
    sizes = {deck.trim for deck in decks_using(side, placed.written.file.paths[0])}
    had, words = str(placed.written.value("pin")).split(), []
    for at, length in enumerate(box):
        axis, typed = at % 2, had[at] if at < len(had) else ""
        fits = box[axis] + box[2 + axis] <= side.size[axis] - safe_margin(side.size)
        if axis not in axes or (at > 1 and fits and _hugs(placed, axis) and abs(length - old[at]) < _SAME):
            words.append("auto")
        else:
            like = typed if is_plain(typed) else "1%" if len(sizes) > 1 else "1"
            words.append(length_like(like, length, side.size[axis], scale))
    return keys | {"pin": " ".join(words).removesuffix(" auto auto")}


def _hugs(placed: Placed, axis: int) -> bool:
    """Whether its size is still that of what it holds, which another card may have more of."""
    values = placed.node.values
    is_set = "enlarge" in values or values.get("pin", [None] * 4)[2 + axis] is not None
    return values.get(("width", "height")[axis]) is AUTO and not is_set


def _without_overhang(side: Side, placed: Placed, box: Box) -> Box:
    """Take off the empty ends that a move puts past the cut, where another card's longer words would go."""
    old, has_words = placed.box, any(isinstance(mark, Text) for mark in placed.marks)
    if not has_words or placed.angle or abs(box.width - old.width) > _SAME:
        return box
    # A plate is cut short with it.
    inks = [extent(it) for it in placed.marks if isinstance(it, Text) or extent(it).width < old.width / 2]
    if box.x >= 0 and box.right <= side.size.width:
        return box
    left, right = min(ink.x for ink in inks) - old.x, old.right - max(ink.right for ink in inks)
    safe = safe_margin(side.size)
    over = [max(safe - box.x, 0), max(box.right - side.size.width + safe, 0)]
    # The words must stay where they are dropped, whether they are centred or stand at one end.
    cuts = [max(over)] * 2 if abs(left - right) < MM else [0, over[1]] if left < right else [over[0], 0]
    start, end = (max(min(cut, gap - NUDGE), 0) for cut, gap in zip(cuts, (left, right), strict=True))
    return box._replace(x=box.x + start, width=box.width - start - end)
