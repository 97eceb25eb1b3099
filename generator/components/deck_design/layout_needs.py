"""What a layout asks of a deck's design. One that extends the default may have changed some of its parts."""

from typing import NamedTuple

from generator.layout.elements import ANYTHING, SIZES, Element, Layout

DESIGN_NAMES = ("card_kind", "card_plan", "crowding", SIZES[0], ANYTHING[0])
_BEFORE_TYPE = ("card_plan", "before_type")
# The default's parts that get room only on a card that has their field.
_FIELDS = {"wording": "rules", **{part: part for part in ("cost", "score", "type", "text", "flavor")}}


class Parts(NamedTuple):
    # Whether there is a place for the name of a card's kind.
    names_kind: bool
    # Those that the layout fills with something else, and so always need room.
    refilled: frozenset[str]


class LayoutNeeds(NamedTuple):
    design: bool
    sizes: bool
    crowding: bool
    parts: Parts


def needs_of(layout: Layout) -> LayoutNeeds:
    read = {need[0] for need in layout.root.needs}
    refilled = frozenset(each.id for each in layout.root.walk() if _is_refilled(each))
    parts = Parts(_prints_kind(layout.root), refilled)
    return LayoutNeeds(not read.isdisjoint(DESIGN_NAMES), SIZES[0] in read, "crowding" in read, parts)


def _is_removed(element: Element) -> bool:
    return bool(element.condition and not element.condition.needs)


def _prints_kind(element: Element) -> bool:
    if _BEFORE_TYPE not in element.needs or _is_removed(element):
        return False
    return not element.children or any(map(_prints_kind, element.children))


def _is_refilled(element: Element) -> bool:
    if element.id not in _FIELDS or _is_removed(element):
        return False
    content = element.formulas.get(element.kind)
    return content is None or set(content.fields) != {_FIELDS[element.id]}
