"""Text is printed over other text, or is hidden by something drawn after it.

Elements are drawn first to last. Give each text a box of its own; a `row` or `column` does that
without any sums.

Fails:

    # cards.yaml
    - {name: Cannon, text: Fire at will., layout: crowded}
    # layouts/crowded.yaml
    elements:
      - {text: "{{ card.name }}", margin: 5}
      - {text: "{{ card.text }}", margin: 5}

Passes:

    # layouts/crowded.yaml
    elements:
      - margin: 5
        column:
          - {text: "{{ card.name }}", height: 10}
          - {text: "{{ card.text }}"}
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from generator.checks.printing.findings import Findings, each_face, fitting_texts, on_face, quoted
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Mark, Text
from generator.faces.ground import is_hidden
from generator.model.game import Game

_LEEWAY = 0.3


def check_faces(game: Game, components: Sequence[Component]) -> Iterable[Diagnostic]:
    findings = Findings("text-overlap")
    for component, face in each_face(components):
        marks = face.walk()
        placed = [(text, on_face(text, text.block.ink)) for text in fitting_texts(marks)]
        for (under, below), (over, above) in combinations(placed, 2):
            if below.overlaps(above) and _lines_meet(under, over):
                message = f"{quoted(over)} is printed over {quoted(under)} on '{component.name}'."
                findings.add(component, over, message, "Move one of them, or put both in a row or column.")
        for text, _ in placed:
            if text.origin.is_in_own_layout and _is_partly_hidden(text, marks):
                message = f"{quoted(text)} is hidden, wholly or in part, on '{component.name}'."
                findings.add(component, text, message, "Draw the text later, or move it clear.")
    return findings


def _lines_meet(under: Text, over: Text) -> bool:
    if under.block.plain == over.block.plain and under.color != over.color:
        return False  # A drop shadow.
    lower, upper = (
        [on_face(text, box.inset(_LEEWAY)) for box in text.block.line_boxes()] for text in (under, over)
    )
    return any(one.overlaps(other) for one in lower for other in upper)


def _is_partly_hidden(text: Text, marks: Sequence[Mark]) -> bool:
    lines = [line.inset(_LEEWAY) for line in text.block.line_boxes()]
    places = [(x, line.centre[1]) for line in lines for x in (line.x, line.centre[0], line.right)]
    return is_hidden(text, marks[marks.index(text) + 1 :], places)
