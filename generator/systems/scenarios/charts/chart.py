"""Draws one play area to scale."""

import math

from generator.assets.colors import WHITE, Color
from generator.faces.face import Frame, Gradient, Shape, Stroke
from generator.geometry import Box
from generator.geometry.outlines import Outline, circle, polyline, rectangle
from generator.layout.sketch import Sketch
from generator.systems.scenarios.charts import ornaments
from generator.systems.scenarios.charts.course import draw_course
from generator.systems.scenarios.charts.dimensions import Disc, draw_dimensions, plan_dimensions
from generator.systems.scenarios.charts.inks import Inks
from generator.systems.scenarios.charts.pieces import PieceArt
from generator.systems.scenarios.charts.shapes import along, arrowhead, square
from generator.systems.scenarios.charts.space import Space
from generator.systems.scenarios.maps.setting import SetArea
from generator.systems.scenarios.maps.spec import Strip
from generator.systems.scenarios.model.table import Reach, Zone
from generator.text.markup import escape

# Below these sizes, in points, a number on a piece or a label on a chart would be a smudge.
_SMALLEST_NUMBERED = 3.0
_SMALLEST_LABELLED = 95.0
_SMALLEST_ROSE = 4.0


def tint_of(sketch: Sketch, written: Zone | Reach) -> Color:
    return sketch.color(written.color or "accent", written.at("color"))


