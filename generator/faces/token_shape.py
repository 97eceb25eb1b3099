"""The line along which a token is cut."""

from generator.geometry import Box
from generator.geometry.outlines import Outline, ellipse, hexagon, rectangle
from generator.model.printing import TokenShape


def token_outline(shape: TokenShape, box: Box) -> Outline:
    """The outline of a token in `box`. A hexagon stands on a corner, and is as large as will fit."""
    if shape == "hex":
        return hexagon(box)
    return ellipse(box) if shape == "round" else rectangle(box)
