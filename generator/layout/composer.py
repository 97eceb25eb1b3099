"""Lays out the faces of one game."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.diagnostics import Mistake, Report, Span
from generator.faces.component import Subject
from generator.faces.face import Face, Mark
from generator.geometry import MM, Box, Size
from generator.layout.drawing import Setting, draw
from generator.layout.elements import Layout
from generator.layout.lettering import Typefaces, text_faults
from generator.layout.nodes import Resolver, TooMuch
from generator.layout.theme import Theme
from generator.model.game import Game
from generator.model.options import Options
from generator.templating.views import GameView

if TYPE_CHECKING:
    from generator.components.cards import CardFaces


class Composer:
    """Every mistake met on the way gathers in `report`, the theme's and the look-ups' too."""

    def __init__(self, game: Game, options: Options, earlier: "Composer | None" = None) -> None:
        """The work of `earlier` is built upon. Its game may differ from this one in its cards alone."""
        self.game, self.options = game, options
        self.theme: Theme = earlier.theme if earlier else Theme(game)
        self.report: Report = self.theme.report
        self.view = GameView(game)
        self.view.report = self.report
        self.typefaces: Typefaces = earlier.typefaces if earlier else Typefaces(self.theme)
        self._resolver: Resolver = (
            earlier._resolver if earlier else Resolver(self.theme, self.typefaces, self.report)
        )
        self._settings: dict[tuple[Layout, Size], Setting] = earlier._settings if earlier else {}
        self._stages: dict[tuple[Layout, Size], tuple[Setting, dict[str, Any]]] = {}
        self._faces: dict[tuple[Setting, int], tuple[list[Mark], Face]] = {}

    def layout(self, name: str, named_at: Span, item: str = "") -> Layout | None:
        try:
            layout = self.theme.layout(name)
        except Mistake as fault:
            self.report.add(fault.at(named_at, item))
            return None
        return layout if layout.sound else None

    def compose(
        self,
        layout: str | Layout | None,
        size: Size,
        names: Mapping[str, Any],
        subject: Subject,
        fallbacks: Iterable[Mapping[str, Any]] = (),
    ) -> Face:
        """Draw a layout. While its text overflows, each of `fallbacks` in turn is laid over `names`.

        Equal faces are one object, which is then stored once.
        """
        if isinstance(layout, str):
            layout = self.layout(layout, subject.source.span, subject.item)
        if layout is None or not layout.sound:
            return Face(size)
        setting, common = self._stages.get((layout, size)) or self._new_stage(layout, size)
        try:
            for changes in ({}, *fallbacks):
                roots = self._resolver.resolve(layout, {**common, **names, **changes}, subject)
                marks = draw(roots[0], setting.trim, setting) if roots else []
                faults = text_faults(marks, subject)
                if all(fault.code != "text-overflow" for fault in faults):
                    break
        except TooMuch as excess:
            self._report_runaway_layout(layout, excess)
            return Face(size)
        self.report.extend(faults)
        if (setting, id(marks)) not in self._faces:
            self._faces[setting, id(marks)] = (marks, Face(size, tuple(marks)))
        return self._faces[setting, id(marks)][1]

    def _new_stage(self, layout: Layout, size: Size) -> tuple[Setting, dict[str, Any]]:
        setting = Setting(Box(0, 0, *size), layout.scale_for(size), layout.palette["ink"])
        setting = self._settings.setdefault((layout, size), setting)
        face = {"width": size.width / MM, "height": size.height / MM, "landscape": size.width > size.height}
        names = {**self.view.context, "ink": self.options.ink, "face": face, "palette": layout.palette}
        self._stages[layout, size] = (setting, names)
        return setting, names

    def _report_runaway_layout(self, layout: Layout, excess: TooMuch) -> None:
        """Report that the layout draws too much, and mark it so that later cards skip it."""
        layout.sound = False
        if not excess.is_reported:
            message = f"This layout draws more than {limits.MARKS_ON_A_FACE:,} things on one face."
            hint = "Look for a `for` or `use` that runs away."
            place = excess.span if excess.span.file else layout.root.source.span
            self.report.error("limit-exceeded", place, message, hint)

    @cached_property
    def cards(self) -> "CardFaces":
        from generator.components.cards import CardFaces

        return CardFaces(self)
