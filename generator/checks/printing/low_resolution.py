"""A picture has under 300 pixels to the inch at the size that it is printed.

It will look soft or blocky. Use a larger file or an SVG, or give it a smaller box.

Fails:

    # cards.yaml
    - {name: Cannon, art: cannon.png}
    # art/cannon.png (200 x 150 pixels)

Passes:

    # art/cannon.png (900 x 750 pixels)
"""

import math
from collections.abc import Iterable, Sequence

from generator.checks.printing.findings import each_face
from generator.diagnostics import Diagnostic, warning
from generator.faces.component import Component
from generator.faces.face import Picture
from generator.faces.reach import scale_of
from generator.geometry import INCH
from generator.model.game import Game

_WANTED_DPI = 300
# Art made for one shop's bleed is a few pixels short of another's.
_TOLERATED_DPI = 297


def check_faces(game: Game, components: Sequence[Component]) -> Iterable[Diagnostic]:
    found: dict[str, Diagnostic] = {}
    for component, face in each_face(components):
        for picture in face.walk():
            if type(picture) is not Picture or picture.image.drawing or picture.image.digest in found:
                continue
            dpi = picture.image.size.width * INCH / (picture.box.width * scale_of(picture))
            if dpi < _TOLERATED_DPI:
                width, height = (math.ceil(side * _WANTED_DPI / dpi) for side in picture.image.size)
                span = component.subject.place_of(picture.origin)[1]
                message = f"'{picture.image.path.name}' is printed at {dpi:.0f} dpi on '{component.name}'."
                hint = f"It needs {width} x {height} pixels for {_WANTED_DPI} dpi."
                found[picture.image.digest] = warning("low-resolution", span, message, hint, component.item)
    return found.values()
