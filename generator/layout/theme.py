"""A game's fonts, icons, art, colours and layouts. Cards and books draw on the same ones."""

from dataclasses import replace
from functools import cached_property

from generator import limits
from generator.assets.fonts import Fonts
from generator.assets.icons import icon_hint, icon_outline, tidy_name
from generator.assets.images import Image, Images
from generator.diagnostics import NOWHERE, Mistake, Report, Span
from generator.geometry.outlines import Outline
from generator.layout.elements import Element, Layout
from generator.layout.files import Entry, LayoutFile, LayoutFiles, merged_sections
from generator.layout.reader import LayoutReader
from generator.model.game import Game
from generator.paths import IMAGE_SUFFIXES

_BASE = "base"


class Theme:
    """Mistakes in layouts and font files gather in `report`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.report = Report()
        self.fonts = Fonts(game, self.report)
        self.images = Images(
            game.root, {name: data for deck in game.decks for name, data in deck.reading.pictures.items()}
        )
        self.files = LayoutFiles(game.root, self.report)
        self._layouts: dict[str, Layout] = {}
        self._icons: dict[str, Outline | Image | Mistake] = {}
        self._open: list[str] = []

    @cached_property
    def _ground(self) -> LayoutFile:
        """The palette and styles that every layout starts from."""
        ground = LayoutFile(NOWHERE)
        for name in (_BASE, self.game.settings.theme):
            try:
                file = self.files.get(name)
            except Mistake as fault:
                self.report.add(fault.at(self.game.settings.at("theme")))
                continue
            if file:
                sections = merged_sections(ground.sections, file.sections | {"let": {}})
                ground = replace(ground, sections=sections)
        return ground

    @cached_property
    def look(self) -> Layout:
        """The theme's palette and styles, with nothing to draw."""
        return self._read(self.game.settings.theme, LayoutFile(NOWHERE))

    def layout(self, name: str) -> Layout:
        if name not in self._layouts:
            if name in self._open or len(self._open) > limits.NESTING:
                circle = " uses ".join(f"'{step}'" for step in [*self._open, name])
                raise Mistake("layout-cycle", f"{circle}.", "Take out one `use`.")
            file = self.files.get(name)
            self._open.append(name)
            try:
                self._layouts[name] = self._read(name, file) if file else self._unsound(name)
            finally:
                self._open.pop()
        return self._layouts[name]

    def _unsound(self, name: str) -> Layout:
        return Layout(name, {}, {}, Element("group", NOWHERE, {}, {}), sound=False)

    def _read(self, name: str, file: LayoutFile) -> Layout:
        settings = self.game.settings
        sections = merged_sections(self._ground.sections, file.sections)
        sections["palette"] |= {
            key: Entry(value, settings.source.find("palette", key)) for key, value in settings.palette.items()
        }
        return LayoutReader(self.asset, self.report).read(name, replace(file, sections=sections))

    def asset(self, key: str, name: str) -> object:
        """What a key of a layout names, if it is the kind of key that names something."""
        finders = {"font": self.fonts.cut, "icon": self.icon, "image": self.images.get, "use": self.layout}
        return finders[key](name) if key in finders else None  # type: ignore[operator]

    def icon(self, name: str) -> Outline | Image:
        """One of the game's own, from art/icons/ or by file name; else a bundled one."""
        if name not in self._icons:
            self._icons[name] = self._find_icon(name)
        found = self._icons[name]
        if isinstance(found, Mistake):
            raise found.with_traceback(None)
        return found

    def _find_icon(self, name: str) -> Outline | Image | Mistake:
        own = {tidy_name(stem): file for stem, file in self.images.icons.items()}
        if tidy_name(name) in own or name.lower().endswith(IMAGE_SUFFIXES):
            return self.images.get(own.get(tidy_name(name), name))
        if outline := icon_outline(name):
            return outline
        otherwise = "Choose one at game-icons.net, or put your own in art/icons/."
        # Each search for the nearest name is slow, and a column of wrong names needs only a few.
        is_worth_it = sum(isinstance(found, Mistake) for found in self._icons.values()) < 20
        hint = icon_hint(name, list(own), otherwise) if is_worth_it else otherwise
        return Mistake("unknown-icon", f"There is no icon '{name}'.", hint, subject=name)

    def has_elements(self, name: str) -> bool:
        return name in self.files and bool(self.layout(name).root.children)

    def read_own_layouts(self) -> None:
        """So that a mistake is named even in a font or layout that no card uses yet."""
        self.fonts.cut(self.fonts.fallbacks[0])
        for name, path in self.files.own.items():
            try:
                self.layout(name)
            except Mistake as fault:
                self.report.add(fault.at(Span(str(path))))
