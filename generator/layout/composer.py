"""Turns a layout and the names that fill it into a Face."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from generator import limits
from generator.diagnostics import Diagnostic, Mistake, Span
from generator.faces.component import Subject
from generator.faces.face import Face, Mark
from generator.geometry import MM, Box, Size
from generator.layout.contents import ComponentSource
from generator.layout.drawing import draw
from generator.layout.elements import COMPONENTS, TABLES, Layout
from generator.layout.files import is_bundled
from generator.layout.layers import in_layers
from generator.layout.lettering import Typefaces, text_faults
from generator.layout.measured import Inherited
from generator.layout.nodes import LayoutTooLarge, Node
from generator.layout.resolver import Resolver
from generator.layout.theme import Theme
from generator.progress import BETWEEN_FACES
from generator.text.typeset import MeasuredText

Names = Mapping[str, Any]
# Gives the names to lay over a face's own, in turn, while its text overflows.
Fallbacks = Callable[[], Iterable[Names]]


class Composer:
    """Finds layouts by name and draws them. Mistakes go to the theme's report."""

    def __init__(self, theme: Theme, names: Names, earlier: "Composer | None" = None) -> None:
        """Set the `names` that every layout sees. What `earlier` worked out with this theme is used again."""
        self._theme, self._report, self._names = theme, theme.report, names
        self.typefaces: Typefaces = earlier.typefaces if earlier else Typefaces(theme)
        self._resolver: Resolver = earlier._resolver if earlier else Resolver(theme, self.typefaces)
        self._roots: dict[tuple[Layout, Size], Inherited] = earlier._roots if earlier else {}
        self._starts: dict[tuple[Layout, Size], tuple[Inherited, dict[str, Any]]] = {}
        self._faces: dict[tuple[Inherited, int], tuple[list[Mark], Face]] = {}
        self._recorded: dict[Face, tuple[Node, ...]] | None = None

    def place_components_from(self, source: ComponentSource) -> None:
        """Say where a layout's `component` is found. The first source stays."""
        if COMPONENTS[0] not in self._names:
            self._names = {**self._names, COMPONENTS[0]: source}
            self._starts.clear()

    @contextmanager
    def recording(self) -> Iterator[dict[Face, tuple[Node, ...]]]:
        """Keep the nodes of each face that is composed meanwhile."""
        self._recorded = {}
        try:
            yield self._recorded
        finally:
            self._recorded = None

    def layout(self, name: str, named_at: Span, item: str = "") -> Layout | None:
        """The layout called `name`. None, with the fault reported at `named_at`, if it cannot be used."""
        try:
            layout = self._theme.layout(name)
        except Mistake as fault:
            self._report.add(fault.at(named_at, item))
            return None
        return layout if layout.sound else None

    def resolve(
        self, layout: Layout, size: Size, names: Names, subject: Subject, unmeasured: list[MeasuredText]
    ) -> tuple[Node, ...] | None:
        """Do the first step of `compose`, and leave its texts in `unmeasured`. None if the face fails."""
        BETWEEN_FACES.get()()
        _, common = self._starts.get((layout, size)) or self._new_start(layout, size)
        self.typefaces.unmeasured = unmeasured
        try:
            return self._resolver.resolve(layout, {**common, **names}, subject, False)
        except (LayoutTooLarge, Mistake):
            return None  # `compose` meets it again, and reports it.
        finally:
            self.typefaces.unmeasured = None

    def compose(
        self,
        layout: str | Layout | None,
        size: Size,
        names: Names,
        subject: Subject,
        fallbacks: Fallbacks = tuple,
        is_trial: bool = False,
        resolved: tuple[Node, ...] | None = None,
    ) -> Face:
        """Draw a layout, and again with each of `fallbacks` while its text overflows.

        Equal faces are one object, which is then stored once. A trial is only to measure: it reports nothing.
        `resolved` is what `resolve` gave for the same face, if that was done ahead.
        """
        BETWEEN_FACES.get()()
        layout = self.layout(layout, subject.source.span, subject.item) if isinstance(layout, str) else layout
        if layout is None or not layout.sound:
            return Face(size)
        inherited, common = self._starts.get((layout, size)) or self._new_start(layout, size)
        try:
            for scope in _scopes({**common, **names}, fallbacks):
                if resolved is None:
                    resolved = self._resolver.resolve(layout, scope, subject, is_trial)
                roots, resolved = resolved, None
                marks = draw(roots[0], inherited.trim, inherited) if roots else []
                faults = text_faults(marks, subject)
                if not (is_too_full := bool(faults) and _overflows(faults)):
                    break
        except LayoutTooLarge as excess:
            if not is_trial:
                self._report_runaway_layout(layout, excess, subject)
            return Face(size)
        except Mistake as misfit:
            self._report.extend(() if is_trial else [misfit.at(item=subject.item)])
            return Face(size)
        if is_too_full and not is_trial and (plain := self._plainer(layout, size, names, subject, fallbacks)):
            return plain
        self._report.extend(() if is_trial else faults)
        if (inherited, id(marks)) not in self._faces:
            ordered = in_layers(marks, roots[0]) if self._theme.has_layers and roots else marks
            self._faces[inherited, id(marks)] = (marks, Face(size, tuple(ordered)))
        face = self._faces[inherited, id(marks)][1]
        if self._recorded is not None:
            self._recorded[face] = roots
        return face

    def _plainer(
        self,
        layout: Layout,
        size: Size,
        names: Names,
        subject: Subject,
        fallbacks: Fallbacks,
    ) -> Face | None:
        """Draw a face that is too full for its theme as the default theme does, if it then fits."""
        if not (name := self._theme.plainer(layout)):
            return None
        plain: str | Layout = name
        if adjusted := self._theme.adjustment(layout):
            # What the designer's own changes have left no room for is theirs to mend.
            as_bundled = self.compose(
                f"bundled/{adjusted.paths[0].stem}", size, names, subject, fallbacks, True
            )
            if not _overflows(text_faults(as_bundled.marks, subject)):
                return None
            plain = self._undressed._theme.with_content_of(adjusted, name)
        self._undressed._recorded = self._recorded
        draw_it = partial(self._undressed.compose, plain, size, names, subject, fallbacks)
        if _overflows(text_faults(draw_it(is_trial=True).marks, subject)):
            return None
        message = f"'{subject.name[:60]}' is too full for the theme, so it is set as the default sets it."
        self._report.note("too-full-for-theme", subject.source.span, message, "", subject.item)
        return draw_it()

    @cached_property
    def _undressed(self) -> "Composer":
        return Composer(self._theme.undressed(), self._names)

    def _new_start(self, layout: Layout, size: Size) -> tuple[Inherited, dict[str, Any]]:
        scale, direction = layout.scale_for(size), self._theme.game.new_direction
        inherited = Inherited(Box(0, 0, *size), scale, layout.palette["ink"], new_direction=direction)
        inherited = self._roots.setdefault((layout, size), inherited)
        face = {"width": size.width / MM, "height": size.height / MM, "landscape": size.width > size.height}
        names = {**self._names, "face": face, "palette": layout.palette}
        self._starts[layout, size] = (inherited, names)
        return inherited, names

    def _report_runaway_layout(self, layout: Layout, excess: LayoutTooLarge, subject: Subject) -> None:
        """Report that the layout draws too much, and mark it so that later cards skip it."""
        layout.sound = False
        if not excess.is_reported:
            message = f"This layout draws more than {limits.MARKS_ON_A_FACE:,} things on one face."
            hint = "Look for a `for` or `use` that runs away."
            place = excess.span if excess.span.file else layout.root.source.span
            if TABLES in layout.root.needs:
                hint = "Give its grid or track fewer cells, or put less in each."
                place = subject.source.span if is_bundled(place) else place
            self._report.error("limit-exceeded", place, message, hint)


def _overflows(faults: Sequence[Diagnostic]) -> bool:
    return any(fault.code == "text-overflow" for fault in faults)


def _scopes(names: dict[str, Any], fallbacks: Fallbacks) -> Iterator[dict[str, Any]]:
    yield names
    for changes in fallbacks():
        yield {**names, **changes}
