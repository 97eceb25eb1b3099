"""Works out the keys that put an element in a new box, and leave every other where it is."""

from generator.edit.layouts.lengths import is_plain, length_like, pair_like
from generator.edit.layouts.places import Placed
from generator.geometry import Box
from generator.layout import flow
from generator.layout.key_values import AUTO, Extent

_AXES = (("x", "right", "width"), ("y", "bottom", "height"))
_BOUNDS = {"min_width", "max_width", "min_height", "max_height"}
# In points. Less is only the page's rounding.
_LEAST = 0.02


def keys_to_move(placed: Placed, box: Box) -> dict[str, str | None]:
    """`box` is on the face, before it is turned. An element's own plain lengths are changed where that
    does it, and the rest is left to `shift` and `enlarge`.
    """
    old, scale = placed.box, placed.inherited.scale
    centre = placed.outer.inverse().apply(*box.centre)
    keys: dict[str, str | None] = {}
    moves, growths = [], []
    for axis in (0, 1):
        way = -1 if axis == 0 and placed.inherited.is_mirrored else 1
        growth = box[2 + axis] - old[2 + axis]
        move = way * (centre[axis] - old.centre[axis]) - growth / 2
        move, growth = _by_own_keys(placed, axis, move, growth, keys)
        moves.append(move)
        growths.append(growth)
    # Percentages are of its box before either key acts.
    for key, more in (("shift", moves), ("enlarge", growths)):
        if max(map(abs, more)) > _LEAST:
            had = zip(placed.node.values.get(key, (Extent(), Extent())), _given_size(placed), strict=True)
            across, down = (one.of(side, scale) + by for (one, side), by in zip(had, more, strict=True))
            keys[key] = pair_like(placed.written.value(key), across, down, scale)
    return keys


def _given_size(placed: Placed) -> list[float]:
    enlarged = zip(placed.node.values.get("enlarge", (Extent(), Extent())), placed.box[2:], strict=True)
    return [(side - by.points * placed.inherited.scale) / (1 + by.share or 1) for by, side in enlarged]


def _by_own_keys(
    placed: Placed, axis: int, move: float, growth: float, keys: dict[str, str | None]
) -> tuple[float, float]:
    """Add to `keys` what plain lengths can do along one axis. Gives the move and growth that remain."""
    values, scale, (near, far, size) = placed.node.values, placed.inherited.scale, _AXES[axis]
    if placed.within[-1].kind in ("row", "column") or "off_folds" in values:
        return move, growth
    room = flow.within(placed.room, placed.node, "margin", scale)[2 + axis]

    def is_free(key: str) -> bool:
        return key in values and is_plain(placed.written.value(key))

    def add(key: str, amount: float) -> None:
        if abs(amount) > _LEAST:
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
