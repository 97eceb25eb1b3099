"""Gives an element a new box, keeps it in sight, and says what that does to the other cards."""

from collections.abc import Collection

from generator.edit.change import Refusal
from generator.edit.layouts.describing import label_of
from generator.edit.layouts.own_files import OwnFiles
from generator.edit.layouts.pinning import NUDGE, axes_left, changed, is_steady, keys_to_put, plan, strays
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.stacking import is_lost_in, keys_to_front
from generator.faces.face import Text
from generator.faces.reach import extent
from generator.geometry import MM, Box, safe_margin
from generator.layout.formulas import has_jinja

_LENGTHS = ("this far from the left", "this far from the top", "this wide", "this tall")


def put(side: Side, files: OwnFiles, placed: Placed, box: Box, is_typed: bool) -> str:
    """`box` is on the face. Gives what the designer should know."""
    label = label_of(side, placed.written)
    repeat = next((one for one in reversed(placed.ancestry[1:]) if one.row), None)
    if repeat and _is_far(placed, box) and not repeat.upright.holds(*box.centre):
        whole = label_of(side, repeat.written)
        raise Refusal(f"{label} must stay on each {whole}. Move that, or add the field by itself.")
    row = placed.row
    if row and _is_alone(side, row) and (axes := _axes_for_row(placed, row, box, is_typed)):
        remarks = _put_repeats(side, files, placed, row, box, axes)
    else:
        pins, shares = plan(side, placed, box, is_typed)
        # Repeats would all be pinned to one spot.
        remarks = _put_one(side, files, placed, box, pins if _is_alone(side, placed) else (), shares)
    return f"{label} {', and '.join(remarks)}." if remarks else ""


def _put_one(
    side: Side, files: OwnFiles, placed: Placed, box: Box, pins: Collection[int], shares: Collection[int]
) -> list[str]:
    remarks, differ = [], changed(placed, box)
    if new := [_LENGTHS[at] for at in sorted(pins) if placed.pin[at] is None]:
        remarks.append(f"is now {'in this place' if len(new) > 1 else new[0]} on every card")
    if shares:
        remarks.append("changes on each card in proportion to its size there")
    elif not pins and _is_far(placed, box) and not is_steady(placed):
        remarks.append("moves as far on each card, from its own place there")
    if 0 in differ and 2 not in differ and _is_alone(side, placed) and not is_steady(placed):
        box = _without_overhang(side, placed, box)
        pins = {*pins, 2} if placed.pin[2] else pins
    keys = keys_to_put(side, placed, box, pins, shares)
    # Where it is clear on this card, another may have a plate.
    is_astray = pins and placed.parent and not placed.home.overlaps(box)
    is_astray = is_astray and placed.node.values.keys().isdisjoint({"layer", "behind"})
    if keys and (is_astray or is_lost_in(side, placed, box)):
        keys |= keys_to_front(side, placed)
        remarks.append("is brought to the front")
    if lost := [key for key in keys if has_jinja(placed.written.value(key))]:
        remarks.append(f"no longer takes its {' and '.join(lost)} from a formula")
    files.set(placed.written, keys)
    return remarks


def _is_alone(side: Side, placed: Placed) -> bool:
    is_repeated = any(one.written.element.loop for one in placed.ancestry)
    return not is_repeated and len(side.instances(placed.written)) == 1


def _is_far(placed: Placed, box: Box) -> bool:
    return any(min(strays(placed, box, axis)) > NUDGE for axis in changed(placed, box) & {0, 1})


def _axes_for_row(placed: Placed, row: Placed, box: Box, is_typed: bool) -> set[int]:
    """The axes along which repeats are moved by pinning their row, which has room for any number of them."""
    differ, left = changed(placed, box), axes_left(placed, box)
    moved = {axis for axis in (0, 1) if axis in differ and 2 + axis not in differ}
    return {axis for axis in moved if is_typed or axis in left or row.pin[axis] is not None}


def _put_repeats(
    side: Side, files: OwnFiles, placed: Placed, row: Placed, box: Box, axes: set[int]
) -> list[str]:
    # All else in the row stays, unless it has a plate for them to stay on.
    for other in side.beside_repeats(row) if row not in side.drawer.values() else ():
        loose = {axis for axis in axes if other.pin[axis] is None}
        files.set(other.written, keys_to_put(side, other, other.upright, loose))
    own = Box(*(placed.home[at] if at in axes else length for at, length in enumerate(box)))
    moved = Box(*(length + box[at] - own[at] for at, length in enumerate(row.upright)))
    remarks = _put_one(side, files, row, moved, *plan(side, row, moved, True))
    # Last, since an entry that is left empty goes.
    files.set(placed.written, keys_to_put(side, placed, own, ()))
    return remarks


def _without_overhang(side: Side, placed: Placed, box: Box) -> Box:
    """Take off the empty ends that a move puts past the cut, where another card's longer words would go."""
    old, has_words = placed.box, any(isinstance(mark, Text) for mark in placed.marks)
    if not has_words or placed.angle or (box.x >= 0 and box.right <= side.size.width):
        return box
    # A plate is cut short with it.
    inks = [extent(it) for it in placed.marks if isinstance(it, Text) or extent(it).width < old.width / 2]
    left, right = min(ink.x for ink in inks) - old.x, old.right - max(ink.right for ink in inks)
    safe = safe_margin(side.size)
    over = [max(safe - box.x, 0), max(box.right - side.size.width + safe, 0)]
    # The words must stay where they are dropped, whether they are centred or stand at one end.
    cuts = [max(over)] * 2 if abs(left - right) < MM else [0, over[1]] if left < right else [over[0], 0]
    start, end = (max(min(cut, gap - NUDGE), 0) for cut, gap in zip(cuts, (left, right), strict=True))
    return box._replace(x=box.x + start, width=box.width - start - end)
