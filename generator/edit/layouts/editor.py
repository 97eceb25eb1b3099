"""Carries out what the page asks of a card's layout."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.layouts.adding import free_id, new_element
from generator.edit.layouts.describing import label_of
from generator.edit.layouts.looks import content_keys, content_of, is_a_stat, look_keys
from generator.edit.layouts.moving import keys_to_move
from generator.edit.layouts.own_files import OwnFiles
from generator.edit.layouts.pinning import axes_to_pin, is_carried_off, is_steady, keys_to_pin
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.resetting import is_inherited, keys_to_reset
from generator.edit.layouts.stacking import is_lost_in, next_beneath, top_layer
from generator.edit.layouts.wholes import parts_of
from generator.edit.layouts.written import Written, own_path
from generator.geometry import MM, Box
from generator.layout.formulas import has_jinja

_WORDS = {"color": "colour", "align": "alignment", "valign": "alignment", "image": "picture"}
_GONE = "That element is no longer on this card."
# In mm.
_SMALLEST, _FARTHEST = 0.1, 3000


class Done(NamedTuple):
    # What Undo calls it.
    label: str
    # What the designer should know of it.
    remark: str = ""
    # The id of an element that it adds.
    added: str = ""


class LayoutEditor:
    """Each edit names an element as `described` does, and changes `files`."""

    def __init__(self, side: Side, files: OwnFiles) -> None:
        self._side, self._files = side, files

    def place(self, name: str, box: Mapping[str, float], is_typed: bool = False) -> Done:
        """Give an element any of `x`, `y`, `width` and `height`, in mm on the face."""
        placed = self._placed(name)
        if not all(key in Box._fields and abs(length) <= _FARTHEST for key, length in box.items()):
            raise Refusal("That is not a place on the card.")
        if min(box.get("width", 1), box.get("height", 1)) < _SMALLEST:
            raise Refusal("That would leave it no size at all. To take it off the card, remove it.")
        new = placed.upright._replace(**{key: length * MM for key, length in box.items()})
        verb = "resizing" if box.keys() & {"width", "height"} else "moving"
        remark = self._put(placed, new, is_typed and verb == "moving")
        return Done(f"{verb} {label_of(self._side, placed.written)}", remark)

    def style(self, name: str, key: str, value: str) -> Done:
        placed = self._placed(name)
        remark = self._set(placed.written, look_keys(self._side, placed, key, value))
        return Done(
            f"the change to the {_WORDS.get(key, key)} of {label_of(self._side, placed.written)}", remark
        )

    def show(self, name: str, field: str, fixed: str) -> Done:
        written = (placed := self._placed(name)).written
        # A stat stays one while some card may lack this element.
        is_sure = not any(
            it.element and (it.element.condition or it.element.loop) for it in (*placed.within, placed.node)
        )
        only_here = "true" if is_sure and is_a_stat(self._side, field) else None
        keys = {**content_keys(self._side, written.element.kind, field, fixed), "only_here": only_here}
        remark = self._set(written, keys) * ("formula" in (content_of(self._side, written) or {}))
        return Done(f"the change to what {label_of(self._side, written)} shows", remark)

    def add(self, kind: str, field: str, fixed: str) -> Done:
        side = self._side
        keys = new_element(side, kind, field, fixed)
        self._files.add(own_path(side.file, side.theme.game.root), keys)
        label = side.deck.labels.get(field, keys["id"])
        remark = f"{label} no longer prints among the stats." * ("only_here" in keys)
        return Done(f"adding {label}", remark, f"{side.file.paths[0].stem}:{len(side.file.elements)}#0")

    def remove(self, name: str) -> Done:
        written = self._placed(name).written
        if is_inherited(self._side, written):
            self._files.set(written, {"if": "false"})
        elif written.path and (at := self._files.place_of(written)):
            self._files.remove(written.path, at)
        return Done(f"removing {label_of(self._side, written)}")

    def reset(self, name: str) -> Done:
        side, written = self._side, self.written(name)
        parts = [part.written for it in side.instances(written)[:1] for part in parts_of(side, it)]
        each = {one.key: one for one in (written, *parts)}.values()
        # From the file's end, since an entry that is left empty goes.
        for one in sorted(each, key=lambda one: self._files.place_of(one) or (), reverse=True):
            self._files.set(one, dict.fromkeys(keys_to_reset(side, one)))
        return Done(f"resetting {label_of(self._side, written)}")

    def front(self, name: str) -> Done:
        placed = self._placed(name)
        self._files.set(placed.written, self._in_front(placed))
        return Done(f"bringing {label_of(self._side, placed.written)} to the front")

    def back(self, name: str) -> Done:
        placed = self._placed(name)
        label = label_of(self._side, placed.written)
        if (other := next_beneath(self._side, placed)) is None:
            raise Refusal(f"{label} lies over nothing but the card's ground.")
        under = label_of(self._side, other.written)
        if not (other_id := other.written.element.id):
            keys = {"id": (other_id := free_id(self._side, under))}
            # An entry with an id, and nothing to draw, would be taken for a change to the extended layout.
            is_bare = other.node.kind == "backdrop" and not other.node.values.keys() & {
                "shape",
                "path",
                "outline",
            }
            if is_bare and other.written.file.paths[1:] and not has_jinja(other.written.value("fill")):
                keys["shape"] = "rect"
            self._files.set(other.written, keys)
        self._files.set(placed.written, {"layer": None, "behind": other_id})
        return Done(f"sending {label} back", f"{label} is now behind {under}.")

    def written(self, name: str) -> Written:
        key = name.partition("#")[0]
        if found := next((one for one in self._side.written.values() if one.key == key and one.path), None):
            return found
        raise ChangedMeanwhile(_GONE)

    def _placed(self, name: str) -> Placed:
        for index, placed in enumerate(self._side.instances(written := self.written(name))):
            if name == f"{written.key}#{index}":
                return placed
        raise ChangedMeanwhile(_GONE)

    def _put(self, placed: Placed, box: Box, is_typed: bool) -> str:
        """Give an element a new box, and say what the designer should know of that."""
        side, label, remarks = self._side, label_of(self._side, placed.written), []
        repeat = next((one for one in reversed(placed.ancestry) if one.written.element.loop), None)
        if repeat and repeat.parent and repeat.within[-1].kind in ("row", "column"):
            if repeat is placed and (is_typed or is_carried_off(placed, box)):
                return self._put_repeats(placed, repeat.parent, box)
            if is_carried_off(placed, box) and not repeat.upright.holds(*box.centre):
                whole = label_of(side, repeat.written)
                raise Refusal(f"{label} must stay on each {whole}. Move that, or add the field by itself.")
        is_alone = not repeat and len(side.instances(placed.written)) == 1
        axes = axes_to_pin(placed, box, is_typed) if is_alone else set()
        keys = keys_to_pin(side, placed, box, axes) if axes else keys_to_move(placed, box)
        if len(axes) == 2 and not is_steady(placed) and "pin" not in placed.node.values:
            remarks.append("is now in this place on every card")
        # Where it is clear on this card, another may have a plate.
        is_astray = axes and placed.parent and not placed.upright.overlaps(box)
        is_astray = is_astray and not placed.node.values.keys() & {"layer", "behind"}
        if keys and (is_astray or is_lost_in(side, placed, box)):
            keys |= self._in_front(placed)
            remarks.append("is brought to the front, so that nothing hides it")
        said = f"{label} {', and '.join(remarks)}. " if remarks else ""
        return (said + self._set(placed.written, keys)).strip()

    def _put_repeats(self, placed: Placed, row: Placed, box: Box) -> str:
        """Move repeats by their row or column, which has room for as many as any card has."""
        side, (x, y), old = self._side, box.centre, row.upright
        # All else in it stays, unless it has a plate for them to stay on.
        if row not in side.drawer.values():
            for other in side.placed:
                if other.parent is row and not other.written.element.loop:
                    self._files.set(other.written, keys_to_pin(side, other, other.upright, {0, 1}))
        new = old._replace(x=old.x + x - placed.centre[0], y=old.y + y - placed.centre[1])
        return self._put(row, new, True)

    def _in_front(self, placed: Placed) -> dict[str, str | None]:
        return {"behind": None, "layer": str(top_layer(self._side, placed))}

    def _set(self, written: Written, keys: Mapping[str, str | None]) -> str:
        """Set an element's keys, and say which formulas that replaces."""
        self._files.set(written, keys)
        replaced = " and ".join(_WORDS.get(key, key) for key in keys if has_jinja(written.value(key)))
        return replaced and f"Its {replaced} came from a formula, and is now the same on every card."
