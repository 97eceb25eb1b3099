"""Takes each face through the steps: its arrangement, then its own words, and last of all pixels."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from generator.checks.printing.findings import Findings, each_face
from generator.checks.printing.visibility.arrangements import Arrangements
from generator.checks.printing.visibility.lettering import LetteringCheck
from generator.checks.printing.visibility.screen import Screen
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import PaintFaces, Text
from generator.model.game import Game
from generator.progress import BETWEEN_FACES

if TYPE_CHECKING:
    from generator.checks.printing.visibility.closer_look import CloserLook


def check_visibility(game: Game, components: Sequence[Component], paint: PaintFaces) -> Iterable[Diagnostic]:
    judges_contrast = "low-contrast" not in game.settings.ignore
    arrangements = Arrangements(Screen(judges_contrast))
    closer: CloserLook | None = None
    lettering = LetteringCheck(Findings(game), paint, judges_contrast)
    for component, face in each_face(components):
        BETWEEN_FACES.get()()
        marks = face.walk()
        for mark in marks:
            if type(mark) is Text and (mark.block.typeface.has_colors or mark.block.has_crushed_lines):
                lettering.add(component, marks, mark)
        arrangement = arrangements.of(face, marks, component.shape)
        if arrangement.doubts:
            if closer is None:
                from generator.checks.printing.visibility import closer_look

                closer = closer_look.CloserLook(game, paint, judges_contrast)
            closer.add(component, marks, arrangement)
    return [*(closer.findings() if closer else ()), *lettering.findings]
