"""Two pages that measure a printer's scale, and how far its backs drift from its fronts."""

from generator.assets.colors import BLACK, Color
from generator.faces.component import Subject
from generator.faces.face import Face, Frame, Inset
from generator.geometry import INCH, MM, Box, Matrix, Size
from generator.geometry.outlines import Point, circle, polygon, polyline
from generator.layout.context import BuildContext
from generator.layout.sketch import Sketch

SMALLEST_PAPER = Size(180 * MM, 250 * MM)
_REACH = 10
_CORNER_INSET = 30 * MM
_GREY = Color(0.62, 0.62, 0.62)

_STEPS = """\
1. Print both pages on one sheet of your card stock, at **actual size** and **two-sided**.
2. Measure the rulers below. If they are short, the page was scaled: turn off “fit to page”.
3. Turn the sheet over, and hold it against a light."""
_READING = """\
1. Hold this side upright. The front’s cross shows through the middle grid: read its centre as **X** \
across and **Y** down.
2. {use}
3. The corner grids should agree. If they differ by over 1 mm, the paper fed askew: set the tray’s guides \
snug, and print again."""
_FIRST_USE = "Build with **--offset X,Y**. For a cross 1.5 mm to the right and 2 mm up, that is 1.5,-2."
_LATER_USE = (
    "This side is already moved by **{x:g},{y:g}**. Add your reading to that; 0,0 means that it is right."
)
_FLIP = (
    "Turn the sheet like the page of a book. If this side is the right way up, the printer flipped on the "
    "**long edge**. If it is upside down, build with **--backs short-edge**."
)


def calibration_pages(context: BuildContext) -> list[Face]:
    """Draw both pages. The grids are on the back, so a reading is the offset however the paper flips."""
    paper, offset = Size(*sorted(context.options.paper)), context.options.offset
    front, back = (Sketch(context, paper, Subject("the calibration sheet")) for _ in range(2))
    x, y = paper.width / 2, paper.height / 2
    corners = Box(0, 0, *paper).inset(_CORNER_INSET).corners()
    for centre in [(x, y), *corners]:
        _cross(front, centre)
        _grid(back, centre)
    moved = {"x": round(offset[0] / MM, 2), "y": round(offset[1] / MM, 2)}
    use = _LATER_USE.format(**moved) if any(offset) else _FIRST_USE
    _heading(front, "Printer calibration: front", _STEPS)
    _heading(back, "Printer calibration: back", _READING.format(use=use))
    _ruler(front, (x, y + 42 * MM), 150, MM, 10, "{} mm")
    _ruler(front, (x, y + 64 * MM), 48, INCH / 8, 8, "{} in")
    _upright_ruler(front, (_CORNER_INSET - 14 * MM, y))
    back.text(_FLIP, Box(x - 60 * MM, y + 36 * MM, 120 * MM, 30 * MM), "body", size=10.5, color=BLACK)
    return [front.face(), Face(paper, (Inset(back.face(), Frame(Matrix(1, 0, 0, 1, *offset))),))]


def _heading(sketch: Sketch, title: str, steps: str) -> None:
    x, top = sketch.size.width / 2, _CORNER_INSET
    sketch.shape(polygon([(x, top - 14 * MM), (x + 4 * MM, top - 7 * MM), (x - 4 * MM, top - 7 * MM)]), BLACK)
    sketch.text(title, Box(x - 42 * MM, top - 4 * MM, 84 * MM, 10 * MM), "title", size=19, color=BLACK)
    box = Box(x - 60 * MM, top + 24 * MM, 120 * MM, 48 * MM)
    sketch.text(steps, box, "body", size=10.5, line_height=1.3, color=BLACK)


def _cross(sketch: Sketch, centre: Point) -> None:
    (x, y), arm = centre, 1.6 * _REACH * MM
    arms = polyline([(x - arm, y), (x + arm, y)]) + polyline([(x, y - arm), (x, y + arm)])
    sketch.shape(arms, stroke=BLACK, width=1)
    sketch.shape(circle(x, y, 3 * MM), stroke=BLACK, width=1)


def _grid(sketch: Sketch, centre: Point) -> None:
    (x, y), reach = centre, _REACH * MM
    for step in range(-_REACH, _REACH + 1):
        at = step * MM
        lines = polyline([(x + at, y - reach), (x + at, y + reach)])
        lines += polyline([(x - reach, y + at), (x + reach, y + at)])
        sketch.shape(lines, stroke=_GREY if step % 5 else BLACK, width=0.25 if step else 0.6)
        if step % 5 == 0:
            _caption(sketch, f"{step:+}" if step else "0", (x + at, y + reach + 2.5 * MM))
            _caption(sketch, f"{step:+}" if step else "0", (x - reach - 3.5 * MM, y + at))
    _caption(sketch, "**X**", (x, y + reach + 6 * MM))
    _caption(sketch, "**Y**", (x - reach - 7.5 * MM, y))


def _ruler(sketch: Sketch, centre: Point, steps: int, step: float, major: int, name: str) -> None:
    left, y = centre[0] - steps * step / 2, centre[1]
    lines = polyline([(left, y), (left + steps * step, y)])
    per_step = 1 if step == MM else 1 / major
    for index in range(steps + 1):
        height = 4 if index % major == 0 else 2.8 if index % (major // 2) == 0 else 1.6
        lines += polyline([(left + index * step, y), (left + index * step, y + height * MM)])
        if index % major == 0:
            _caption(sketch, f"{index * per_step:g}", (left + index * step, y + 6.5 * MM))
    sketch.shape(lines, stroke=BLACK, width=0.35)
    _caption(sketch, f"**{name.format(round(steps * per_step))}**", (centre[0], y - 3 * MM), size=9)


def _upright_ruler(sketch: Sketch, centre: Point) -> None:
    """Draw a ruler up the page, since a printer may stretch the page only along the way that it feeds."""
    lying = Sketch(sketch.context, sketch.size, sketch.subject)
    _ruler(lying, centre, 150, MM, 10, "{} mm")
    sketch.add(Inset(lying.face(), Frame(Matrix.turning(-90, *centre))))


def _caption(sketch: Sketch, words: str, centre: Point, size: float = 6.5) -> None:
    box = Box(centre[0] - 10 * MM, centre[1] - 3 * MM, 20 * MM, 6 * MM)
    sketch.text(words.replace("-", "−"), box, size=size, color=BLACK)
