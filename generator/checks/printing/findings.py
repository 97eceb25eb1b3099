"""What the checks over faces share."""

from collections.abc import Iterator, Sequence

from generator.diagnostics import Diagnostic, Severity
from generator.faces.component import Component
from generator.faces.face import Face, Mark, Text
from generator.geometry import Box


def each_face(components: Sequence[Component]) -> Iterator[tuple[Component, Face]]:
    """Yield each face with its component. A face that many components share comes once."""
    seen = set()
    for component in components:
        for face in component.faces:
            if face not in seen:
                seen.add(face)
                yield component, face


def fitting_texts(marks: Sequence[Mark]) -> list[Text]:
    """Pick the texts that fit their boxes. One that overflows has been reported, wherever it lands."""
    return [mark for mark in marks if type(mark) is Text and max(mark.block.excess) <= 0]


def on_face(text: Text, box: Box) -> Box:
    return text.frame.matrix.bounds(box) if text.frame else box


def quoted(text: Text) -> str:
    said = text.block.plain
    return f"'{said if len(said) < 30 else said[:26] + '...'}'"


class Findings:
    """Collects one check's findings. A layout's fault is kept once, at its line, for the first component."""

    def __init__(self, code: str) -> None:
        self._code = code
        self._found: dict[object, Diagnostic] = {}

    def add(
        self, component: Component, text: Text, message: str, hint: str, severity: Severity = "warning"
    ) -> None:
        span = (
            text.origin.span if text.origin.is_in_own_layout else component.subject.place_of(text.origin)[1]
        )
        found = Diagnostic(self._code, severity, span, message, hint, component.item)
        self._found.setdefault((span, severity), found)

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found.values())
