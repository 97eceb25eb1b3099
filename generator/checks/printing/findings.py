"""What the checks over faces share."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from generator.checks.silencing import silences
from generator.diagnostics import Diagnostic, Severity, Span
from generator.faces.component import Component
from generator.faces.face import Face, Origin, Text
from generator.model.game import Game


def each_face(components: Sequence[Component]) -> Iterator[tuple[Component, Face]]:
    """Yield each face with its component. A face that many components share comes once."""
    seen = set()
    for component in components:
        for face in (component.front, component.back):
            if face and face not in seen:
                seen.add(face)
                yield component, face


def quoted(text: Text) -> str:
    said = text.block.plain
    return f"'{said if len(said) < 30 else said[:26] + '...'}'"


class Findings:
    """Collects findings. A layout's fault is kept once, at its line, for the first component."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._found: dict[tuple[Span, Severity], Diagnostic] = {}

    @cached_property
    def _silenced(self) -> set[tuple[str, str]]:
        return {(silence.code, silence.item) for silence in silences(self._game)}

    def add(
        self,
        code: str,
        component: Component,
        origin: Origin,
        message: str,
        hint: str,
        severity: Severity = "warning",
        about: Origin | None = None,
    ) -> None:
        """Add a finding at `origin`. If it is `about` another mark, it counts for that one's line too."""
        # A finding that is going to be dropped must not take the place of the next card's.
        if severity == "error" or self._silenced.isdisjoint([(code, ""), (code, component.item)]):
            span = origin.span if origin.is_in_own_layout else component.subject.place_of(origin)[1]
            found = Diagnostic(code, severity, span, message, hint, component.item)
            for place in (span, about.span) if about and about.is_in_own_layout else (span,):
                self._found.setdefault((place, severity), found)

    def has(self, origin: Origin) -> bool:
        """Whether this line of one of the game's layouts has had its warning."""
        return bool(self._found) and origin.is_in_own_layout and (origin.span, "warning") in self._found

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(dict.fromkeys(self._found.values()))