def draw_tint(sketch: Sketch, written: Zone | Reach, outline: Outline, within: Box | None = None) -> None:
    color = tint_of(sketch, written)
    frame = Frame(clips=(rectangle(within),)) if within else None
    sketch.add(Shape(outline, color.mixed(WHITE, 0.72).faded(0.72), Stroke(color, 0.4, (2, 1.5)), frame))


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

    def draw(self, border: float, unit: float, type_size: float, emblem: str) -> None:
        """Draw the area. With a `type_size` of 0, nothing is labelled.

        `unit` is the length, in millimetres on the table, of each bar of the border.
        """
        sketch, inks, table, space = self.sketch, self.inks, self.table, self.space
        ornaments.draw_border(sketch, table, border, unit * self.scale)
        deep = sketch.color(inks.map_ground)
        depths = (deep.mixed(sketch.color(inks.map_shallows), 0.6), deep)
        sketch.shape(rectangle(table), fill=Gradient(depths, table.centre, (table.x, table.y), radial=True))
        for piece, disc in enumerate(self.discs):
            space.take(disc.centre, disc.radius * (1.3 if self.spec.group_of(piece).role == "home" else 1.05))
        is_large = max(table.width, table.height) >= _SMALLEST_LABELLED
        type_size = type_size if is_large else 0
        self._loops()
        dimensions = plan_dimensions(sketch, self.spec, self.discs, space, type_size) if type_size else []
        self._zones(type_size)
        for pieces, distance, written in self.spec.reach_areas:
            for centre, radius in (self.discs[piece] for piece in pieces):
                draw_tint(sketch, written, circle(*centre, radius + distance * self.scale), table)
                space.take(centre, radius + distance * self.scale)
        if is_large:
            self._ornaments(emblem)
        self._pieces()
        draw_dimensions(sketch, inks, dimensions, type_size)
        sketch.shape(rectangle(table), stroke="ink", width=0.35)

    def _zone_boxes(self, zone: Strip) -> list[Box]:
        (x, y), scale = self.table.centre, self.scale
        return [
            Box(x + left * scale, y + top * scale, (right - left) * scale, (bottom - top) * scale)
            for left, top, right, bottom in zone.rects(self.spec.table)
        ]

    def _zones(self, type_size: float) -> None:
        by_id = {zone.written.id: zone for zone in self.spec.zones}
        for zone in self.spec.zones:
            for box in self._zone_boxes(zone):
                draw_tint(self.sketch, zone.written, rectangle(box))
                self._name_zone(zone, box, type_size)
                self.space.take_box(box)
            if zone.written.toward:
                self._arrows(zone, self._zone_boxes(by_id[zone.written.toward])[0])

    def _name_zone(self, zone: Strip, box: Box, size: float) -> None:
        """Write a zone's name along its strip, if the pieces leave room. The legend names it in any case."""
        name = escape(zone.written.name)
        if not (size and name) or min(box.width, box.height) < size * 1.4:
            return
        length, is_upright = self.sketch.text_width(name, "flavor", size=size) + 2, box.height > box.width
        for share in (0.5, 0.2, 0.8):
            x = box.centre[0] if is_upright else box.x + box.width * share
            y = box.y + box.height * share if is_upright else box.centre[1]
            words = Box(x - length / 2, y - size * 0.7, length, size * 1.4)
            covered = Box(x - size * 0.7, y - length / 2, size * 1.4, length) if is_upright else words
            if self.space.room_round(covered) >= 0:
                angle = -90 * is_upright
                self.sketch.text(name, words, "flavor", rotate=angle, size=size, color="ink", align="center")
                return

    def _arrows(self, zone: Strip, target: Box) -> None:
        source, color = self._zone_boxes(zone)[0], tint_of(self.sketch, zone.written)
        head = min(self.table.width, self.table.height) * 0.05
        is_upright = source.height > source.width
        for lane in (-0.16, 0.0, 0.16):
            across, down = (0, lane * source.height) if is_upright else (lane * source.width, 0)
            start, end = ((box.centre[0] + across, box.centre[1] + down) for box in (source, target))
            start, tip = along(start, end, 0.05), along(start, end, 0.55 if lane else 0.95)
            shaft = polyline([start, along(start, tip, 0.98)])
            self.sketch.shape(shaft, stroke=color, width=head * 0.14, dash=(head * 0.6, head * 0.35))
            self.sketch.shape(arrowhead(start, tip, head), fill=color)
            self.space.take_line(start, tip, 1)

    def _loops(self) -> None:
        """Join the pieces of each ring or oval with a dotted line, or draw the course round them."""
        for group in self.spec.groups:
            if direction := group.written.course:
                marks, homes = ([self.discs[at] for at in each] for each in (group.members, self.spec.homes))
                draw_course(
                    self.sketch, self.inks, self.space, marks, direction, homes * (group.role != "home")
                )
            elif group.spacing and not group.spacing.is_touching and len(group.members) > 2:
                points = [self.discs[piece].centre for piece in group.members]
                loop = polyline([*points, points[0]])
                self.sketch.shape(loop, stroke=self.inks.map_lines, width=0.4, dash=(0.8, 1.4))

    def _ornaments(self, emblem: str) -> None:
        side, space = min(self.table.width, self.table.height), self.space
        room = {spot: space.room_at(spot) for spot in [self.table.centre, *space.spots(10)]}
        emptiest = max(room, key=room.__getitem__)
        if emblem and room[emptiest] > side * 0.2:
            half = min(room[emptiest] * 0.62, side * 0.15)
            self.sketch.icon(emblem, square(emptiest, half), color=self.inks.map_lines, opacity=0.22)
            space.take(emptiest, half * 1.2)
            room = {spot: min(free, math.dist(spot, emptiest) - half * 1.2) for spot, free in room.items()}
        # The rose is only an ornament, so it is hardly larger than a piece.
        largest = min(side * 0.045, 1.4 * max((disc.radius for disc in self.discs), default=side))
        corner = self.table.right, self.table.bottom
        hub = max(room, key=lambda spot: (round(min(room[spot], largest * 1.3)), -math.dist(spot, corner)))
        ornaments.draw_rhumb_lines(self.sketch, self.inks, self.table, hub)
        if (radius := min(largest, room[hub] * 0.85)) > _SMALLEST_ROSE:
            ornaments.draw_rose(self.sketch, self.inks, hub, radius)
            space.take(hub, radius)
        ornaments.draw_waves(self.sketch, self.inks, space, max(2.6, side * 0.014))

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
                centre = x + radius * 0.7, y - radius * 0.7
                PieceArt(self.sketch, self.inks, figure.kind, centre, radius * 0.92, seed=piece).draw()
