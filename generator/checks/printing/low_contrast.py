"""Text is too like its background to be read.

The contrast ratio, as WCAG defines it, must be at least 3 to 1. Text with a `halo` is also measured
against that. Over a photograph the rough colour under the text counts; SVG art is not measured.

Fails:

    # cards.yaml
    - {name: Cannon, layout: faint}
    # layouts/faint.yaml
    elements:
      - {text: "{{ card.name }}", margin: 5, color: yellow}

Passes:

    # layouts/faint.yaml
    elements:
      - {text: "{{ card.name }}", margin: 5, color: yellow, fill: navy}
"""

from collections.abc import Iterable, Sequence

from generator.assets.colors import contrast
from generator.checks.printing.findings import Findings, each_face, quoted
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Icon, Mark, Text
from generator.faces.ground import centre_on_face, ground_at
from generator.model.game import Game

_LEAST_RATIO = 3


def check_faces(game: Game, components: Sequence[Component]) -> Iterable[Diagnostic]:
    findings = Findings("low-contrast")
    # Most cards put text of one colour in much the same place on the same panels.
    ratios: dict[object, float] = {}
    for component, face in each_face(components):
        below: tuple[Mark, ...] = ()
        for mark in face.walk():
            if type(mark) is Text and max(mark.block.excess) <= 0:
                x, y = centre_on_face(mark, mark.block.ink)
                key = (below, x // 4, y // 4, mark.color, mark.halo)
                ratio = ratios.get(key) or ratios.setdefault(key, _ratio(mark, below, x, y))
                if ratio < _LEAST_RATIO:
                    message = f"{quoted(mark)} on '{component.name}' has a contrast of only {ratio:.1f} to 1."
                    hint = "Make the text darker and its ground lighter, or the reverse."
                    findings.add(component, mark, message, hint)
            elif type(mark) not in (Text, Icon):
                below += (mark,)
    return findings


def _ratio(text: Text, below: Sequence[Mark], x: float, y: float) -> float:
    ground = ground_at(below, x, y)
    if ground is None:
        return _LEAST_RATIO
    grounds = [ground, text.halo.color.over(ground)] if text.halo else [ground]
    return max(contrast(text.color.over(each), each) for each in grounds)
