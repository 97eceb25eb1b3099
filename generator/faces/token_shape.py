"""The line along which a token is cut."""

from generator.geometry import Box
from generator.geometry.outlines import Outline, ellipse, rectangle, regular
from generator.model.printing import TokenShape


def token_outline(shape: TokenShape, box: Box) -> Outline:
    """The outline of a token in `box`. A hexagon stands on a corner, and is sized from corner to corner."""
    if shape == "hex":
        return regular(box, [1] * 6)
    return ellipse(box) if shape == "round" else rectangle(box)
