"""Text lies so near the cut that it may be trimmed off.

Keep text 1/8 in (3.2 mm) inside a card's edge or, on anything narrower than a poker card, 5% of the
shorter side. Each side of the box is measured by itself. Text that crosses a card's cut is an error.

Fails:

    # cards.yaml
    - {name: Cannon, layout: tight}
    # layouts/tight.yaml
    elements:
      - {text: "{{ card.name }}", margin: 1}

Passes:

    # layouts/tight.yaml
    elements:
      - {text: "{{ card.name }}", margin: 4}
"""

from collections.abc import Iterable, Sequence

from generator.checks.printing.findings import Findings, each_face, fitting_texts, on_face, quoted
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Face, Inset, Text
from generator.faces.token_shape import token_outline
from generator.geometry import MM, Box, safe_margin
from generator.geometry.outlines import encloses
from generator.model.game import Game

_LEEWAY = 0.1 * MM


def check_faces(game: Game, components: Sequence[Component]) -> Iterable[Diagnostic]:
    findings = Findings("outside-safe-zone")
    for component, face in each_face(components):
        _check_face(component, face, safe_margin(face.size) if component.has_safe_zone else 0, findings)
        for mark in face.marks:
            if type(mark) is Inset and mark.is_panel:
                _check_face(component, mark.face, safe_margin(mark.face.size), findings)
    return findings


def _check_face(component: Component, face: Face, margin: float, findings: Findings) -> None:
    safe = face.box.inset(margin - _LEEWAY)
    for text in fitting_texts(face.walk()):
        if _is_within(text, safe, component):
            continue
        hint = f"Keep text {safe_margin(face.size) / MM:.1f} mm inside the edge."
        if _is_within(text, face.box.inset(-_LEEWAY), component):
            findings.add(component, text, _too_near(text, face, component), hint)
        else:
            # Within an inset it is clipped or folded, not cut through.
            is_cut = face in component.faces and text in face.marks
            message = f"{quoted(text)} runs off the edge of '{component.name}'."
            findings.add(component, text, message, hint, "error" if is_cut else "warning")


def _is_within(text: Text, zone: Box, component: Component) -> bool:
    if component.shape in (None, "square"):
        x, y, width, height = on_face(text, text.block.ink)
        return zone.holds(x, y) and zone.holds(x + width, y + height)
    outline = token_outline(component.shape, zone)
    corners = (corner for line in text.block.line_boxes() for corner in line.corners())
    return all(encloses(outline, *(text.frame.matrix.apply(*c) if text.frame else c)) for c in corners)


def _too_near(text: Text, face: Face, component: Component) -> str:
    ink = on_face(text, text.block.ink)
    gap = min(ink.x, ink.y, face.size.width - ink.right, face.size.height - ink.bottom)
    distance = "too near" if component.shape else f"only {max(gap, 0) / MM:.1f} mm from"
    return f"{quoted(text)} is {distance} the edge of '{component.name}'."
