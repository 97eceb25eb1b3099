"""Carries out what the page asks of a card's layout."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.edit.change import ChangedMeanwhile, Refusal
from generator.edit.layouts.adding import free_id, new_element
from generator.edit.layouts.describing import label_of
from generator.edit.layouts.looks import content_keys, content_of, is_a_stat, look_keys
from generator.edit.layouts.own_files import OwnFiles
from generator.edit.layouts.places import Placed, Side
from generator.edit.layouts.placing import put
from generator.edit.layouts.resetting import is_inherited, keys_to_reset, moved_for
from generator.edit.layouts.stacking import keys_to_front, next_beneath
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
        remark = put(self._side, self._files, placed, new, is_typed)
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
        each = {written.key: (written, keys_to_reset(side, written))}
        for placed in side.instances(written)[:1]:
            each |= {it.written.key: (it.written, keys) for it, keys in moved_for(side, placed)}
            each |= {
                it.written.key: (it.written, keys_to_reset(side, it.written)) for it in parts_of(side, placed)
            }
        # From the file's end, since an entry that is left empty goes.
        for one, keys in sorted(
            each.values(), key=lambda it: self._files.place_of(it[0]) or (), reverse=True
        ):
            self._files.set(one, dict.fromkeys(keys))
        return Done(f"resetting {label_of(self._side, written)}")

    def front(self, name: str) -> Done:
        placed = self._placed(name)
        self._files.set(placed.written, keys_to_front(self._side, placed))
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

    def _set(self, written: Written, keys: Mapping[str, str | None]) -> str:
        """Set an element's keys, and say which formulas that replaces."""
        self._files.set(written, keys)
        replaced = " and ".join(_WORDS.get(key, key) for key in keys if has_jinja(written.value(key)))
        return replaced and f"Its {replaced} came from a formula, and is now the same on every card."
