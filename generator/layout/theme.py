"""A game's layouts, palette and styles, with the assets that they name."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator import limits
from generator.assets.collection import Assets
from generator.assets.colors import Color
from generator.diagnostics import NOWHERE, Mistake, Report, Span
from generator.layout.elements import Element, Layout
from generator.layout.files import LayoutFile, LayoutFiles, TypedValue, merged_sections, with_own_content
from generator.layout.reader import LayoutReader
from generator.model.game import Game
from generator.model.kinds import DECK_KINDS
from generator.model.settings import NAMES_THAT_YIELD
from generator.read.bundled_layouts import BUNDLED, bundled_themes
from generator.read.own_layouts import is_copy

if TYPE_CHECKING:
    from generator.layout.edition_formulas import EditionCompiler
    from generator.text.styles import TextStyles

_BASE = "base"
# What a theme may have its own form of, such as `horror-token`.
_THEMED = frozenset(
    {"default-back", "default-pattern", "token-back", "box", "book-cover", *DECK_KINDS} - {"card"}
)
_UNSOUND = Layout({}, {}, Element("group", NOWHERE, {}, {}), sound=False)


class Theme:
    """Reads a game's layouts as they are asked for. Mistakes in them and in font files gather in `report`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.report = Report()
        self.assets = Assets(game, self.report)
        self.files = LayoutFiles(game.root, self.report)
        self._layouts: dict[str, Layout] = {}
        self._open: list[str] = []
        # Whether any layout that has been read changes the order of drawing.
        self.has_layers = False

    @cached_property
    def _theme_file(self) -> LayoutFile | None:
        try:
            return self.files.get(self.game.settings.theme)
        except Mistake as fault:
            self.report.add(fault.at(self.game.settings.at("theme")))
            return None

    @cached_property
    def _base_file(self) -> LayoutFile:
        """The palette and styles that every layout starts from."""
        base = LayoutFile(NOWHERE)
        # A game's own base may be older than some of the names that bundled layouts use.
        under = self.files.get(f"bundled/{_BASE}") if _BASE in self.files.own else None
        for file in filter(None, (under, self.files.get(_BASE), self._theme_file)):
            base = replace(base, sections=merged_sections(base.sections, file.sections | {"let": {}}))
        return base

    @property
    def bundled_names(self) -> list[str]:
        """The theme and those that it extends, as far as they are bundled layouts or copies of them."""
        paths = self._theme_file.paths if self._theme_file else ()
        return [path.stem for path in paths if path.parent == BUNDLED or is_copy(path, self.game.root)]

    def plainer(self, layout: Layout) -> str | None:
        """Name the default theme's form of a layout. None if the game changed the layout or the theme."""
        own, theme = (
            [path for path in file.paths if path not in self.files.adjustments] if file else []
            for file in (self.file_of(layout), self._theme_file)
        )
        if not (own and theme) or any(path.parent != BUNDLED for path in (*own, *theme)):
            return None
        themes = bundled_themes().keys() - {"default"}
        plain = next((path for path in own if path.stem.partition("-")[0] not in themes), own[0])
        return f"bundled/{plain.stem}" if plain != own[0] or theme[1:] else None

    def file_of(self, layout: Layout) -> LayoutFile | None:
        name = next((name for name, known in self._layouts.items() if known is layout), "")
        return self.files.get(self._themed(name)) if name else None

    def adjustment(self, layout: Layout) -> LayoutFile | None:
        """The file of a layout that is only the game's changes to a bundled one."""
        file = self.file_of(layout)
        return file if file and file.paths[0] in self.files.adjustments else None

    def with_content_of(self, adjusted: LayoutFile, name: str) -> Layout:
        """The layout `name`, printing whatever an adjustment of another adds, changes or removes."""
        key = f"{name} with {adjusted.paths[0]}"
        if key not in self._layouts:
            self._layouts[key] = self._read(with_own_content(self.files.get(name) or adjusted, adjusted))
        return self._layouts[key]

    def undressed(self) -> "Theme":
        """The default theme in this one's colours."""
        plain, base = copy(self), self.files.get(_BASE) or self._base_file
        plain._layouts, plain._theme_file = {}, None
        plain._base_file = replace(
            base, sections=base.sections | {"palette": self._base_file.sections["palette"]}
        )
        return plain

    def _themed(self, name: str) -> str:
        """The layout to use for a bundled one: the game's own of that name, else the theme's, else itself."""
        is_own = name in self.files.own and self.files.own[name] not in self.files.adjustments
        if is_own or name not in _THEMED or not self._theme_file:
            return name
        return self.files.companion(self._theme_file, name.removeprefix("default-")) or name

    @cached_property
    def base(self) -> Layout:
        """The theme's palette and styles, with nothing to draw."""
        return self._read(LayoutFile(NOWHERE))

    def palettes(self) -> list[dict[str, Color]]:
        """List its own palette, and those of the layouts that have been used."""
        return [self.base.palette, *(layout.palette for layout in self._layouts.values())]

    def layout(self, name: str) -> Layout:
        if name not in self._layouts:
            if name in self._open or len(self._open) > limits.NESTING:
                circle = " uses ".join(f"'{step}'" for step in [*self._open, name])
                raise Mistake("layout-cycle", f"{circle}.", "Take out one `use`.")
            file = self.files.get(self._themed(name))
            self._open.append(name)
            try:
                self._layouts[name] = self._read(file) if file else _UNSOUND
            finally:
                self._open.pop()
        return self._layouts[name]

    def _read(self, file: LayoutFile) -> Layout:
        settings = self.game.settings
        sections = merged_sections(self._base_file.sections, file.sections)
        sections["palette"] |= {
            key: TypedValue(value, settings.source.find("palette", key))
            for key, value in settings.palette.items()
        }
        decks = NAMES_THAT_YIELD.intersection(deck.id for deck in self.game.decks)
        layout = LayoutReader(self.asset, self.report, decks, self._compiler).read(
            replace(file, sections=sections)
        )
        # Every text starts from this style, and so its spans can name the layout's colours.
        layout.styles.setdefault("body", {})["palette"] = layout.palette
        if self.files.own:
            keys = {key for each in layout.root.walk() for key in (*each.fixed, *each.formulas)}
            self.has_layers |= "layer" in keys or "behind" in keys
            if "behind" in keys:
                from generator.layout.layers import misspelt_ids

                self.report.extend(misspelt_ids(layout.root))
        return layout

    @cached_property
    def _compiler(self) -> "EditionCompiler | None":
        if not self.game.edition:
            return None
        from generator.layout.edition_formulas import EditionCompiler

        return EditionCompiler(self.game.edition)

    @cached_property
    def text_styles(self) -> "TextStyles":
        from generator.text.styles import TextStyles

        return TextStyles(self.game.settings, self._every_color, self.assets, self.report)

    def _every_color(self) -> dict[str, Color]:
        """The theme's palette, and the colours that only one of the game's own layouts names."""
        colors: dict[str, Color] = {}
        for name in self.files.own:
            with suppress(Mistake):
                colors |= self.layout(name).palette
        return colors | self.base.palette

    def asset(self, key: str, name: str) -> object:
        """What a key of a layout names, if it is the kind of key that names something."""
        assets = self.assets
        finders: dict[str, Callable[[str], object]] = {
            "font": assets.fonts.cut,
            "icon": assets.icon,
            "image": assets.images.get,
            "use": self.layout,
        }
        return finders[key](name) if key in finders else None

    def has_elements(self, name: str) -> bool:
        return name in self.files and bool(self.layout(name).root.children)

    def read_own_layouts(self) -> None:
        """Read all the game's fonts and layouts, so that a mistake is named even in one that is not used."""
        self.assets.fonts.cut(self.assets.fonts.fallbacks[0])
        for name, path in self.files.own.items():
            try:
                self.layout(name)
            except Mistake as fault:
                self.report.add(fault.at(Span(str(path))))
