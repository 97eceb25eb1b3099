"""Draws an element's shadow as vectors.

A soft shadow is many faint copies of one silhouette, spread over a disc. The silhouette is stored once.
"""

import cmath
import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from generator.faces.face import Face, Frame, Inset, Mark, Shape
from generator.geometry import MM, Matrix, Size
from generator.layout.key_values import Extent
from generator.layout.measured import Inherited
from generator.layout.silhouettes import is_solid, silhouettes

_OFFSET, _BLUR = (Extent(0.4 * MM), Extent(0.5 * MM)), Extent(0.6 * MM)
_FEWEST_COPIES, _MOST_COPIES = 12, 40
# With less opacity than this in each copy, rounding to 8 bits would tint the shadow.
_FAINTEST = 0.015
_DARKEST_IF_SOFT = 0.95
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def shadow_of(
    marks: Sequence[Mark], backdrop: Shape | None, values: Mapping[str, Any], inherited: Inherited
) -> list[Mark]:
    """The shadow of an element's backdrop if that is filled, and else of all its marks."""
    color = values["shadow"].faded(inherited.opacity * values.get("opacity", 1))
    if not color.alpha:
        return []
    size = Size(inherited.trim.width, inherited.trim.height)
    x, y = (each.of(min(size), inherited.scale) for each in values.get("shadow_offset", _OFFSET))
    blur = values.get("shadow_blur", _BLUR).of(min(size), inherited.scale)
    casting = [backdrop] if backdrop and is_solid(backdrop) else marks
    if blur:
        depth = -math.log(1 - min(color.alpha, _DARKEST_IF_SOFT))
        copies = max(min(_FEWEST_COPIES + round(6 * blur), _MOST_COPIES, int(depth / _FAINTEST)), 6)
        faint = Face(size, tuple(silhouettes(casting, color._replace(alpha=1 - math.exp(-depth / copies)))))
        shadow = Face(size, tuple(Inset(faint, frame) for frame in _spread(blur, copies)))
    else:
        shadow = Face(size, tuple(silhouettes(casting, color)))
    # Light falls one way on the whole face, however the element is turned.
    frame = Frame(Matrix(e=x, f=y), inherited.frame.clips if inherited.frame else ())
    return [Inset(shadow, frame, is_ornament=True, is_unchecked=bool(blur) or casting is marks)]


@lru_cache(maxsize=64)
def _spread(radius: float, count: int) -> list[Frame]:
    """Shifts that cover a disc as a sunflower's seeds do, more thickly at its middle."""
    points = (cmath.rect(radius * ((n + 0.5) / count) ** 0.65, n * _GOLDEN_ANGLE) for n in range(count))
    return [Frame(Matrix(e=round(point.real, 3), f=round(point.imag, 3))) for point in points]
