"""Settles the doubts that an arrangement leaves, and remembers each answer for cards with the same marks."""

from collections import Counter
from collections.abc import Iterable, Sequence

from generator.checks.printing.findings import Findings
from generator.checks.printing.visibility import messages
from generator.checks.printing.visibility.arrangements import Arrangement
from generator.checks.printing.visibility.messages import Fault
from generator.checks.printing.visibility.picture_colors import PictureColors
from generator.checks.printing.visibility.screen import Screen
from generator.checks.printing.visibility.signs import (
    LEAST_DIFFERENCE,
    in_each_color,
    is_art,
    is_inline,
    is_too_small,
    overflows,
)
from generator.checks.printing.visibility.trials import Trial, trial_of
from generator.diagnostics import Diagnostic
from generator.faces.component import Component
from generator.faces.face import Icon, Mark, Origin, PaintFaces, Picture, Squeezed, Text
from generator.geometry.outlines import Outline
from generator.model.game import Game

_MOST_AT_ONCE = 48
# So many of one icon, from one element, are a pattern that things may lie on.
_PATTERN = 16


def _text_of(marks: Sequence[Mark], place: int) -> Mark:
    """Find the text that the mark at this place is part of, or else the mark itself."""
    while is_inline(marks[place]):
        place -= 1
    return marks[place]


class CloserLook:
    def __init__(self, game: Game, paint: PaintFaces, judges_contrast: bool) -> None:
        self._paint, self._judges_contrast = paint, judges_contrast
        self._screen, self._findings = Screen(judges_contrast, PictureColors(paint)), Findings(game)
        self._known: dict[object, list[Fault | Trial]] = {}
        self._tried: dict[Trial, Fault | None] = {}
        self._waiting: list[tuple[Component, Trial]] = []
        # The first trials are painted soon: a layout that is found at fault needs no more of them.
        self._at_once = 1

    def add(self, component: Component, marks: Sequence[Mark], arrangement: Arrangement) -> None:
        repeats = Counter((mark.origin, mark.name) for mark in marks if type(mark) is Icon)
        for place, under, over in arrangement.doubts:
            sign = marks[place]
            assert isinstance(sign, Text | Icon | Picture | Squeezed)
            if self._findings.has(sign.origin) or overflows(_text_of(marks, place)):
                continue
            if place == arrangement.given_up_at:
                self._report(component, sign.origin, messages.too_crowded(sign))
                continue
            if type(sign) is Icon and not is_inline(sign) and repeats[sign.origin, sign.name] >= _PATTERN:
                continue
            below, above = [marks[n] for n in under], [marks[n] for n in over]
            key = (id(arrangement.edge), *below, sign, place, *above)
            if key not in self._known:
                self._known[key] = self._looked_at(sign, below, above, arrangement.edge)
            for found in self._known[key]:
                if isinstance(found, Trial):
                    self._waiting.append((component, found))
                else:
                    self._report(component, sign.origin, found)
            if len(self._waiting) >= self._at_once:
                self._try_waiting()

    def findings(self) -> Iterable[Diagnostic]:
        self._try_waiting()
        return self._findings

    def _looked_at(
        self, sign: Text | Icon | Picture | Squeezed, below: list[Mark], above: list[Mark], edge: Outline
    ) -> list[Fault | Trial]:
        if isinstance(sign, Text) and not sign.block.plain:
            return []
        if isinstance(sign, Squeezed) or is_too_small(sign):
            return [messages.too_small(sign)]
        if is_art(sign) and sign.opacity < LEAST_DIFFERENCE:
            return [messages.see_through(sign)]
        trials = (trial_of(self._screen, it, below, above, edge, color) for it, color in in_each_color(sign))
        return [trial for trial in trials if trial]

    def _try_waiting(self) -> None:
        if new := list(dict.fromkeys(trial for _, trial in self._waiting if trial not in self._tried)):
            from generator.checks.printing.visibility.verdicts import verdicts

            for trial, verdict in zip(new, verdicts(new, self._paint, self._judges_contrast), strict=True):
                self._tried[trial] = verdict and messages.lost(trial, verdict)
        for component, trial in self._waiting:
            if fault := self._tried[trial]:
                self._report(component, trial.sign.origin, fault)
        self._waiting, self._at_once = [], min(4 * self._at_once, _MOST_AT_ONCE)

    def _report(self, component: Component, about: Origin, fault: Fault) -> None:
        message = f"{fault.before} on '{component.name}' {fault.after}".rstrip() + "."
        self._findings.add(fault.code, component, fault.origin, message, fault.hint, about=about)
