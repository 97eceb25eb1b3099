"""A card whose layout has been begun, and has yet to be finished."""

from dataclasses import dataclass, field

from generator.diagnostics import Diagnostic
from generator.faces.component import Subject
from generator.faces.face import Face
from generator.layout.composer import Fallbacks, Names
from generator.layout.elements import Layout
from generator.layout.nodes import Node
from generator.progress import BETWEEN_FACES
from generator.text.typeset import MeasuredText


@dataclass(slots=True)
class BegunCard:
    subject: Subject
    names: dict[str, object]
    layouts: tuple[Layout | None, Layout | None]
    back: Face | None
    # The rest is for a front that is worked out ahead: its names with the deck's design, and its nodes.
    designed: tuple[Names, Fallbacks] | None = None
    resolved: tuple[Node, ...] | None = None
    texts: list[MeasuredText] = field(default_factory=list)
    # What has been found on it, and not yet reported.
    faults: list[Diagnostic] = field(default_factory=list)

    def measure(self) -> None:
        BETWEEN_FACES.get()()
        for text in self.texts:
            text.measure()
