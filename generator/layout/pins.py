"""Puts an element where its `pin` says, in the face's own coordinates."""

from generator.geometry import Box, Size, safe_margin
from generator.layout.key_values import Pin
from generator.layout.measured import Inherited


def pinned(pin: Pin, box: Box, inherited: Inherited) -> Box:
    """Move `box`, which is in its parent's coordinates and has its size already, to a pin's left and top."""
    matrix = inherited.frame.matrix if inherited.frame else None
    centre, trim = list(matrix.apply(*box.centre) if matrix else box.centre), Size(*inherited.trim[2:])
    for axis, room in enumerate(trim):
        if (start := pin[axis]) is not None:
            near, size = start.of(room, inherited.scale), box[2 + axis]
            if pin[2 + axis] is None:
                # It may be larger on this card than on that for which it was pinned.
                near = min(near, last_start(trim, axis, size))
            centre[axis] = room - near - size / 2 if axis == 0 and inherited.is_mirrored else near + size / 2
    x, y = matrix.inverse().apply(*centre) if matrix else centre
    return box._replace(x=x - box.width / 2, y=y - box.height / 2)


def last_start(trim: Size, axis: int, size: float) -> float:
    """The furthest left or top from which something of this size still ends in the safe zone."""
    safe = safe_margin(trim)
    return max(trim[axis] - safe - size, safe)
