"""One play area, to scale."""

import math

from generator.faces.maps import ornaments
from generator.faces.maps.dimensions import Disc, arrowhead, draw_dimension, plan_dimensions
from generator.faces.maps.inks import Inks
from generator.faces.maps.pieces import PieceArt
from generator.faces.maps.space import Space, along
from generator.faces.sketch import Sketch
from generator.geometry import Box
from generator.mechanics.maps.setting import SetArea
from generator.mechanics.maps.spec import Strip
from generator.theme.outlines import polyline, rectangle

# Below these sizes, in points, a number on a piece or a label on a chart would be a smudge.
_SMALLEST_NUMBERED = 3.0
_SMALLEST_LABELLED = 95.0


def zone_color(sketch: Sketch, zone: Strip) -> str:
    return str(sketch.color(zone.written.color or "accent", zone.written.at("color")))


def draw_zone(sketch: Sketch, zone: Strip, box: Box) -> None:
    color = zone_color(sketch, zone)
    sketch.shape(rectangle(box), fill=color, opacity=0.22)
    sketch.shape(rectangle(box), stroke=color, width=0.45, dash=(2, 1.5))


class Chart:
    def __init__(self, sketch: Sketch, inks: Inks, area: SetArea, table: Box) -> None:
        self.sketch, self.inks, self.area, self.spec, self.table = sketch, inks, area, area.spec, table
        self.scale = table.width / self.spec.table.width
        x, y = table.centre
        self.discs = [
            Disc((x + across * self.scale, y + down * self.scale), radius * self.scale)
            for (across, down), radius in zip(area.layout, self.spec.radii, strict=True)
        ]
        self.space = Space(table)

    def draw(self, border: float, unit: float, type_size: float) -> None:
        """`unit` is the length, in millimetres on the table, of each bar of the border."""
        sketch, inks, table, space = self.sketch, self.inks, self.table, self.space
        ornaments.draw_border(sketch, table, border, unit * self.scale)
        sketch.shape(rectangle(table), fill=inks.map_ground)
        for piece, disc in enumerate(self.discs):
            space.take(disc.centre, disc.radius * (1.3 if self.spec.group_of(piece).role == "home" else 1.05))
        is_large = max(table.width, table.height) >= _SMALLEST_LABELLED
        dimensions = plan_dimensions(sketch, self.spec, self.discs, space, type_size) if is_large else []
        self._zones()
        self._loops()
        if is_large:
            self._ornaments()
        self._pieces()
        for dimension in dimensions:
            draw_dimension(sketch, inks, dimension, type_size)
        sketch.shape(rectangle(table), stroke="ink", width=0.35)

    def _zone_boxes(self, zone: Strip) -> list[Box]:
        (x, y), scale = self.table.centre, self.scale
        return [
            Box(x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale)
            for left, top, right, bottom in zone.rects(self.spec.table)
        ]

    def _zones(self) -> None:
        by_id = {zone.written.id: zone for zone in self.spec.zones}
        for zone in self.spec.zones:
            for box in self._zone_boxes(zone):
                draw_zone(self.sketch, zone, box)
                self.space.take_box(box)
            if zone.written.toward:
                self._arrows(zone, self._zone_boxes(by_id[zone.written.toward])[0])

    def _arrows(self, zone: Strip, target: Box) -> None:
        source, color = self._zone_boxes(zone)[0], zone_color(self.sketch, zone)
        head = min(self.table.width, self.table.height) * 0.05
        is_upright = source.height > source.width
        for lane in (-0.16, 0.0, 0.16):
            across, down = (0, lane * source.height) if is_upright else (lane * source.width, 0)
            start, end = ((box.centre[0] + across, box.centre[1] + down) for box in (source, target))
            tip = along(start, end, 0.55 if lane else 0.96)
            self.sketch.shape(
                polyline([start, along(start, tip, 0.98)]),
                stroke=color,
                width=head * 0.14,
                dash=(head * 0.6, head * 0.35),
            )
            self.sketch.shape(arrowhead(start, tip, head), fill=color)
            self.space.take_line(start, tip, 1)

    def _loops(self) -> None:
        """A dotted line joins the pieces of a ring or an oval."""
        for group in self.spec.groups:
            if group.spacing and not group.spacing.is_touching and len(group.members) > 2:
                points = [self.discs[piece].centre for piece in group.members]
                self.sketch.shape(
                    polyline([*points, points[0]]), stroke=self.inks.map_lines, width=0.4, dash=(0.8, 1.4)
                )

    def _ornaments(self) -> None:
        side, space = min(self.table.width, self.table.height), self.space
        largest = side * 0.085
        corner = self.table.right, self.table.bottom
        room = {spot: space.room_at(spot) for spot in space.spots(11)}
        hub = max(
            room, key=lambda spot: (round(min(room[spot], largest * 1.3)), -round(math.dist(spot, corner)))
        )
        ornaments.draw_rhumb_lines(self.sketch, self.inks, self.table, hub)
        if (radius := min(largest, room[hub] * 0.85)) > side * 0.04:
            ornaments.draw_rose(self.sketch, self.inks, hub, radius)
            space.take(hub, radius)
        ornaments.draw_waves(self.sketch, self.inks, space, side * 0.014)

    def _pieces(self) -> None:
        drawn = []
        for group in self.spec.groups:
            for number, piece in enumerate(group.members, 1):
                disc = self.discs[piece]
                label = str(number) if group.written.numbered and disc.radius >= _SMALLEST_NUMBERED else ""
                drawn.append((PieceArt(self.sketch, self.inks, group.kind, *disc, seed=piece), label))
        for art, _ in drawn:
            art.draw_waters()
        for art, label in drawn:
            art.draw(label)
        for figure in self.area.figures:
            for piece in figure.pieces:
                (x, y), radius = self.discs[piece]
                PieceArt(
                    self.sketch,
                    self.inks,
                    figure.kind,
                    (x + radius * 0.25, y - radius * 0.3),
                    radius * 0.92,
                    piece,
                ).draw()
