"""Font families by name: the game's own, then the bundled ones."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from generator.assets import bundled_fonts, font_files
from generator.assets.font import Font, FontFile, load_font
from generator.assets.game_files import files_in
from generator.diagnostics import Mistake, Report, Span, did_you_mean
from generator.model.game import Game
from generator.paths import FONT_SUFFIXES

_REGULAR, _BOLD = 400, 700
_STYLES = {"": (False, False), "bold": (True, False), "italic": (False, True), "bolditalic": (True, True)}


class Cut(NamedTuple):
    """A font, thickened or slanted where its family has no true bold or italic."""

    font: Font
    thickened: bool = False
    slanted: bool = False


def _key(name: str) -> str:
    return re.sub(r"\.([ot]t[fc]|woff2)$|[ _-]", "", name.casefold())


def _style_of(words: str) -> tuple[bool, bool] | None:
    return _STYLES.get(re.sub("regular|book|roman|normal", "", _key(words)).replace("oblique", "italic"))


def _cuts_of(font: Font) -> Iterator[tuple[str, FontFile, Font]]:
    """The styles in a file. A variable font has a regular and a bold; "Lato Light" is a family."""
    italic = "italic" in font.style
    if font.weights:
        for weight in (_REGULAR, _BOLD) if font.weights[1] >= _BOLD else (_REGULAR,):
            cut = load_font(font.path, font.data, weight)
            yield font.family, FontFile(font.path, weight == _BOLD, italic), cut
    elif style := _style_of(font.style):
        yield font.family, FontFile(font.path, *style), font
    else:
        family = f"{font.family} {font.style.removesuffix(' italic').title()}"
        yield family, FontFile(font.path, False, italic), font


class Fonts:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self.language, self.phrases = game.settings.language, game.phrases
        self._own_fonts: dict[FontFile, Font] = {}
        self._cuts: dict[tuple[str, bool, bool], list[Cut]] = {}

    @cached_property
    def _own(self) -> dict[str, list[FontFile]]:
        """The game's own font files, by family."""
        families: dict[str, list[FontFile]] = {}
        for path in files_in(self._game.root / "fonts", FONT_SUFFIXES):
            try:
                font = font_files.read_font(path, self._game.root)
            except Mistake as fault:
                # A web font may only be lying beside the font that is meant.
                add = self._report.warning if path.suffix.lower() == ".woff2" else self._report.error
                add(fault.code, Span(str(path)), fault.message, fault.hint)
                continue
            if font_files.has_only_svg_colors(font):
                message = f"The font '{path.name}' stores its colours as SVG, so it prints in one colour."
                self._report.warning(
                    "bad-font", Span(str(path)), message, "Use its COLR version, if it has one."
                )
            for family, file, cut in _cuts_of(font):
                self._own_fonts[file] = cut
                families.setdefault(family, []).append(file)
        return families

    @property
    def own_families(self) -> list[str]:
        return sorted(self._own)

    def files(self, family: str) -> list[FontFile]:
        """The files of a family, which may also be named by one of them."""
        wanted = _key(family)
        for name, files in self._own.items():
            if _key(name) == wanted:
                return files
        for files in self._own.values():
            for file in files:
                if _key(file.path.name) == wanted:
                    return [file] if file.bold or file.italic else files
        for name in bundled_fonts.FAMILIES:
            if _key(name) == wanted:
                return bundled_fonts.files_of(name)
        known = [*self._own, *bundled_fonts.MAIN_FAMILIES]
        hint = f"{did_you_mean(family, known)} To add a font, put its .ttf, .otf or .woff2 files in fonts/."
        raise Mistake("unknown-font", f"There is no font '{family}'.", hint)

    @cached_property
    def _chosen(self) -> list[str]:
        chosen = []
        for index, family in enumerate(self._game.settings.fallback_fonts):
            try:
                self.files(family)
                chosen.append(family)
            except Mistake as fault:
                self._report.add(fault.at(self._game.settings.at("fallback_fonts", index)))
        return chosen

    @cached_property
    def fallbacks(self) -> list[str]:
        """The families tried, in order, for a character that a font lacks, in ordinary text."""
        return list(dict.fromkeys([*self._chosen, *bundled_fonts.LAST_RESORTS, *self._own]))

    def fallbacks_for(self, text: str) -> list[str]:
        """The fallbacks, with the bundled families that `text` needs. The game's own come before those."""
        first = [bundled_fonts.EMOJI] if bundled_fonts.is_emoji(text) else bundled_fonts.script_families(text)
        families = [*self._chosen, *self._own, *first, *self.fallbacks] if first else self.fallbacks
        common = self.cut(bundled_fonts.LAST_RESORTS[-1]).font
        rare = [each for each in set(text) if each.isprintable() and not common.has(each)]
        symbols = [
            one for one in bundled_fonts.SYMBOL_FAMILIES if rare and any(map(self.cut(one).font.has, rare))
        ]
        return list(dict.fromkeys([*families, *symbols]))

    def cut(self, family: str, bold: bool = False, italic: bool = False) -> Cut:
        return self.cuts(family, bold, italic)[0]

    def cuts(self, family: str, bold: bool, italic: bool) -> list[Cut]:
        """The files nearest to a style. A web font has one for each script, and its Latin one comes first."""

        def unlikeness(file: FontFile) -> tuple[bool, bool, bool]:
            return file.bold > bold or file.italic > italic, file.italic != italic, file.bold != bold

        def cut_of(file: FontFile) -> Cut:
            font = self._own_fonts.get(file) or bundled_fonts.font_in(file)
            return Cut(font) if font.has_colors else Cut(font, bold > file.bold, italic > file.italic)

        if (family, bold, italic) not in self._cuts:
            files = self.files(family)
            least = min(map(unlikeness, files))
            cuts = [cut_of(file) for file in files if unlikeness(file) == least]
            self._cuts[family, bold, italic] = sorted(cuts, key=lambda cut: not cut.font.has("e"))
        return self._cuts[family, bold, italic]
