"""The keys of a new element, which starts in the middle of the card."""

import re
from itertools import count

from generator.edit.change import Refusal
from generator.edit.layouts.looks import content_keys, is_a_stat
from generator.edit.layouts.places import Side
from generator.edit.layouts.stacking import top_layer
from generator.geometry import MM

# Width and height, as shares of the card's shorter side. A figure is a text of a few characters.
_SIZES = {
    "text": (0.6, 0.14),
    "figure": (0.16, 0.16),
    "icon": (0.2, 0.2),
    "image": (0.4, 0.4),
    "box": (0.4, 0.2),
}
_LONGEST_FIGURE, _LONGEST_LINE = 3, 30
_NAMES = {"text": "label", "icon": "sign", "image": "image", "box": "box"}


def new_element(side: Side, kind: str, field: str, fixed: str) -> dict[str, str]:
    if kind not in _NAMES:
        raise Refusal("Only text, an icon, a picture or a box can be added.")
    keys = {"id": free_id(side, field or _NAMES[kind])}
    keys |= {"shape": "rect", "fill": "accent"} if kind == "box" else content_keys(side, kind, field, fixed)
    keys |= {"only_here": "true"} if kind != "box" and is_a_stat(side, field) else {}
    texts = [str(card.fields.get(field, "")) for card in side.deck.cards] if field else [fixed]
    longest = max(map(len, texts)) if kind == "text" else 0
    is_figure = bool(field) and 0 < longest <= _LONGEST_FIGURE
    card = [length / MM / side.inherited.scale for length in side.size]
    width, height = (round(share * min(card)) for share in _SIZES["figure" if is_figure else kind])
    height *= 3 if longest > _LONGEST_LINE else 1
    place = {"x": (card[0] - width) / 2, "y": (card[1] - height) / 2, "width": width, "height": height}
    keys |= {key: str(round(length)) for key, length in place.items()}
    if kind == "text":
        keys |= {"style": "number"} if is_figure else {"align": "center", "valign": "middle"}
    elif kind == "image":
        keys["fit"] = "contain"
    return keys | ({"layer": str(layer)} if (layer := top_layer(side)) else {})


def free_id(side: Side, words: str) -> str:
    """An id that no element has, since an entry with the id of another would change that one."""
    stem = re.sub(r"\W+", "_", words.lower()).strip("_") or "part"
    taken = {element.id for element in side.written}
    return next(name for n in count(1) if (name := f"{stem}_{n}" if n > 1 else stem) not in taken)
