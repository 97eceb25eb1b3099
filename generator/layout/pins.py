"""Puts an element where its `pin` says, in the face's own coordinates."""

from generator.geometry import Box, Size, safe_margin
from generator.layout.key_values import Pin
from generator.layout.measured import Inherited


def pinned(pin: Pin, box: Box, inherited: Inherited) -> Box:
    """Give the new box in its parent's coordinates, as `box` is. What the pin leaves open is as in `box`."""
    trim, scale = inherited.trim, inherited.scale
    matrix = inherited.frame.matrix if inherited.frame else None
    centre, size = list(matrix.apply(*box.centre) if matrix else box.centre), list(box[2:])
    for axis, room in enumerate(trim[2:]):
        start, length = pin[axis], pin[2 + axis]
        if length is not None:
            size[axis] = max(length.of(room, scale), 0)
        if start is not None:
            near = start.of(room, scale)
            if length is None:
                # It may be larger on this card than on that for which it was pinned.
                safe = safe_margin(Size(*trim[2:]))
                near = min(near, max(room - safe - size[axis], safe))
            middle = near + size[axis] / 2
            centre[axis] = room - middle if axis == 0 and inherited.is_mirrored else middle
    x, y = matrix.inverse().apply(*centre) if matrix else centre
    return Box(x - size[0] / 2, y - size[1] / 2, *size)
