"""Decides what a new box on one card means for the others, for across and down separately.

A theme gives an element another place and size on each card. While it stays near that place, it keeps its
distance from it. Once it has left, it is pinned to the card. Its size is pinned only when one is typed.
"""

from collections.abc import Collection
from math import inf
from statistics import median

from generator.edit.layouts.lengths import SAME, is_plain, length_like
from generator.edit.layouts.moving import Keys, keys_to_move
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.sharing import decks_using
from generator.geometry import MM, Box
from generator.layout.key_values import AUTO, Extent
from generator.layout.pins import last_start

NUDGE = 3.05 * MM
# An element that is this many times its usual size is untypical.
_OUTSIZE = 1.25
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


def changed(placed: Placed, box: Box) -> set[int]:
    """Which of left, top, width and height differ in `box`, as 0 to 3."""
    return {at for at in range(4) if abs(box[at] - placed.upright[at]) > SAME}


def strays(placed: Placed, box: Box, axis: int) -> list[float]:
    """How far the two edges on an axis would lie from the element's place."""
    move, growth = (box[at] - placed.home[at] for at in (axis, 2 + axis))
    return [abs(move), abs(move + growth)]


def axes_left(placed: Placed, box: Box) -> set[int]:
    """The axes along which an element is carried clear of its place."""
    return {axis for axis in (0, 1) if min(strays(placed, box, axis)) > max(placed.home[2 + axis], NUDGE)}


def plan(side: Side, placed: Placed, box: Box, is_typed: bool) -> tuple[set[int], set[int]]:
    """Which of left, top, width and height to pin, and the axes along which to change it in proportion."""
    differ = changed(placed, box)
    pins = {at for at in differ if placed.pin[at] is not None}
    shares: set[int] = set()
    if is_steady(placed):
        return pins, shares
    carried = differ & ({0, 1} if is_typed else axes_left(placed, box))
    pins |= differ if is_typed else carried
    for axis, size in ((0, 2), (1, 3)):
        loose = (differ & {axis, size}) - carried
        if placed.pin[size] is None and loose and (loose & pins or max(strays(placed, box, axis)) > NUDGE):
            # A length that is taken off this card may be all that another has.
            is_shrunk = size in differ - pins and box[size] < placed.home[size]
            if is_shrunk or placed.home[size] > _OUTSIZE * _usual(side, placed, size):
                pins -= loose
                shares.add(axis)
    return pins, shares


def _usual(side: Side, placed: Placed, at: int) -> float:
    """The width or height of an element's place on most cards."""
    others = [one for other in side.sample for one in other.instances(placed.written)[:1]]
    return median(one.home[at] for one in others or [placed])


def keys_to_put(
    side: Side, placed: Placed, box: Box, pins: Collection[int], in_proportion: Collection[int] = ()
) -> Keys:
    """Put an element in `box`, on the face, and pin those of its four lengths that `pins` names."""
    if not pins:
        return keys_to_move(placed, box, placed.pin, in_proportion)
    lengths = list(box.mirrored_in(Box(0, 0, *side.size)) if placed.inherited.is_mirrored else box)
    # A share of the card holds on cards of other proportions too.
    is_shared = len({deck.trim for deck in decks_using(side, placed.written.file.paths[0])}) > 1
    pin, scale, words = list(placed.pin), placed.inherited.scale, []
    typed = [*str(placed.written.value("pin")).split(), *[""] * 4]
    for at, room in enumerate((*side.size, *side.size)):
        if at in pins:
            # Without a pinned size it would stop at the safe zone, so `shift` takes it the rest of the way.
            is_stopped = at < 2 and pin[2 + at] is None and 2 + at not in pins
            most = last_start(side.size, at, lengths[2 + at]) if is_stopped else inf
            pin[at] = Extent(min(lengths[at], most) / scale)
        like, length = typed[at] if is_plain(typed[at]) else "1%" if is_shared else "1", pin[at]
        words.append("auto" if length is None else length_like(like, length.of(room, scale), room, scale))
    keys: Keys = {"pin": " ".join(words).removesuffix(" auto auto")}
    return keys | keys_to_move(placed, box, tuple(pin), in_proportion)
