"""Sets a word as glyphs, each part in a font that draws it. Widths are in ems."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from generator import limits
from generator.assets.bundled_fonts import font_hint, is_emoji, script_families, script_of
from generator.assets.font import Cluster
from generator.assets.fonts import Cut, Fonts
from generator.diagnostics import Mistake
from generator.paths import FONTS
from generator.text.breaks import graphemes

# From here on, characters may be of a script that has rules of its own, or be meant for a colour font.
_NOT_PLAIN = re.compile("[^\0-\u052f\u1e00-\u2043]")
_FRACTION = re.compile("([0-9]+\u2044[0-9]+)")
_JOINED_SCRIPTS = ("ARABIC", "SYRIAC", "NKO", "DEVANAGARI", "BENGALI", "GURMUKHI")
_THICKENING_ROOM = 0.03


class Fragment(NamedTuple):
    """Clusters of one font, from left to right. After each, the pen moves on by its width and its kern."""

    cut: Cut
    text: str
    advance: float
    clusters: tuple[Cluster, ...]
    kerns: tuple[float, ...]


class Shaper:
    """Sets words in one family and style."""

    def __init__(self, fonts: Fonts, family: str, bold: bool, italic: bool, tracking: float) -> None:
        self._fonts, self._style, self._tracking = fonts, (bold, italic), tracking
        self._family, self._cut = family, fonts.cut(family, bold, italic)
        self._spaces: dict[str, Fragment] = {}

    def fragments(
        self, text: str, is_backward: bool = False, around: tuple[str, str] = ("", "")
    ) -> list[Fragment]:
        """Set text that runs one way. `around` is the text on either side of it."""
        if not _NOT_PLAIN.search(text) and (whole := self._fragment(self._cut, text, is_backward, around)):
            return [whole] if text else []
        fragments, start = [], 0
        for cut, part in self._by_font(text):
            end = start + len(part)
            beside = (around[0] + text[:start], text[end:] + around[1])
            fragment = self._fragment(cut, part, is_backward, beside)
            if not fragment:
                raise _missing(part, cut)
            fragments.append(fragment)
            start = end
        return fragments[::-1] if is_backward else fragments

    def space(self, beside: str) -> Fragment:
        """A space. Beside a script that has a font of its own, it is as wide as that font has it."""
        letter = "" if beside.isascii() else next((each for each in beside if script_families(each)), "")
        if letter not in self._spaces:
            cuts = [cut for cut in self._cuts(letter) if cut.font.has(letter)] if letter else []
            spaces = (self._fragment(cut, " ") for cut in (*cuts, *self._cuts(" ")))
            self._spaces[letter] = next(filter(None, spaces))
        return self._spaces[letter]

    def _cuts(self, text: str) -> Iterator[Cut]:
        """The fonts to try for `text`, best first."""
        yield from self._fonts.cuts(self._family, *self._style)
        for family in self._fonts.fallbacks_for(text):
            yield from self._fonts.cuts(family, *self._style)

    def _by_font(self, text: str) -> Iterator[tuple[Cut, str]]:
        for part in filter(None, _FRACTION.split(text)):
            if _FRACTION.fullmatch(part):
                yield self._for_fraction(part), part
                continue
            for characters in _by_script(part.replace("\u2044", "/")):
                # A word looks better all in a second font than with one letter borrowed from it.
                letters = "".join(each for each in characters if each[0].isalpha() and not is_emoji(each))
                first = next((cut for cut in self._cuts(letters) if self._draws(cut, letters)), self._cut)
                cuts = [self._for_character(each, first) for each in characters]
                for cut, pairs in groupby(zip(cuts, characters, strict=True), lambda pair: pair[0]):
                    yield cut, "".join(each for _, each in pairs)

    def _draws(self, cut: Cut, text: str) -> bool:
        return cut.font.shape(text, self._fonts.language) is not None

    def _for_character(self, character: str, first: Cut) -> Cut:
        if len(character) > limits.CHARACTERS_IN_A_CLUSTER:
            message = f"'{character[0]}' has more than {limits.CHARACTERS_IN_A_CLUSTER} marks joined to it."
            raise Mistake("limit-exceeded", message, "Take some off.")
        if script_of(character[0]) == "MONGOLIAN":
            message = "Mongolian script is written from top to bottom, which Pressgang cannot set."
            raise Mistake("unsupported-script", message, "Save the words as an image, and print that.")
        if not is_emoji(character) and self._draws(first, character):
            return first
        cuts = [cut for cut in self._cuts(character) if self._draws(cut, character)]
        if not cuts:
            raise _missing(character, self._cut, *self._cuts(character))
        if len(character) == 1 and is_emoji(character):
            # Our text fonts have a few emoji, such as ⚫, as plain signs that would not match the others.
            cuts.sort(key=lambda cut: cut.font is self._cut.font and cut.font.path.parent == FONTS)
        elif is_emoji(character):
            # A font without colours would print a flag as two letters, or a family as its members.
            cuts.sort(key=lambda cut: (not cut.font.has_colors, round(cut.font.width(character) - 0.2)))
        return cuts[0]

    def _for_fraction(self, text: str) -> Cut:
        """The first font with small digits for a fraction. Full-size ones would run into the slash."""
        shaped = ((cut, cut.font.shape(text), cut.font.shape(text[0])) for cut in self._cuts(text))
        return next(cut for cut, small, full in shaped if small and full and small[0][0] != full[0][0])

    def _fragment(
        self, cut: Cut, text: str, is_backward: bool = False, around: tuple[str, str] = ("", "")
    ) -> Fragment | None:
        font = cut.font
        is_joined = not text.isascii() and any(script_of(each) in _JOINED_SCRIPTS for each in text)
        tracking = 0 if is_joined else self._tracking
        shaped = font.shape(text, self._fonts.language, is_backward, abs(tracking) > 0.02, around)
        if shaped is None:
            return None
        extra = tracking + _THICKENING_ROOM * (cut.thickened and not is_joined)
        clusters = tuple([cluster for cluster, _ in shaped])
        kerns = tuple([kern / font.em + extra for _, kern in shaped])
        return Fragment(
            cut, text, sum([each.width for each in clusters]) / font.em + sum(kerns), clusters, kerns
        )


def _by_script(text: str) -> Iterator[list[str]]:
    """Split text into lists of graphemes of one script. Digits and signs stay with their letters."""
    run: list[str] = []
    script = ""
    for character in graphemes(text):
        own = script_of(character[0]) if unicodedata.category(character[0]) in ("Lu", "Ll", "Lo") else script
        if script and own != script:
            yield run
            run = []
        run.append(character)
        script = own
    yield run


def _missing(text: str, *cuts: Cut) -> Mistake:
    lacking = (each for each in text if not any(cut.font.has(each) for cut in cuts))
    character = next(lacking, text[-1])
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    shown = f"'{character}' ({name})" if character.isprintable() else f"the invisible character {name}"
    message = f"No font has {shown}."
    if len(text) > 1 and any(cut.font.has(character) for cut in cuts):
        message = f"No font has both '{text[0]}' and {shown}, which goes with it."
    return Mistake("missing-glyph", message, font_hint(character), subject=character)
