"""What changes sides in an edition that runs the other way from its original.

Everything is measured and placed as it was written, and each box is then reflected in its parent's.
"""

from dataclasses import replace
from typing import Any

from generator.geometry import Matrix
from generator.geometry.outlines import transformed
from generator.layout.keys import ARRANGEMENTS
from generator.layout.measured import Inherited
from generator.layout.nodes import Node
from generator.text.typeset import MeasuredText

_ACROSS_A_PATH = Matrix(a=-1, e=100)


def mirrored(node: Node, outside: Inherited) -> tuple[dict[str, Any], Inherited]:
    """Give a node's values and what it passes on. Its turn follows its parent, and its backdrop itself."""
    values = dict(node.values)
    # Places on a board are part of the rules.
    is_mirrored = node.kind not in ARRANGEMENTS and values.get("mirror", outside.is_mirrored) in (
        True,
        outside.new_direction,
    )
    # An arrow that was turned to point down must not point up.
    if outside.is_mirrored and "rotate" in values and node.kind not in ("icon", "image", *ARRANGEMENTS):
        values["rotate"] *= -1
    if is_mirrored and "path" in values:
        values["path"] = transformed(values["path"], _ACROSS_A_PATH)
    if is_mirrored and values.get("gradient", "radial") != "radial":
        values["gradient"] = 180 - values["gradient"]
    return values, outside if is_mirrored == outside.is_mirrored else replace(
        outside, is_mirrored=is_mirrored
    )


def mirrored_align(align: str, text: MeasuredText, direction: str) -> str:
    """The side opposite to that which `align` gave in the original, whether or not the text is translated."""
    if align in ("center", "justify"):
        return align
    # In a right-to-left original, `left` and `end` have changed sides already, but only for words.
    was_turned = direction == "ltr" and any(
        letter.isalpha()
        for each in text.measure()
        for word in each.words
        if not word.icon
        for letter in word.text
    )
    return "right" if align == ("end" if was_turned else "left") else "always-left"
