"""The picture on a printed marker: the same piece as on the maps."""

from collections.abc import Callable

from generator.diagnostics import Source
from generator.faces.component import Subject
from generator.faces.composer import Composer
from generator.faces.face import Face
from generator.faces.maps.inks import inks_of
from generator.faces.maps.pieces import PieceArt
from generator.faces.sketch import Sketch
from generator.geometry import Size
from generator.mechanics.markers import Marker


def marker_art(composer: Composer, marker: Marker) -> Callable[[Size], Face]:
    """For a layout's `draw`. It has no ground of its own, and its waters reach the edge of the box."""

    def draw(size: Size) -> Face:
        sketch = Sketch(composer, size, Subject(marker.name, f"markers/{marker.id}", Source(marker.span)))
        centre, radius = (
            (size.width / 2, size.height / 2),
            min(size) / 2 * (0.95 if marker.look == "disc" else 0.68),
        )
        art = PieceArt(sketch, inks_of(composer), marker.kind, centre, radius, seed=sum(map(ord, marker.id)))
        art.draw_waters()
        art.draw(marker.label)
        return sketch.face()

    return draw
