"""Works out the keys that put an element in a new box, and leave every other where it is."""

from collections.abc import Collection

from generator.edit.layouts.lengths import SAME, is_plain, length_like, unit_of
from generator.edit.layouts.places import Placed, carried
from generator.geometry import Box
from generator.layout import flow
from generator.layout.drawing import displaced
from generator.layout.key_values import AUTO, Extent, Pin

Keys = dict[str, str | None]
_AXES = (("x", "right", "width"), ("y", "bottom", "height"))
_BOUNDS = {"min_width", "max_width", "min_height", "max_height"}


def keys_to_move(placed: Placed, box: Box, pin: Pin, in_proportion: Collection[int]) -> Keys:
    """Work out what `pin` leaves to do. `box` is on the face, before it is turned.

    An element's own plain lengths are changed where that does it, and the rest is left to `shift` and
    `enlarge`. Along the axes `in_proportion`, those are shares of its size.
    """
    new, keys = carried(box, placed.outer.inverse()), Keys()
    # Where it would be with the new pin and the old `shift` and `enlarge`.
    old = displaced(placed.node.values | {"pin": pin}, placed.given, placed.inherited)
    had = _pair(placed, "enlarge")
    # A pinned size leaves nothing of `enlarge`.
    growths = [new[at] - old[at] if pin[at] is None else -had[at - 2] for at in (2, 3)]
    enlarge = [Extent((had[axis] + growths[axis]) / placed.inherited.scale) for axis in (0, 1)]
    old = displaced(placed.node.values | {"pin": pin, "enlarge": enlarge}, placed.given, placed.inherited)
    moves = [old.x - new.x if placed.inherited.is_mirrored else new.x - old.x, new.y - old.y]
    for axis in (0, 1):
        if pin[axis] is None and pin[2 + axis] is None and axis not in in_proportion:
            moves[axis], growths[axis] = _by_own_keys(placed, axis, moves[axis], growths[axis], keys)
    for key, more in (("shift", moves), ("enlarge", growths)):
        if max(map(abs, more)) > SAME:
            keys[key] = _added_to(placed, key, more, in_proportion)
    return keys


def _pair(placed: Placed, key: str) -> list[float]:
    """Its `shift` or `enlarge`, in points."""
    lengths = zip(placed.node.values.get(key, (Extent(), Extent())), placed.given[2:], strict=True)
    return [length.of(side, placed.inherited.scale) for length, side in lengths]


def _added_to(placed: Placed, key: str, more: list[float], in_proportion: Collection[int]) -> str | None:
    """Write `shift` or `enlarge` with `more` added. None if nothing is left of it."""
    unit, words = unit_of(placed.written.value(key)), []
    for axis, (had, by) in enumerate(zip(_pair(placed, key), more, strict=True)):
        is_kept_share = abs(by) <= SAME and key in placed.node.values and placed.node.values[key][axis].share
        like = "1%" if is_kept_share or (abs(by) > SAME and axis in in_proportion) else f"1{unit}"
        words.append(length_like(like, had + by, placed.given[2 + axis], placed.inherited.scale))
    return None if set(words) <= {f"0{unit}", "0%"} else " ".join(words)


def _by_own_keys(placed: Placed, axis: int, move: float, growth: float, keys: Keys) -> tuple[float, float]:
    """Add to `keys` what plain lengths can do along one axis. Gives the move and growth that remain."""
    values, scale, (near, far, size) = placed.node.values, placed.inherited.scale, _AXES[axis]
    if placed.within[-1].kind in ("row", "column") or "off_folds" in values:
        return move, growth
    room = flow.within(placed.room, placed.node, "margin", scale)[2 + axis]

    def is_free(key: str) -> bool:
        return key in values and is_plain(placed.written.value(key))

    def add(key: str, amount: float) -> None:
        if abs(amount) > SAME:
            length = values[key].of(room, scale) + amount
            keys[key] = length_like(str(placed.written.value(key)), length, room, scale)

    # Its size must be no business of its parents', nor decide its size the other way.
    sizes = (node.values.get(key) for node in (*placed.within, placed.node) for key in ("width", "height"))
    is_sizable = AUTO not in sizes and _BOUNDS.isdisjoint(values) and "enlarge" not in values
    is_sizable &= not any("wrap" in node.values and node.kind == "row" for node in placed.within)
    if size not in values and is_sizable and is_free(near) and is_free(far):
        add(near, move)
        add(far, -move - growth)
        return 0, 0
    if is_sizable and is_free(size):
        add(size, growth)
        move, growth = move + growth * (0 if near in values else 1 if far in values else 0.5), 0
    anchor = near if near in values else far
    if values.get(size, AUTO) is not AUTO and is_free(anchor):
        add(anchor, move if anchor == near else -move)
        move = 0
    return move, growth
