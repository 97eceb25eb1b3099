"""Text as measured words. Widths are in ems."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from generator.assets.collection import Assets
from generator.assets.colors import Color
from generator.assets.images import Image
from generator.diagnostics import Mistake
from generator.geometry.outlines import Outline
from generator.text import breaks
from generator.text.markup import Run
from generator.text.shaping import Fragment, Shaper

ICON_SIZE = 1.1
ICON_ROOM = 0.05

_STAND_INS = {ord(space): " " for space in "\u00a0\u2007\u2009\u202f"} | {0x2011: "-", 0x2010: "-"}
# Controls of line breaks and direction, which have done their work before a word is shaped.
_STAND_INS |= dict.fromkeys((0xAD, 0x61C, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF), "")
_STAND_INS |= dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)), "")
_ICON = "\ufffc"


@dataclass(slots=True, eq=False)
class Word:
    """Text that no line break splits. `text` and `advance` include the space after it, but not `width`."""

    text: str
    fragments: tuple[Fragment, ...]
    width: float
    advance: float
    may_end_line: bool
    icon: Outline | Image | None = None
    fault: Mistake | None = None
    is_underlined: bool = False
    is_struck: bool = False
    # Odd where it is read from right to left.
    level: int = 0
    # Below 1 for a word that is set smaller than its paragraph. `width` and `advance` allow for it.
    scale: float = 1
    # What it was made from and by, so that it can be divided.
    typed: str = ""
    maker: "WordMaker | None" = None
    # The colour that a span or a keyword asks for, in place of its text's.
    color: Color | None = None

    @property
    def is_colored(self) -> bool:
        """Whether any of it has colours of its own, as an emoji has."""
        return any(fragment.cut.font.has_colors for fragment in self.fragments)

    def part(self, typed: str, may_end_line: bool) -> "Word":
        """A piece of this word, in the same style."""
        assert self.maker is not None
        part = self.maker.word(typed, may_end_line, self.level)
        return replace(part, is_underlined=self.is_underlined, is_struck=self.is_struck, color=self.color)


class WordMaker(dict[str, Word]):
    """The words of one family in one style, each measured once. Its items are those of plain text."""

    def __init__(self, typeface: "Typeface", shaper: Shaper) -> None:
        self._typeface, self._shaper = typeface, shaper
        self._others: dict[tuple[str, bool, int, tuple[str, str]], Word] = {}

    def __missing__(self, typed: str) -> Word:
        word = self[typed] = self._make(typed, typed[-1] in " -", 0, ("", ""))
        return word

    def word(
        self, typed: str, may_end_line: bool, level: int = 0, around: tuple[str, str] = ("", "")
    ) -> Word:
        key = (typed, may_end_line, level, around)
        if key not in self._others:
            self._others[key] = self._make(*key)
        return self._others[key]

    def _make(self, typed: str, may_end_line: bool, level: int, around: tuple[str, str]) -> Word:
        letters = typed.rstrip(" ")
        text = letters if letters.isascii() else letters.translate(_STAND_INS)
        is_spaced, fault = letters != typed, None
        try:
            fragments = self._shaper.fragments(text, level % 2 == 1, around)
        except Mistake as missing:
            fragments, fault = [], missing.with_traceback(None)
        width = advance = sum([fragment.advance for fragment in fragments])
        if is_spaced:
            fragments.append(self._shaper.space(text[-2:] or around[0] + around[1]))
            advance += fragments[-1].advance
        self._typeface.has_oddities |= fault is not None
        for fragment in fragments:
            font, thickened, slanted = fragment.cut
            self._typeface.is_faked |= thickened or slanted
            self._typeface.has_colors |= font.has_colors
        text += " " * is_spaced
        return Word(
            text,
            tuple(fragments),
            width,
            advance,
            may_end_line,
            fault=fault,
            level=level,
            typed=typed,
            maker=self,
        )


class Typeface:
    """A family as one style sets it. Bold and italic text stand out from that style."""

    def __init__(self, assets: Assets, family: str, bold: bool, italic: bool, tracking: float) -> None:
        self._assets, self._family, self._tracking = assets, family, tracking
        self._bold, self._italic = bold, italic
        self.cut = assets.fonts.cut(family, bold, italic)
        self.language, self.phrases = assets.fonts.language, assets.fonts.phrases
        self._makers: dict[tuple[bool, bool], WordMaker] = {}
        self._icons: dict[tuple[str, bool, int], Word] = {}
        # Until a word has an icon, rule, colour, fault, made-up style or emoji, none is searched for those.
        self.has_oddities = False
        self.is_faked = self.has_colors = False

    def words(self, runs: list[Run], base: int | None = None) -> list[Word]:
        """A paragraph's words, as they are read. `base` is its level, if any text runs right to left."""
        text = "".join([_ICON if run.icon else run.text for run in runs])
        if base is not None or not breaks.is_plain(text):
            return list(self._words_by_unicode(text, runs, base))
        words: list[Word] = []
        for run in runs:
            words += self._ruled(run, map(self._maker(run).__getitem__, breaks.plain_parts(run.text)))
        return words

    def _words_by_unicode(self, text: str, runs: list[Run], base: int | None) -> Iterator[Word]:
        # An icon stays with the number or bracket beside it, as a letter would, but not with another icon.
        ends = set(breaks.line_breaks(text.replace(_ICON, "a"), self.language))
        ends.update(found.end() for found in re.finditer(f"{_ICON}(?={_ICON})", text))
        levels, cuts = [0] * len(text), set(ends)
        if base is not None:
            from generator.text import direction

            levels = direction.levels(text, base)
            # A space is a word of its own here, since it may end up on either side of its neighbour.
            kinds = list(zip(levels, map(" ".__eq__, text), strict=True))
            cuts.update(place for place in range(1, len(text)) if kinds[place] != kinds[place - 1])
        places, start = sorted(cuts), 0
        for run in runs:
            end = start + (1 if run.icon else len(run.text))
            if run.icon:
                words = [self._icon(run.text, end in ends, levels[start])]
            else:
                inner = places[bisect_right(places, start) : bisect_left(places, end)]
                make = self._maker(run).word
                words = [
                    make(
                        text[a:b], b in ends, levels[a], _around(text, a, b) if base is not None else ("", "")
                    )
                    for a, b in pairwise([start, *inner, end])
                    if a < b
                ]
            yield from self._ruled(run, words)
            start = end

    def _maker(self, run: Run) -> WordMaker:
        style = (run.bold or self._bold, run.italic != self._italic)
        if style not in self._makers:
            self._makers[style] = WordMaker(
                self, Shaper(self._assets.fonts, self._family, *style, self._tracking)
            )
        return self._makers[style]

    def _ruled(self, run: Run, words: Iterable[Word]) -> Iterable[Word]:
        if not (run.underline or run.strike or run.color):
            return words
        self.has_oddities = True
        looks: dict[str, Any] = {"is_underlined": run.underline, "is_struck": run.strike, "color": run.color}
        return (replace(word, **looks) for word in words)

    def _icon(self, name: str, may_end_line: bool, level: int) -> Word:
        if (name, may_end_line, level) not in self._icons:
            self.has_oddities = True
            width = ICON_SIZE + 2 * ICON_ROOM
            word = self._icons[name, may_end_line, level] = Word(
                f":{name}:", (), width, width, may_end_line, level=level
            )
            try:
                word.icon = self._assets.icon(name)
            except Mistake as fault:
                hint = rf"{fault.hint} For plain colons, type \:."
                word.fault = Mistake(fault.code, fault.message, hint, subject=name)
        return self._icons[name, may_end_line, level]


def _around(text: str, start: int, end: int) -> tuple[str, str]:
    """The characters on either side of a word, to which its letters may join."""
    return text[max(start - 3, 0) : start].rpartition(" ")[2], text[end : end + 3].partition(" ")[0]
