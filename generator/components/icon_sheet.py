"""Pages that show icons with their names."""

from collections.abc import Iterator, Sequence

from generator.assets.icons import CREDIT
from generator.faces.component import Subject
from generator.faces.face import Face
from generator.geometry import MM, Box
from generator.layout.context import BuildContext
from generator.layout.sketch import Sketch
from generator.text.markup import escape

SMALLEST_PAPER = 80 * MM
_MARGIN, _HEAD, _FOOT = 10 * MM, 12 * MM, 6 * MM
_WIDTH, _HEIGHT, _ICON = 27 * MM, 28 * MM, 18 * MM


def icon_pages(context: BuildContext, title: str, names: Sequence[str]) -> Iterator[Face]:
    paper = context.options.paper
    area = Box(0, 0, *paper).inset(_MARGIN)
    across, down = int(area.width // _WIDTH), int((area.height - _HEAD - _FOOT) // _HEIGHT)
    width = area.width / across
    for first in range(0, len(names), across * down):
        page = Sketch(context, paper, Subject(title))
        page.text(escape(title), area._replace(height=_HEAD - 4 * MM), "title", size=16, align="left")
        page.text(CREDIT, area._replace(y=area.bottom - _FOOT, height=_FOOT), color="muted", align="left")
        for index, name in enumerate(names[first : first + across * down]):
            x, y = area.x + index % across * width, area.y + _HEAD + index // across * _HEIGHT
            page.icon(name, Box(x + (width - _ICON) / 2, y, _ICON, _ICON), "ink")
            page.text(name, Box(x + MM, y + _ICON + MM, width - 2 * MM, 8 * MM), size=8, valign="top")
        yield page.face()
