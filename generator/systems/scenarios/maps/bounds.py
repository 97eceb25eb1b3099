"""The few ways in which a spec can be proved not to fit its table, without any search."""

import math
from collections.abc import Iterator

from generator.systems.scenarios.maps.names import gap_words, kind_name
from generator.systems.scenarios.maps.spec import Spec


def impossibility(spec: Spec) -> str | None:
    """Why no layout exists, if that is certain."""
    return next(_proofs(spec), None)


def _proofs(spec: Spec) -> Iterator[str]:
    width, height = spec.table[:2]
    for group in (group for group in spec.groups if group.members):
        count, across = len(group.members), 2 * group.radius
        name = kind_name(group.written.kind, group.kind, count)
        if across > min(width, height):
            yield f"the table is narrower than the {name}"
        if group.spacing and count > 2:
            # A convex loop inside a rectangle is no longer than the rectangle's perimeter.
            around = count * (across + group.spacing.least)
            if around > 2 * (width + height - 2 * across):
                words = f"{count} {name} {gap_words(group.spacing, None)}"
                yield f"the {group.arrange} of {words} is at least {around // 10:.0f} cm round"
    radii = spec.radii
    for limit in spec.limits:
        pieces = set(limit.starts) & set(limit.ends or ())
        smallest = min((radii[piece] for piece in (*limit.starts, *(limit.ends or ()))), default=0.0)
        apart = limit.gap.least + 2 * smallest
        room = width - 2 * smallest, height - 2 * smallest
        has_pair = any(start != end for start in limit.starts for end in limit.ends or ())
        if has_pair and apart > math.hypot(*room):
            yield f"even opposite corners are too close to keep {limit.words}"
        # Discs of diameter `apart` about the centres cannot overlap, and lie in the room widened by that.
        if len(pieces) * math.pi * apart * apart / 4 > (room[0] + apart) * (room[1] + apart):
            yield f"there is not the area to keep {len(pieces)} {limit.words}"
