"""Font families by name: the game's own, then the bundled ones."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from generator.assets.font import Font, load_font
from generator.assets.game_files import files_in, read_asset
from generator.diagnostics import Mistake, Report, Span, did_you_mean
from generator.model.game import Game
from generator.paths import FONTS

BUNDLED_FAMILIES = ("Alegreya", "Alegreya Sans", "Pirata One", "DejaVu Sans")
_REGULAR, _BOLD = 400, 700
_LAST_RESORTS = ("Alegreya", "DejaVu Sans")
_STYLES = {"": (False, False), "bold": (True, False), "italic": (False, True), "bolditalic": (True, True)}


class FontFile(NamedTuple):
    path: Path
    bold: bool
    italic: bool


class Cut(NamedTuple):
    """A font, thickened or slanted where its family has no true bold or italic."""

    font: Font
    thickened: bool = False
    slanted: bool = False


def _key(name: str) -> str:
    return re.sub(r"\.[ot]t[fc]$|[ _-]", "", name.casefold())


def _style_of(words: str) -> tuple[bool, bool] | None:
    return _STYLES.get(re.sub("regular|book|roman|normal", "", _key(words)).replace("oblique", "italic"))


@cache
def _bundled_font(path: Path) -> Font:
    return Font(path, path.read_bytes())


@cache
def _bundled_files(family: str) -> list[FontFile]:
    paths = sorted(FONTS.glob(family.replace(" ", "") + "-*.ttf"))
    return [FontFile(path, "Bold" in path.stem, "Italic" in path.stem) for path in paths]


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
        self._own_fonts: dict[FontFile, Font] = {}
        self._cuts: dict[tuple[str, bool, bool], Cut] = {}

    @cached_property
    def _own(self) -> dict[str, list[FontFile]]:
        """The game's own font files, by family."""
        families: dict[str, list[FontFile]] = {}
        for path in files_in(self._game.root / "fonts", (".ttf", ".otf", ".ttc")):
            try:
                font = load_font(path, read_asset(path, self._game.root, "bad-font"))
                font.check_embeddable()
            except Mistake as fault:
                self._report.add(fault.at(Span(str(path))))
                continue
            for family, file, cut in _cuts_of(font):
                self._own_fonts[file] = cut
                families.setdefault(family, []).append(file)
        return families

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
        for name in BUNDLED_FAMILIES:
            if _key(name) == wanted:
                return _bundled_files(name)
        known = [*self._own, *BUNDLED_FAMILIES]
        hint = f"{did_you_mean(family, known)} To add a font, put its .ttf or .otf files in fonts/."
        raise Mistake("unknown-font", f"There is no font '{family}'.", hint)

    @cached_property
    def fallbacks(self) -> list[str]:
        """The families tried, in order, for a character that a font lacks."""
        chosen = []
        for index, family in enumerate(self._game.settings.fallback_fonts):
            try:
                self.files(family)
                chosen.append(family)
            except Mistake as fault:
                self._report.add(fault.at(self._game.settings.at("fallback_fonts", index)))
        return list(dict.fromkeys([*chosen, *_LAST_RESORTS, *self._own]))

    def cut(self, family: str, bold: bool = False, italic: bool = False) -> Cut:
        def unlikeness(file: FontFile) -> tuple[bool, bool, bool]:
            return file.bold > bold or file.italic > italic, file.italic != italic, file.bold != bold

        if (family, bold, italic) not in self._cuts:
            file = min(self.files(family), key=unlikeness)
            font = self._own_fonts.get(file) or _bundled_font(file.path)
            self._cuts[family, bold, italic] = Cut(font, bold and not file.bold, italic and not file.italic)
        return self._cuts[family, bold, italic]

    def chain(self, family: str, bold: bool, italic: bool) -> Iterator[Cut]:
        return (self.cut(name, bold, italic) for name in (family, *self.fallbacks))
