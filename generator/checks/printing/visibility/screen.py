"""Proves from geometry and colours alone that part of a sign shows."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING

from generator.assets.colors import BLACK, CLEAR, WHITE, Color
from generator.checks.printing.visibility.signs import (
    LEAST_DIFFERENCE,
    Sign,
    art_in_view,
    covers_of,
    line_boxes,
    room_of,
    shows_between,
)
from generator.faces.face import Icon, Mark, Picture, Shape, Text
from generator.faces.ground import colors_in
from generator.faces.reach import as_seen_by, extent, on_face
from generator.geometry import Box
from generator.geometry.edges import Edges
from generator.geometry.outlines import Outline

if TYPE_CHECKING:
    from generator.checks.printing.visibility.picture_colors import PictureColors

# In points. Boxes that only meet do not overlap.
LEEWAY = 0.3
# An outline of more segments, such as a map's coast, is quicker to paint than to follow.
_MOST_SEGMENTS = 60
# Art shows if one cell of a grid on it is in view. The middle ones are the likeliest.
_CELL_ORDER = (2, 1, 3, 0, 4)
_CELLS = len(_CELL_ORDER)
# The colours that one coat of ink may have within a box. CLEAR is among them if it leaves gaps.
Coat = list[Color]


def _is_opaque(coat: Coat) -> bool:
    return all(color.alpha == 1 for color in coat)


def _most_of(box: Box) -> Iterator[Box]:
    """Yield the box less a quarter on each side in turn. An icon shows if any of these does."""
    x, y, width, height = box
    yield from (Box(x, top, width, 0.75 * height) for top in (y, y + height / 4))
    yield from (Box(left, y, 0.75 * width, height) for left in (x, x + width / 4))


class Screen:
    def __init__(self, judges_contrast: bool, pictures: "PictureColors | None" = None) -> None:
        """Without `pictures`, a picture may have any colour and text may fill its whole box."""
        self._judges_contrast, self._pictures = judges_contrast, pictures
        # Long tuples are slow to hash, so these go by id, and are held so that no id is used twice.
        self._edges: dict[int, tuple[Outline, Edges]] = {}

    def edges(self, outline: Outline) -> Edges:
        if id(outline) not in self._edges:
            self._edges[id(outline)] = (outline, Edges(outline))
        return self._edges[id(outline)][1]

    def shows(
        self, sign: Sign, box: Box, below: Sequence[Mark], above: Sequence[Mark], edge: Outline
    ) -> bool:
        """Whether this box of some text or an icon is sure to show, on a face that is cut along `edge`."""
        if self.cutting(sign, box, edge):
            return False
        covers = covers_of(sign, above)
        parts = _most_of(box) if type(sign) is Icon else (box,)
        return any(
            not self._is_touched(covers, sign, part) and self._stands_out(below, sign, part) for part in parts
        )

    def shows_art(self, art: Picture, above: Sequence[Mark], edge: Outline) -> bool:
        """Whether some fair part of a picture is in view. Art is often cropped or framed on purpose."""
        in_view = art_in_view(art, edge)
        if in_view is None or art.opacity < LEAST_DIFFERENCE:
            return False
        x, y, width, height = in_view
        across, down = width / _CELLS, height / _CELLS
        corners = product((x + n * across for n in _CELL_ORDER), (y + n * down for n in _CELL_ORDER))
        cells = (Box(*corner, across, down).inset(min(across, down) / 20) for corner in corners)
        covers = covers_of(art, above)
        return not all(self.cutting(art, cell, edge) or self._is_touched(covers, art, cell) for cell in cells)

    def cutting(self, sign: Sign, box: Box, edge: Outline) -> tuple[Outline, ...]:
        """Pick those of the sign's clips, and the face's edge, that do not hold this box of it whole."""
        # Text that crosses the edge has a check of its own.
        outlines = (sign.frame.clips if sign.frame else ()) + (() if type(sign) is Text else (edge,))
        place = on_face(sign, box)
        return tuple(each for each in outlines if not self.edges(each).hold(place))

    def _is_touched(self, marks: Sequence[Mark], sign: Sign, box: Box) -> bool:
        return any(self._coats(mark, sign, box) for mark in marks)

    def touching(self, marks: Sequence[Mark], sign: Sign, box: Box) -> list[Mark]:
        """Pick the marks that may put ink in this box of the sign."""
        return [mark for mark in marks if self._coats(mark, sign, box)]

    def ground(self, below: Sequence[Mark], sign: Sign, box: Box) -> Iterator[tuple[Mark, Coat]]:
        """Yield the coats under this box of the sign, from the top down to the first that hides the rest."""
        for mark in reversed(below):
            for coat in self._coats(mark, sign, box):
                yield mark, coat
                if _is_opaque(coat):
                    return

    def _stands_out(self, below: Sequence[Mark], sign: Sign, box: Box) -> bool:
        """Whether this box of the sign is sure to show on the marks below it."""
        if isinstance(sign, Picture):
            return bool(self._pictures and self._pictures.shows(sign, *self._range(below, sign, box)))
        if not self._judges_contrast or (sign.halo and shows_between(sign, BLACK, WHITE)):
            return True
        return shows_between(sign, *self._range(below, sign, box))

    def _range(self, below: Sequence[Mark], sign: Sign, box: Box) -> tuple[Color, Color]:
        """Bound the ground's red, green and blue: give the least of each, and the most."""
        darkest = lightest = WHITE
        for _, coat in reversed(list(self.ground(below, sign, box))):
            if len(coat) == 1:
                darkest, lightest = coat[0].over(darkest), coat[0].over(lightest)
                continue
            darkest = Color(*map(min, zip(*[color.over(darkest) for color in coat], strict=True)))
            lightest = Color(*map(max, zip(*[color.over(lightest) for color in coat], strict=True)))
        return darkest, lightest

    def _coats(self, mark: Mark, sign: Sign, box: Box) -> list[Coat]:
        """List what `mark` may paint in this box of the sign, from the top down."""
        own, gaps = as_seen_by(mark, sign, box), []
        if not isinstance(mark, Shape | Text) and not extent(mark).overlaps(own):
            return []
        if mark.frame and mark.frame.clips:
            place = on_face(sign, box)
            for edges in map(self.edges, mark.frame.clips):
                if edges.cross(place):
                    gaps = [CLEAR]
                elif not edges.enclose(*place.centre):
                    return []
        coats = self._shape(mark, own) if isinstance(mark, Shape) else [self._content(mark, own)]
        return [coat + gaps for coat in coats if any(color.alpha for color in coat)]

    def _shape(self, shape: Shape, box: Box) -> list[Coat]:
        edges, coats = self.edges(shape.outline) if len(shape.outline) <= _MOST_SEGMENTS else None, []
        if shape.stroke and (not edges or edges.cross(box.inset(-shape.stroke.width / 2))):
            coats.append([shape.stroke.color, CLEAR])
        if shape.fill and (not edges or edges.cross(box)):
            coats.append([*colors_in(shape.fill, box), CLEAR])
        elif shape.fill and edges and edges.enclose(*box.centre):
            coats.append(colors_in(shape.fill, box))
        return coats

    def _content(self, mark: Mark, box: Box) -> Coat:
        if isinstance(mark, Text):
            lines = line_boxes(mark.block) if self._pictures else [room_of(mark.block)]
            if not any(extent(mark, line).overlaps(box) for line in lines):
                return []
        if isinstance(mark, Text | Icon):
            inks = mark.colors if isinstance(mark, Text) else [mark.color]
            return [*inks, mark.halo.color if mark.halo else CLEAR, CLEAR]
        if not isinstance(mark, Picture):
            return [BLACK, WHITE, CLEAR]
        colors = self._pictures.colors_in(mark, box) if self._pictures else [BLACK, WHITE, CLEAR]
        gaps = [] if mark.box.contains(box) else [CLEAR]
        return [color.faded(mark.opacity) for color in colors] + gaps
